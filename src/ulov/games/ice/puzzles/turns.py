"""A whole turn on the ice: to fish in as many fresh holes as one throw allows."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from random import Random
from typing import Literal, Self, cast

from ulov.core.errors import Params
from ulov.core.game import Game, State
from ulov.games.ice.puzzles.routes import best_route, moves_along, routes
from ulov.games.ice.rules.board import Hole
from ulov.games.ice.rules.edition import Face, IceEdition
from ulov.games.ice.rules.state import IceState
from ulov.games.ice.rules.view import IceView
from ulov.registry import KINDS, shipped_edition
from ulov.voyage.turns import Plan, Reckoning, Spot, Token, Turn, Way, grown

_MOST_DOTS = 9
_MOST_ON_WHITE = 5
_FEWEST_WHOLE_FLOES = 4
"""With fewer, the table would flag them as the last ones."""
_TOOLS = {"step": "ice/boot", "hack": "ice/pick", "fish": "ice/rod"}


class WholeTurn(Turn):
    goal = "turn"
    clear = 1
    span = (0.0, 7.2)

    def __init__(self, state: IceState, white: int, blue: int) -> None:
        """It takes over the state. Its dice bring no weather, and the tubs are empty."""
        state.edition = replace(state.edition, white=(Face("any", white),) * 6, blue=(Face(None, blue),) * 6)
        state.whole_floes = set(state.board.floes) - {state.board.floe_of[hole] for hole in state.hacked}
        state.phase = "roll"
        state.apply("roll 1 1")
        super().__init__(Game(KINDS["ice"], state.edition, state.players), state)
        self._state = state

    @classmethod
    def scattered(cls, growth: float, chance: Random) -> Self:
        pond = cast(IceEdition, shipped_edition("ice", "pond"))
        edition = replace(pond, small=42, big=8, goal=15, drops=2, crystals=3)
        state, board = IceState(edition, 1 + chance.randint(0, grown(0, 2, growth, chance))), pond.board
        here = chance.choice([hole for hole, beside in board.neighbours.items() if len(beside) > 4])
        x, y = _place(state, here)

        def remoteness(hole: Hole) -> float:
            across, down = _place(state, hole)
            return abs(complex((across - x) / 2, down - y)) + chance.uniform(0, 2 + 2 * growth)

        near = sorted((hole for hole in board.places if hole != here), key=remoteness)
        counts = (
            state.players - 1,
            grown(2, 7, growth, chance),
            *(chance.randint(0, grown(0, 3, growth, chance)) for _ in "ef"),
        )
        friends, opened, emptied, frozen = (
            [near.pop(chance.randrange(6)) for _ in range(each)] for each in counts
        )
        state.figures, state.fished, state.frozen = [here, *friends], set(emptied), set(frozen)
        state.hacked = {*opened, *emptied, *frozen}
        if chance.random() < growth - 0.3:
            state.melted = {board.floe_of[near[0]]} - {board.floe_of[hole] for hole in state.figures}
        dots = grown(2, _MOST_DOTS - 1, growth, chance)
        blue = chance.randint(max(0, dots - _MOST_ON_WHITE), min(3, dots - 2))
        return cls(state, dots - blue, blue)

    @classmethod
    def adopted(cls, view: IceView, move: str) -> Self | None:
        past = view.position
        if past.phase != "act" or past.symbol != "any" or past.has_spent_dots or past.dots > _MOST_DOTS:
            return None
        assert past.faces
        state, white = IceState(past.edition, past.players), past.faces[0].dots
        state.figures, state.sea = past.figures[past.seat :] + past.figures[: past.seat], past.sea
        state.hacked, state.fished, state.frozen, state.melted = (
            past.hacked,
            past.fished,
            past.frozen,
            past.melted,
        )
        return cls(state, white, past.dots - white) if any(past.sea) and past.dots > 1 else None

    @property
    def params(self) -> Params:
        return {"count": self._state.dots}

    @property
    def load(self) -> float:
        return len(best_route(self._state).stands) / 2 + self._state.dots / 4

    def is_settling(self, state: IceState) -> bool:
        return state.phase == "catch"

    def moves(self, state: IceState) -> list[str]:
        """The turn ends by itself when no fresh hole is within reach."""
        if state.turns or state.is_over or not best_route(state).holes:
            return []
        return [move for move in state.legal_moves() if move != "done"]

    def reckon(self, made: Sequence[str]) -> Reckoning:
        start, moves = self._state, self._completed(made)
        end = self._after(moves)
        fished = end.fished - start.fished
        stands = [start.figures[0], *(move.split()[1] for move in moves if move.startswith("step "))]
        tokens, state = list[Token](), start
        for move in moves:
            before, state = state.dots, _applied(state, move)
            tokens += [Token(_TOOLS[move.split()[0]])] * (before - state.dots)
        path = tuple(Spot(*_place(start, hole), ()) for hole in stands)
        return Reckoning(
            len(fished), Way(len(fished), "ice/bobber", tuple(tokens), (), self._sketch(fished, stands), path)
        )

    def advice(self, made: Sequence[str]) -> list[str]:
        rest = self._rest(self._after(made))
        return list(takewhile(lambda move: move.startswith("step "), rest)) or list(rest[:1])

    def weigh_plans(self) -> dict[Plan, float]:
        """The obvious thing is to stay where she is. No hacking may end the game (I15)."""
        state = self._state
        if len(state.whole_floes) < max(_FEWEST_WHOLE_FLOES, state.dots // 2 + 1):
            return {}
        return {(*moves_along(state, route), "done"): route.holes for route in routes(state)}

    def why(self, made: Sequence[str], other: Sequence[str], is_good: bool) -> str:
        if is_good:
            return "turn-good"
        own, best = ([token.sprite for token in self.reckon(moves).way.tokens] for moves in (made, other))
        wasted = (verb for verb in ("hack", "step") if own.count(_TOOLS[verb]) > best.count(_TOOLS[verb]))
        return f"turn-{next(wasted, 'fewer')}"

    def luck(self, end: State, is_good: bool) -> Literal["unlucky"] | None:
        return "unlucky" if is_good and not end.scores[0] else None

    def _after(self, moves: Sequence[str]) -> IceState:
        state = self._state
        for move in moves:
            state = _applied(state, move) if move.split()[0] in _TOOLS else state
        return state

    def _rest(self, state: IceState) -> Plan:
        return () if state.turns or state.is_over else moves_along(state, best_route(state))

    def _completed(self, made: Sequence[str]) -> list[str]:
        rest = () if "done" in made else self._rest(self._after(made))
        return [move for move in (*made, *rest) if move.split()[0] in _TOOLS]

    def _sketch(self, fished: set[Hole], stands: list[Hole]) -> tuple[Spot, ...]:
        """The ice round this way and the best one, so that two sketches mostly show the same part of it."""
        state, board = self._state, self._state.board
        stands = [*stands, *best_route(state).stands]
        shown = {near for hole in stands for near in (hole, *board.neighbours[hole])}

        def sprites(hole: Hole) -> tuple[str, ...]:
            looks = {"frozen": state.frozen, "fished": state.fished, "open": state.hacked, "cracked": fished}
            look = next((name for name, holes in looks.items() if hole in holes), "closed")
            is_water = look == "closed" and board.floe_of[hole] in state.melted
            figure = ("you",) if hole == state.figures[0] else ("friend",) if hole in state.figures else ()
            return (
                "ice/drop" if is_water else f"ice/hole-{look}",
                *figure,
                *["ice/bobber"] * (hole in fished),
            )

        return tuple(Spot(*_place(state, hole), sprites(hole)) for hole in board.places if hole in shown)


def _place(state: IceState, hole: Hole) -> tuple[int, int]:
    column, row = state.board.places[hole]
    return 2 * column + row % 2, row


def _applied(state: IceState, move: str) -> IceState:
    """What a hole gives is luck, so here it gives nothing. A hack that ends the game ends the plan."""
    state = state.copy()
    if not state.is_over:
        state.apply(move)
    if state.phase == "catch":
        state.apply("catch 0 0")
    return state
