"""What a lesson, a step and an answer are called. A teacher's own words stand as she typed them."""

from ulov.classroom.lessons.model import Heading, Throws, Vote
from ulov.classroom.lessons.written import are_drawn
from ulov.core.dice import Cast
from ulov.wording import Wording


def lesson_title(lesson: Heading, say: Wording) -> str:
    return lesson.title or say(f"lab-lesson-title-{lesson.name}")


def step_title(step: Vote | Throws, say: Wording) -> str:
    if isinstance(step, Vote) and step.ask:
        return step.ask
    if f"class-step-{step.words}" in say:
        return say(f"class-step-{step.words}")
    if isinstance(step, Throws):
        is_hunt = step.chart == "catches"
        return _cast_words(step.cast, say) if is_hunt else say("class-about-totals", count=step.cast.dice)
    casts = " / ".join(_cast_words(cast, say) for cast in (step.cast, step.other) if cast)
    return say(f"class-about-{step.about}", casts=casts)


def answer_words(step: Vote, answer: str, say: Wording) -> str | int:
    if step.ask and not step.about and not are_drawn(step.answers):
        return answer
    if cast := {"first": step.cast, "second": step.other}.get(answer):
        return _cast_words(cast, say)
    if "/" in answer:  # A spreadsheet would read 6/30 as a date.
        hits, count = answer.split("/")
        return say("lab-score", hits=hits, count=count)
    if answer == "same" and "bigger" in step.answers:  # It must agree with "chance", as the other two do.
        return say("lab-due-chance-same")
    number = answer.rpartition("-")[2]
    return int(number) if number.isdecimal() else say(f"class-answer-{answer}")


def _cast_words(cast: Cast, say: Wording) -> str:
    return say("class-cast", count=cast.dice, size=cast.size, rule=cast.rule)
