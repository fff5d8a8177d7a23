"""`--real-dice` in the terminal."""

import json
from pathlib import Path

from tests.sitting import record_of


def test_the_sides_that_fell_are_typed_for_a_person_and_for_a_robot(ulov):
    record = {**record_of("ice", ["place a1", "place h8"]), "bots": [None, "easy"]}
    Path("game.json").write_text(json.dumps(record))
    said = ulov(
        "play", "game.json", "--real-dice", typed=["", "7 1", "11", "undo", "2 1", "done", "roll 1, 4"]
    ).out
    assert "1,2 = 1" in said and said.count("and tell what they show") == 1
    saved = json.loads(Path("game.json").read_text("utf-8"))
    assert (saved["real_dice"], saved["moves"][2:5]) == (True, ["roll 2 1", "done", "roll 1 4"])
