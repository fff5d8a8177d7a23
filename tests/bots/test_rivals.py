"""The rivals: their quirks, and that they play wherever their game is played."""

import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given

import ulov
from benchmarks.rivals import watch
from tests.bots.playing import decisions
from tests.bots.test_levels import ODD_EDITIONS
from tests.engine.builders import game_of
from tests.engine.strategies import examples, games, seeds
from ulov.bots import arena
from ulov.bots.parts import bots_of
from ulov.core.errors import UlovError
from ulov.core.setup import RIVALS
from ulov.service.voyage import voyage_map

ROOT = Path(__file__).parents[2]
LADDERS = {game: list(bots_of(game).rivals) for game in ("ice", "jelly")}
SHORT = {"ice": "pond", "jelly": "quick"}
EACH = [(game, name) for game, ladder in LADDERS.items() for name in ladder]


def listed(path, name):
    (words,) = re.findall(rf"\b{name}(?::| =) \[(.*?)\]", (ROOT / path).read_text("utf-8"), re.DOTALL)
    return re.findall(r"'(\w+)'", words)


def test_the_page_has_the_same_ladders_and_a_gift_for_every_rival_and_idea():
    ideas = [
        island.idea for island in voyage_map() if any(stop.game and not stop.teaches for stop in island.stops)
    ]
    assert [name for _, name in EACH] == list(RIVALS)
    assert {game: listed("web/src/rivals/ladders.ts", game) for game in LADDERS} == LADDERS
    assert listed("web/src/aquarium/gifts/gifts.ts", "IDEAS") == ideas
    assert {path.stem for path in ROOT.glob("art/aquarium/gift-*")} == {
        f"gift-{x}" for x in (*RIVALS, *ideas)
    }
    drawings = ("{}", "{}-joy", "{}-surprise", "{}-brave", "quirk-{}")
    wanted = {drawing.format(name) for name in RIVALS for drawing in drawings}
    assert wanted <= {path.stem for path in ROOT.glob("art/rivals/*")}


@pytest.mark.parametrize(("game", "name"), EACH)
def test_a_rival_shows_its_quirk_at_every_chance_and_a_bot_without_it_does_not(game, name):
    own, plain = watch(ulov.load(game, 2, SHORT[game]), name, bots_of(game).rivals[name], 4)
    assert own["taken"] == own["chances"] > 0
    assert plain["taken"] < plain["chances"]


@examples(12)
@given(games, seeds)
def test_rivals_move_legally_in_any_edition(game, seed):
    for view, move in decisions(game, Random(seed).sample(LADDERS[game.kind.name], 5), seed, most=40):
        assert move in view.legal_moves()


@pytest.mark.parametrize("name", ODD_EDITIONS)
def test_rivals_play_odd_editions_to_the_end(name):
    game = game_of(ODD_EDITIONS[name])
    for rival in LADDERS[game.kind.name]:
        assert arena.play(game, [rival, "easy"], 0, 0).winners


@pytest.mark.parametrize(("game", "name"), EACH)
def test_a_rival_catches_something_alone_in_a_team_with_help(game, name):
    team = ulov.load(game, 1, SHORT[game], [2], 1)
    assert any(arena.play(team, [name], 0, number).scores[0] for number in range(3))


def test_pinch_casts_one_net_at_what_takes_two():
    aims = [move.split() for _, move in decisions(ulov.load("jelly"), ["pinch"]) if move.startswith("cast")]
    dice = {
        int(nets) + int(wild) for _, jellyfish, nets, wild in aims if jellyfish[-2:] in ("-4", "-5", "-6")
    }
    assert dice == {1}


def test_a_rival_refuses_the_other_game():
    with pytest.raises(UlovError, match="rival of other game"):
        list(decisions(ulov.load("ice"), ["pinch"]))
