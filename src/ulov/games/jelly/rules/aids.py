"""What a table needs to know about Jellyfish Hunt, beside its rules."""

from collections.abc import Sequence

from ulov.core.game import Aids
from ulov.games.jelly.rules.boosts import MOST_IN_A_MIX, held_in, mixes
from ulov.games.jelly.rules.cards import Card
from ulov.games.jelly.rules.scene import Scene
from ulov.games.jelly.rules.state import JellyState
from ulov.games.jelly.rules.view import JellyView


def awaits_throw(state: JellyState) -> bool:
    """One shake throws all the dice of a cast."""
    return state.scene.phase == "die" and not state.scene.dice


def is_final(move: str) -> bool:
    return move.startswith("pass ")


def is_settled(state: JellyState) -> bool:
    """J15 and J18 play on when every jellyfish is caught."""
    return _is_fished_out(state.scene) and not state.is_over


def aids(view: JellyView, moves: Sequence[str]) -> Aids:
    scene = view.scene
    is_passing = bool(moves) and all(move.startswith("pass ") for move in moves)
    # Alone, she keeps whichever card she passes. After the game's last turn, nobody plays it.
    is_any_card = scene.players == 1 or scene.ends_with_this_turn
    idle = [move for card, move, _ in view.edition.plays if view.hand.get(card) and is_idle(view, card)]
    return Aids(
        useless=[move for move in moves if view.chance_of(move) == 0 or move in idle],
        routes={},
        forced=moves[0] if is_passing and is_any_card else _forced(view, moves),
        routine=routine_move(scene),
        obvious=routine_move(scene) if scene.phase == "draw" else None,
        lone=moves[0] if is_passing and len(moves) == 1 else None,
    )


def is_idle(view: JellyView, card: Card) -> bool:
    """J12, J24: whether this card of hers can gain nothing by being played now."""
    edition = view.edition
    if card in edition.boosts:
        return not _helps_a_cast(view, card)
    return edition.has_endless_turns and edition.effects[card].kind == "take" and _has_only_takes(view)


def _helps_a_cast(view: JellyView, card: Card) -> bool:
    """It may need other cards beside it. A hand can hold hundreds, so it is tried with few first."""
    scene, boosts = view.scene, view.edition.boosts
    others = held_in(view.hand | {card: view.hand[card] - 1}, boosts)
    aims = [(size, nets) for size, nets in view.aims() if nets < scene.budget]
    return any(
        scene.chance(*boost.plus(boosts[card]).throw(nets, size)) > scene.chance(*boost.throw(nets, size))
        for most in (0, 2, MOST_IN_A_MIX)
        for size, nets in aims
        for boost, _ in mixes(others, scene.boost, min(most, scene.budget - nets - 1))
    )


def _has_only_takes(view: JellyView) -> bool:
    """Whether the stock surely holds nothing but more cards that take cards."""
    effects, scene = view.edition.effects, view.scene
    piles = [scene.discards, view.unseen_cards() if scene.deck_size else {}]
    return all(
        card in effects and effects[card].kind == "take" for pile in piles for card in pile if pile[card]
    )


def _forced(view: JellyView, moves: Sequence[str]) -> str | None:
    scene = view.scene
    if not moves:
        return None
    if scene.phase == "markers":
        # After a hit with both markers at the start, either choice leaves them there.
        is_moot = len(set(view.marker_choices().values())) == 1 or scene.is_last_turn or _is_fished_out(scene)
        return routine_move(scene) if is_moot else None
    if _is_fished_out(scene):
        return moves[0] if scene.phase == "draw" else moves[-1]
    is_plain = scene.phase == "draw" or scene.hand_sizes[scene.seat] == 1
    return moves[0] if len(moves) == 1 and is_plain else None


def _is_fished_out(scene: Scene) -> bool:
    return not (scene.sea_size or scene.table)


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
