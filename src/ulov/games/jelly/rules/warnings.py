"""What would spoil a hunt."""

from ulov.core.dice import catch_chance
from ulov.core.errors import UlovError
from ulov.games.jelly.rules.edition import JellyEdition


def warnings(edition: JellyEdition) -> list[UlovError]:
    found = []
    for colour, sizes in edition.jellyfish:
        nets = edition.deck.get(colour, 0) + edition.deck.get("rainbow", 0)
        dice = min(nets, max(edition.play))
        too_big = [size for size in sizes if dice and not catch_chance(edition.catch, dice, size)]
        if sizes and not nets:
            found.append(UlovError("colour-has-no-nets", key=f"nets.{colour}"))
        elif too_big:
            found.append(
                UlovError("size-out-of-reach", key=f"jellyfish.{colour}", size=min(too_big), dice=dice)
            )
    if not any(edition.draw):
        found.append(UlovError("track-draws-nothing", key="tracks.draw"))
    return found
