"""A worksheet on chance: a page for ages 5 to 7, one for 8 to 10, and the answers.

The pupils' pages may be in two languages. The answers are for the grown-up, and so only in the first.
"""

from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import Literal

from ulov.coach.forecast import forecast
from ulov.core.dice import FACES
from ulov.printing.parts import Experiment
from ulov.printing.sheet import CREAM, DEEP, FAINT, ICE, INK, WHITE, WIDTH, PagePainter, Sheet, line_height
from ulov.wording import Wording

_VERDICTS = ("sure", "possible", "impossible")
_CLAIMS = {"six": "possible", "seven": "impossible", "small": "sure", "pair": "possible", "one": "impossible"}
_WITH_TWO_DICE = ("pair", "one")
_TRIES = 10
_SEAL, _TURTLE, _FISH = "common/seal-joy", "common/turtle-joy", "ice/fish-small"
"""Pictures from `art/`, which are the same whatever the game."""
_INKS = (INK, DEEP)
"""Of the first language and the second."""
_GUTTER = 6


def worksheet_pages(sheet: Sheet, versions: dict[Wording, list[Experiment]]) -> list[PagePainter]:
    """`versions` has the game's experiments in each language, with the sheet's own first."""
    return [
        partial(_younger, sheet, list(versions)),
        partial(_older, sheet, versions),
        partial(_answers, sheet, versions[sheet.say]),
    ]


def _younger(sheet: Sheet, languages: list[Wording]) -> None:
    say, left = partial(_said, languages), sheet.left
    y = _top(sheet, say("print-sheet-younger"), say("print-sheet-name"), _SEAL)
    y = _task(sheet, 1, say("print-sheet-claims"), y)
    for column, verdict in enumerate(_VERDICTS):
        middle = y + 2 * len(languages)
        _label(sheet, say(f"print-verdict-{verdict}"), left + 112 + column * 26, middle, 25, 10, "centre")
    y += 2 + 4 * len(languages)
    for row, claim in enumerate(_CLAIMS):
        if row % 2 == 0:
            sheet.box(left, y, WIDTH, 13, ICE, radius=3)
        for die in range(1 + (claim in _WITH_TWO_DICE)):
            sheet.sprite("common/die-unthrown", left + 2 + die * 10, y + 1.8, 9.4)
        _label(sheet, say(f"print-claim-{claim}"), left + 25, y + 6.5, 86, 12, bold=False)
        for column in range(len(_VERDICTS)):
            sheet.disc(left + 124.5 + column * 26, y + 6.5, 4, WHITE, edge=0.4)
        y += 13

    y = _task(sheet, 2, say("print-sheet-race"), y + 7)
    last = say("print-sheet-race-again")
    step = min(15, (sheet.bottom - 15 - _task_height(sheet, last) - y) / len(FACES))
    for face in FACES:
        sheet.sprite(f"common/die-{face}", left, y + 0.7, step - 1.4)
        for cell in range(10):
            sheet.box(left + 17 + cell * 15.6, y + 1, 15.6, step - 2, edge=0.3)
        sheet.sprite(_FISH, left + 175, y, 15, step)
        y += step
    y = _task(sheet, 3, last, y + 5)
    sheet.line((left + 9, y + 7), (left + WIDTH, y + 7))


def _older(sheet: Sheet, versions: dict[Wording, list[Experiment]]) -> None:
    say, left = partial(_said, list(versions)), sheet.left
    y = _top(sheet, say("print-sheet-older"), say("print-sheet-name"), _TURTLE)
    y = _task(sheet, 1, say("print-sheet-sums"), y)
    cell = 11 if len(versions) == 1 else 9.5
    _sums(sheet, left, y, cell, is_solved=False)
    _ways(sheet, left + 86, y, cell, is_solved=False)
    y = _task(sheet, 2, say("print-sheet-try"), y + 7 * cell + 6)
    experiments, last = list(zip(*versions.values(), strict=True)), say("print-sheet-compare")
    step = min(30, (sheet.bottom - 11 - _task_height(sheet, last) - y) / len(experiments))
    for experiment in experiments:
        sheet.box(left, y, WIDTH, step - 2, CREAM, edge=0.3 * sheet.outline, radius=3)
        sheet.sprite(experiment[0].sprite, left + 2, y + 2, 17, step - 6)
        _label(sheet, [each.question for each in experiment], left + 22, y + step * 0.24, WIDTH - 25, 11.5)
        middle = y + step * 0.68
        for x, label in ((left + 22, "print-sheet-guess"), (left + 154, "print-sheet-got")):
            _label(sheet, say(label), x, middle, 20, 10, bold=False)
            sheet.box(x + 21, middle - 4.5, 11, 9, WHITE, edge=0.3, radius=2)
        for turn in range(_TRIES):
            sheet.disc(left + 64 + turn * 9, middle, 3.7, WHITE, edge=0.3)
        y += step
    y = _task(sheet, 3, last, y + 2)
    sheet.line((left + 9, y + 6), (left + WIDTH, y + 6))


