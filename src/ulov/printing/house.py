"""The helping hand and playing together, with this edition's numbers and a track for a team's rounds."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise

from ulov.core.game import Edition
from ulov.core.options import HELP_LEVELS, STRENGTHS, Challenge
from ulov.printing.parts import Block, stack
from ulov.printing.sheet import CREAM, DEEP, ICE, WHITE, WIDTH, PagePainter, Sheet, line_height
from ulov.registry import KINDS, most_players, new_game
from ulov.wording.editions import help_text

_ACROSS = 5
_PITCH, _SPACE = 36, 14.5
_PIECE = 24

Challenges = list[list[Challenge]]
"""By strength, and then by the number of players, from one up."""


def pages(sheet: Sheet, edition: Edition, on_help: Sequence[str]) -> list[PagePainter]:
    challenges = _challenges(edition)
    title = Block(24, lambda _: sheet.heading(sheet.say("print-house-title"), "common/logo"))
    rules = _rules(sheet, edition, on_help, challenges, 12)
    return [partial(_winding_track, sheet, edition.game, challenges), *stack(sheet, [title, *rules])]


def in_brief(sheet: Sheet, edition: Edition, on_help: Sequence[str]) -> Block:
    """The same in half a page, which is never parted."""
    challenges = _challenges(edition)
    blocks = [
        *_rules(sheet, edition, on_help, challenges, 9),
        _words(sheet, sheet.say("print-house-coin"), 9, f"{edition.game}/rival"),
        Block(13, partial(_straight_track, sheet, edition.game, challenges)),
    ]
    *tops, height = accumulate((block.height for block in blocks), initial=0.0)
    return Block(height, lambda y: [block.draw(y + top) for block, top in zip(blocks, tops, strict=True)])


def _rules(
    sheet: Sheet, edition: Edition, on_help: Sequence[str], challenges: Challenges, size: float
) -> list[Block]:
    kind, say = KINDS[edition.game], sheet.say
    levels = [
        _words(
            sheet,
            say("print-house-help", level=level, text=help_text(say, kind, level)),
            size,
            f"house/help-{level}",
        )
        for level in HELP_LEVELS[1:]
    ]
    has_spare = any(each.spare for row in challenges for each in row)
    together = [say(f"game-together-{kind.name}"), say("print-house-goals", spare=int(has_spare))]
    return [
        _subtitle(sheet, say("help-title"), size),
        _words(sheet, say("print-house-agree"), size),
        *levels,
        *(_words(sheet, note, size) for note in on_help),
        _subtitle(sheet, say("together-title"), size),
        _words(sheet, " ".join(together), size),
        Block(size * 0.75 * (len(challenges) + 1) + 2, partial(_goals, sheet, kind.name, challenges, size)),
    ]


def _subtitle(sheet: Sheet, text: str, size: float) -> Block:
    return Block(
        size,
        lambda y: sheet.text(
            f"{text}*", sheet.left, y + size * 0.6, WIDTH, size + 4, align="left", colour=DEEP
        ),
    )


def _words(sheet: Sheet, text: str, size: float, sprite: str | None = None) -> Block:
    picture = line_height(size) * 1.5 if sprite else 0
    indent = picture * 1.3
    needed = sheet.paragraph_height(text, WIDTH - indent, size)
    height = max(picture, needed)

    def draw(y: float) -> None:
        if sprite:
            sheet.sprite(sprite, sheet.left, y, picture, height)
        sheet.paragraph(text, sheet.left + indent, y + (height - needed) / 2, WIDTH - indent, size)

    return Block(height + (size - 7) / 2, draw)


def _goals(sheet: Sheet, game: str, challenges: Challenges, size: float, y: float) -> None:
    say, left, height, side = sheet.say, sheet.left, size * 0.75, 34
    width, picture = min(34, (WIDTH - side) / len(challenges[0])), 5.5
    for column in range(len(challenges[0])):
        players = say("print-house-players", count=column + 1)
        sheet.text(players, left + side + column * width + 1, y + height / 2, width - 2, size)
    for strength, row in zip(STRENGTHS, challenges, strict=True):
        y += height
        sheet.box(left, y, side + width * len(row), height, ICE if strength % 2 else WHITE, edge=0.15)
        sheet.sprite(f"house/strength-{strength}", left + 1, y, picture, height)
        name = say(f"together-strength-{strength}")
        sheet.text(name, left + picture + 2.5, y + height / 2, side - picture - 3, size, align="left")
        for column, each in enumerate(row):
            start = left + side + column * width
            sheet.line((start, y), (start, y + height), width=0.15)
            halves = (("catch", str(each.goal)), ("rival", f"{each.rounds}{'+' * each.spare}"))
            for half, (sprite, number) in enumerate(halves):
                x = start + 0.8 + half * (width / 2 - 0.5)
                sheet.sprite(f"{game}/{sprite}", x, y, picture, height)
                room = width / 2 - picture - 1.2
                sheet.text(number, x + picture + 0.4, y + height / 2, room, 10, align="left")


def _straight_track(sheet: Sheet, game: str, challenges: Challenges, y: float) -> None:
    longest = max(each.rounds for row in challenges for each in row)
    pitch = min(13, WIDTH / (longest + 1))
    for place, left in enumerate(range(longest, 0, -1)):
        x = sheet.left + place * pitch
        sheet.disc(x + pitch / 2, y + 6.5, pitch / 2, ICE, edge=0.4)
        sheet.text(str(left), x, y + 6.5, pitch, 12)
    sheet.sprite(f"{game}/home", sheet.left + longest * pitch, y, pitch, 13)


def _winding_track(sheet: Sheet, game: str, challenges: Challenges) -> None:
    """The rival counts the rounds down, along a winding way to what the team defends."""
    say, longest = sheet.say, max(each.rounds + each.spare for row in challenges for each in row)
    top = sheet.heading(say("together-title"), f"{game}/home")
    top += sheet.paragraph(say("print-house-track"), sheet.left, top, WIDTH, 11) + 5
    centres = []
    for place in range(longest + 1):
        row, step = divmod(place, _ACROSS)
        column = _ACROSS - 1 - step if row % 2 else step
        centres.append((sheet.width / 2 + (column - _ACROSS // 2) * _PITCH, top + 5 + (row + 0.5) * _PITCH))
    bottom = centres[-1][1] + _PITCH / 2 + 5
    sheet.box(sheet.left, top, WIDTH, bottom - top, ICE, edge=0.8, radius=6)
    for ends in pairwise(centres):
        sheet.line(*ends, width=1.2)
    for left, (x, y) in zip(range(longest, -1, -1), centres, strict=True):
        sheet.disc(x, y, _SPACE if left else _SPACE + 2.5, WHITE if left else CREAM, edge=0.7)
        if left:
            sheet.text(str(left), x - _SPACE, y, 2 * _SPACE, 30)
        else:
            sheet.sprite(f"{game}/home", x - 13, y - 13, 26)
    corner = (sheet.width - _PIECE) / 2
    sheet.box(corner, bottom + 10, _PIECE, _PIECE, edge=0.2)
    sheet.sprite(f"{game}/rival", corner + 1.5, bottom + 11.5, _PIECE - 3)


def _challenges(edition: Edition) -> Challenges:
    rows = (
        [
            new_game(edition, players + 1, together=strength).options
            for players in range(most_players(edition))
        ]
        for strength in STRENGTHS
    )
    return [[each.challenge for each in row if each and each.challenge] for row in rows]
