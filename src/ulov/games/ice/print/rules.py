"""The rules on paper, which say only what holds in this edition and with this kit's pieces."""

from typing import Literal

from ulov.games.ice.print.pieces import dice_of
from ulov.games.ice.rules.edition import IceEdition
from ulov.printing.parts import Note
from ulov.printing.sheet import Sheet
from ulov.wording.editions import player_range, readings


def weather_of(edition: IceEdition) -> list[str]:
    """The kinds of weather that can come."""
    symbols = {face.symbol for _, faces, _ in dice_of(edition) for face in faces}
    return [symbol for symbol in ("drop", "crystal") if symbol in symbols]


def rules(sheet: Sheet, edition: IceEdition, kit: Literal["full", "small"]) -> list[Note]:
    say, white = sheet.say, {face.symbol for face in edition.white}
    deeds = {"walk": "boot", "hack": "pick", "fish": "rod"}
    weather = {symbol: symbol for symbol in weather_of(edition)}
    turn = weather | deeds if edition.is_weather_first else deeds | weather
    sprites = {"start": "angler-red", "throw": "question", **turn, "end": "fish-big"}
    details: dict[str, str | int] = {
        **readings(edition),
        "walk": "all" if edition.must_walk_all and "walk" in white else "some",
        "kit": kit,
        "symbols": "any" if white == {"any"} else "mixed" if "any" in white else "plain",
        "players": player_range(edition),
        "goal": edition.goal,
        "points": edition.big_points,
        "turns": edition.turn_limit,
        "drops": "yes" if "drop" in weather else "no",
        "big": "yes" if edition.big and edition.big_points > 1 else "no",
    }
    return [
        Note(
            f"ice/{sprite}",
            say(f"print-ice-step-{step}", dice=len(dice_of(edition))),
            say(f"print-ice-rule-{step}", **details),
        )
        for step, sprite in sprites.items()
    ]
