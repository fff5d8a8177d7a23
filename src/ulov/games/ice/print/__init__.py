"""Ice Fishing on paper."""

from fractions import Fraction
from functools import partial

from ulov.games.ice.print import aids, board, pieces, tokens
from ulov.games.ice.print.rules import rules, weather_of
from ulov.games.ice.rules.edition import IceEdition
from ulov.printing.parts import Experiment, GamePrint, Kit, Part, SmallKit
from ulov.printing.sheet import Sheet


def kit(sheet: Sheet, edition: IceEdition) -> Kit:
    say, holes = sheet.say, len(edition.board.places)
    tiles = board.pages(sheet, edition.board)
    contents = [
        ("ice/slush", say("print-ice-has-board", count=len(tiles))),
        ("ice/hole-open", say("print-ice-has-tokens", count=holes)),
        ("ice/hole-fished", say("print-ice-has-fished", count=tokens.fished_markers(sheet, edition))),
        ("ice/angler-red", say("print-ice-has-figures", count=pieces.PLAYERS)),
        ("common/die-unthrown", say("print-has-dice", count=len(pieces.dice_of(edition)))),
    ]
    if edition.drops:
        contents.append(("ice/drop", say("print-ice-has-drops", count=edition.drops)))
    if edition.crystals:
        contents.append(("ice/crystal", say("print-ice-has-crystals", count=edition.crystals)))
    making = [say("print-make-cut"), say("print-ice-make-figures")]
    if len(tiles) > 1:
        making.append(say("print-ice-make-board"))
    if sheet.outline:
        making.append(say("print-ice-make-colours"))
    grid = tokens.grid(sheet)
    parts = [
        Part("catches", "ice/fish-small", grid=grid, pieces=tokens.catch_tokens(sheet, edition)),
        Part("board", "ice/floe", tiles),
        Part("weather", "ice/drop", grid=grid, pieces=tokens.weather(sheet, edition)),
        Part("holes", "ice/hole-fished", grid=grid, pieces=tokens.empty_holes(sheet, edition)),
        Part("pieces", "ice/angler-red", [partial(pieces.draw, sheet, edition)]),
    ]
    return Kit(contents, making, rules(sheet, edition, "full"), parts)


def small_kit(sheet: Sheet, edition: IceEdition) -> SmallKit:
    """Only the catches are cut out. They are the full kit's own, so the chances are the same."""
    say, weather = sheet.say, weather_of(edition)
    needs = [
        ("common/dice", say("print-small-dice", count=len(pieces.dice_of(edition)))),
        ("paper/button", say("print-ice-needs-buttons")),
        ("paper/pencil", say("print-ice-needs-pencil")),
        ("paper/hat", say("print-ice-needs-hat")),
    ]
    if "drop" in weather:
        needs.append(("paper/coin", say("print-ice-needs-coins", count=edition.drops)))
    if "crystal" in weather:
        needs.append(("paper/bean", say("print-ice-needs-beans", count=edition.crystals)))
    tiles = board.small_pages(sheet, edition.board)
    slips = tokens.grid(sheet).pages([(front,) for front, _ in tokens.catch_tokens(sheet, edition)])
    making = [say("print-ice-small-make", count=len(edition.board.places), pages=len(slips))]
    if len(tiles) > 1:
        making.append(say("print-ice-make-board"))
    return SmallKit(
        needs, " ".join(making), rules(sheet, edition, "small"), aids.blocks(sheet, edition), [*tiles, *slips]
    )


def experiments(sheet: Sheet, edition: IceEdition) -> list[Experiment]:
    catches = tokens.shake(edition)
    may_fish = Fraction(sum(face.symbol in ("fish", "any") for face in edition.white), len(edition.white))
    has_fish = Fraction(sum(small + big > 0 for small, big in catches), len(catches))
    has_big = Fraction(sum(big > 0 for _, big in catches), len(catches))
    return [
        Experiment("ice/rod", sheet.say("print-ice-try-die"), may_fish),
        Experiment("ice/fish-small", sheet.say("print-ice-try-fish"), has_fish),
        Experiment("ice/fish-big", sheet.say("print-ice-try-big"), has_big),
    ]


PRINT = GamePrint(kit, small_kit, experiments)
