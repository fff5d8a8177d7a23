"""The lessons' answers are true, and every step has its words and pictures."""

import re
from collections import Counter
from pathlib import Path

import pytest

from ulov.classroom.lessons import LESSONS, STEPS
from ulov.classroom.lessons.model import Throws, Vote, Watch
from ulov.classroom.register import ANIMALS
from ulov.core.dice import catch_chance, throws
from ulov.wording import wording

ROOT = Path(__file__).parents[2]
VOTES = [step for step in STEPS.values() if isinstance(step, Vote)]


def test_each_lesson_takes_half_an_hour_and_shares_no_steps_name():
    assert [sum(activity.minutes for activity in lesson.activities) for lesson in LESSONS.values()] == [
        30,
        30,
        30,
    ]
    steps = [step for lesson in LESSONS.values() for activity in lesson.activities for step in activity.steps]
    assert all(STEPS[step.name] is step for step in steps)


@pytest.mark.parametrize("vote", VOTES, ids=lambda vote: vote.name)
def test_the_right_answer_is_what_the_dice_say(vote):
    ways = Counter()
    for dice, orders in throws(2).items():
        ways[str(sum(dice))] += orders
    numbers = [answer for answer in vote.answers if answer != "same"]
    assert vote.right in vote.answers
    if vote.cast:
        assert vote.right == str(round(10 * catch_chance("sum", vote.cast.dice, vote.cast.size)))
    elif numbers[0].isdecimal():
        assert vote.right == max(numbers, key=ways.__getitem__)
    elif numbers[0].startswith("size-"):
        assert vote.right == max(numbers, key=lambda size: catch_chance("sum", 1, int(size[5:])))


def test_every_lesson_part_and_step_has_its_words():
    ids = [f"class-animal-{animal}" for animal in ANIMALS]
    for lesson in LESSONS.values():
        ids += [f"lab-lesson-{what}-{lesson.name}" for what in ("ages", "title", "aims", "needs", "further")]
        ids += [f"lab-myth-{what}-{myth}" for myth in lesson.myths for what in ("claim", "reply")]
        ids += [
            f"lab-step-{what}-{activity.name}"
            for activity in lesson.activities
            for what in ("title", "do", "ask")
        ]
    for step in STEPS.values():
        ids.append(f"lab-title-{step.experiment}" if isinstance(step, Watch) else f"class-step-{step.name}")
    ids += [f"class-answer-{answer}" for vote in VOTES for answer in vote.answers if answer.isalpha()]
    assert [text_id for text_id in ids if text_id not in wording("en")] == []


def test_every_question_and_task_comes_in_pictures_too_and_every_animal_is_drawn():
    rebuses = set(re.findall(r"^([\w-]+) =", (ROOT / "web/src/class/rebus.ftl").read_text("utf-8"), re.M))
    tasks = {f"class-throw-{step.chart}" for step in STEPS.values() if isinstance(step, Throws)}
    assert {*tasks, *(f"class-ask-{vote.name}" for vote in VOTES)} <= rebuses
    assert all((ROOT / f"art/class/{animal}.svg").exists() for animal in ANIMALS)
