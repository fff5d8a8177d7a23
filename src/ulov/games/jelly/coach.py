"""The coach of the hunt: the chance of each cast, and why a move is good."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from ulov.coach.forecast import Forecast, forecast
from ulov.coach.parts import Attempt, GameCoach, Reason
from ulov.core.dice import MOST_DICE, catch_chance, is_hit
from ulov.core.game import THROW
from ulov.games.jelly import grading, reckoning
from ulov.games.jelly.bots import easy
from ulov.games.jelly.rules.aids import is_idle
from ulov.games.jelly.rules.cards import COLOURS, JELLYFISH, Card, Jellyfish
from ulov.games.jelly.rules.scene import Scene
from ulov.games.jelly.rules.state import JellyState
from ulov.games.jelly.rules.view import JellyView

_EVEN = Fraction(1, 2)
_TOO_GOOD_TO_PASS = Fraction(3, 4)


def _chances(view: JellyView) -> dict[str, Fraction]:
    return {move: chance for move in view.legal_moves() if (chance := view.chance_of(move)) is not None}


def _chance_of_throw(view: JellyView) -> Fraction | None:
    scene = view.scene
    if scene.phase != "die" or scene.dice:
        return None
    return scene.chance(scene.dice_due, scene.needs)


def forecasts(view: JellyView, moves: Sequence[str]) -> dict[str, Forecast]:
    odds = {move: _chance_of_throw(view) if move == THROW else view.chance_of(move) for move in moves}
    return {move: forecast(chance) for move, chance in odds.items() if chance is not None}


def attempt(state: JellyState, moves: Sequence[str]) -> Attempt | None:
    scene = state.scene
    if scene.phase != "die" or len(moves) != scene.dice_due:
        return None
    rule, (colour, size) = scene.edition.catch, JELLYFISH[str(scene.target)]
    chance = catch_chance(rule, len(moves), scene.needs)
    has_hit = is_hit(rule, [int(move.removeprefix("die ")) for move in moves], scene.needs)
    # Where cards add dice, there may have been fewer nets.
    code = "jelly-catch-dice" if "dice" in scene.edition.kinds_of_effect else "jelly-catch"
    params: dict[str, str | int] = {"count": len(moves), "size": size}
    if scene.needs < size:
        code, params = "jelly-catch-shrunk", params | {"needs": scene.needs}
    return Attempt(
        expected=float(chance),
        made=int(has_hit),
        chance=chance if has_hit else Fraction(1),
        story=Reason(code, f"jelly/jelly-{colour}-surprise", params),
    )


def run(view: JellyView, choose: Callable[[JellyView], str]) -> list[str]:
    """A bot may pass up a likely catch for a later gain. No child would believe that beside the chance."""
    move, chances = choose(view), _chances(view)
    likely = [
        cast for cast in easy.rank(view, view.legal_moves()) if chances.get(cast, 0) >= _TOO_GOOD_TO_PASS
    ]
    likely += [cast for cast, chance in chances.items() if chance >= _TOO_GOOD_TO_PASS]
    return [likely[0] if likely and move.startswith("pass ") else move]


def reason(view: JellyView, moves: Sequence[str]) -> Reason | None:
    match moves[0].split():
        case ["draw", "0"]:
            return None if view.scene.draw_limit else Reason("jelly-draw-none", "jelly/card-back")
        case ["draw", count]:
            return Reason("jelly-draw", "jelly/card-back", {"count": int(count)})
        case ["cast", jellyfish, nets, rainbows]:
            return _cast(view, jellyfish, int(nets) + int(rainbows))
        case ["play", "retry"]:
            return Reason("jelly-retry", "jelly/card-retry")
        case ["play", card]:
            return _play(view, card)
        case ["pass", card]:
            return _pass(view, card)
        case ["advance" | "reset" as verb, track]:
            return _markers(view.scene, verb, track)
    return None


def _play(view: JellyView, card: Card) -> Reason | None:
    scene, effect, picture = view.scene, view.edition.effects[card], view.edition.sprite_of(card)
    if is_idle(view, card):
        return None
    match effect.kind:
        case "take":
            return Reason("jelly-supply", picture, {"count": min(effect.amount, scene.stock)})
        case "reveal" if (count := min(effect.amount, scene.sea_size)) > 1:
            return Reason("jelly-reveal", picture, {"count": count})
        case "reveal":
            return Reason("jelly-swarm", picture)
        case "dice":
            room = MOST_DICE - 1 - scene.extra_dice
            return Reason("jelly-dice", picture, {"count": min(effect.amount, room)})
        case "shrink":
            return Reason("jelly-shrink", picture, {"count": effect.amount})
        case "steal":
            return Reason("jelly-steal", picture)


def _cast(view: JellyView, jellyfish: Jellyfish, nets: int) -> Reason | None:
    scene, colour = view.scene, JELLYFISH[jellyfish][0]
    chance = scene.chance(*scene.throw_for(nets, jellyfish))
    most_nets = min(scene.playable, view.hand.get(colour, 0) + view.hand.get("rainbow", 0))
    if chance == 0:
        return None
    if chance == 1:
        code = "jelly-cast-sure"
    elif nets < most_nets and scene.chance(*scene.throw_for(nets + 1, jellyfish)) < chance:
        code = "jelly-cast-torn"
    elif chance == max(_chances(view).values()):
        code = "jelly-cast-best"
    elif chance > _EVEN:
        code = "jelly-cast-likely"
    else:
        code = "jelly-cast-last" if scene.is_last_turn else "jelly-cast-lucky"
    return Reason(code, f"jelly/jelly-{colour}", {"count": nets})


def _pass(view: JellyView, card: Card) -> Reason:
    scene, odds = view.scene, _chances(view).values()
    has_more_turns = not scene.is_last_turn
    if any(odds) and has_more_turns and scene.outcome == "rest" and _can_both_advance(scene):
        code = "jelly-pass-rest"
    elif scene.players == 1:
        return Reason("jelly-stop", "common/icon-pass")
    elif any(odds) and max(odds) < _EVEN:
        code = "jelly-pass-hard"
    elif any(odds) and has_more_turns:
        code = "jelly-pass-save"
    elif card in COLOURS and all(JELLYFISH[jellyfish][0] != card for jellyfish in scene.table):
        code = "jelly-pass-spare"
    else:
        code = "jelly-pass" if any(odds) else "jelly-pass-no-catch"
    return Reason(code, view.edition.sprite_of(card))


def _markers(scene: Scene, verb: str, track: str) -> Reason:
    tracks = {
        "draw": (scene.draw_tracks[scene.seat], scene.draw_markers[scene.seat]),
        "play": (scene.play_tracks[scene.seat], scene.play_markers[scene.seat]),
    }
    spaces, space = tracks[track]
    if verb == "advance":
        return _allowance(scene, track, spaces[min(space + 1, len(spaces) - 1)])
    if spaces[0] >= spaces[space]:
        return Reason("jelly-reset-free", f"jelly/track-{track}")
    other = "play" if track == "draw" else "draw"
    spaces, space = tracks[other]
    return _allowance(scene, other, spaces[space])


def _allowance(scene: Scene, track: str, count: int) -> Reason:
    verb = "cast" if track == "play" and scene.edition.limits_each_cast else track
    return Reason(f"jelly-may-{verb}", f"jelly/track-{track}", {"count": count})


def _can_both_advance(scene: Scene) -> bool:
    draw, play = scene.draw_markers[scene.seat], scene.play_markers[scene.seat]
    return draw + 1 < len(scene.edition.draw) and play + 1 < len(scene.edition.play)


COACH = GameCoach[JellyState, JellyView](
    forecasts=forecasts,
    suggest=easy.suggest,
    rank=easy.rank,
    run=run,
    reason=reason,
    is_secret=lambda view: view.scene.phase == "hunt",
    attempt=attempt,
    chance=reckoning.chance,
    reckon=reckoning.reckon,
    grade=grading.grade,
)
