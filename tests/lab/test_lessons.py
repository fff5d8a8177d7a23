"""The lessons' answers and figures are true, and every step has its words and pictures.

Everything here is counted from the dice themselves, with none of the engine's arithmetic.
"""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import comb
from pathlib import Path
from random import Random
from statistics import median

import pytest

import ulov
from ulov.classroom.lessons import LESSONS, MYTHS, STEPS
from ulov.classroom.lessons.model import Throws, Usual, Vote, Watch
from ulov.classroom.lessons.own import read_lesson
from ulov.classroom.register import ANIMALS
from ulov.classroom.thinking import is_marked
from ulov.core.plain import plain
from ulov.voyage.levels import islands
from ulov.wording import LANGUAGES, wording

ROOT = Path(__file__).parents[2]
VOTES = [step for step in STEPS.values() if isinstance(step, Vote)]
EVERYDAY = {"night": "sure", "rain": "possible", "whale": "impossible"}
"""The only questions that no dice can answer."""

each_vote = pytest.mark.parametrize("vote", VOTES, ids=lambda vote: vote.name)
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=lambda lesson: lesson.name)
each_age = pytest.mark.parametrize("is_for_little", [True, False], ids=["5-7", "8-10"])


def every_throw(dice):
    return [*product(range(1, 7), repeat=dice)]


def share(dice, is_so):
    return Fraction(sum(map(is_so, every_throw(dice))), 6**dice)


def catches(rule, size):
    def is_exact(throw):
        return any(sum(some) == size for n in range(len(throw)) for some in combinations(throw, n + 1))

    return {
        "sum": lambda throw: sum(throw) >= size,
        "torn": lambda throw: sum(throw) >= size and 1 not in throw,
        "exact": is_exact,
    }[rule]


def chance(rule, dice, size):
    return share(dice, catches(rule, size))


def chance_of(cast):
    return chance(cast.rule, cast.dice, cast.size)


def total(dots):
    return share(2, lambda throw: sum(throw) == dots)


def exactly(hits, tries, each):
    return comb(tries, hits) * each**hits * (1 - each) ** (tries - hits)


def how_sure(chance):
    return {0: "impossible", 1: "sure"}.get(chance, "possible")


def likeliest(chances):
    best = [answer for answer, each in chances.items() if each == max(chances.values())]
    assert len(best) in (1, len(chances)), "two right answers"
    return best[0] if len(best) == 1 else "same"


def after_a_run(dice, is_hit, of_hits):
    """Of all pairs of throws, those that begin with the run's last throw are kept."""
    nexts = [then for first, then in product(every_throw(dice), repeat=2) if is_hit(first) == of_hits]
    now, usual = Fraction(sum(map(is_hit, nexts)), len(nexts)), share(dice, is_hit)
    return "same" if now == usual else "bigger" if now > usual else "smaller"


def about_a_cast(vote):
    cast = vote.cast
    match vote.about:
        case "how-sure":
            return how_sure(chance_of(cast))
        case "how-many":
            return likeliest({answer: exactly(int(answer), 10, chance_of(cast)) for answer in vote.answers})
        case "chance":
            [right] = [answer for answer in vote.answers if Fraction(answer) == chance_of(cast)]
            return right
        case "easier":
            return likeliest({"first": chance_of(cast), "second": chance_of(vote.other)})
        case "after-misses" | "after-catches":
            return after_a_run(cast.dice, catches(cast.rule, cast.size), vote.about == "after-catches")


