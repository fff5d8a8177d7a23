### A translation that has only just begun, with a translator's slips.

game-name-jelly = Lov na medúzy
# It is not Fluent.
common-close = Zavrieť { $
common-back = Späť na { game-name-ice }
# It has a variable that nobody gives it.
common-more = Viac: { $co }
cli-usage-options = Možnosti
cli-say-undo = Späť
