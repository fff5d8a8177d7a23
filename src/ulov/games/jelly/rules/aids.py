"""What a table needs to know about Jellyfish Hunt, beside its rules."""

from collections.abc import Sequence

from ulov.core.game import Aids
from ulov.games.jelly.rules.scene import Scene
from ulov.games.jelly.rules.state import JellyState
from ulov.games.jelly.rules.view import JellyView


def awaits_throw(state: JellyState) -> bool:
    """One shake throws all the dice of a cast."""
    return state.scene.phase == "die" and not state.scene.dice


def is_final(move: str) -> bool:
    return move.startswith("pass ")


def aids(view: JellyView, moves: Sequence[str]) -> Aids:
    return Aids(
        useless=[move for move in moves if view.chance_of(move) == 0],
        routes={},
        forced=moves[0] if moves and _is_forced(view, moves) else None,
        routine=routine_move(view.scene),
    )


def _is_forced(view: JellyView, moves: Sequence[str]) -> bool:
    scene = view.scene
    if scene.phase == "markers":
        # After a hit with both markers at the start, either choice leaves them there.
        return len(set(view.marker_choices().values())) == 1
    if scene.players == 1 and all(move.startswith("pass ") for move in moves):
        return True  # Alone, she keeps whichever card she passes.
    # A hand of three alike also leaves one move, but making it unasked would tell the others so.
    return len(moves) == 1 and (scene.phase == "draw" or scene.hand_sizes[scene.seat] == 1)


def routine_move(scene: Scene) -> str | None:
    """Take every card allowed, and keep the draw marker ahead: cards run short sooner than plays do."""
    if scene.phase == "draw":
        return f"draw {scene.draw_limit}"
    if scene.phase != "markers":
        return None
    draw, play = scene.draw_markers[scene.seat], scene.play_markers[scene.seat]
    if scene.outcome == "hit":
        return "reset draw" if scene.edition.draw[draw] <= scene.edition.draw[0] else "reset play"
    is_draw_at_end = draw + 1 == len(scene.edition.draw)
    has_play_room = play + 1 < len(scene.edition.play)
    return "advance play" if scene.outcome == "miss" and is_draw_at_end and has_play_room else "advance draw"
