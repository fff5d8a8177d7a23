"""All that is chosen before a game. A record and a room each hold it whole, so neither can drop a part."""

import re
from dataclasses import KW_ONLY, dataclass, fields
from typing import Annotated, Any, Literal, get_args

from ulov.core.game import Game
from ulov.core.shapes import BadValue

RivalName = Literal[
    "muddle", "dozy", "chipper", "fidget", "tagalong", "jumbo", "pinch", "solo", "splurge", "ribbon"
]
Difficulty = Literal["random", "easy", "medium", "hard", "buddy", RivalName]
"""How a bot plays: with one of the `DIFFICULTIES`, which suit any game, or as one of a game's rivals."""
Colour = Literal["red", "teal", "violet", "orange", "lime", "rose"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
RIVALS: tuple[RivalName, ...] = get_args(RivalName)
DIFFICULTIES: tuple[Difficulty, ...] = tuple(name for name in get_args(Difficulty) if name not in RIVALS)
SKILLS = range(8)
FIRST_SKILL = 4


def _tag(text: str) -> str:
    if not re.fullmatch("[0-9a-f]{16}", text):
        raise BadValue("request-value-wrong")
    return text


ChildTag = Annotated[str, _tag]


@dataclass(frozen=True)
class Setup:
    """What holds for the whole table. The game has the edition, the helping hands and the team."""

    game: Game
    _: KW_ONLY
    open_hands: bool = False
    real_dice: bool = False
    """The players throw every die themselves, a robot's too, and say what fell."""

    @property
    def is_secret(self) -> bool:
        """Whether seats know different things."""
        return self.game.kind.has_secrets and not self.open_hands

    def choices_json(self) -> dict[str, Any]:
        """As both a record and a room's log have them, without those that are not used."""
        return {
            "edition": self.game.edition.to_table(),
            **self.game.options_json(),
            **({"open_hands": True} if self.open_hands else {}),
            **({"real_dice": True} if self.real_dice else {}),
        }


@dataclass(frozen=True)
class SeatSetup:
    """Who plays in one seat."""

    colour: Colour
    name: str | None = None
    bot: Difficulty | None = None
    _: KW_ONLY
    nicknamed: bool = False
    """The name is only that of her colour, so a page may word it in its own language."""
    skill: int = FIRST_SKILL
    """How well a `buddy` plays here."""
    child: ChildTag | None = None
    """By this her family's devices know her. It tells nobody else anything."""


def fields_of(kind: type[Setup | SeatSetup], value: Setup | SeatSetup) -> dict[str, Any]:
    """Every field of `kind`, from a value that may have more, such as a room's secrets."""
    return {each.name: getattr(value, each.name) for each in fields(kind)}
