"""An edition of Jellyfish Hunt: its cards, tracks and catch rule, checked against the limits."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import cycle, islice
from math import ceil
from typing import Annotated, Any, ClassVar, Literal, Self, TypedDict

from ulov.core.dice import CATCH_RULES, LARGEST_SIZE, MOST_DICE, CatchRule
from ulov.core.errors import EditionError
from ulov.core.game import EditionLimits, EditionTable
from ulov.core.rulings import Rulings, readings_of, unlike_ours
from ulov.core.shapes import BadValue, Between
from ulov.games.jelly.rules import own_cards
from ulov.games.jelly.rules.boosts import Boost
from ulov.games.jelly.rules.cards import (
    ACTIONS,
    COLOURS,
    JELLYFISH,
    ActionCard,
    Card,
    JellyColour,
    Pile,
    sprite_of,
)
from ulov.games.jelly.rules.own_cards import OUR_EFFECTS, Effect, EffectKind, OwnCard, parse_cards

MOST_DRAWN = 8

_MOST_JELLYFISH = 200
_TURNS_AT_A_PARTY = 5

_RulingsTable = TypedDict(
    "_RulingsTable",
    {
        "pass": Literal["hidden", "shown"],
        "limit": Literal["turn", "cast"],
        "actions": Literal["count", "free"],
        "end": Literal["round", "turn", "clear"],
        "tie": Literal["size", "shared"],
    },
    total=False,
)
"""J19 to J23."""

LIMITS = EditionLimits(
    numbers={
        "hand": Between(1, 10),
        "size": Between(1, LARGEST_SIZE),
        "cards": Between(0, 100),
        "spaces": Between(1, 10),
        "draw": Between(0, MOST_DRAWN),
        "play": Between(1, MOST_DICE),
        "own_kinds": own_cards.KINDS_OF_CARD,
        "own_count": own_cards.COUNT,
        "own_name": Between(1, own_cards.LONGEST_CARD_NAME),
        **own_cards.AMOUNTS,
    },
    words={
        "catch": CATCH_RULES,
        "colours": COLOURS,
        "actions": ACTIONS,
        "effects": own_cards.EFFECTS,
        "pictures": own_cards.PICTURES,
    },
    rulings=readings_of(_RulingsTable),
)

_Sizes = Annotated[tuple[Annotated[int, LIMITS.numbers["size"]], ...], Between(0, _MOST_JELLYFISH)]
_Count = Annotated[int, LIMITS.numbers["cards"]]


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
    rulings: Rulings = ()
    cards: tuple[OwnCard, ...] = ()

    @cached_property
    def shows_passes(self) -> bool:
        """J19."""
        return ("pass", "shown") in self.rulings

    @cached_property
    def limits_each_cast(self) -> bool:
        """J20."""
        return ("limit", "cast") in self.rulings

    @cached_property
    def has_free_actions(self) -> bool:
        """J20, J21: whether only J8 limits the cards that are used by `play`."""
        return self.limits_each_cast or ("actions", "free") in self.rulings

    @cached_property
    def end(self) -> str:
        """J22."""
        return dict(self.rulings).get("end", "round")

    @cached_property
    def shares_ties(self) -> bool:
        """J23."""
        return ("tie", "shared") in self.rulings

    @cached_property
    def effects(self) -> dict[Card, Effect]:
        """J12, J24: of every card in the deck that is played by itself, but the retry."""
        every = OUR_EFFECTS | {card.key: card.effect for card in self.cards}
        return {card: every[card] for card in self.deck if card in every}

    @cached_property
    def boosts(self) -> dict[Card, Boost]:
        """J24: the cards with `dice` or `shrink`."""
        return {
            card: Boost(**{effect.kind: effect.amount})
            for card, effect in self.effects.items()
            if effect.kind in Boost._fields
        }

    @cached_property
    def kinds_of_effect(self) -> frozenset[EffectKind]:
        return frozenset(effect.kind for effect in self.effects.values())

    @cached_property
    def has_endless_turns(self) -> bool:
        """J3, J20, J21: a card that takes cards may come back to the hand, and be played again and again."""
        return self.has_free_actions and "take" in self.kinds_of_effect

    @cached_property
    def plays(self) -> tuple[tuple[Card, str, Effect], ...]:
        """The `effects`, each with its move."""
        return tuple((card, f"play {card}", effect) for card, effect in self.effects.items())

    @cached_property
    def passes(self) -> tuple[str, ...]:
        """In the order of the `deck`."""
        return tuple(f"pass {card}" for card in self.deck)

    @cached_property
    def deck(self) -> Pile:
        """Every card. The order is fixed here, so the order of a file's keys never changes a game."""
        counts = dict(self.nets + self.actions)
        ours = {card: counts[card] for card in COLOURS + ACTIONS if counts.get(card)}
        return ours | dict(sorted((card.key, card.count) for card in self.cards))

    @cached_property
    def sea(self) -> Pile:
        counts = Counter(f"{colour}-{size}" for colour, sizes in self.jellyfish for size in sizes)
        return {jellyfish: counts[jellyfish] for jellyfish in JELLYFISH if jellyfish in counts}

    def sprite_of(self, card: Card) -> str:
        return next((own.sprite for own in self.cards if own.key == card), None) or sprite_of(card)

    def check_players(self, players: int) -> None:
        cards = sum(self.deck.values())
        if cards < players * self.hand:
            raise EditionError("too-few-cards", key="nets", count=cards, players=players, hand=self.hand)

    def for_party(self, players: int) -> Self:
        """With a sea that gives everybody five turns at least, and a deck that has grown with it.

        Each turn brings up one jellyfish (J5), and only a swarm would bring up more. So with no swarms the
        sea fixes the number of turns, and even the last of them has a new jellyfish.
        """
        usual = sum(self.sea.values())
        wanted = players * max(_TURNS_AT_A_PARTY, ceil(usual / players))
        smallest_first = sorted((size, colour) for colour, sizes in self.jellyfish for size in sizes)
        sea = sorted(islice(cycle(smallest_first), wanted))
        return replace(
            self,
            name="Party",
            jellyfish=tuple(
                (colour, tuple(size for size, its in sea if its == colour)) for colour, _ in self.jellyfish
            ),
            nets=tuple((colour, count * wanted // usual) for colour, count in self.nets),
            actions=tuple((card, count * wanted // usual) for card, count in self.actions if card != "swarm"),
        )

    def to_table(self) -> dict[str, Any]:
        return {
            "format": 2 if self.rulings or self.cards else 1,
            "game": self.game,
            "name": self.name,
            "catch": self.catch,
            "hand": self.hand,
            "jellyfish": {colour: list(sizes) for colour, sizes in self.jellyfish},
            "nets": dict(self.nets),
            **({"actions": dict(self.actions)} if self.actions else {}),
            "tracks": {"draw": list(self.draw), "play": list(self.play)},
            **({"rulings": dict(self.rulings)} if self.rulings else {}),
            **({"cards": {card.key: card.to_table() for card in self.cards}} if self.cards else {}),
        }


def _counted(jellyfish: dict[JellyColour, _Sizes]) -> dict[JellyColour, _Sizes]:
    count = sum(map(len, jellyfish.values()))
    if not 1 <= count <= _MOST_JELLYFISH:
        raise BadValue("jellyfish-count-out-of-range", most=_MOST_JELLYFISH, count=count)
    return jellyfish


@dataclass(frozen=True)
class _TracksTable:
    draw: Annotated[tuple[Annotated[int, LIMITS.numbers["draw"]], ...], LIMITS.numbers["spaces"]]
    play: Annotated[tuple[Annotated[int, LIMITS.numbers["play"]], ...], LIMITS.numbers["spaces"]]


@dataclass(frozen=True, kw_only=True)
class JellyTable(EditionTable):
    catch: CatchRule
    hand: Annotated[int, LIMITS.numbers["hand"]]
    jellyfish: Annotated[dict[JellyColour, _Sizes], _counted]
    nets: dict[JellyColour, _Count]
    actions: dict[ActionCard, _Count] = field(default_factory=dict)
    tracks: _TracksTable
    rulings: _RulingsTable = field(default_factory=_RulingsTable)
    cards: Annotated[tuple[OwnCard, ...], parse_cards] = ()

    def edition(self) -> JellyEdition:
        for colour in COLOURS:
            if (colour in self.jellyfish) != (colour in self.nets):
                lacking = "nets" if colour in self.jellyfish else "jellyfish"
                raise EditionError("colours-differ", key=f"{lacking}.{colour}")
        cards = tuple(self.jellyfish.items()), tuple(self.nets.items()), tuple(self.actions.items())
        tracks, rulings = self.tracks, unlike_ours(self.rulings, LIMITS.rulings)
        return JellyEdition(
            self.name, self.catch, self.hand, *cards, tracks.draw, tracks.play, rulings, self.cards
        )
