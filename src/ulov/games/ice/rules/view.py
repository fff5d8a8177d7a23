"""What a seat sees on the ice, which is everything."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from random import Random
from typing import Literal, cast

from ulov.core.game import BaseView, State
from ulov.games.ice.rules.board import Hole
from ulov.games.ice.rules.edition import Face, IceEdition
from ulov.games.ice.rules.scene import Ending, Phase, Scene


@dataclass
class Fish:
    small: int
    big: int


@dataclass
class IceFacts:
    game: Literal["ice"]
    you: int | None
    seat: int
    phase: Phase
    ending: Ending | None
    turns: int
    turn_limit: int
    board: tuple[str, ...]
    """A text for each row, with a floe's letter or a dot for each place."""
    goal: int
    is_team: bool
    """Then the goal is for all tubs together, and hacking every floe ends nothing (I18)."""
    big_points: int
    symbols: tuple[str, ...]
    """Every symbol on this edition's dice."""
    figures: list[str]
    """By seat; shorter while figures are being placed."""
    tubs: list[Fish]
    sea: Fish
    hacked: list[str]
    fished: list[str]
    frozen: list[str]
    melted: list[str]
    whole_floes: list[str]
    """The floes without a hacked hole. The game ends when none is left."""
    drops: int
    crystals: int
    """Drops and crystals still in the supply."""
    white: Face | None
    blue: Face | None
    dots: int
    rod: str | None
    rulings: dict[str, str]
    """Those that differ from ours (I19 to I22)."""


@dataclass(frozen=True, eq=False)
class IceView(BaseView):
    position: Scene
    """This view's own copy of the game, to read and never to change."""
    you: int | None

    @property
    def edition(self) -> IceEdition:
        return self.position.edition

    def legal_moves(self) -> list[str]:
        return self.position.legal_moves() if self.you == self.position.seat else []

    def sample(self, rng: Random) -> State:
        """Nothing is hidden, so the position is a whole state."""
        return cast(State, self.position.copy())

    def odds(self, move: str) -> Fraction | None:
        if move not in self.legal_moves() or not move.startswith("fish "):
            return None
        state = self.position
        if move.removeprefix("fish ") in state.fished:
            return Fraction(0)
        return 1 - Fraction(state.unfished - 1, state.unfished) ** sum(state.sea)

    @cached_property
    def routes(self) -> dict[Hole, list[str]]:
        """The cheapest way to each hole that the dots can reach, unless she must walk them all."""
        state = self.position
        if state.is_bound_to_walk:
            return _whole_walks(state)
        start = state.figures[state.seat]
        found: dict[Hole, list[str]] = {}
        # arrivals[n] holds the ways that cost n dots, so the first way to a hole is a cheapest one.
        arrivals: list[list[tuple[Hole, list[str]]]] = [[(start, [])], *([] for _ in range(state.dots))]
        for spent, ways in enumerate(arrivals):
            for hole, steps in ways:
                if hole not in found:
                    found[hole] = steps
                    for landing, cost in state.landings(hole).items():
                        if spent + cost <= state.dots and landing not in found:
                            arrivals[spent + cost].append((landing, [*steps, f"step {landing}"]))
        del found[start]
        return found

    def facts(self) -> IceFacts:
        state, edition = self.position, self.edition
        white, blue = state.faces or (None, None)
        return IceFacts(
            game="ice",
            you=self.you,
            seat=state.seat,
            phase=state.phase,
            ending=state.ending,
            turns=state.turns,
            turn_limit=state.turn_limit,
            board=state.board.rows,
            goal=state.challenge.goal if state.challenge else edition.goal,
            is_team=bool(state.challenge),
            big_points=edition.big_points,
            symbols=tuple(sorted({face.symbol for face in edition.white + edition.blue if face.symbol})),
            figures=list(state.figures),
            tubs=[Fish(*tub) for tub in state.tubs],
            sea=Fish(*state.sea),
            hacked=sorted(state.hacked),
            fished=sorted(state.fished),
            frozen=sorted(state.frozen),
            melted=sorted(state.melted),
            whole_floes=sorted(state.whole_floes),
            drops=edition.drops - len(state.melted),
            crystals=edition.crystals - len(state.frozen),
            white=white,
            blue=blue,
            dots=state.dots,
            rod=state.rod,
            rulings=dict(edition.rulings),
        )


def _whole_walks(state: Scene) -> dict[Hole, list[str]]:
    """I22: a way to each hole at which the walk can end, her own included. It retraces as little as it can.

    A step that leaves no choice is made by itself, so it is a whole route.
    """
    if len(moves := state.legal_moves()) == 1:
        return {move.removeprefix("step "): [move] for move in moves if move != "done"}
    landings = cache(state.landings)
    # arrivals[n] holds the ways that cost n dots, each after a count of how much it retraces.
    arrivals: list[dict[Hole, list[tuple[int, tuple[Hole, ...]]]]] = [{} for _ in range(state.dots + 1)]
    start = state.figures[state.seat]
    arrivals[0][start] = [(0, (start,))]
    found: dict[Hole, list[str]] = {}
    for spent, arrived in enumerate(arrivals):
        for hole, ways in arrived.items():
            # They come from different holes, so one of two can go on to any hole without turning back.
            best = sorted(ways)[:2]
            onward = {to: spent + cost for to, cost in landings(hole).items() if spent + cost <= state.dots}
            if not onward:
                found.setdefault(hole, [f"step {trodden}" for trodden in best[0][1][1:]])
            for to, total in onward.items():
                longer = ((count + (to in way) + 2 * (to in way[-2:]), (*way, to)) for count, way in best)
                arrivals[total].setdefault(to, []).append(min(longer))
    return found


def view_of(start: Scene, facts: IceFacts) -> IceView:
    state, edition = start, start.edition
    for name in ("seat", "phase", "ending", "turns", "figures", "dots", "rod"):
        setattr(state, name, getattr(facts, name))
    for name in ("hacked", "fished", "frozen", "melted", "whole_floes"):
        setattr(state, name, set(getattr(facts, name)))
    state.sea, *tubs = ((fish.small, fish.big) for fish in (facts.sea, *facts.tubs))
    state.tubs = [tubs[seat] for seat in range(state.players)]
    if facts.white in edition.white and facts.blue in edition.blue and facts.white and facts.blue:
        state.roll = edition.white.index(facts.white) + 1, edition.blue.index(facts.blue) + 1
        state.symbol, state.weather = facts.white.symbol, facts.blue.symbol
    return IceView(state, facts.you)