def in_its_own_words(vote):
    numbers = {answer: int(answer.split("-")[-1]) for answer in vote.answers if answer[-1].isdigit()}
    match vote.words:
        case "three" | "nine":
            return how_sure(share(1, lambda throw: throw == ({"three": 3, "nine": 9}[vote.words],)))
        case "few":
            return how_sure(share(1, lambda throw: throw[0] < 10))
        case "easier" | "easier-now":
            return likeliest({answer: chance("sum", 1, size) for answer, size in numbers.items()})
        case "side":
            return likeliest({answer: share(1, (face,).__eq__) for answer, face in numbers.items()})
        case "winner" | "likelier":
            return likeliest({answer: total(dots) for answer, dots in numbers.items()})
        case "due":
            return after_a_run(1, lambda throw: throw == (6,), of_hits=False)
        case "still":
            return after_a_run(2, lambda throw: sum(throw) == 7, of_hits=False)
        case "exactly-two" | "before-8-10-promise" | "after-8-10-promise":
            sides, _, hits = map(int, re.findall(r"\d", wording("en")(f"class-ask-{vote.words}")))
            assert Fraction(sides, 6) == chance_of(vote.cast)
            is_hit = catches(vote.cast.rule, vote.cast.size)
            is_sure = share(6, lambda throws: sum(is_hit((each,)) for each in throws) == hits) == 1
            return "yes" if is_sure else "no"


@each_vote
def test_the_right_answer_is_what_the_dice_say(vote):
    """A question that nothing here knows how to work out gets `None`, and fails."""
    assert vote.right in vote.answers
    assert vote.right == (
        about_a_cast(vote) if vote.about else EVERYDAY.get(vote.name) or in_its_own_words(vote)
    )


@each_vote
def test_each_wrong_answer_stands_for_a_misconception_unless_it_was_a_guess(vote):
    stops = {stop.name for island in islands() for stop in island.stops}
    if not vote.is_guess:
        assert {each.answer for each in vote.wrong} == {*vote.answers} - {vote.right}
    for myth in (each.myth for each in vote.wrong):
        assert MYTHS[myth] in stops
        assert all(f"lab-myth-{what}-{myth}" in wording("en") for what in ("claim", "reply", "that"))


@each_lesson
def test_a_teachers_copy_of_our_lesson_is_our_lesson(lesson):
    assert read_lesson(plain(lesson)) == lesson
    assert all(STEPS[step.name] is step for step in lesson.steps())


def path_of(is_for_little):
    return [lesson for lesson in LESSONS.values() if lesson.is_for_little == is_for_little]


def offered(steps):
    return [
        {each.myth for each in step.wrong} for step in steps if isinstance(step, Vote) and is_marked(step)
    ]


@each_age
def test_each_age_has_three_half_hours_between_two_short_checks(is_for_little):
    path = path_of(is_for_little)
    assert [lesson.role for lesson in path] == ["before", "lesson", "lesson", "lesson", "after"]
    assert [sum(activity.minutes for activity in lesson.activities) for lesson in path] == [5, 30, 30, 30, 5]
    for lesson in path:
        last = lesson.activities[-1].steps
        assert len(offered(last)) == len(last) >= 2


@each_age
def test_the_checks_are_parallel_and_all_that_they_ask_is_asked_between_them(is_for_little):
    before, *lessons, after = ([*lesson.steps()] for lesson in path_of(is_for_little))
    assert offered(before) == offered(after)
    for one, other in zip(before, after, strict=True):
        assert (one.cast, one.other, one.answers) != (other.cast, other.other, other.answers)
    for check in (before, after):
        assert max(Counter(vote.answers.index(vote.right) for vote in check).values()) <= 3
    assert set().union(*offered(before)) <= set().union(
        *(each for steps in lessons for each in offered(steps))
    )
    assert "due" in set().union(*offered(lessons[-1]))


def test_the_unit_uses_every_experiment_and_both_games():
    experiments = {stop.experiment for island in islands() for stop in island.stops if stop.experiment}
    assert {step.experiment for step in STEPS.values() if isinstance(step, Watch)} == experiments
    assert {step.game for step in STEPS.values() if isinstance(step, Usual)} == {"ice", "jelly", None}


def test_the_little_ones_are_shown_no_fraction_and_no_table_of_chances():
    steps = [step for lesson in path_of(True) for step in lesson.steps()]
    assert not [step for step in steps if step.kind == "casts" or getattr(step, "about", None) == "chance"]


