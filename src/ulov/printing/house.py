"""The helping hand and playing together, with this edition's numbers."""

from dataclasses import asdict

from ulov.core.game import Edition
from ulov.core.options import HELP_LEVELS, STRENGTHS
from ulov.games import KINDS, most_players, new_game
from ulov.printing.parts import Note
from ulov.printing.sheet import Sheet
from ulov.wording.editions import help_text


def house_notes(sheet: Sheet, edition: Edition) -> list[Note]:
    kind, say = KINDS[edition.game], sheet.say
    if kind.house_rules is None:
        return []

    def row(players: int, strength: int) -> str:
        options = new_game(edition, players, together=strength).options
        assert options and options.challenge
        return say("print-house-row", players=players, **asdict(options.challenge))

    tables = range(1, most_players(edition) + 1)
    return [
        *(
            Note(
                f"house/help-{level}", say("print-house-help", level=level), help_text(say, kind, level) + "*"
            )
            for level in HELP_LEVELS[1:]
        ),
        Note(f"{kind.name}/rival", say("together-title"), say(f"game-together-{kind.name}") + "*"),
        *(
            Note(
                f"house/strength-{each}",
                say(f"together-strength-{each}"),
                "\n".join(row(players, each) for players in tables),
            )
            for each in STRENGTHS
        ),
    ]
