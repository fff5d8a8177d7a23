"""Every level is solved, its starred choices are the best by exact odds, and fresh puzzles are as sound."""

import re
from collections import Counter
from fractions import Fraction
from math import prod
from pathlib import Path
from random import Random

import pytest

from tests.voyage.worth import after, holes_with_pick, worths
from ulov.registry import KINDS
from ulov.voyage import fresh
from ulov.voyage.grades import TOP_GRADE
from ulov.voyage.levels import STARS, islands, levels, turn_levels
from ulov.wording import LANGUAGES, wording

ROOT = Path(__file__).parents[2]
REBUSES = set(re.findall(r"^([\w-]+) =", (ROOT / "web/src/voyage/rebus.ftl").read_text("utf-8"), re.M))
STOPS = [stop for island in islands() for stop in island.stops]

each_level = pytest.mark.parametrize("level", levels().values(), ids=levels())


def assert_sound(puzzle):
    """Its one starred option is worth more than any other, and all that its options lead to is legal."""
    worth = worths(puzzle)
    assert [puzzle.is_best(option) for option in puzzle.options] == [each == max(worth) for each in worth]
    assert worth.count(max(worth)) == 1 and len(worth) >= 3
    if puzzle.goal in ("hole", "holes", "mend"):
        holes = [holes_with_pick(puzzle.table[1], puzzle.goal, option.name) for option in puzzle.options]
        assert [each == max(holes) for each in holes] == [each == max(worth) for each in worth]
    for option in puzzle.options:
        if puzzle.table:
            after(puzzle.table[1], *option.moves)
        why = f"voyage-why-{option.why.code}"
        right = "yes" if puzzle.is_best(option) else "no"
        assert wording("en")(why, right=right, **option.why.params).startswith("Yes!") == (right == "yes")
        assert why in REBUSES


def test_the_map_has_every_level_file_and_experiment_once_and_begins_with_the_guided_games():
    files = [f"{path.parents[1].name}-{path.stem}" for path in ROOT.glob("src/ulov/games/*/levels/*.toml")]
    experiments = re.findall(r"\['(\w+)', ", (ROOT / "web/src/lab/experiments.ts").read_text("utf-8"))
    turns = [f"{game}-{name}" for game in ("ice", "jelly") for name in KINDS[game].part("puzzles").turns]
    others = [*turns, *(f"lab-{name}" for name in experiments)]
    assert sorted(stop.name for stop in STOPS) == sorted(files + others)
    guided = {(game, guided.teaches) for game in ("ice", "jelly") for guided in KINDS[game].guided_games}
    assert {(stop.game, stop.teaches) for stop in STOPS[:4]} == guided
    assert len(levels()) >= 24
    assert max(len(island.stops) for island in islands()) <= 5


def test_every_stop_and_island_has_its_pictures_and_words():
    pictures = [stop.picture for stop in STOPS]
    pictures += [
        f"voyage/{name}" for each in islands() for name in (f"mark-{each.idea}", f"land-{each.ground}")
    ]
    assert [name for name in pictures if not (ROOT / f"art/{name}.svg").exists()] == []
    every = levels() | turn_levels()
    said = {f"voyage-{id}" for name, level in every.items() for id in (f"tip-{name}", f"ask-{level.goal}")}
    assert said <= REBUSES
    read = [f"voyage-level-{name}" for name in every]
    read += [f"voyage-{kind}-{each.idea}" for each in islands()[1:] for kind in ("idea", "about", "try")]
    for language in LANGUAGES:
        assert [id for id in [*said, *read] if wording(language)(id, size=1, rule="sum") == id] == []


@each_level
def test_its_starred_choices_are_the_best_by_exact_odds(level):
    assert len(level.puzzles()) == STARS
    for puzzle in level.puzzles():
        assert_sound(puzzle)


@each_level
def test_neither_random_tapping_nor_always_the_same_place_earns_every_star(level):
    puzzles = level.puzzles()
    starred = [[at for at, option in enumerate(each.options) if each.is_best(option)] for each in puzzles]
    by_chance = prod(
        Fraction(len(best), len(each.options)) for best, each in zip(starred, puzzles, strict=True)
    )
    assert by_chance < Fraction(1, 10)
    if not puzzles[0].table:
        assert not set.intersection(*map(set, starred))


@pytest.mark.parametrize("name", [name for name in levels() if name.startswith("jelly-")])
def test_no_example_in_a_tips_pictures_is_one_of_the_levels_answers(name):
    rebuses = (ROOT / "web/src/voyage/rebus.ftl").read_text("utf-8")
    (tip,) = re.findall(rf"^voyage-tip-{name} = (.*)", rebuses, re.M)
    worked = {int(number) for number in re.findall(r"(?:^|= |yes:)(\d+)(?![*\d])", tip)}
    best = [
        each.cards[option.cards[0]]
        for each in levels()[name].puzzles()
        for option in each.options
        if each.is_best(option)
    ]
    assert worked.isdisjoint(card.size for card in best)


def test_the_level_on_luck_makes_each_best_choice_miss_and_lets_a_poor_one_catch():
    for puzzle in levels()["jelly-luck"].puzzles():
        fates = {(puzzle.is_best(option), option.has_caught) for option in puzzle.options}
        assert {(True, False), (False, True)} <= fates


@each_level
def test_fresh_puzzles_are_new_and_sound_and_ask_about_the_same_idea(level):
    chance, seen = Random(level.name), set()
    for model, posed in zip(level.specs, level.puzzles(), strict=True):
        for stretch in (0, 0, 1, fresh.MOST_STRETCH):
            spec = fresh.invent(level, model, stretch, chance)
            puzzle = level.pose(spec, chance)
            assert "luck" not in spec and fresh.reasons_of(puzzle) == fresh.reasons_of(posed)
            assert_sound(puzzle)
            seen.add(str(spec))
    assert len(seen) >= 11


def test_a_fresh_throw_catches_as_often_as_its_chance_says():
    level, chance = levels()["jelly-small"], Random(1)
    spec = {"casts": level.specs[0]["casts"]}
    hits = Counter(
        each.name for _ in range(600) for each in level.pose(spec, chance).options if each.has_caught
    )
    assert [hits[name] / 600 for name in "012"] == pytest.approx([1 / 6, 5 / 6, 1 / 2], abs=0.07)


def test_fresh_puzzles_keep_to_what_she_has_met_and_favour_what_is_shaky():
    stars, chance = {"ice-walk": 3, "jelly-never": 1, "lab-due": 1, "from-a-newer-map": 3}, Random(0)
    picks = [fresh.choose_idea(stars, {}, chance) for _ in range(200)]
    assert {(idea, *known) for idea, known in picks} == {
        ("walking", "ice-walk"),
        ("sure", "jelly-never"),
    }
    assert Counter(idea for idea, _ in picks)["sure"] > 140
    assert fresh.choose_idea({}, {}, chance)[0] == "walking"


def test_numbers_grow_as_she_solves_more():
    def largest(grade):
        chance, known = Random(0), [levels()["jelly-add"]]
        made = [fresh.fresh_round(known, fresh.stretch_of(grade), chance) for _ in range(20)]
        return max(card.size for each in made for _, puzzle in each for card in puzzle.cards)

    assert largest(0) < largest(TOP_GRADE)