def played(step, seed):
    """Each decision of a game between three robots, with the view from which it was made."""
    state = ulov.load(step.game, players=3, edition=step.edition).start()
    rng, bot = Random(seed), ulov.bot("easy", seed=seed)
    while not state.is_over:
        if state.is_chance:
            state.apply(state.sample_chance(rng))
        else:
            yield state.seat, (view := state.view(state.seat)), (move := bot.choose(view))
            state.apply(move)


GAMES = [
    (step, activity.minutes)
    for lesson in LESSONS.values()
    for activity in lesson.activities
    for step in activity.steps
    if step.kind == "tables"
]


@pytest.mark.parametrize(("step", "minutes"), GAMES, ids=[step.name for step, _ in GAMES])
def test_a_game_fits_its_minutes_with_two_to_spare(step, minutes):
    """At the pace that the set-up screen assumes: 5 seconds for a decision, and 10 for a turn."""

    def seconds(seed):
        seats = [seat for seat, _, _ in played(step, seed)]
        return 5 * len(seats) + 10 * sum(
            one != other for one, other in zip([None, *seats], seats, strict=False)
        )

    assert median(map(seconds, range(9))) <= 60 * (minutes - 2)


def test_about_four_new_holes_in_five_have_fish():
    step = STEPS["little-pond"]
    chances = [view.odds(move) for _, view, move in played(step, 0) if move.startswith("fish")]
    assert {round(5 * each) for each in chances} == {4}


def between(least, most, each):
    return sum(exactly(hits, 10, each) for hits in range(least, most + 1))


def two_dice_lead(tries):
    """The chance that they catch a torn 5 more often than four dice do, which are their nearest rival."""
    two, four = (float(chance("torn", dice, 5)) for dice in (2, 4))
    ahead = below = 0.0
    for hits in range(tries + 1):
        ahead += exactly(hits, tries, two) * below
        below += exactly(hits, tries, four)
    return ahead


CLAIMS = [
    ("do-small", "7 to 10", lambda: between(7, 10, chance("sum", 1, 2)) > 0.8),
    ("do-big", "0 to 3", lambda: between(0, 3, chance("sum", 1, 6)) > 0.8),
    ("do-big", "class of 30, about five", lambda: round(30 * exactly(0, 10, chance("sum", 1, 6))) == 5),
    ("ask-pick", "four sides catch it", lambda: 6 * chance("sum", 1, 3) == 4),
    ("ask-pick", "only two catch five", lambda: 6 * chance("sum", 1, 5) == 2),
    ("do-pairs", "2 to 5", lambda: between(2, 5, chance("sum", 1, 5)) > 0.8),
    ("ask-nets", "only very likely", lambda: 0.95 < chance("sum", 4, 7) < 1),
    ("ask-fresh", "three sides catch", lambda: 6 * chance_of(STEPS["sleepy-catches"].cast) == 3),
    ("ask-ways", "6 out of 36; 1 out of 36", lambda: (36 * total(7), 36 * total(12)) == (6, 1)),
    ("ask-ways", "= 15", lambda: 36 * chance("sum", 2, 8) == 15),
    ("ask-settle", "about 4 in 10", lambda: round(10 * chance_of(STEPS["eights"].cast)) == 4),
    ("ask-ticket", "four ways against two", lambda: (36 * total(5), 36 * total(11)) == (4, 2)),
    ("ask-fraction", "= 6, out of 36", lambda: 36 * chance_of(STEPS["ten-or-more"].cast) == 6),
    ("ask-tear", "Ten often do", lambda: two_dice_lead(10) < 0.8),
    ("ask-tear", "a thousand hardly ever", lambda: two_dice_lead(1000) > 0.999),
    (
        "ask-tear",
        "24: eleven",
        lambda: (36 * chance("torn", 2, 5), 36 * share(2, lambda t: 1 in t)) == (24, 11),
    ),
    ("ask-holes", "about 4 fives in 10", lambda: round(10 * exactly(4, 5, Fraction(4, 5))) == 4),
    ("ask-exit", "25 out of 36", lambda: 36 * chance_of(STEPS["torn-handfuls"].other) == 25),
    ("ask-exit", "about 1 in 3", lambda: abs(3 * chance_of(STEPS["torn-handfuls"].cast) - 1) < 0.05),
    ("ask-exit", "one time in three", lambda: abs(3 * exactly(2, 6, chance("sum", 1, 5)) - 1) < 0.05),
    ("ask-exit", "15 out of 36", lambda: 36 * chance_of(STEPS["promise-catches"].cast) == 15),
    ("ask-judge", "three ones miss", lambda: 216 * chance_of(STEPS["nearly-sure"].cast) == 215),
    ("ask-judge", "16 ways", lambda: 36 * chance_of(STEPS["seven-or-six"].other) == 16),
    ("ask-judge", "2 out of 36", lambda: 36 * chance_of(STEPS["exactly-eleven"].cast) == 2),
    ("ask-judge", "Still 6 out of 36", lambda: 36 * chance_of(STEPS["choices-misses"].cast) == 6),
]


