rivals-say-choose = tap:@ > common/medal + common/aquarium
rivals-say-top = 3*common/medal = common/crown
rivals-say-quirk = { $face } > @
