"""Ice Fishing as numbers. A run over the holes lists them row by row."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import get_args

from ulov.adapters.encoding import Encoding, Features, one_hot, share
from ulov.core.dice import FACES, binomial
from ulov.games.ice.rules.board import Hole
from ulov.games.ice.rules.edition import IceEdition
from ulov.games.ice.rules.scene import Phase, Scene
from ulov.games.ice.rules.state import IceState
from ulov.games.ice.rules.view import IceView

_PHASES = get_args(Phase)


class IceEncoding(Encoding[IceEdition, IceState, IceView]):
    def all_decisions(self) -> Iterator[str]:
        for verb in ("place", "step", "hack", "fish", "freeze", "thaw"):
            yield from (f"{verb} {hole}" for hole in self.edition.board.places)
        for verb in ("melt", "mend"):
            yield from (f"{verb} {floe}" for floe in self.edition.board.floes)
        yield "done"
        if self.edition.may_leave_weather:
            yield "leave"

    def all_outcomes(self) -> Iterator[str]:
        yield from (f"roll {white} {blue}" for white in FACES for blue in FACES)
        for small in range(self.edition.small + 1):
            yield from (f"catch {small} {big}" for big in range(self.edition.big + 1))

    def most_moves(self) -> int:
        # A turn is a roll, a `fish` and its catch for every dot, and the weather.
        return self.game.players + IceState(self.edition, self.game.players, self.game.options).turn_limit * (
            2 + 2 * self._most_dots()
        )

    def chance_actions(self, state: IceState) -> list[tuple[int, float]]:
        if state.phase != "catch":
            return super().chance_actions(state)
        # A search asks this very often, and a thousand exact fractions would take most of its time.
        smalls, bigs = (_rounded_binomial(count, state.unfished) for count in state.sea)
        first, stride = self.outcomes.actions["catch 0 0"], self.edition.big + 1
        return [(first + small * stride + big, p * q) for small, p in smalls for big, q in bigs if p * q]

    def features(self, view: IceView) -> Features:
        state, edition, seats = view.position, self.edition, self.seats_from(view.you)
        melted = {hole for floe in state.melted for hole in state.board.floes[floe]}
        whole = {hole for floe in state.whole_floes for hole in state.board.floes[floe]}
        tubs = [state.tubs[seat] for seat in seats]
        return {
            "you": one_hot(view.you, range(state.players)),
            "on_turn": one_hot(state.seat, seats),
            "phase": one_hot(state.phase, _PHASES),
            "symbol": one_hot(state.symbol, ("walk", "hack", "fish", "any")),
            "weather": one_hot(state.weather, ("drop", "crystal")),
            "dots": one_hot(state.dots, range(self._most_dots() + 1)),
            "turns": [share(state.turns, state.turn_limit)],
            "sea": [share(state.sea[0], edition.small), share(state.sea[1], edition.big)],
            "small": [share(small, edition.small) for small, _ in tubs],
            "big": [share(big, edition.big) for _, big in tubs],
            "goal": [min(1.0, sum(tub) / edition.goal) for tub in tubs],
            "figures": [mark for seat in seats for mark in self._marks(state.figures[seat : seat + 1])],
            "hacked": self._marks(state.hacked),
            "fished": self._marks(state.fished),
            "frozen": self._marks(state.frozen),
            "melted": self._marks(melted),
            "whole_floes": self._marks(whole),
            "rod": self._marks([state.rod] if state.rod else []),
        }

    def text(self, view: IceView) -> str:
        state = view.position
        rows = [[" "] * len(letters) for letters in state.board.rows]
        for hole, (column, row) in state.board.places.items():
            rows[row][column] = _sign(state, hole)
        return "\n".join(
            [
                *((" " * (row % 2) + " ".join(signs)).rstrip() for row, signs in enumerate(rows)),
                f"turn {state.turns}, seat {state.seat}, {state.phase}",
                f"dice: {state.symbol or '-'} {state.dots} {state.weather or '-'}",
                "sea: {} small, {} big".format(*state.sea),
                *(f"seat {seat}: {small} small, {big} big" for seat, (small, big) in enumerate(state.tubs)),
            ]
        )

    def _most_dots(self) -> int:
        thrown = sum(max(face.dots for face in die) for die in (self.edition.white, self.edition.blue))
        return thrown + max(self.game.helps)

    def _marks(self, holes: Collection[Hole]) -> list[float]:
        return [1.0 if hole in holes else 0.0 for hole in self.edition.board.places]


def _sign(state: Scene, hole: Hole) -> str:
    if hole in state.figures:
        return str(state.figures.index(hole))
    if hole in state.frozen:
        return "*"
    if hole in state.hacked:
        return "-" if hole in state.fished else "o"
    floe = state.board.floe_of[hole]
    return "~" if floe in state.melted else floe


@lru_cache(maxsize=1024)
def _rounded_binomial(tries: int, one_in: int) -> tuple[tuple[int, float], ...]:
    return tuple((count, float(odds)) for count, odds in binomial(tries, one_in).items())


ENCODING = IceEncoding
