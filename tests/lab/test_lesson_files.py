"""A teacher's own lesson, and its file."""

import re
from importlib import resources
from pathlib import Path
from random import Random

import pytest

from ulov.classroom.lessons import LESSONS, MYTHS, STEPS
from ulov.classroom.lessons.model import WrongAnswer
from ulov.classroom.lessons.own import file_text, open_file, read_lesson
from ulov.classroom.lessons.written import are_drawn
from ulov.core.dice import CATCH_RULES, Cast
from ulov.core.errors import UlovError
from ulov.core.plain import plain

SAMPLE = (Path(__file__).parents[1] / "data/lessons/format-1.toml").read_text("utf-8")
AWKWARD = [
    *(
        '"',
        '"""',
        "'",
        "'''",
        "“так”",
        "«ні», ",
        "’",
        "\\",
        "\\n",
        "#",
        "[[" * 20,
        "}",
        "." * 30,
        " = ",
        ", ",
    ),
    *(
        "<b>",
        "{ $x }",
        "=1+1",
        "👩‍👩‍👧",
        "__proto__",
        "Żółć",
        "e\u0301",
        "\u00a0",
        "\t",
        "\x7f",
        "\u202e",
        "a",
        "7",
    ),
]


def shipped(name):
    return resources.files("ulov.classroom.lessons").joinpath(f"{name}.toml").read_text("utf-8")


def opened(text):
    return open_file(text.encode())


def with_steps(*steps, **activity):
    return read_lesson({"activities": [{"steps": [*map(plain, steps)], **activity}]})


def fault_of(text):
    with pytest.raises(UlovError) as caught:
        opened(text)
    return caught.value


@pytest.mark.parametrize("name", LESSONS)
def test_each_of_ours_opens_as_itself_and_is_saved_as_itself(name):
    lesson = LESSONS[name]
    assert opened(shipped(name)) == read_lesson(plain(lesson)) == opened(file_text(lesson)) == lesson


def test_a_file_of_the_first_format_opens_and_is_written_back_letter_for_letter():
    lesson = opened(SAMPLE)
    typed, due, throws, watch, tables = lesson.steps()
    assert (lesson.title, lesson.is_for_little) == ("Is a six due?", True)
    assert lesson.activities[0].notes == "Sit in a ring.\nAsk who has waited long for a six."
    assert (typed.right, typed.wrong) == ("Not at all", (WrongAnswer("Yes, a lot", "wish"),))
    assert (due.right, due.wrong[0]) == ("same", WrongAnswer("bigger", "due"))
    assert (throws.cast, throws.times) == (Cast("torn", 3, 9), 12)
    assert (watch, tables.edition) == (STEPS["lab-due"], "quick")
    assert file_text(lesson) == SAMPLE


def random_lesson(rng):
    def text(longest):
        return "".join(rng.choices(AWKWARD, k=rng.randint(0, 5)))[:longest]

    def cast(dice):
        return {"rule": rng.choice(CATCH_RULES), "dice": dice, "size": rng.randint(2, 6)}

    def step():
        answers = [f"{text(18)}{chr(97 + at)}-{at}{text(18)}" for at in range(rng.randint(2, 12))]
        marked = {"right": answers[0], "wrong": [{"answer": answers[1], "myth": rng.choice([*MYTHS])}]}
        about = rng.choice(["how-sure", "how-many", "chance", "easier"])
        ours = rng.choice([each for each in STEPS.values() if each.kind not in ("gather", "end")])
        return rng.choice(
            [
                {
                    "kind": "vote",
                    "ask": f"{text(70)}?{text(70)}",
                    "answers": answers,
                    **rng.choice([{}, marked]),
                },
                {"kind": "vote", "ask": text(99), "about": about, "cast": cast(2), "other": cast(8)},
                {"kind": "throw", "cast": cast(rng.randint(1, 8)), "times": rng.randint(1, 60)},
                plain(ours),
                plain(STEPS["night"]) | {"is_guess": rng.random() < 0.5},
            ]
        )

    activities = [
        {
            "name": rng.choice(["", "words", "pairs"]),
            "title": text(60),
            "notes": "\n".join(text(200) for _ in range(rng.randint(0, 4))),
            "steps": [step() for _ in range(rng.randint(part == 0, 4))],
        }
        for part in range(rng.randint(1, 4))
    ]
    return read_lesson({"name": rng.choice(["own", *LESSONS]), "title": text(60), "activities": activities})


def test_any_lesson_comes_back_from_its_file_and_from_a_second_check():
    for seed in range(300):
        lesson = random_lesson(Random(seed))
        names = [step.name for step in lesson.steps()]
        assert opened(file_text(lesson)) == read_lesson(plain(lesson)) == lesson, seed
        assert len({*names}) == len(names)


