"""All that is chosen before a game. A record and a room each hold it whole, so neither can drop a part."""

import re
from dataclasses import KW_ONLY, dataclass, fields
from hashlib import sha256
from random import Random
from typing import Annotated, Any, Literal, get_args

from ulov.core.game import Game
from ulov.core.shapes import BadValue, Between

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
UNDERSTUDY: Difficulty = "easy"
"""In a record, the bot of a seat that a program played. So any Ulov can go on without the program."""


def _tag(text: str) -> str:
    if not re.fullmatch("[0-9a-f]{16}", text):
        raise BadValue("request-value-wrong")
    return text


ChildTag = Annotated[str, _tag]
Device = Annotated[int, Between(0, len(COLOURS) - 1)]


def _seed(text: str) -> str:
    if not re.fullmatch("[A-Za-z0-9_-]{8,32}", text):
        raise BadValue("request-value-wrong")
    return text


@dataclass(frozen=True)
class ByLink:
    """A game that passes from device to device in links."""

    seed: Annotated[str, _seed]
    """All its chance follows from this, so opening a link again changes no throw."""
    since: int = 0
    """So many moves were made at an ordinary table, whose catches have gone home already."""

    @property
    def id(self) -> str:
        """What the game is called on every device. It gives away no throw."""
        return sha256(self.seed.encode()).hexdigest()[:12]

    def chance(self, verb: str, count: int) -> Random:
        """For the outcome with this verb that follows so many others.

        So the tenth die is the same, whatever was decided before it. Links that were sent depend on this.
        """
        return Random(f"{self.seed} {verb} {count}")

    def next_game(self) -> "ByLink":
        """Whoever asks to play again gets the same."""
        return ByLink(sha256(f"again {self.seed}".encode()).hexdigest()[:12])


@dataclass(frozen=True)
class Setup:
    """What holds for the whole table. The game has the edition, the helping hands and the team."""

    game: Game
    _: KW_ONLY
    open_hands: bool = False
    real_dice: bool = False
    """The players throw every die themselves, a robot's too, and say what fell."""
    by_link: ByLink | None = None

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
            **({"by_link": vars(self.by_link).copy()} if self.by_link else {}),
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
    device: int = 0
    """In a game by link, 0 is this device. People with one number share a device that is far away."""
    program: bool = False
    """It is somebody's own robot, which thinks outside Ulov. A `bot` is then standing in for it."""


def fields_of(kind: type[Setup | SeatSetup], value: Setup | SeatSetup) -> dict[str, Any]:
    """Every field of `kind`, from a value that may have more, such as a room's secrets."""
    return {each.name: getattr(value, each.name) for each in fields(kind)}
