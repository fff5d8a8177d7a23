"""Puzzles on the whole table: their reckoning is the rules' own, and their pictures bear it out."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

import ulov
from tests.coach.playing import played as played_by_bots
from tests.engine.builders import changed_edition, game_of
from tests.voyage.test_levels import REBUSES
from tests.voyage.worth import after, chance_of
from ulov.bots.child import Child
from ulov.core.dice import FACES, is_hit
from ulov.core.record import Record, StandIn
from ulov.core.setup import Setup
from ulov.games.jelly.puzzles.tables import Friend, Layout
from ulov.games.jelly.puzzles.turns import Casts, Passing
from ulov.games.jelly.rules.cards import JELLYFISH
from ulov.voyage import setting
from ulov.voyage.grades import TOP_GRADE, TRIES_HEEDED, Try, next_grade
from ulov.voyage.levels import turn_levels
from ulov.voyage.setting import PastGame
from ulov.wording import wording

each_level = pytest.mark.parametrize("level", turn_levels())
HUNTS = [name for name in turn_levels() if name.startswith("jelly-")]


@cache
def puzzles(level, grade, count=6):
    chance = Random(f"{level} {grade}")
    return [setting.find_seed(level, grade, chance)[1] for _ in range(count)]


@cache
def past_game(name, edition, seed=0, players=2):
    game, rng, child, moves = ulov.load(name, players, edition), Random(seed), Child(seed), []
    state = game.start()
    while not state.is_over:
        moves.append(state.sample_chance(rng) if state.is_chance else child.choose(state.view(state.seat)))
        state.apply(moves[-1])
    return PastGame(Record.among(game, "ABC"[:players], moves), seat=1)


@cache
def own_puzzles(level):
    editions = ["classic", "pond"] if level.startswith("ice-") else ["classic", "torn", "exact", "quick"]
    games = [past_game(level.split("-")[0], each, seed, 2 + seed % 2) for seed, each in enumerate(editions)]
    found = [[turn for _, turn in setting.choices_in(level, game)][:8] for game in games]
    return [turn for turns in found for turn in [each for each in turns if each.grade is not None][:2]]


@cache
def a_throw(rule, dice, size, hit):
    return next(throw for throw in product(FACES, repeat=dice) if is_hit(rule, throw, size) == hit)


def to_expect(state, seat, known):
    """What this seat catches by its best play to the end, by the rules alone."""
    scene = state.scene
    if state.is_over or scene.seat > seat:
        return Fraction(state.scores[seat])
    if scene.phase == "die":
        cast = scene.edition.catch, scene.dice_due, JELLYFISH[scene.target][1]
        odds = {True: chance_of(*cast), False: 1 - chance_of(*cast)}
        throws = {hit: [f"die {face}" for face in a_throw(*cast, hit)] for hit in odds if odds[hit]}
        return sum(odds[hit] * to_expect(after(state, *dice), seat, known) for hit, dice in throws.items())
    hand = tuple(state.hands[seat].values())
    key = (
        scene.phase,
        scene.turns,
        scene.deals_due,
        hand,
        (*scene.table,),
        scene.plays_left,
        scene.target,
        len(scene.dice),
    )
    if key not in known:
        if state.is_chance:
            outcomes = state.chances().items()
            known[key] = sum(share * to_expect(after(state, move), seat, known) for move, share in outcomes)
        else:
            moves = [move for move in state.legal_moves() if move.startswith(("cast ", "play "))]
            moves = state.legal_moves()[-1:] if scene.phase != "hunt" else moves
            known[key] = max(
                [state.scores[seat], *(to_expect(after(state, move), seat, known) for move in moves)]
            )
    return known[key]


def most_holes(state, known):
    """By every legal move, in every order."""
    if state.turns:
        return len(state.fished)
    if state.phase == "catch":
        return most_holes(after(state, "catch 0 0"), known)
    key = state.figures[0], state.dots, frozenset(state.hacked), frozenset(state.fished)
    if key not in known:
        known[key] = max(most_holes(after(state, move), known) for move in state.legal_moves())
    return known[key]


def played(turn, choose, rng):
    state, made = turn.start.copy(), []
    while moves := turn.moves(state):
        for move in choose(made, moves):
            made.append(move)
            state.apply(move)
            while turn.is_settling(state):
                made.append(state.sample_chance(rng))
                state.apply(made[-1])
    return made


@pytest.mark.parametrize("level", HUNTS)
def test_each_plan_of_a_hunt_is_worth_what_the_rules_give(level):
    turns = [*puzzles(level, 3)[:2], *puzzles(level, 20)[:2]]
    for turn in turns + (own_puzzles(level) if level == "jelly-casts" else []):
        seat, sign = (1, -1) if turn.is_for_friend else (0, 1)
        by_rules = [sign * to_expect(after(turn.start, *plan), seat, {}) for plan in turn.plans]
        assert list(turn.plans.values()) == pytest.approx(by_rules)
        assert turn.best.worth == pytest.approx(max(by_rules))


@pytest.mark.parametrize("ruling", [("limit", "cast"), ("actions", "free")])
def test_a_hunt_is_reckoned_by_her_familys_limit(ruling):
    cards = Counter(pink=2, blue=1, retry=2), Counter()
    ours, hers = (
        Casts(Layout(["pink-6", "blue-3"], *cards, play_track=(2,), rulings=each)) for each in ((), (ruling,))
    )
    assert ours.best.worth < hers.best.worth == pytest.approx(to_expect(hers.start, 0, {}))


@pytest.mark.parametrize("level", HUNTS)
def test_a_game_with_own_cards_gives_puzzles_that_keep_its_limit_and_need_no_such_card(level):
    game = game_of(changed_edition("jelly"))
    pasts = [PastGame(played_by_bots(game, seed, ["easy"]), seed % 2) for seed in range(6)]
    turns = [turn for past in pasts for _, turn in setting.choices_in(level, past)]
    assert turns
    for turn in turns[:3]:
        assert (turn.game.edition.limits_each_cast, turn.game.edition.cards) == (True, ())
        assert turn.judge(played(turn, lambda made, _, turn=turn: turn.advice(made), Random(1))).is_good


def test_a_retry_is_reckoned_as_the_rules_play_it():
    turn = Casts(Layout(["pink-6", "blue-3"], Counter(pink=2, blue=1, retry=2, green=1), Counter(), play=1))
    assert turn.best.worth == pytest.approx(to_expect(turn.start, 0, {}))
    assert turn.advice(["cast pink-6 2 0", "die 1", "die 1"]) == ["play retry"]


def test_a_friends_hidden_card_is_any_of_those_that_she_has_not_seen():
    def passing(unseen, friend):
        return Passing(
            Layout(
                ["pink-5", "blue-4"],
                Counter(pink=1, blue=1),
                unseen,
                draw_track=(0,),
                friend=friend,
                played=3,
            )
        )

    hidden = passing(Counter(pink=3, rainbow=1), Friend(Counter(green=1), hidden=1))
    pink, rainbow = (passing(Counter(), Friend(Counter([card, "green"]))) for card in ("pink", "rainbow"))
    for plan, worth in hidden.plans.items():
        assert worth == pytest.approx((3 * pink.plans[plan] + rainbow.plans[plan]) / 4)


def test_no_order_of_legal_moves_on_the_ice_reaches_more_holes():
    turns = [
        *puzzles("ice-turn", 0),
        *puzzles("ice-turn", 10),
        *puzzles("ice-turn", 18),
        *own_puzzles("ice-turn"),
    ]
    short = [turn for turn in turns if turn.start.dots <= 5]
    assert len(short) >= 12 and any(turn.start.dots == 5 for turn in short)
    for turn in short:
        assert turn.best.worth == most_holes(turn.start, {}) - len(turn.start.fished)


@each_level
def test_the_hints_way_is_good_whatever_the_dice_do(level):
    rng = Random(level)
    for turn in [*puzzles(level, 3), *puzzles(level, TOP_GRADE), *own_puzzles(level)]:
        judgement = turn.judge(played(turn, lambda made, moves, turn=turn: turn.advice(made), rng))
        assert judgement.is_good and judgement.other


@each_level
def test_the_pictures_and_the_words_speak_for_the_better_way(level):
    rng, verdicts = Random(level), Counter()
    for turn, _ in product([*puzzles(level, 3), *puzzles(level, 20), *own_puzzles(level)], range(3)):
        judgement = turn.judge(played(turn, lambda made, moves: [rng.choice(moves)], rng))
        own, other, why = judgement.own, judgement.other, f"voyage-why-{judgement.why.code}"
        verdicts[judgement.is_good] += 1
        said = wording("en")(why, right="yes" if judgement.is_good else "no", **judgement.why.params)
        assert said.startswith("Yes!") == judgement.is_good and why in REBUSES
        if other:
            assert own.total != other.total
            assert (own.total > other.total) == (judgement.is_good != turn.is_for_friend)
        for way in filter(None, (own, other)):
            bobbers = sum("ice/bobber" in spot.sprites for spot in way.spots)
            assert way.total == round(sum(share.chance.pictured for share in way.shares)) + bobbers
    assert verdicts[True] and verdicts[False]


@pytest.mark.parametrize(
    ("hand", "moves", "code"),
    [
        (
            {"pink": 3, "blue": 3},
            "cast pink-2 3 0, die 2, die 2, die 2, cast blue-8 1 0, die 6",
            "casts-many",
        ),
        ({"pink": 1, "blue": 3}, "cast blue-8 2 0, die 6, die 6, cast pink-2 1 0, die 3", "casts-few"),
        (
            {"pink": 1, "blue": 2, "rainbow": 1},
            "cast pink-2 0 1, die 3, cast blue-8 2 0, die 6, die 6",
            "casts-rainbow",
        ),
    ],
)
def test_a_poor_way_is_told_what_was_wrong_with_it_even_if_it_caught(hand, moves, code):
    turn = Casts(Layout(["pink-2", "blue-8"], Counter(hand, green=1), Counter(), play=1))
    judgement = turn.judge(moves.split(", "))
    assert (judgement.is_good, judgement.why.code) == (False, code)


@each_level
def test_a_higher_grade_is_trickier_and_no_one_habit_solves_them_all(level):
    low, high = (puzzles(level, grade) for grade in (3, 20))
    assert max(turn.trickiness for turn in low) < min(turn.trickiness for turn in high)
    is_obvious = {turn.best.worth - next(iter(turn.plans.values())) < turn.clear for turn in low + high}
    assert is_obvious == {True, False}


@pytest.mark.parametrize("level", HUNTS)
def test_a_puzzle_from_her_game_has_her_cards_and_nothing_that_she_did_not_see(level):
    game, count = past_game("jelly", "quick"), 0
    for at, turn in setting.choices_in(level, game):
        real = Record.among(game.record.game, "AB", game.record.moves[:at]).replay()
        seen, posed = real.view(game.seat), turn.start.view(0)
        assert real.seat == game.seat
        assert (posed.facts().hand, posed.facts().table) == (seen.facts().hand, seen.facts().table)
        other_hands = seen.sample(Random(at)).view(game.seat)
        twin = turn_levels()[level].adopted(other_hands, game.record.moves[at])
        assert (twin.start.hands, twin.start.deck) == (turn.start.hands, turn.start.deck)
        count += 1
    assert count


def test_no_puzzle_is_made_of_a_move_that_she_did_not_make_or_has_already_had():
    game = past_game("jelly", "quick")
    record, places = game.record, [at for at, _ in setting.choices_in("jelly-markers", game)]
    stood_in = Record(Setup(record.game), record.seats, record.moves, stand_ins=(StandIn(1, 0, places[-1]),))
    assert [at for at, _ in setting.choices_in("jelly-markers", PastGame(stood_in, 1))] == places[-1:]
    assert list(setting.choices_in("jelly-markers", PastGame(record, 1, is_little=True))) == []
    assert setting.find_own("jelly-markers", 15, [game], Random(0))
    assert not setting.find_own("jelly-markers", 15, [PastGame(record, 1, asked=places)], Random(0))


def test_her_grade_rises_and_falls_and_stands_still_at_three_in_four():
    def after_tries(*results, grade=15):
        settled = [Try("casts", 9, is_solved) for is_solved in [True, False] * TRIES_HEEDED]
        others = [Try("pass", 0, False)]
        return next_grade([*settled, *(Try("casts", grade, each) for each in results), *others], "casts")

    assert [after_tries(True), after_tries(False), after_tries(True, True, False)] == [16, 12, 14]
    assert [after_tries(True, grade=TOP_GRADE), after_tries(False, grade=1)] == [TOP_GRADE, 0]
    assert after_tries(*[True] * 6) == next_grade([Try("casts", 15, True)] * 3, "casts") == 21
    assert setting.grade_for("jelly-pass", [Try("ice-turn", 18, True)]) == 10
