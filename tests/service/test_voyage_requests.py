"""The voyage's requests, served and offline."""

import pytest

from tests.server.clients import refusal
from tests.voyage.own_game import A_CHOICE_ON_THE_ICE, TWO_TURNS


def test_every_level_on_the_map_comes_with_all_that_its_choices_lead_to(client):
    stops = [stop for island in client.get("/api/voyage").json() for stop in island["stops"]]
    names = [stop["name"] for stop in stops if stop["game"] and not stop["teaches"] and not stop["adapts"]]
    assert len(names) >= 24
    for name in names:
        for puzzle in client.get(f"/api/voyage/levels/{name}").json()["puzzles"]:
            (best,) = [option for option in puzzle["options"] if option["is_best"]]
            assert best["after"]["events"] if puzzle["table"] else puzzle["cards"][best["cards"][0]]


def test_a_best_choice_that_brings_no_fish_is_called_unlucky(client):
    puzzle = client.get("/api/voyage/levels/ice-fresh").json()["puzzles"][1]
    (best,) = [option for option in puzzle["options"] if option["is_best"]]
    assert (best["luck"], best["after"]["scores"]) == ("unlucky", [0])


@pytest.mark.parametrize("name", ["nowhere", "ice-guided-pond", "lab-sure", "ice-..", "x" * 2000])
def test_only_a_level_is_a_level(client, name):
    assert refusal(client.get(f"/api/voyage/levels/{name}")) == (404, "no-such-level")


@pytest.mark.parametrize("count", [0, 3, -5, 4, 2**53])
def test_fresh_puzzles_come_whatever_a_log_has_counted(client, count):
    log = {"stars": {"jelly-tear": count}, "solved": {"torn": count}}
    rounds = [client.post("/api/voyage/fresh", json=log).json() for _ in range(2)]
    assert {puzzle["level"] for each in rounds for puzzle in each["puzzles"]} == {"jelly-tear"}
    assert rounds[0] != rounds[1]


TURNS = ["ice-turn", "jelly-casts", "jelly-pass", "jelly-markers"]


def turn_round(client, level, **log):
    response = client.post("/api/voyage/fresh", json={"stars": {}, "solved": {}, "level": level, **log})
    assert response.status_code == 200, response.text
    return response.json()["puzzles"]


def move_in(client, turn, made, *moves, **more):
    return client.post("/api/voyage/turn", json={"name": turn["name"], "made": made, "moves": moves, **more})


def by_the_hints(client, turn, **more):
    now = turn["start"]
    while not now["judgement"]:
        assert now["table"]["coach"]["suggested"] == []
        now = move_in(client, turn, now["made"], *now["advice"], **more).json()
    return now


@pytest.mark.parametrize("level", TURNS)
def test_a_whole_turn_is_played_move_by_move_at_the_grade_that_her_tries_call_for(client, level):
    puzzles = turn_round(client, level, tries=[{"topic": level, "grade": 12, "is_solved": True}])
    assert [(each["level"], each["graded"]["grade"]) for each in puzzles] == [(level, 14)] * 3
    assert len({each["graded"]["key"] for each in puzzles}) == 3
    end = by_the_hints(client, puzzles[0]["turn"])
    assert end["judgement"]["is_good"] and end["table"]["moves"] == [] and end["table"]["events"]


def test_a_move_that_a_puzzle_does_not_allow_changes_nothing_and_is_told_why(client):
    turn = turn_round(client, "ice-turn")[0]["turn"]
    for move, code in [("done", "not-in-puzzle"), ("step z9", "no-such-hole")]:
        answer = move_in(client, turn, [], move).json()
        assert (answer["refusal"]["code"], answer["made"], answer["table"]) == (
            code,
            [],
            turn["start"]["table"],
        )
    assert refusal(move_in(client, turn, ["done"], "done")) == (422, "not-in-puzzle")
    assert refusal(move_in(client, turn, [], *["done"] * 101)) == (422, "list-length-out-of-range")
    elsewhere = {"name": turn["name"] | {"level": "ice-walk"}}
    assert refusal(move_in(client, elsewhere, [], "done")) == (404, "no-such-level")


def test_her_finished_game_gives_a_puzzle_and_only_to_her_seat(client):
    room = client.open_room("ice", edition=TWO_TURNS)
    hers, his = ({"code": room.code, "seat": 1, "tokens": [token]} for token in reversed(room.tokens))
    log = {"stars": {}, "solved": {}, "level": "ice-turn", "games": [hers]}
    assert refusal(client.post("/api/voyage/fresh", json=log)) == (422, "no-such-puzzle")
    for seat, move in A_CHOICE_ON_THE_ICE:
        room.move(seat, move)
    tries = [{"topic": "ice-turn", "grade": 30, "is_solved": True}]
    turn = turn_round(client, "ice-turn", games=[hers], tries=tries)[1]["turn"]
    assert (turn["room"], [player["name"] for player in turn["players"]]) == (room.code, ["Max", "Оля"])
    assert (turn["start"]["table"]["view"]["figures"], turn["start"]["advice"]) == (["f3", "c4"], ["step e3"])
    assert by_the_hints(client, turn, game=hers)["judgement"]["own"]["total"] == 2
    assert refusal(move_in(client, turn, [], "step e3", game=his)) == (403, "wrong-token")
    gone = hers | {"code": "ABCE2346"}
    puzzles = turn_round(client, "ice-turn", games=[his, gone], tries=tries)
    assert [each["turn"]["room"] for each in puzzles] == [None] * 3
