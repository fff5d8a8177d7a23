"""An edition of Jellyfish Hunt: its cards, tracks and catch rule, checked against the limits."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from ulov.core.dice import CATCH_RULES, LARGEST_SIZE, MOST_DICE, CatchRule
from ulov.core.errors import EditionError
from ulov.core.fields import LONGEST_EDITION_NAME, Fields, Limits
from ulov.games.jelly.rules.cards import ACTIONS, COLOURS, JELLYFISH, Pile

KEYS = {
    "catch": (),
    "hand": (),
    "jellyfish": COLOURS,
    "nets": COLOURS,
    "actions": ACTIONS,
    "tracks": ("draw", "play"),
}

MOST_DRAWN = 8

_MOST_JELLYFISH = 200

LIMITS = Limits(
    numbers={
        "hand": (1, 10),
        "size": (1, LARGEST_SIZE),
        "cards": (0, 100),
        "spaces": (1, 10),
        "draw": (0, MOST_DRAWN),
        "play": (1, MOST_DICE),
    },
    words={"catch": CATCH_RULES, "colours": COLOURS, "actions": ACTIONS},
)


@dataclass(frozen=True)
class JellyEdition:
    game: ClassVar[str] = "jelly"

    name: str
    catch: CatchRule
    hand: int
    jellyfish: tuple[tuple[str, tuple[int, ...]], ...]
    nets: tuple[tuple[str, int], ...]
    actions: tuple[tuple[str, int], ...]
    draw: tuple[int, ...]
    play: tuple[int, ...]

    @cached_property
    def deck(self) -> Pile:
        """Every card. The order is fixed here, so the order of a file's keys never changes a game."""
        counts = dict(self.nets + self.actions)
        return {card: counts[card] for card in COLOURS + ACTIONS if counts.get(card)}

    @cached_property
    def sea(self) -> Pile:
        counts = Counter(f"{colour}-{size}" for colour, sizes in self.jellyfish for size in sizes)
        return {jellyfish: counts[jellyfish] for jellyfish in JELLYFISH if jellyfish in counts}

    def check_players(self, players: int) -> None:
        cards = sum(self.deck.values())
        if cards < players * self.hand:
            raise EditionError("too-few-cards", key="nets", count=cards, players=players, hand=self.hand)

    def to_table(self) -> dict[str, Any]:
        return {
            "format": 1,
            "game": self.game,
            "name": self.name,
            "catch": self.catch,
            "hand": self.hand,
            "jellyfish": {colour: list(sizes) for colour, sizes in self.jellyfish},
            "nets": dict(self.nets),
            **({"actions": dict(self.actions)} if self.actions else {}),
            "tracks": {"draw": list(self.draw), "play": list(self.play)},
        }


def parse_edition(fields: Fields) -> JellyEdition:
    jellyfish, nets, tracks = fields.table("jellyfish"), fields.table("nets"), fields.table("tracks")
    limits = LIMITS.numbers
    edition = JellyEdition(
        name=fields.name("name", LONGEST_EDITION_NAME),
        catch=fields.word("catch", CATCH_RULES),
        hand=fields.number("hand", *limits["hand"]),
        jellyfish=tuple(
            (colour, jellyfish.numbers(colour, (0, _MOST_JELLYFISH), *limits["size"]))
            for colour in jellyfish.names()
        ),
        nets=_parse_counts(nets),
        actions=_parse_counts(fields.table("actions")) if "actions" in fields else (),
        draw=tracks.numbers("draw", limits["spaces"], *limits["draw"]),
        play=tracks.numbers("play", limits["spaces"], *limits["play"]),
    )
    count = sum(edition.sea.values())
    if not 1 <= count <= _MOST_JELLYFISH:
        raise fields.complaint("jellyfish-count-out-of-range", "jellyfish", most=_MOST_JELLYFISH, count=count)
    for colour in COLOURS:
        if (colour in jellyfish) != (colour in nets):
            raise (nets if colour in jellyfish else jellyfish).complaint("colours-differ", colour)
    return edition


def _parse_counts(cards: Fields) -> tuple[tuple[str, int], ...]:
    return tuple((card, cards.number(card, *LIMITS.numbers["cards"])) for card in cards.names())
