from random import Random

import numpy as np
import pytest

import ulov
from tests.engine.builders import changed_edition, toml_of
from ulov.adapters import action_of, moves_of, observe
from ulov.adapters.pettingzoo import env


@pytest.mark.parametrize(("name", "edition"), [("ice", "pond"), ("jelly", "quick")])
@pytest.mark.parametrize("is_changed", [False, True])
def test_a_view_from_json_is_observed_as_pettingzoo_observes_it(name, edition, is_changed, tmp_path):
    options = {"edition": edition}
    if is_changed:
        (tmp_path / "own.toml").write_text(toml_of(changed_edition(name, edition)), "utf-8")
        options = {"edition": tmp_path / "own.toml", "helps": [0, 2, 0], "together": 2}
    game, table, rng = ulov.load(name, 3, **options), env(name, 3, **options), Random(1)
    table.reset(seed=1)
    assert moves_of(game) == table.moves
    for agent in table.agent_iter(60):
        for looking in table.possible_agents:
            ours = observe(game, game.view_from_json(table.view(looking).to_json()))
            theirs = table.observe(looking)
            assert ours.keys() == theirs.keys()
            assert all(np.array_equal(ours[key], theirs[key]) for key in ours)
            assert all(ours[key].dtype == theirs[key].dtype for key in ours)
        moves = table.view(agent).legal_moves()
        table.step(action_of(game, rng.choice(moves)) if moves else None)


@pytest.mark.parametrize(
    "other", [ulov.load("ice"), ulov.load("jelly", 3), ulov.load("jelly", edition="torn")], ids=range(3)
)
def test_a_view_of_another_game_is_refused(other):
    for game, view in [
        (ulov.load("jelly"), other.start().view(0)),
        (other, ulov.load("jelly").start().view(0)),
    ]:
        with pytest.raises(ValueError, match="view of other game"):
            observe(game, view)


def test_a_move_that_the_game_lacks_has_no_action():
    with pytest.raises(ulov.IllegalMove, match="hack z9"):
        action_of(ulov.load("ice"), "hack z9")
