"""A hint is a legal, good move, and what it says is true. Claims are checked by playing where they can be."""

from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import pytest

import ulov
from tests.coach.playing import SHIPPED, after, changed, decisions, played
from tests.engine.builders import changed_edition, game_of, on_ice
from tests.sitting import Sitting
from ulov.assets import ART, LOCALES
from ulov.coach.hints import explain, hint_for
from ulov.registry import KINDS
from ulov.service.rooms.coach import Question, advise
from ulov.service.rooms.opening import SeatRequest
from ulov.wording import LANGUAGES, wording

HALF = Fraction(1, 2)


class Case:
    """A position, a hint about it, and the position after the hinted moves."""

    def __init__(self, state, hint):
        self.state, self.seat, self.view = state, state.seat, state.view(state.seat)
        self.hint, self.count = hint, hint.reason.params.get("count")
        self.verb, _, self.place = hint.moves[-1].partition(" ")
        self.then = after(state, *hint.moves)

    def work(self, verb, state=None):
        """The holes at which the player could do this with a question mark; to fish, those with a chance."""
        state = (state or self.then).copy()
        state.seat, state.phase, state.symbol, state.dots = self.seat, "act", "any", 1
        view = state.view(self.seat)
        moves = [move for move in view.legal_moves() if move.startswith(verb) and view.odds(move) != 0]
        return [move.split()[1] for move in moves]

    def beside(self):
        """The seats whose figures border the hinted hole or floe."""
        board = self.state.board
        holes = set(board.floes.get(self.place, [self.place]))
        return {seat for seat, at in enumerate(self.state.figures) if holes & set(board.neighbours[at])}

    def may_hold_fish(self, hole=None):
        return (hole or self.place) not in self.state.fished and sum(self.state.sea) > 0

    def way_to_fish(self, start):
        def cube(hole):
            column, row = self.state.board.places[hole]
            return column - row // 2, row, -column + row // 2 - row

        others = [hole for hole in self.state.board.places if hole != start and self.may_hold_fish(hole)]
        return min(max(abs(a - b) for a, b in zip(cube(start), cube(hole), strict=True)) for hole in others)

    @property
    def odds(self):
        return [chance for move in self.view.legal_moves() if (chance := self.view.odds(move)) is not None]

    @property
    def chance(self):
        """Of a cast of as many nets as the hint says."""
        assert self.count == self.then.scene.played - self.state.scene.played
        return self.view.odds(self.hint.moves[0])

    def one_more_net(self):
        jellyfish, nets, rainbows = self.place.split()
        more = (
            f"cast {jellyfish} {int(nets) + 1} {rainbows}",
            f"cast {jellyfish} {nets} {int(rainbows) + 1}",
        )
        return next(self.view.odds(move) for move in more if move in self.view.legal_moves())

    def plays_again(self):
        """Whether another turn comes if everybody only passes."""
        state, rng, turns = self.then.copy(), Random(0), self.state.scene.turns
        while not state.is_over and (state.seat != self.seat or state.scene.turns == turns):
            state.apply(state.sample_chance(rng) if state.is_chance else state.legal_moves()[-1])
        return not state.is_over

    def allowed(self, track, state):
        facts = state.view(None).facts()
        return getattr(facts, f"{track}_track")[getattr(facts.divers[self.seat], track)]

    def markers(self, state):
        return state.scene.draw_markers[self.seat], state.scene.play_markers[self.seat]


