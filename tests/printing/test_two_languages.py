"""A worksheet with a second language beside the first."""

from itertools import combinations

import pytest

from tests.printing.reading import read
from ulov.printing import make_pdf
from ulov.printing.sheet import TOP
from ulov.registry import shipped_edition
from ulov.wording import LANGUAGES, wording

TASKS = (("claims", "race", "race-again"), ("sums", "try", "compare"))


def worksheet(first, second):
    return read(
        make_pdf(shipped_edition("jelly", "classic"), first, "letter", False, "worksheet", None, second)
    )


@pytest.mark.parametrize("pair", [*combinations(LANGUAGES, 2)], ids="+".join)
def test_every_task_is_in_both_and_leaves_room_for_an_answer_on_the_shorter_paper(pair):
    for page, tasks in zip(worksheet(*pair), TASKS, strict=False):
        for say in map(wording, pair):
            for task in tasks:
                assert " ".join(say(f"print-sheet-{task}").split()) in page.text
        assert max(y for _, _, y in page.words) < page.height - TOP - 8


def test_each_experiment_is_asked_in_both():
    older = worksheet("en", "uk")[1]
    assert "Throw 3 dice." in older.text and "Кинь 3 кубики." in older.text


def test_the_same_language_twice_is_printed_once():
    assert [page.words for page in worksheet("uk", "uk")] == [page.words for page in worksheet("uk", None)]
