"""A position as an onlooker sees it, for the page to draw while Python starts. `post/sketch.ts` reads it."""

from dataclasses import astuple, replace

from ulov.core.record import Record


def sketch_of(record: Record, made: int) -> list[object] | None:
    """After so many moves. The game's own part is made from an onlooker's view, so it can hold no secret."""
    if "sketch" not in record.game.kind.parts:
        return None
    game, state = record.game, replace(record, moves=record.moves[:made]).replay()
    own, race = game.kind.part("sketch")(state.view(None).facts()), game.race(state)
    team = race and (game.together, *astuple(race))
    return [state.seat, state.scores, game.helps if any(game.helps) else [], team, own]
