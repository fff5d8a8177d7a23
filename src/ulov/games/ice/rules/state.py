"""The rules of Ice Fishing, in the order of a turn."""

from __future__ import annotations

from fractions import Fraction
from random import Random

from ulov.core.dice import FACES, binomial, sample_below, sample_binomial
from ulov.core.errors import IllegalMove, shown
from ulov.core.game import check_seat
from ulov.core.moves import NUMBERS, Rules, rules_by_phase, unreadable
from ulov.core.tidy import tidy_words
from ulov.games.ice.rules.board import Floe, Hole
from ulov.games.ice.rules.scene import Action, Ending, Phase, Scene
from ulov.games.ice.rules.view import IceView

_ROLLS = {f"{white} {blue}": (white, blue) for white in FACES for blue in FACES}
_ROLL_MOVES = tuple(f"roll {faces}" for faces in _ROLLS)


class IceState(Scene):
    """A game of Ice Fishing: the scene, and the moves that change it."""

    def view(self, seat: int | None) -> IceView:
        check_seat(seat, self.players)
        return IceView(self.copy(), seat)

    def chances(self) -> dict[str, Fraction]:
        if self.phase == "roll":
            return dict.fromkeys(_ROLL_MOVES, Fraction(1, len(_ROLL_MOVES)))
        if self.phase == "catch":
            smalls, bigs = (binomial(count, self.unfished) for count in self.sea)
            return {f"catch {small} {big}": p * q for small, p in smalls.items() for big, q in bigs.items()}
        return {}

    def sample_chance(self, rng: Random) -> str:
        if self.phase == "roll":
            return _ROLL_MOVES[sample_below(len(_ROLL_MOVES), rng)]
        if self.phase == "catch":
            (small, big), holes = self.sea, self.unfished
            return f"catch {sample_binomial(small, holes, rng)} {sample_binomial(big, holes, rng)}"
        raise IllegalMove("no-chance-due")

    def apply(self, move: str) -> None:
        try:
            rule, rest = _RULES[self.phase][move]
        except TypeError:
            raise unreadable(move) from None
        rule(self, rest)

    # Set-up

    def _place(self, hole: Hole) -> None:
        """I4."""
        self._check_hole(hole)
        if self.board.floe_of[hole] in self._floes_with_figures():
            raise IllegalMove("floe-has-figure", floe=self.board.floe_of[hole])
        self.figures.append(hole)
        self.seat = len(self.figures) % self.players
        if self.seat == 0:
            self.phase = "roll"

    # The dice and their dots

    def _roll(self, faces: str) -> None:
        """I5, I17, I19."""
        if faces not in _ROLLS:
            raise unreadable(f"roll {faces}")
        self.roll = first, second = _ROLLS[faces]
        white, blue = self.edition.white[first - 1], self.edition.blue[second - 1]
        self.symbol, self.weather = white.symbol, blue.symbol
        self.dots = white.dots + blue.dots + self.helps[self.seat]
        is_weather_due = self.weather and self.edition.is_weather_first and self._has_weather_move()
        self.phase = "weather" if is_weather_due else "act"

    def _step(self, hole: Hole) -> None:
        """I6."""
        self._check_free("walk", hole)
        if self.board.floe_of[hole] in self.melted:
            raise IllegalMove("floe-melted", floe=self.board.floe_of[hole])
        here = self.figures[self.seat]
        cost = 1 if hole in self.board.neighbours[here] else self.landings(here).get(hole)
        if cost is None:
            raise IllegalMove("hole-too-far", hole=hole)
        if cost > self.dots:
            raise IllegalMove("too-few-dots", cost=cost, dots=self.dots)
        self.figures[self.seat] = hole
        self._spend(cost)

    def _hack(self, hole: Hole) -> None:
        """I7."""
        self._check_within_reach("hack", hole)
        if hole in self.hacked:
            raise IllegalMove("hole-already-open", hole=hole)
        self.hacked.add(hole)
        self.whole_floes.discard(self.board.floe_of[hole])
        if self.whole_floes or self.challenge:
            self._spend(1)
        else:
            self._end("floes")

    def _fish(self, hole: Hole) -> None:
        """I8."""
        self._check_within_reach("fish", hole)
        if hole not in self.hacked:
            raise IllegalMove("hole-closed", hole=hole)
        if hole in self.fished:
            self._spend(1)
        else:
            self.dots -= 1
            self.rod, self.phase = hole, "catch"

    def _catch(self, counts: str) -> None:
        """I9."""
        first, _, second = counts.partition(" ")
        if first not in NUMBERS or second not in NUMBERS:
            raise unreadable(f"catch {counts}")
        small, big = NUMBERS[first], NUMBERS[second]
        sea_small, sea_big = self.sea
        if small > sea_small or big > sea_big:
            raise IllegalMove("catch-too-big", small=sea_small, big=sea_big)
        if self.unfished == 1 and (small, big) != self.sea:
            raise IllegalMove("last-hole-holds-all", small=sea_small, big=sea_big)
        assert self.rod is not None
        self.fished.add(self.rod)
        self.rod = None
        self.sea = (sea_small - small, sea_big - big)
        tub_small, tub_big = self.tubs[self.seat]
        self.tubs[self.seat] = (tub_small + small, tub_big + big)
        if (race := self.race) and race.is_won:
            self._end("team")
        elif not race and sum(self.tubs[self.seat]) >= self.edition.goal:
            self._end("goal")
        else:
            self.phase = "act"
            self._spend(0)

    def _done(self, rest: str) -> None:
        """I10, I22."""
        if rest:
            raise unreadable(f"done {rest}")
        if self.edition.must_walk_all and "done" not in self._actions():
            raise IllegalMove("walk-all-dots")
        self._spend(self.dots)

    def _spend(self, dots: int) -> None:
        """I10, I14: after the last dot comes the weather, if it has a move."""
        self.dots -= dots
        if self.dots == 0:
            if self.weather and not self.edition.is_weather_first and self._has_weather_move():
                self.phase = "weather"
            else:
                self._next_turn()

    # Weather

    def _has_weather_move(self) -> bool:
        if self.weather == "drop":
            if self.melted:
                return True
            # With no drop out, any floe without a figure can melt.
            return self.edition.drops > 0 and len(self._floes_with_figures()) < len(self.board.floes)
        return self.edition.crystals > 0 and bool(self.hacked)

    def _melt(self, floe: Floe) -> None:
        """I11."""
        self._check_floe(floe)
        if floe in self.melted:
            raise IllegalMove("floe-melted", floe=floe)
        if floe in self._floes_with_figures():
            raise IllegalMove("floe-has-figure", floe=floe)
        if len(self.melted) >= self.edition.drops:
            raise IllegalMove("no-drops-left")
        self.melted.add(floe)
        self._end_weather()

    def _mend(self, floe: Floe) -> None:
        """I11."""
        self._check_floe(floe)
        if floe not in self.melted:
            raise IllegalMove("floe-not-melted", floe=floe)
        self.melted.remove(floe)
        self._end_weather()

    def _freeze(self, hole: Hole) -> None:
        """I12."""
        self._check_weather("crystal")
        self._check_hole(hole)
        if hole not in self.hacked:
            raise IllegalMove("freeze-needs-open-hole", hole=hole)
        if hole in self.frozen:
            raise IllegalMove("hole-frozen", hole=hole)
        if len(self.frozen) >= self.edition.crystals:
            raise IllegalMove("no-crystals-left")
        self.frozen.add(hole)
        self._end_weather()

    def _thaw(self, hole: Hole) -> None:
        """I12."""
        self._check_weather("crystal")
        self._check_hole(hole)
        if hole not in self.frozen:
            raise IllegalMove("hole-not-frozen", hole=hole)
        self.frozen.remove(hole)
        self._end_weather()

    def _leave(self, rest: str) -> None:
        """I20."""
        if rest:
            raise unreadable(f"leave {rest}")
        if not self.edition.may_leave_weather:
            raise IllegalMove("weather-must-change")
        self._end_weather()

    def _end_weather(self) -> None:
        """I14, I19: dots are left only where the weather comes first."""
        if self.dots:
            self.phase = "act"
        else:
            self._next_turn()

    # The end of a turn, and of the game

    def _next_turn(self) -> None:
        """I14, I15, I18."""
        self.turns += 1
        if self.turns >= self.turn_limit:
            self._end("thaw" if self.challenge else "turns")
        else:
            self.seat = (self.seat + 1) % self.players
            self.roll = self.symbol = self.weather = None
            self.phase = "roll"

    def _end(self, ending: Ending) -> None:
        """I15."""
        self.phase, self.ending, self.dots = "over", ending, 0

    # Checks that several rules share

    def _check_hole(self, hole: Hole) -> None:
        if hole not in self.board.places:
            raise IllegalMove("no-such-hole", hole=shown(hole))

    def _check_free(self, action: Action, hole: Hole) -> None:
        if not self.allows(action):
            raise IllegalMove("die-says-otherwise", symbol=str(self.symbol))
        self._check_hole(hole)
        if hole in self.figures:
            raise IllegalMove("hole-has-figure", hole=hole)

    def _check_within_reach(self, action: Action, hole: Hole) -> None:
        self._check_free(action, hole)
        if hole not in self.board.neighbours[self.figures[self.seat]]:
            raise IllegalMove("hole-not-bordering", hole=hole)
        if hole in self.frozen:
            raise IllegalMove("hole-frozen", hole=hole)

    def _check_weather(self, weather: str) -> None:
        if self.weather != weather:
            raise IllegalMove("weather-says-otherwise", weather=str(self.weather))

    def _check_floe(self, floe: Floe) -> None:
        self._check_weather("drop")
        if floe not in self.board.floes:
            raise IllegalMove("no-such-floe", floe=shown(floe))


_RULES: dict[Phase, Rules[IceState]] = rules_by_phase(
    {
        "place": {"place": IceState._place},
        "roll": {"roll": IceState._roll},
        "act": {
            "step": IceState._step,
            "hack": IceState._hack,
            "fish": IceState._fish,
            "done": IceState._done,
        },
        "catch": {"catch": IceState._catch},
        "weather": {
            "melt": IceState._melt,
            "mend": IceState._mend,
            "freeze": IceState._freeze,
            "thaw": IceState._thaw,
            "leave": IceState._leave,
        },
        "over": {},
    }
)


def tidy_move(move: str) -> str:
    """Floes are capital letters, and the rest is lower case."""
    verb, _, rest = tidy_words(move).partition(" ")
    return f"{verb} {rest.upper() if verb in ('melt', 'mend') else rest}".rstrip()