# What each text claims: the verb that it asks for, and its reason.
CLAIMS = {
    "ice-place": ("place", lambda c: len(c.work("hack")) == c.count > 0),
    "ice-fish": ("fish", lambda c: c.then.phase == "catch" and c.may_hold_fish()),
    "ice-hack": ("hack", lambda c: c.may_hold_fish() and c.then.ending != "floes"),
    "ice-hack-and-fish": ("hack", lambda c: c.then.view(c.seat).odds(f"fish {c.place}") > 0),
    "ice-hack-last": ("hack", lambda c: c.seat in c.then.winners),
    "ice-walk-open": ("step", lambda c: len(c.work("fish")) == c.count > 0),
    "ice-walk-closed": ("step", lambda c: len(c.work("hack")) == c.count > 0),
    "ice-walk-nearer": ("step", lambda c: c.way_to_fish(c.place) < c.way_to_fish(c.state.figures[c.seat])),
    "ice-walk-on": ("step", lambda c: c.then.phase == "act" and "done" not in c.then.legal_moves()),
    "ice-walk-back": (
        "step",
        lambda c: c.then.figures == c.state.figures and (c.work("fish") or c.work("hack")),
    ),
    "ice-done-no-fish": ("done", lambda c: not any(c.odds)),
    "ice-done-no-ice": ("done", lambda c: c.state.legal_moves() == ["done"] and not c.work("hack")),
    "ice-done-not-last": ("done", lambda c: any(after(c.state, f"hack {h}").is_over for h in c.work("hack"))),
    "ice-stay-open": ("done", lambda c: len(c.work("fish")) == c.count > 0),
    "ice-stay-closed": ("done", lambda c: len(c.work("hack")) == c.count > 0),
    "ice-melt-rival": ("melt", lambda c: c.beside() - {c.seat}),
    "ice-melt-far": ("melt", lambda c: c.seat not in c.beside()),
    "ice-mend": ("mend", lambda c: c.place in c.state.melted - c.then.melted),
    "ice-freeze-empty": ("freeze", lambda c: not c.may_hold_fish()),
    "ice-freeze-rival": ("freeze", lambda c: c.beside() - {c.seat}),
    "ice-freeze-far": ("freeze", lambda c: c.seat not in c.beside()),
    "ice-thaw-empty": ("thaw", lambda c: not c.may_hold_fish()),
    "ice-thaw-own": ("thaw", lambda c: c.seat in c.beside() and c.may_hold_fish()),
    "ice-thaw": ("thaw", lambda c: c.may_hold_fish()),
    "ice-leave": ("leave", lambda c: (c.then.melted, c.then.frozen) == (c.state.melted, c.state.frozen)),
    "jelly-draw": ("draw", lambda c: c.then.scene.deals_due == c.count > 0),
    "jelly-draw-none": ("draw", lambda c: c.state.legal_moves() == ["draw 0"]),
    "jelly-cast-sure": ("cast", lambda c: c.chance == 1),
    "jelly-cast-torn": ("cast", lambda c: c.view.edition.catch == "torn" and c.one_more_net() < c.chance),
    "jelly-cast-best": ("cast", lambda c: c.chance == max(c.odds) > 0),
    "jelly-cast-likely": ("cast", lambda c: c.chance > HALF),
    "jelly-cast-last": ("cast", lambda c: c.chance > 0 and not c.plays_again()),
    "jelly-cast-lucky": ("cast", lambda c: 0 < c.chance < 1),
    "jelly-retry": ("play", lambda c: c.then.scene.misses == c.state.scene.misses - 1),
    "jelly-swarm": ("play", lambda c: c.then.scene.reveals_due == 1),
    "jelly-reveal": ("play", lambda c: c.then.scene.reveals_due == c.count > 1),
    "jelly-dice": ("play", lambda c: c.then.scene.extra_dice - c.state.scene.extra_dice >= c.count > 0),
    "jelly-shrink": ("play", lambda c: c.then.scene.shrink - c.state.scene.shrink == c.count > 0),
    "jelly-steal": ("play", lambda c: c.then.scene.phase == "steal"),
    "jelly-supply": ("play", lambda c: c.then.scene.deals_due == c.count > 0),
    "jelly-pass-rest": ("pass", lambda c: c.markers(c.then) == tuple(at + 1 for at in c.markers(c.state))),
    "jelly-pass-hard": ("pass", lambda c: 0 < max(c.odds) < HALF),
    "jelly-pass-save": ("pass", lambda c: c.plays_again() and c.then.scene.hand_sizes[c.seat] > 0),
    "jelly-pass-spare": (
        "pass",
        lambda c: c.place in dict(c.view.edition.jellyfish) and c.place not in str(c.view.scene.table),
    ),
    "jelly-pass-no-catch": ("pass", lambda c: not any(c.odds)),
    "jelly-stop": ("pass", lambda c: c.state.scene.players == 1),
    "jelly-pass": ("pass", lambda c: c.then.scene.phase != "hunt"),
    "jelly-reset-free": ("reset", lambda c: c.allowed(c.place, c.then) >= c.allowed(c.place, c.state)),
    "jelly-may-draw": ("advance reset", lambda c: c.allowed("draw", c.then) == c.count),
    "jelly-may-play": (
        "advance reset",
        lambda c: c.allowed("play", c.then) == c.count and not c.view.edition.limits_each_cast,
    ),
    "jelly-may-cast": ("advance reset", lambda c: c.allowed("play", c.then) == c.count),
}


@cache
def positions():
    games = [ulov.load(game, players, name) for game, name in SHIPPED for players in (2, 4)]
    few_fish = {"small": 9, "big": 1, "big_points": 2, "goal": 99}
    games += [
        changed("ice", "classic", board="A A B B\nA A B B\nC C D D\nC C D E", fish=few_fish, turn_limit=90),
        changed("ice", "pond", board="A A A A A A A A B B B B B B B C", turn_limit=60),
        changed("jelly", "classic", tracks={"draw": [0, 3, 1], "play": [4, 1, 8]}),
        ulov.load("jelly", 1, "quick", together=1),
        game_of(changed_edition("jelly", "torn"), 3),
        game_of(changed_edition("ice"), 3),
    ]
    found = [state for seed, game in enumerate(games) for state in decisions(played(game, seed))]
    return [*found, in_used_up_ice(), bound_to_leave_a_good_spot()]


