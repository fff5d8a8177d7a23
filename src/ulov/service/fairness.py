"""Are the dice fair? A child's device keeps her throws, so each request brings the counts."""

from dataclasses import dataclass
from typing import Annotated

from ulov.coach.fairness import DicePicture, pictures
from ulov.core.dice import FACES
from ulov.core.setup import COLOURS
from ulov.core.shapes import Between
from ulov.service.refusals import Refusal

MOST_BARS = 24
MOST_OF_ONE_FACE = 200_000

_Counts = Annotated[list[Annotated[int, Between(0, MOST_OF_ONE_FACE)]], Between(0, MOST_BARS)]


@dataclass(frozen=True)
class FaceCounts:
    ways: Annotated[list[Annotated[int, Between(1, len(FACES) - 1)]], Between(0, MOST_BARS)]
    """For each face of each die, how many sides show it."""
    game: Annotated[list[_Counts], Between(1, len(COLOURS))]
    histories: Annotated[list[Annotated[list[_Counts], Between(1, 3)]], Between(0, len(COLOURS))]
    """For each child: her own throws in all her games, the robots', and other people's."""


def judge(asked: FaceCounts) -> list[DicePicture]:
    """The band of every bar and the verdict: for this game, and then for each history."""
    if sum(asked.ways) % len(FACES):
        raise Refusal("request-value-wrong", key="ways")
    for key, tables in (("game", [asked.game]), ("histories", asked.histories)):
        if any(len(counts) != len(asked.ways) for rows in tables for counts in rows):
            raise Refusal("request-value-wrong", key=key)
    return pictures(asked.ways, asked.game, asked.histories)