def test_the_longest_lesson_comes_back_from_its_file():
    answers = [chr(0x1F600 + at) * 40 for at in range(12)]
    wrong = [{"answer": each, "myth": "due"} for each in answers[1:]]
    step = {"kind": "vote", "ask": "🐟" * 160, "answers": answers, "right": answers[0], "wrong": wrong}
    lesson = read_lesson({"activities": [{"title": "🐟" * 60, "notes": "🐟" * 1000, "steps": [step]}] * 40})
    assert opened(file_text(lesson)) == lesson


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: re.sub(r'"([^"\n]+)"(?!")', r"“\1”", text).encode(),
        lambda text: (
            text.replace(" = ", "\u00a0=\t").replace('"vote"', '" Vote "').replace("kind", "KIND").encode()
        ),
        lambda text: text.replace('right = "Not at all"', 'Right = "not at  all "').encode(),
        lambda text: text.replace('rule = "sum", ', "").replace("format = 1", "").encode(),
    ],
    ids=["notepad", "utf-16", "curled", "spaced", "case", "short"],
)
def test_a_file_as_people_save_and_type_it_reads_like_a_clean_one(saved):
    assert open_file(saved(SAMPLE)) == opened(SAMPLE)


def test_a_size_changed_in_our_file_gets_a_new_answer_and_loses_our_words_and_notes():
    lesson = opened(shipped("5-7").replace("size = 5", "size = 2"))
    [part] = [each for each in lesson.activities if any(step.kind == "throw" for step in each.steps)]
    assert (part.name, part.steps[0].right) == ("", "9")
    assert [(step.words, step.name in STEPS) for step in part.steps] == [("", False)] * 2
    assert lesson.activities[0] == LESSONS["5-7"].activities[0]


def test_our_notes_stay_for_a_step_added_or_dropped():
    guess, throws = STEPS["fives-guess"], STEPS["fives"]
    for steps in ([guess, throws], [throws], [guess, throws, STEPS["night"]]):
        assert with_steps(*steps, name="pairs").activities[0].name == "pairs"


def test_more_throws_keep_our_words_but_not_our_notes_which_say_how_many_will_catch():
    [part] = with_steps(STEPS["fives-guess"], plain(STEPS["fives"]) | {"times": 20}, name="pairs").activities
    assert (part.name, part.steps[1].words, part.steps[1].name in STEPS) == ("", "fives", False)


def test_a_check_that_is_made_a_lesson_has_none_of_our_aims():
    assert opened(shipped("before-5-7").replace('role = "before"', "")).name == "own"


def test_a_file_does_not_tell_where_its_lesson_is_kept():
    kept = read_lesson(plain(opened(SAMPLE)) | {"kept_as": {"id": "own-1", "at": 1798500000000}})
    assert (kept.kept_as.id, file_text(kept)) == ("own-1", SAMPLE)


@pytest.mark.parametrize(
    ("now", "place"),
    [
        ("night rain whale", "rain"),
        ("whale rain", "rain"),
        ("night nine whale", "nine"),
        ("few night whale", "whale"),
        ("whale", "whale"),
        ("few night", "night"),
    ],
)
def test_a_class_keeps_its_place_in_a_changed_lesson(now, place):
    earlier, later = (with_steps(*map(STEPS.get, each.split())) for each in ("night rain whale", now))
    assert [later.in_place_of(name, earlier) for name in ("rain", "gather")] == [place, "gather"]


@pytest.mark.parametrize(
    "change",
    [{"answers": ["size-3", "same", "size-6"], "right": "size-3"}, {"right": "same"}, {"words": "whale"}],
)
def test_our_words_are_not_lent_to_another_question(change):
    step = plain(STEPS["easier"]) | {"wrong": []} | change
    with pytest.raises(UlovError, match="question needed"):
        with_steps(step)
    [hers] = with_steps(step | {"ask": "Which?"}).steps()
    assert hers.words == "" and are_drawn(hers.answers)


@pytest.mark.parametrize(
    ("old", "new", "place", "code"),
    [
        ('right = "Not at all"', 'right = "No"', (1, 1, "Does blowing on a die help?"), "not-one-of"),
        ('myth = "wish"', 'myth = "luck"', (1, 1, "Does blowing on a die help?"), "not-one-of"),
        ("size = 6 }", 'size = 6 }\nright = "bigger"', (1, 2, "after-misses"), "lesson-dice-disagree"),
        ("size = 6 }", "size = 1 }", (1, 2, "after-misses"), "lesson-cast-is-certain"),
        ("dice = 3", "dice = 9", (1, 3, "throw"), "number-out-of-range"),
        ('"quick"', '"pond"', (3, 1, "tables"), "not-one-of"),
        ("minutes = 4", "minuets = 4", (2,), "unknown-key"),
    ],
)
def test_a_fault_is_told_with_its_step(old, new, place, code):
    fault = fault_of(SAMPLE.replace(old, new))
    assert (tuple(fault.params.values()), fault.reason.code) == (place, code)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (SAMPLE.replace("format = 1", "format = 2\nsong = 1"), "unknown-version"),
        ('game = "ice"', "lesson-file-is-edition"),
        ("[[activities]]", "lesson-steps-out-of-range"),
        (SAMPLE + '[[activities.steps]]\nkind = "casts"\n' * 36, "lesson-steps-out-of-range"),
        ('a = """x"""" \nb = ' + "[" * 99, "file-too-deep"),
    ],
    ids=["newer", "edition", "empty", "long", "deep"],
)
def test_what_is_no_lesson_of_ours_is_named(text, code):
    assert fault_of(text).code == code
