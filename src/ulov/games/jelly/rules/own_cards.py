"""What a card does when it is played (J12), and cards of one's own (J24)."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, cast, get_args

from ulov.core.errors import shown
from ulov.core.shapes import BadValue, Between, name_up_to
from ulov.core.tidy import tidy_words
from ulov.games.jelly.rules.cards import ACTIONS, COLOURS, Card

EffectKind = Literal["take", "reveal", "dice", "shrink", "steal"]
Picture = Literal[
    "whaleshark",
    "seahorse",
    "pufferfish",
    "ray",
    "anglerfish",
    "clownfish",
    "sailfish",
    "eel",
    "snail",
    "chest",
    "castle",
    "volcano",
]
"""Each is a drawing in `art/aquarium/`."""

EFFECTS: tuple[EffectKind, ...] = get_args(EffectKind)
PICTURES: tuple[Picture, ...] = get_args(Picture)
AMOUNTS = {"take": Between(1, 4), "reveal": Between(1, 3), "dice": Between(1, 3), "shrink": Between(1, 6)}
KINDS_OF_CARD = Between(0, 8)
COUNT = Between(1, 100)
LONGEST_CARD_NAME = 30

_USUAL_PICTURES: dict[EffectKind, Picture] = {
    "take": "chest",
    "reveal": "anglerfish",
    "dice": "whaleshark",
    "shrink": "pufferfish",
    "steal": "eel",
}


@dataclass(frozen=True)
class Effect:
    kind: EffectKind
    amount: int = 1

    def __str__(self) -> str:
        return f"{self.kind} {self.amount}" if self.kind in AMOUNTS else self.kind


OUR_EFFECTS: dict[Card, Effect] = {"swarm": Effect("reveal"), "supply": Effect("take", 2)}


@dataclass(frozen=True)
class OwnCard:
    key: Card
    name: str
    count: int
    effect: Effect
    picture: Picture

    @property
    def sprite(self) -> str:
        """The page puts the card's face together from this name."""
        return f"own/{self.picture}-{self.effect.kind}-{self.effect.amount}"

    def to_table(self) -> dict[str, Any]:
        picture = {} if self.picture == _USUAL_PICTURES[self.effect.kind] else {"picture": self.picture}
        return {"name": self.name, "count": self.count, "effect": str(self.effect), **picture}


def _parse_effect(value: Any) -> Effect:
    match = re.fullmatch("([a-z]+) ?([1-9]?)", tidy_words(value)) if isinstance(value, str) else None
    if match and match[0] == "steal":
        return Effect("steal")
    if match and match[1] in AMOUNTS and match[2] and int(match[2]) <= AMOUNTS[match[1]].most:
        return Effect(cast(EffectKind, match[1]), int(match[2]))
    allowed = [f"{kind} {least}–{most}" for kind, (least, most) in AMOUNTS.items()]
    raise BadValue("not-one-of", value=shown(value), allowed=", ".join([*allowed, "steal"]))


@dataclass(frozen=True)
class _CardTable:
    name: Annotated[str, name_up_to(LONGEST_CARD_NAME)]
    count: Annotated[int, COUNT]
    effect: Annotated[Effect, _parse_effect]
    picture: Picture | None = None


def parse_cards(tables: dict[str, _CardTable]) -> tuple[OwnCard, ...]:
    if len(tables) > KINDS_OF_CARD.most:
        raise BadValue("too-many-own-cards", most=KINDS_OF_CARD.most, count=len(tables))
    for key in tables:
        if key in COLOURS + ACTIONS:
            raise BadValue("card-key-taken", key=key, taken=", ".join(COLOURS + ACTIONS))
        if not re.fullmatch("[a-z]{1,12}", key):
            raise BadValue("bad-card-key", key=key)
    return tuple(
        OwnCard(key, card.name, card.count, card.effect, card.picture or _USUAL_PICTURES[card.effect.kind])
        for key, card in tables.items()
    )