@pytest.mark.parametrize(("note", "claim", "holds"), CLAIMS, ids=[claim for _, claim, _ in CLAIMS])
def test_a_figure_in_the_notes_is_true(note, claim, holds):
    assert claim in wording("en")(f"lab-step-{note}")
    assert holds()


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translated_plan_asks_as_many_questions_and_gives_as_many_answers(language):
    def shape(say, name):
        return [line.endswith(")") for line in say(f"lab-step-ask-{name}").splitlines()]

    for lesson in (lesson for lesson in LESSONS.values() if lesson.role == "lesson"):
        for name in (activity.name for activity in lesson.activities):
            assert shape(wording(language), name) == shape(wording("en"), name), name


def test_every_lesson_part_and_step_has_its_words():
    ids = [f"class-animal-{animal}" for animal in ANIMALS]
    for lesson in LESSONS.values():
        is_check = lesson.role != "lesson"
        own = ("title",) if is_check else ("title", "aims", "needs", "further")
        ids += [f"lab-lesson-{what}-{lesson.name}" for what in own]
        ids += [f"lab-myth-{what}-{myth}" for myth in lesson.myths for what in ("claim", "reply")]
        for activity in lesson.activities:
            parts = ["title", "do", "class" if is_check else "ask"]
            if any(isinstance(step, Watch | Usual) for step in activity.steps):
                parts.append("class")  # It goes quite differently with devices.
            ids += [f"lab-step-{what}-{activity.name}" for what in parts]
    for step in STEPS.values():
        if isinstance(step, Watch):
            ids.append(f"lab-title-{step.experiment}")
        elif isinstance(step, Usual):
            ids.append(f"class-step-{step.kind}")
        elif isinstance(step, Throws) or not step.about:
            ids.append(f"class-step-{step.words}")
    ids += [f"class-ask-{vote.words}" for vote in VOTES if not vote.about]
    answers = {answer for vote in VOTES for answer in vote.answers} - {"first", "second"}
    ids += [f"class-answer-{answer}" for answer in answers if answer.isalpha()]
    assert [text_id for text_id in ids if text_id not in wording("en")] == []


def test_every_question_and_task_comes_in_pictures_too_and_every_animal_is_drawn():
    rebuses = set(re.findall(r"^([\w-]+) =", (ROOT / "web/src/class/rebus.ftl").read_text("utf-8"), re.M))
    tasks = {f"class-throw-{step.chart}" for step in STEPS.values() if isinstance(step, Throws)}
    asked = {f"class-question-{vote.about}" if vote.about else f"class-ask-{vote.words}" for vote in VOTES}
    assert {*tasks, *asked} <= rebuses
    assert all((ROOT / f"art/class/{animal}.svg").exists() for animal in ANIMALS)
