"""The terminal under I19 to I22."""

import pytest

from tests.cli.test_play import SEEDED, begin, saved_moves
from tests.engine.builders import changed_edition
from ulov.registry import KINDS, shipped_edition
from ulov.wording import LANGUAGES, wording

OURS, CHANGED = shipped_edition("ice", "classic").to_table(), changed_edition("ice")
START = ["place e4", "place i7"]
DROP, WALK = [*START, "roll 6 5"], [*START, "roll 1 1"]


@pytest.mark.parametrize("typed", ["leave", "Лишити", "оставить", "done"])
def test_the_weather_is_left_in_any_language_before_the_dots(ulov, typed):
    screen = ulov("play", begin(CHANGED, DROP), *SEEDED, typed=[typed]).out
    assert saved_moves() == [*DROP, "leave"]
    said = ["The weather comes first", "or type “leave”", "leaves the weather as it is", "Dots left: 3"]
    assert sorted(said, key=screen.index) == said


def test_a_hole_is_where_a_whole_walk_ends_and_a_step_is_one_step(ulov):
    screen = ulov("play", begin(CHANGED, WALK), *SEEDED, typed=["done", "step f4", "e4"]).out
    walk = saved_moves()[len(WALK) :]
    assert (len(walk), walk[0], walk[-1]) == (4, "step f4", "step e4")
    assert "Keep walking" in screen
    assert "“done”" not in screen


@pytest.mark.parametrize(("edition", "is_changed"), [(OURS, False), (CHANGED, True)])
def test_the_opening_and_the_help_say_only_what_holds(ulov, edition, is_changed):
    screen = " ".join(ulov("play", begin(edition, WALK), *SEEDED, typed=["?"]).out.split())
    said = ["A jump costs one dot", "“leave” leaves", "must be walked to its end"]
    assert [words in screen for words in said] == [is_changed] * 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reading_of_every_ruling_has_its_words(language):
    for game, kind in KINDS.items():
        for key, readings in kind.limits.rulings.items():
            ids = ["", *(f"-{reading}{part}" for reading in readings for part in ("", "-name"))]
            assert [id for id in ids if f"ruling-{game}-{key}{id}" not in wording(language)] == []
