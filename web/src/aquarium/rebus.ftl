aquarium-say-empty = common/dice > aquarium/clownfish > common/aquarium
aquarium-say-touch = tap:@ > aquarium/heart
aquarium-say-new = aquarium/sparkle tap:@
aquarium-say-kind = { $count }*@ aquarium/heart
aquarium-say-fed = aquarium/food > aquarium/heart
aquarium-say-choose = tap:aquarium/castle tap:aquarium/coral
aquarium-say-put = @ > tap:aquarium/place
aquarium-say-album = tap:aquarium/seahorse > common/icon-eye