def bound_to_leave_a_good_spot():
    return on_ice("Ao A0 Ao A- A- A- A- B B1", "walk 2", rulings={"walk": "all"})


def in_used_up_ice():
    game = changed("ice", "pond", board="A A A A A A B C", dice={"white": ["any 1"] * 6, "blue": ["0"] * 6})
    state = after(game.start(), "place a1", "place h1", "roll 1 1")
    state.hacked = state.fished = {"a1", "b1", "c1", "d1"}
    return state


def test_every_reason_is_true_of_its_position_and_has_its_text_and_picture():
    rng, seen = Random(1), Counter()
    for state in positions():
        view = state.view(state.seat)
        # A guided game may script any move, so moves that the coach would not pick are explained too.
        others = {move.split()[0]: move for move in rng.sample(view.legal_moves(), len(view.legal_moves()))}
        for hint in [hint_for(view), *(explain(view, [move]) for move in others.values())]:
            reason, case = hint.reason, Case(state, hint)
            if reason.code != "plain":
                verbs, holds = CLAIMS[reason.code]
                assert case.verb in verbs.split() and holds(case), (hint, view.to_json())
            own = [card.sprite for card in getattr(view.edition, "cards", ())]
            assert reason.picture in own or (ART / f"{reason.picture}.svg").is_file()
            if not seen[reason.code]:
                assert all(
                    wording(language)(f"hint-{reason.code}", **reason.params) for language in LANGUAGES
                )
            seen[reason.code] += 1
    lines = [line for path in LOCALES.glob("en/**/*.ftl") for line in path.read_text("utf-8").splitlines()]
    texts = {line.split()[0].removeprefix("hint-") for line in lines if line.startswith("hint-")}
    assert set(seen) == {"plain", *CLAIMS} == texts - {"throw"}


def test_a_hint_is_a_whole_walk_by_the_route_of_a_tap_and_never_a_useless_move():
    longest, plain = 0, 0
    for state in positions():
        view = state.view(state.seat)
        hint = hint_for(view)
        longest, plain = max(longest, len(hint.moves)), plain + (hint.reason.code == "plain")
        if hint.moves[0].startswith("step"):
            assert hint.moves == view.routes[hint.moves[-1].split()[1]]
        assert hint.moves[0] not in KINDS[view.edition.game].aids(view, view.legal_moves()).useless
    assert longest > 2
    assert plain < len(positions()) / 20


@pytest.mark.parametrize("game", KINDS)
def test_a_child_who_follows_every_hint_mostly_beats_the_easy_bot(game):
    wins = 0
    for seed in range(12):
        state, rng, rival, child = ulov.load(game).start(), Random(seed), ulov.bot("easy", seed), seed % 2
        while not state.is_over:
            if state.is_chance:
                state.apply(state.sample_chance(rng))
            else:
                view = state.view(state.seat)
                state = after(state, *(hint_for(view).moves if state.seat == child else [rival.choose(view)]))
        wins += state.winners == [child]
    assert wins >= 8


def test_advice_is_the_same_whatever_the_other_hands_hold():
    rng, differed = Random(2), 0
    for state in decisions(played(ulov.load("jelly", 3), 3)):
        seat = state.seat
        twin = state.view(seat).sample(rng)
        differed += twin.hands != state.hands
        one, other = (advise(Question(0, each.view(seat), each.legal_moves())) for each in (state, twin))
        assert one == other
    assert differed > 50


def test_a_hint_that_is_not_marked_secret_says_nothing_of_the_players_own_hand():
    rng, public = Random(3), 0
    for state in decisions(played(ulov.load("jelly", 3), 4)):
        hint, twin = hint_for(state.view(state.seat)), state.view(None).sample(rng)
        if not hint.secret:
            public += 1
            assert hint_for(twin.view(state.seat)) == hint
    assert public > 30


@pytest.mark.parametrize("game", KINDS)
def test_in_a_guided_game_the_hint_is_the_scripted_move(game):
    sitting = Sitting(game=game, seats=["Olya", SeatRequest(bot="easy")], lesson=True)
    table = sitting.table
    while not table.state.is_over:
        if moves := table.moves_for(0):
            assert advise(Question(table.rev, table.state.view(0), moves)).hint.moves == moves
        sitting.step(Random(0))


def test_no_hint_passes_up_a_likely_catch():
    for state in decisions(played(ulov.load("jelly", 2, "exact"), 1, ("medium",))):
        view = state.view(state.seat)
        if hint_for(view).moves[0].startswith("pass "):
            assert max(view.odds(move) or 0 for move in view.legal_moves()) < 0.75
