"""Fresh puzzles. Each is a level's puzzle with other numbers, in which the options are wrong or right
for the same reasons, so that it asks about the same idea."""

from collections.abc import Mapping
from random import Random

from ulov.voyage.grades import TOP_GRADE
from ulov.voyage.levels import STARS, Level, islands, levels, turn_levels
from ulov.voyage.parts import Puzzle, Spec

MOST_STRETCH = 2

_MOST_GUESSES = 3000


def choose_idea(stars: Mapping[str, int], solved: Mapping[str, int], chance: Random) -> tuple[str, list[str]]:
    """An idea that she has met, with its levels that she has finished; most often one that is still shaky."""
    known = stars.keys() & {*levels(), *turn_levels()} or {next(iter(levels()))}
    finished = {
        island.idea: [stop.name for stop in island.stops if stop.name in known] for island in islands()
    }
    met = {idea: names for idea, names in finished.items() if names}

    def weight(place: int, idea: str) -> float:
        if met[idea][0] in turn_levels():  # These grow with her, so she never tires them out.
            return (1 + place / 2) * len(met[idea])
        missing = max(STARS - _within(stars.get(name, 0), STARS) for name in met[idea])
        return (1 + place / 2) * (1 + missing) / (1 + _within(solved.get(idea, 0), 5))

    (idea,) = chance.choices(list(met), [weight(*each) for each in enumerate(met)])
    return idea, met[idea]


def stretch_of(grade: int) -> int:
    return grade * (MOST_STRETCH + 1) // (TOP_GRADE + 1)


def fresh_round(known: list[Level], stretch: int, chance: Random) -> list[tuple[Level, Puzzle]]:
    models = [(level, spec) for level in known for spec in level.specs]
    picked = sorted(chance.sample(range(len(models)), STARS))
    return [
        (models[at][0], models[at][0].pose(invent(*models[at], stretch, chance), chance)) for at in picked
    ]


def invent(level: Level, model: Spec, stretch: int, chance: Random) -> Spec:
    wanted = reasons_of(level.pose(model, chance))
    for _ in range(_MOST_GUESSES):
        spec = level.part.vary(level.edition, level.goal, model, stretch, chance)
        if spec is not None and reasons_of(level.pose(spec, chance)) == wanted:
            return spec
    return {key: value for key, value in model.items() if key != "luck"}


def reasons_of(puzzle: Puzzle) -> list[tuple[bool, str]]:
    return sorted((puzzle.is_best(option), option.why.code) for option in puzzle.options)


def _within(count: int, most: int) -> int:
    return max(0, min(count, most))
