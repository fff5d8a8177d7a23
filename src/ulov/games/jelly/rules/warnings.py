"""What would spoil a hunt."""

from ulov.core.dice import MOST_DICE, catch_chance
from ulov.core.errors import UlovError
from ulov.games.jelly.rules.edition import JellyEdition


def warnings(edition: JellyEdition) -> list[UlovError]:
    found = []
    extra_dice, shrink = (
        sum(card.count * card.effect.amount for card in edition.cards if card.effect.kind == kind)
        for kind in ("dice", "shrink")
    )
    for colour, sizes in edition.jellyfish:
        nets = edition.deck.get(colour, 0) + edition.deck.get("rainbow", 0)
        dice = min(min(nets, max(edition.play)) + extra_dice, MOST_DICE)
        too_big = [
            size for size in sizes if nets and not catch_chance(edition.catch, dice, max(1, size - shrink))
        ]
        if sizes and not nets:
            found.append(UlovError("colour-has-no-nets", key=f"nets.{colour}"))
        elif too_big:
            found.append(
                UlovError("size-out-of-reach", key=f"jellyfish.{colour}", size=min(too_big), dice=dice)
            )
    if not any(edition.draw):
        found.append(UlovError("track-draws-nothing", key="tracks.draw"))
    return found
