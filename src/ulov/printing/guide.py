"""What every kit has round its pieces: what is in it, how to make it, and the rules."""

from bisect import bisect_left
from functools import partial

from ulov.core.game import Edition
from ulov.printing import house
from ulov.printing.parts import Kit, Label, Note, Part, SmallKit, lay_out, stack
from ulov.printing.sheet import CREAM, DEEP, FAINT, ICE, WHITE, WIDTH, PagePainter, Sheet, line_height
from ulov.registry import KINDS
from ulov.wording.editions import edition_name

_RULER = 50
_SIZES = [size / 4 for size in range(48, 27, -1)]
_LEAST_GAP, _MOST_GAP = 1.8, 8


def full_kit(sheet: Sheet, edition: Edition, kit: Kit) -> list[Part]:
    """Two-sided pages come first, so that backs meet their fronts even if all is printed two-sided."""
    parts = [
        Part("cover", "common/logo", [lambda: _front(sheet, edition, kit, parts)]),
        Part("rules", "common/icon-book", [partial(_rules_page, sheet, kit.rules)]),
        *(part for part in kit.parts if part.pages or part.pieces),
    ]
    if KINDS[edition.game].house_rules:
        parts.append(Part("youngest", "house/help-1", house.pages(sheet, edition, kit.on_help)))
    return parts


def small_kit(sheet: Sheet, edition: Edition, kit: SmallKit) -> list[PagePainter]:
    youngest = [house.in_brief(sheet, edition, kit.on_help)] if KINDS[edition.game].house_rules else []
    return [partial(_small_front, sheet, edition, kit), *stack(sheet, [*kit.aids, *youngest]), *kit.pages]


def _front(sheet: Sheet, edition: Edition, kit: Kit, parts: list[Part]) -> None:
    say, left = sheet.say, sheet.left
    sheet.text(say(f"game-name-{edition.game}"), left, sheet.top + 7, WIDTH, 34, colour=DEEP)
    sheet.text(edition_name(say, edition), left, sheet.top + 18, WIDTH, 15)

    _, numbers = lay_out(parts)
    last_two_sided = max(numbers[part.name][-1] for part in parts if part.sides == 2)
    places = [(say(f"kit-part-{name}"), _span(pages)) for name, pages in numbers.items() if name != "cover"]
    listed = "; ".join(f"{title}: {pages}".replace(" ", "\N{NO-BREAK SPACE}") for title, pages in places)
    steps = [
        say("print-make-print", last=last_two_sided, next=last_two_sided + 1),
        say("print-make-no-duplex"),
        *kit.making,
        say("print-make-part", pages=listed),
    ]
    heights = [sheet.paragraph_height(step, WIDTH - 9, 10.5) + 2 for step in steps]
    steps_top = sheet.bottom - 9 - sum(heights)
    contents_top = steps_top - 40
    _cover(sheet, edition.game, sheet.top + 25, contents_top - 4)
    _labels(sheet, kit.contents, contents_top, 27, 16)

    sheet.text(say("print-make-title"), left, steps_top - 6, WIDTH, 15, align="left", colour=DEEP)
    y = steps_top
    for number, (step, height) in enumerate(zip(steps, heights, strict=True), 1):
        sheet.disc(left + 2.8, y + 2.4, 2.8, ICE, edge=0.3)
        sheet.text(str(number), left, y + 2.4, 5.6, 9)
        sheet.paragraph(step, left + 9, y, WIDTH - 9, 10.5)
        y += height
    end = left + 9 + _RULER
    sheet.line((left + 9, y + 2), (left + 9, y + 5), (end, y + 5), (end, y + 2), width=0.3)
    sheet.text(say("print-make-ruler"), end + 3, y + 4, 125, 9, align="left", colour=FAINT, bold=False)


def _span(pages: range) -> str:
    return f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else str(pages[0])


def _cover(sheet: Sheet, game: str, top: float, bottom: float) -> None:
    height = min(bottom - top, WIDTH * 3 / 4)
    width = height * 4 / 3
    x, y = (sheet.width - width) / 2, (top + bottom - height) / 2
    with sheet.pdf.rect_clip(x, y, width, height):
        sheet.sprite(f"{game}/cover", x, y, width, height)
    sheet.box(x, y, width, height, edge=0.9, radius=1)


def _labels(sheet: Sheet, labels: list[Label], top: float, height: float, picture: float) -> None:
    sheet.box(sheet.left, top, WIDTH, height, CREAM, edge=0.3 * sheet.outline, radius=4)
    share = WIDTH / len(labels)
    for place, (sprite, words) in enumerate(labels):
        x = sheet.left + place * share
        sheet.sprite(sprite, x, top + 2, share, picture)
        sheet.caption(words, x + 1, top + picture + 2.5, share - 2, height - picture - 3.5, 9, bold=True)


def _small_front(sheet: Sheet, edition: Edition, kit: SmallKit) -> None:
    say, left, top = sheet.say, sheet.left, sheet.top
    sheet.sprite(f"{edition.game}/catch", left, top - 1, 15)
    sheet.text(
        say(f"game-name-{edition.game}"), left + 18, top + 3.5, WIDTH - 18, 21, align="left", colour=DEEP
    )
    below = say("print-small-needs", name=edition_name(say, edition))
    sheet.text(below, left + 18, top + 11.5, WIDTH - 18, 10.5, align="left")
    _labels(sheet, kit.needs, top + 16, 22, 10.5)
    _rules(sheet, [Note("paper/scissors", say("print-make-title"), kit.making), *kit.rules], top + 41, 12)


def _rules_page(sheet: Sheet, rules: list[Note]) -> None:
    _rules(sheet, rules, sheet.heading(sheet.say("print-rules-title"), "common/logo"), 17)


def _rules(sheet: Sheet, rules: list[Note], top: float, picture: float) -> None:
    """In the largest type that fits the rest of the page."""
    ours = sheet.say("print-rules-ours")
    bottom = sheet.bottom - sheet.paragraph_height(ours, WIDTH, 7.5)
    sheet.paragraph(ours, sheet.left, bottom, WIDTH, 7.5)
    x, width = sheet.left + picture * 1.27, WIDTH - picture * 1.27

    def heights_at(size: float) -> list[float]:
        needs = (sheet.paragraph_height(rule.text, width, size) for rule in rules)
        return [max(picture, line_height(size + 2) + need) for need in needs]

    def gap_between(heights: list[float]) -> float:
        return (bottom - top - sum(heights)) / len(rules)

    size = _SIZES[bisect_left(_SIZES[:-1], _LEAST_GAP, key=lambda size: gap_between(heights_at(size)))]
    heights, lead, y = heights_at(size), line_height(size + 2), top
    for rule, height in zip(rules, heights, strict=True):
        sheet.box(sheet.left, y, picture, picture, WHITE if sheet.outline else ICE, radius=picture / 4)
        sheet.sprite(rule.sprite, sheet.left + picture * 0.09, y + picture * 0.09, picture * 0.82)
        sheet.text(rule.heading, x, y + lead / 2, width, size + 2, align="left", colour=DEEP)
        sheet.paragraph(rule.text, x, y + lead, width, size)
        y += height + min(gap_between(heights), _MOST_GAP)
