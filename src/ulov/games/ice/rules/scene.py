"""Everything that lies on the ice, and the moves that it leaves open."""

from typing import Literal, Self

from ulov.core.game import best_seats
from ulov.core.options import Options, Race
from ulov.games.ice.rules.board import Floe, Hole
from ulov.games.ice.rules.edition import Face, IceEdition

Phase = Literal["place", "roll", "act", "catch", "weather", "over"]
Ending = Literal["goal", "floes", "turns", "team", "thaw"]
Action = Literal["walk", "hack", "fish"]


class Scene:
    """A position, to be read. It holds no secret: fish stay in the sea until a hole is fished (I9)."""

    def __init__(self, edition: IceEdition, players: int, options: Options | None = None) -> None:
        self.edition = edition
        self.board = edition.board
        self.players = players
        self.helps = options.helps if options else (0,) * players
        self.challenge = challenge = options.challenge if options else None
        self.turn_limit = challenge.turns(players) if challenge else edition.turn_limit
        self.phase: Phase = "place"
        self.seat = 0
        self.turns = 0
        self.ending: Ending | None = None
        self.figures: list[Hole] = []
        self.tubs = [(0, 0)] * players
        """Each player's small and big fish."""
        self.sea = (edition.small, edition.big)
        self.hacked: set[Hole] = set()
        self.fished: set[Hole] = set()
        self.frozen: set[Hole] = set()
        self.melted: set[Floe] = set()
        self.whole_floes: set[Floe] = set(self.board.floes)
        """The floes without a hacked hole."""
        self.roll: tuple[int, int] | None = None
        self.symbol: str | None = None
        self.weather: str | None = None
        self.dots = 0
        self.rod: Hole | None = None
        """The hole whose catch is due."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.figures, twin.tubs = self.figures.copy(), self.tubs.copy()
        twin.hacked, twin.fished, twin.frozen = self.hacked.copy(), self.fished.copy(), self.frozen.copy()
        twin.melted, twin.whole_floes = self.melted.copy(), self.whole_floes.copy()
        return twin

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    @property
    def is_chance(self) -> bool:
        return self.phase == "roll" or self.phase == "catch"

    @property
    def scores(self) -> list[int]:
        """I16."""
        return [small + big * self.edition.big_points for small, big in self.tubs]

    @property
    def winners(self) -> list[int]:
        if self.challenge:
            return list(range(self.players)) if self.ending == "team" else []
        return best_seats(self.scores) if self.is_over else []

    @property
    def race(self) -> Race | None:
        """I18."""
        if not self.challenge:
            return None
        caught = sum(map(sum, self.tubs))
        return self.challenge.race(caught, self.turns, self.players)

    @property
    def extra_dots(self) -> int:
        """I17: what the helping hand adds to this turn's throw."""
        return self.helps[self.seat]

    @property
    def faces(self) -> tuple[Face, Face] | None:
        """What the white die and the blue one show in this turn."""
        return self.roll and (self.edition.white[self.roll[0] - 1], self.edition.blue[self.roll[1] - 1])

    @property
    def has_spent_dots(self) -> bool:
        return self.dots < sum(face.dots for face in self.faces or ()) + self.extra_dots

    @property
    def is_bound_to_walk(self) -> bool:
        """I22: whether this turn's dots must be walked for as long as there is a step to take."""
        return self.symbol == "walk" and self.edition.must_walk_all

    @property
    def unfished(self) -> int:
        """How many holes still share the fish of the sea (I9)."""
        return len(self.board.places) - len(self.fished)

    def legal_moves(self) -> list[str]:
        if self.phase == "act":
            return self._actions()
        if self.phase == "weather":
            moves = self._weather_moves()
            return [*moves, "leave"] if self.edition.may_leave_weather else moves
        if self.phase == "place":
            taken = self._floes_with_figures()
            return [f"place {hole}" for hole, floe in self.board.floe_of.items() if floe not in taken]
        return []

    def allows(self, action: Action) -> bool:
        return self.symbol == action or self.symbol == "any"

    def _actions(self) -> list[str]:
        here, symbol = self.figures[self.seat], self.symbol
        moves = []
        if symbol == "walk" or symbol == "any":
            for hole, cost in self.landings(here).items():
                if cost <= self.dots:
                    moves.append(f"step {hole}")
        if symbol != "walk":
            figures, hacked = self.figures, self.hacked
            for hole in self.board.neighbours[here]:
                if hole in figures:
                    continue
                if hole not in hacked:
                    if symbol != "fish":
                        moves.append(f"hack {hole}")
                elif symbol != "hack" and hole not in self.frozen:
                    moves.append(f"fish {hole}")
        elif moves and self.edition.must_walk_all:
            return moves
        moves.append("done")
        return moves

    def landings(self, start: Hole) -> dict[Hole, int]:
        """I6, I21: where a step or a jump from `start` would put the figure on turn, and its cost in dots."""
        figures, melted, floe_of = self.figures, self.melted, self.board.floe_of
        found = {}
        for line in self.board.lines[start]:
            cost = 1
            for hole in line:
                if (hole not in figures or hole == figures[self.seat]) and floe_of[hole] not in melted:
                    found[hole] = cost
                    break
                cost += 1
        return dict.fromkeys(found, 1) if self.edition.has_cheap_jumps else found

    def _weather_moves(self) -> list[str]:
        moves = []
        if self.weather == "drop":
            if len(self.melted) < self.edition.drops:
                barred = self.melted | self._floes_with_figures()
                moves = [f"melt {floe}" for floe in self.board.floes if floe not in barred]
            return moves + [f"mend {floe}" for floe in sorted(self.melted)]
        if len(self.frozen) < self.edition.crystals:
            moves = [f"freeze {hole}" for hole in sorted(self.hacked - self.frozen)]
        return moves + [f"thaw {hole}" for hole in sorted(self.frozen)]

    def _floes_with_figures(self) -> set[Floe]:
        return {self.board.floe_of[hole] for hole in self.figures}
