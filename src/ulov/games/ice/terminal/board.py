"""The frozen sea in coloured characters."""

from collections.abc import Collection
from functools import cache
from string import ascii_lowercase

from rich.text import Text

from ulov.games.ice.rules.board import Board, Floe, Hole, board_of
from ulov.games.ice.rules.view import IceFacts
from ulov.palette import PALETTE
from ulov.terminal.parts import SEAT_COLOURS

_INK, _FAINT, _SEA, _WATER, _SUN = (PALETTE[name] for name in ("ink", "ink-soft", "deep", "sea", "sun"))
_ICE_TINTS = ("#FFFFFF", "#AFDFFF", "#D7FFE7", "#D7D7FF", "#FFF0D7", "#D0D0D0")
_CELL = 6


def draw_board(facts: IceFacts, lit: Collection[Hole], width: int) -> Text:
    """Every hole with its name and its floe's letter; in a window too narrow for that, a small map."""
    board = board_of(facts.board)
    columns = max(map(len, board.rows))
    is_roomy = columns * _CELL + _CELL // 2 + 1 <= width
    lines = _large(board, facts, lit, columns) if is_roomy else _small(board, facts, lit, columns)
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def _large(board: Board, facts: IceFacts, lit: Collection[Hole], columns: int) -> list[Text]:
    lines = []
    for row, letters in enumerate(board.rows):
        indent = " " * (1 + row % 2 * _CELL // 2)
        marks, labels = Text(indent, f"on {_SEA}"), Text(indent, f"on {_SEA}")
        for column, floe in enumerate(letters):
            hole = f"{ascii_lowercase[column]}{row + 1}"
            if hole not in board.places:
                marks.append(" " * _CELL)
                labels.append(" " * _CELL)
                continue
            ground = _ground(board, facts, floe)
            gap = Text(" ", ground if letters[column + 1 : column + 2] == floe else f"on {_SEA}")
            mark, style = _mark(facts, hole, floe)
            marks += Text.assemble(" ", (mark, style), " ", style=ground) + gap
            name_style = f"bold {_INK} on {_SUN}" if hole in lit else _INK
            labels += (
                Text.assemble(
                    (f"{hole:>3}", name_style),
                    " ",
                    (floe, "#FFFFFF" if floe in facts.melted else _FAINT),
                    style=ground,
                )
                + gap
            )
        for line in (marks, labels):
            line.pad_right(columns * _CELL + _CELL // 2 + 1 - len(line))
            lines.append(line)
    return lines


def _small(board: Board, facts: IceFacts, lit: Collection[Hole], columns: int) -> list[Text]:
    lines = [Text("   " + " ".join(ascii_lowercase[:columns]), "dim")]
    for row, letters in enumerate(board.rows):
        line = Text.assemble((f"{row + 1:>2} ", "dim"), " " * (row % 2))
        for column, floe in enumerate(letters):
            hole = f"{ascii_lowercase[column]}{row + 1}"
            if hole in board.places:
                mark, style = _mark(facts, hole, floe)
                ground = f"{_INK} on {_SUN}" if hole in lit else _ground(board, facts, floe)
                line += Text.assemble((mark[1], style), " ", style=ground)
            else:
                line.append("  ", f"on {_SEA}")
        lines.append(line)
    return lines


def _mark(facts: IceFacts, hole: Hole, floe: Floe) -> tuple[str, str]:
    """Three characters, of which the middle one is enough to tell them apart."""
    if hole in facts.figures:
        seat = facts.figures.index(hole)
        return f"[{seat + 1}]", f"bold #FFFFFF on {SEAT_COLOURS[seat]}"
    if hole in facts.frozen:
        return "(*)", "bold #5F00AF on #D7AFFF"
    if hole in facts.fished:
        return "(x)", _FAINT
    if hole in facts.hacked:
        return "(o)", f"bold #FFFFFF on {_SEA}"
    return ("~~~", "#FFFFFF") if floe in facts.melted else (" . ", "bold")


def _ground(board: Board, facts: IceFacts, floe: Floe) -> str:
    return f"{_INK} on {_WATER if floe in facts.melted else _tints(board)[floe]}"


@cache
def _tints(board: Board) -> dict[Floe, str]:
    """Floes that touch get different tints, since no crack can be drawn between two rows."""
    tints: dict[Floe, str] = {}
    for floe, holes in board.floes.items():
        taken = {tints.get(board.floe_of[other]) for hole in holes for other in board.neighbours[hole]}
        tints[floe] = next((tint for tint in _ICE_TINTS if tint not in taken), _ICE_TINTS[0])
    return tints
