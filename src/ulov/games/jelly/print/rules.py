"""The rules on paper, which say only what holds in this edition and with this kit's pieces."""

from typing import Literal

from ulov.core.dice import MOST_DICE
from ulov.games.jelly.rules.cards import ACTIONS, COLOURS, JELLYFISH, sprite_of
from ulov.games.jelly.rules.edition import MOST_DRAWN, JellyEdition
from ulov.games.jelly.rules.house import HELP
from ulov.printing.parts import Note
from ulov.printing.sheet import Sheet
from ulov.wording.editions import player_range, readings


def rules(sheet: Sheet, edition: JellyEdition, kit: Literal["full", "small"]) -> list[Note]:
    say, colour = sheet.say, JELLYFISH[next(iter(edition.sea))][0]
    sprites = {
        "start": "jelly/card-back",
        "reveal": f"jelly/jelly-{colour}",
        "draw": "jelly/track-draw",
        "hunt": "jelly/track-play",
        "pass": "common/icon-pass",
        "markers": "jelly/marker-red",
        "end": "jelly/jar-full",
    }
    details = {
        **readings(edition),
        "kit": kit,
        "players": player_range(edition),
        "hand": str(edition.hand),
        "catch": say("print-jelly-catch", rule=edition.catch),
        "idle": "yes" if edition.effects else "no",
    }
    notes = [
        Note(sprite, say(f"print-jelly-step-{step}"), say(f"print-jelly-rule-{step}", **details))
        for step, sprite in sprites.items()
    ]
    if first := next((card for card in edition.deck if card not in COLOURS), None):
        sprite = sprite_of(first) if first in ACTIONS else f"jelly/effect-{edition.effects[first].kind}"
        notes.insert(4, Note(sprite, say("print-jelly-step-actions"), _on_actions(sheet, edition)))
    return notes


def on_help(sheet: Sheet, edition: JellyEdition) -> list[str]:
    """What J17 adds to its levels. Its limit is told only where this edition's tracks reach it."""
    notes = [sheet.say("print-jelly-help-again")]
    if max(edition.draw) + HELP[-1].draws > MOST_DRAWN or max(edition.play) + HELP[-1].plays > MOST_DICE:
        limit = readings(edition)["limit"]
        notes.append(sheet.say("print-jelly-help-limit", draws=MOST_DRAWN, plays=MOST_DICE, limit=limit))
    return notes


def _on_actions(sheet: Sheet, edition: JellyEdition) -> str:
    """Each card says what it does. This is what there was no room for."""
    kinds = {effect.kind for effect in edition.effects.values()}
    is_played_alone = bool(kinds) or "retry" in edition.deck
    is_told = {
        "read": True,
        "count": is_played_alone and not edition.has_free_actions,
        "free": is_played_alone and edition.has_free_actions,
        "rainbow": "rainbow" in edition.deck,
        "retry": "retry" in edition.deck,
        "lack": bool(kinds & {"take", "reveal", "steal"}),
        "boost": bool(kinds & {"dice", "shrink"}),
        "dice": "dice" in kinds,
        "shrink": "shrink" in kinds,
    }
    return " ".join(
        sheet.say(f"print-jelly-actions-{point}", most=MOST_DICE) for point, told in is_told.items() if told
    )