def _answers(sheet: Sheet, experiments: list[Experiment]) -> None:
    say, left = sheet.say, sheet.left
    y = sheet.heading(say("print-sheet-answers"), "common/lab")
    sheet.text(say("print-sheet-younger"), left, y + 4, WIDTH, 14, align="left", colour=DEEP)
    y += 9
    lines = [
        f"{say(f'print-claim-{claim}')} {say(f'print-verdict-{is_}')}." for claim, is_ in _CLAIMS.items()
    ]
    for line in (*lines, say("print-answer-race")):
        y += sheet.paragraph(line, left, y, WIDTH, 11) + 1.5
    sheet.text(say("print-sheet-older"), left, y + 7, WIDTH, 14, align="left", colour=DEEP)
    _sums(sheet, left, y + 13, 11, is_solved=True)
    _ways(sheet, left + 86, y + 13, 11, is_solved=True)
    y += 95
    lines = []
    for each in experiments:
        told = forecast(each.chance)
        lines.append(f"{each.question} {say(f'chance-{told.wording}', count=told.in_ten)} ({told.percent}).")
    for line in (say("print-answer-sums"), *lines, say("print-answer-compare")):
        y += sheet.paragraph(line, left, y, WIDTH, 11) + 1.5


def _said(languages: list[Wording], text_id: str) -> list[str]:
    return [say(text_id) for say in languages]


def _label(
    sheet: Sheet,
    texts: Sequence[str],
    x: float,
    middle: float,
    width: float,
    size: float,
    align: Literal["left", "centre"] = "left",
    bold: bool = True,
) -> None:
    """A line for each language, one under the other."""
    size -= len(texts) - 1
    for row, (text, ink) in enumerate(zip(texts, _INKS, strict=False)):
        y = middle + (row - (len(texts) - 1) / 2) * line_height(size) * 0.95
        sheet.text(text, x, y, width, size, align=align, colour=ink, bold=bold)


def _top(sheet: Sheet, titles: list[str], names: list[str], sprite: str) -> float:
    left, top = sheet.left, sheet.top
    sheet.sprite(sprite, left, top, 18)
    if len(titles) == 1:
        sheet.text(titles[0], left + 22, top + 9, 102, 20, align="left", colour=DEEP)
    else:
        _label(sheet, titles, left + 22, top + 9, 102, 18)
    sheet.text(" / ".join(names), left + 130, top + 16, 60, 8, align="left", colour=FAINT)
    sheet.line((left + 130, top + 13), (left + WIDTH, top + 13))
    return top + 24


def _columns(texts: list[str]) -> tuple[float, float]:
    """The width of each language's column in a task, and the size of its type."""
    return (WIDTH - 9 + _GUTTER) / len(texts) - _GUTTER, 13 - len(texts)


def _task_height(sheet: Sheet, texts: list[str]) -> float:
    return max(sheet.paragraph_height(text, *_columns(texts)) for text in texts)


def _task(sheet: Sheet, number: int, texts: list[str], y: float) -> float:
    sheet.disc(sheet.left + 3.2, y + 2.8, 3.2, ICE, edge=0.4)
    sheet.text(str(number), sheet.left, y + 2.8, 6.4, 11)
    width, size = _columns(texts)
    heights = [
        sheet.paragraph(text, sheet.left + 9 + column * (width + _GUTTER), y, width, size, ink)
        for column, (text, ink) in enumerate(zip(texts, _INKS, strict=False))
    ]
    return y + max(heights) + 3


def _sums(sheet: Sheet, x: float, y: float, cell: float, is_solved: bool) -> None:
    """All 36 throws of two dice."""
    sheet.text("+", x, y + cell / 2, cell, 16)
    for face in FACES:
        sheet.sprite(f"common/die-{face}", x + face * cell + 1, y + 1, cell - 2)
        sheet.sprite(f"common/die-{face}", x + 1, y + face * cell + 1, cell - 2)
    for across, down in product(FACES, FACES):
        left, top = x + across * cell, y + down * cell
        sheet.box(left, top, cell, cell, ICE if is_solved and across + down == 7 else None, edge=0.3)
        if is_solved or across == down == 1:
            sheet.text(str(across + down), left, top + cell / 2, cell, 13)


def _ways(sheet: Sheet, x: float, y: float, height: float, is_solved: bool) -> None:
    """For each sum, a column of squares: one for each throw that makes it."""
    width = 9.4
    for column, total in enumerate(range(2, 13)):
        ways = sum(first + second == total for first, second in product(FACES, FACES))
        for row in range(len(FACES)):
            left, top = x + column * width, y + (len(FACES) - 1 - row) * height
            sheet.box(left, top, width, height, edge=0.3)
            if row < ways and (is_solved or total == 2):
                sheet.sprite("common/star", left + 1, top, width - 2, height)
        sheet.text(str(total), x + column * width, y + 6.5 * height, width, 13)
