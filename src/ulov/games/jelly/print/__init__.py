"""Jellyfish Hunt on paper."""

from functools import partial

from ulov.core.dice import catch_chance
from ulov.games.jelly.print import cards, odds, small_cards, tracks
from ulov.games.jelly.print.rules import on_help, rules
from ulov.games.jelly.rules.cards import JELLYFISH
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.printing.parts import Experiment, GamePrint, Kit, Part, SmallKit
from ulov.printing.sheet import Sheet


def kit(sheet: Sheet, edition: JellyEdition) -> Kit:
    say = sheet.say
    contents = [
        ("jelly/sea-back", say("print-jelly-has-jellyfish", count=sum(edition.sea.values()))),
        ("jelly/card-back", say("print-jelly-has-cards", count=sum(edition.deck.values()))),
        ("jelly/diver-red", say("print-jelly-has-tracks", count=tracks.PLAYERS)),
        ("jelly/marker-red", say("print-jelly-has-markers", count=2 * tracks.PLAYERS)),
        ("common/die-unthrown", say("print-has-dice", count=tracks.most_dice(edition))),
    ]
    making = [say("print-make-cut"), say("print-jelly-make-dice")]
    if sheet.outline:
        making.append(say("print-jelly-make-colours"))
    parts = [
        *cards.parts(sheet, edition),
        *tracks.parts(sheet, edition),
        Part("odds", "common/icon-chart", [partial(odds.draw, sheet, edition)]),
    ]
    return Kit(contents, making, rules(sheet, edition, "full"), parts, on_help(sheet, edition))


def small_kit(sheet: Sheet, edition: JellyEdition) -> SmallKit:
    say = sheet.say
    needs = [
        ("common/dice", say("print-jelly-needs-dice", count=tracks.most_dice(edition))),
        ("paper/bean", say("print-jelly-needs-beans")),
        ("paper/hat", say("print-jelly-needs-hats")),
    ]
    return SmallKit(
        needs,
        say("print-jelly-small-make", sea=sum(edition.sea.values()), deck=sum(edition.deck.values())),
        rules(sheet, edition, "small"),
        tracks.small_blocks(sheet, edition),
        small_cards.pages(sheet, edition),
        on_help(sheet, edition),
    )


def experiments(sheet: Sheet, edition: JellyEdition) -> list[Experiment]:
    """One, two and three nets at the jellyfish for which their number matters most."""
    counts = (1, 2, 3)

    def spread(jellyfish: str) -> tuple[bool, float]:
        chances = [catch_chance(edition.catch, dice, JELLYFISH[jellyfish][1]) for dice in counts]
        return min(chances) > 0, float(max(chances) - min(chances))

    colour, size = JELLYFISH[max(edition.sea, key=spread)]
    return [
        Experiment(
            f"jelly/jelly-{colour}",
            sheet.say("print-jelly-try", rule=edition.catch, dice=dice, size=size),
            catch_chance(edition.catch, dice, size),
        )
        for dice in counts
    ]


def own_names(edition: JellyEdition) -> list[str]:
    return [card.name for card in edition.cards]


PRINT = GamePrint(kit, small_kit, experiments, own_names)
