"""A sensible six-year-old: take every card, cast whenever it looks likely, and keep the special cards.

`choose` is the bot. `rank` and `suggest` follow the same likings for a child who is stuck, but leave nothing
to chance, and never give up a turn while a cast can hit.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from ulov.games.jelly.bots.odds import best_mixes, chances_by_nets
from ulov.games.jelly.bots.taking import is_worth_taking
from ulov.games.jelly.rules.aids import routine_move
from ulov.games.jelly.rules.boosts import Boost, held_in
from ulov.games.jelly.rules.cards import COLOURS, JELLYFISH, Card
from ulov.games.jelly.rules.scene import Scene
from ulov.games.jelly.rules.view import JellyView

_LIKELY = 0.5
_SAFE = 0.8
"""She adds nets until the cast feels safe, or as safe as she can make it."""
_NOTICEABLE = 0.1
"""A card that adds less to a chance is kept, unless it makes the cast likely."""

_PLAIN_PASSES = frozenset(f"pass {colour}" for colour in COLOURS)


def choose(view: JellyView, rng: Random) -> str:
    moves, scene = view.legal_moves(), view.scene
    if scene.phase == "draw":
        return moves[-1]
    if scene.phase == "markers":
        return rng.choice([move for move in moves if move != "stay"])
    if _can_retry(view, moves):
        return "play retry"
    casts, chance = _casts(scene, moves)
    # In her last turn, any hope is enough.
    if scene.edition.boosts and (boost := _boost(view, chance, scene.is_last_turn)):
        return boost
    if casts and (chance >= _LIKELY or scene.is_last_turn):
        return casts[0]
    if actions := _actions(view, moves):
        return rng.choice(actions)
    duds = _duds(scene) if scene.edition.cards else []
    return rng.choice(
        [move for move in duds if move in moves]
        or [move for move in moves if move in _PLAIN_PASSES]
        or _passes(moves)
    )


def rank(view: JellyView, moves: Sequence[str]) -> list[str]:
    """The casts that can hit, and then the passes: first a net with nothing to catch, and a rainbow last."""
    wanted, duds = {JELLYFISH[jellyfish][0] for jellyfish in view.scene.table}, _duds(view.scene)

    def worth(move: str) -> int:
        card = move.removeprefix("pass ")
        return (
            -1 if move in duds else 3 if card == "rainbow" else 2 if card in wanted else card not in COLOURS
        )

    return _casts(view.scene, moves)[0] + sorted(_passes(moves), key=worth)


def suggest(view: JellyView, moves: Sequence[str]) -> list[str]:
    """One of the legal `moves`."""
    if routine := routine_move(view.scene):
        return [routine]
    if _can_retry(view, moves):
        return ["play retry"]
    casts, chance = _casts(view.scene, moves)
    if view.edition.boosts and (boost := _boost(view, chance, is_keen=True)) and boost in moves:
        return [boost]
    return (casts or _actions(view, moves) or rank(view, moves))[:1]


def _can_retry(view: JellyView, moves: Sequence[str]) -> bool:
    return "play retry" in moves and bool(view.chance_of("play retry"))


def _boost(view: JellyView, plain: float, is_keen: bool) -> str | None:
    """The first card on the way to a cast that she likes clearly more than her best `plain` one.

    Unless she `is_keen`, that cast must be likely.
    """
    scene, held = view.scene, held_in(view.hand, view.edition.boosts)
    plans = [
        (min(mix.chance, _SAFE), -len(mix.cards), -nets, mix.cards[0])
        for size, nets in (view.aims() if held else ())
        for mix in best_mixes(scene.edition.catch, size, nets, held, scene.boost, scene.budget - nets)[1:]
    ]
    if not plans:
        return None
    chance, _, _, card = max(plans)
    is_clearly_more = chance >= plain + _NOTICEABLE or plain < _LIKELY <= chance or not plain
    return f"play {card}" if is_clearly_more and (is_keen or chance >= _LIKELY) else None


def _actions(view: JellyView, moves: Sequence[str]) -> list[str]:
    """Those that bring cards or jellyfish."""
    return [
        move
        for card, move, _ in view.edition.plays
        if view.hand[card] and move in moves and _brings_something(view, card)
    ]


def _brings_something(view: JellyView, card: Card) -> bool:
    """She takes nothing from a friend in her team who may still need it."""
    kind = view.edition.effects[card].kind
    if kind == "steal":
        return not view.scene.challenge or view.scene.ends_with_this_turn
    return is_worth_taking(view, card) if kind == "take" else kind == "reveal"


def _duds(scene: Scene) -> list[str]:
    """The passes of those cards of the edition's own that she will have no more use for."""
    return [
        f"pass {card.key}"
        for card in scene.edition.cards
        if (card.effect.kind == "reveal" and not scene.sea_size)
        or (card.effect.kind == "steal" and scene.challenge)
    ]


def _passes(moves: Sequence[str]) -> list[str]:
    return [move for move in moves if move.startswith("pass ")]


def _casts(scene: Scene, moves: Sequence[str]) -> tuple[list[str], float]:
    """Those that can hit, the best liked first, and how safe that one feels."""
    rule, dice, shrink = scene.edition.catch, scene.extra_dice, scene.shrink
    liking = {move: _liking(rule, move, dice, shrink) for move in moves if move.startswith("cast ")}
    casts = sorted([move for move in liking if liking[move][0]], key=liking.__getitem__, reverse=True)
    return casts, liking[casts[0]][0] if casts else 0.0


@lru_cache(maxsize=8192)
def _liking(rule: str, cast: str, extra_dice: int, shrink: int) -> tuple[float, int, int]:
    """The safest cast, with the fewest cards."""
    _, jellyfish, nets, rainbows = cast.split()
    cards = int(nets) + int(rainbows)
    chance = chances_by_nets(rule, JELLYFISH[jellyfish][1], Boost(extra_dice, shrink))[cards]
    return min(chance, _SAFE), -cards, -int(rainbows)
