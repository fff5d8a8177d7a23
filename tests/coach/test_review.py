"""The review: luck apart from choice, and the replay's snapshots."""

import codecs
import json
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from random import Random

import httpx
import pytest

import ulov
from tests.coach.playing import SHIPPED, after, changed, played, recorded
from tests.serving import serve
from ulov.coach import ideas
from ulov.coach import review as coach
from ulov.coach.verdict import compare
from ulov.core.plain import plain
from ulov.core.setup import SeatSetup
from ulov.registry import KINDS, new_game, parse_edition
from ulov.service import review

SAMPLES = Path(__file__).parents[1] / "data" / "records"


def file_of(record):
    return json.dumps(record.to_json()).encode()


def spells(record):
    """Every answer of the search for ideas, as a page asks for them."""
    answers = [review.choices(file_of(record))]
    while answers[-1].resume:
        answers.append(review.choices(file_of(record), answers[-1].resume))
    return answers


def hunt(*moves, rival="blue"):
    """Seat 0 holds five pink nets, and a pink 7 is on the table."""
    game = changed("jelly", "classic", hand=5)
    return recorded(game, [*["deal pink"] * 5, *[f"deal {rival}"] * 5, "reveal pink-7", *moves])


def test_a_hunt_expects_the_sum_of_its_chances_and_its_luckiest_hit_is_the_least_likely():
    record = hunt(
        *(
            "draw 0",
            "cast pink-7 1 0",
            "die 6",
            "cast pink-7 2 0",
            "die 3",
            "die 4",
            "pass pink",
            "advance draw",
        ),
        *("reveal blue-2", "draw 0", "cast blue-2 2 0", "die 1", "die 1"),
    )
    first, second = review.review(file_of(record)).luck
    assert (first.tries, first.expected, first.made) == (2, 0.6, 1)
    assert (first.luckiest.step, first.luckiest.chance.fraction) == (4, "7/12")
    assert first.luckiest.story.params == {"count": 2, "size": 7}
    assert second == coach.Luck(tries=1, expected=1.0, made=1, fortune="usual", luckiest=None), (
        "a sure catch is no luck"
    )


def test_two_likely_casts_that_miss_are_bad_luck():
    miss = ("cast pink-7 2 0", "die 1", "die 2")
    again = ("pass pink", "advance play", "reveal blue-2", "draw 0", "pass blue", "reveal blue-3", "draw 0")
    first, _ = review.review(file_of(hunt("draw 0", *miss, *again, *miss))).luck
    assert first == coach.Luck(tries=2, expected=1.2, made=0, fortune="unlucky", luckiest=None)


def test_a_throw_that_the_record_cuts_short_is_no_try():
    first, _ = review.review(file_of(hunt("draw 0", "cast pink-7 2 0", "die 6"))).luck
    assert first == coach.Luck(tries=0, expected=0, made=0, fortune="untried", luckiest=None)


@pytest.mark.parametrize("catch", ["3 0", "1 1", "0 2", "4 2"])
def test_on_the_ice_luck_equals_a_count_over_every_possible_catch(catch):
    fish = {"small": 4, "big": 2, "big_points": 3, "goal": 99}
    game = changed("ice", "pond", board="A A B C D", fish=fish)
    moves = ["place b1", "place e1", "roll 5 1", "hack a1", "fish a1"]
    waiting = after(game.start(), *moves)
    outcomes = [(after(waiting, move).scores[0], chance) for move, chance in waiting.chances().items()]
    luck, _ = review.review(file_of(recorded(game, [*moves, f"catch {catch}"]))).luck
    assert luck.made == after(waiting, f"catch {catch}").scores[0]
    assert luck.fortune == "lucky"
    assert luck.expected == sum(points * chance for points, chance in outcomes)
    assert Fraction(luck.luckiest.chance.fraction) == sum(p for points, p in outcomes if points >= luck.made)


@pytest.mark.parametrize(("game", "name"), SHIPPED)
def test_the_catch_made_is_the_score_and_over_many_games_it_is_the_catch_expected(game, name):
    expected = made = 0
    for seed in range(40):
        record = played(ulov.load(game, 3, name), seed, ["easy"])
        luck = coach.luck(record, coach.step_starts(record))
        assert [each.made for each in luck] == record.replay().scores
        expected += sum(each.expected for each in luck)
        made += sum(each.made for each in luck)
    assert made == pytest.approx(expected, rel=0.08)


def test_a_teams_luck_on_the_ice_is_counted_in_fish_as_its_goal_is():
    record = played(ulov.load("ice", 2, together=3), 3, ["easy"])
    end, luck = record.replay(), coach.luck(record, coach.step_starts(record))
    assert any(big for _, big in end.tubs), "a big fish is needed"
    assert [each.made for each in luck] == [sum(tub) for tub in end.tubs]
    assert {each.luckiest.story.code for each in luck} == {"ice-catch-together"}


def test_a_decision_is_judged_on_what_was_known_and_not_by_how_it_fell():
    game = changed(
        "jelly", "quick", hand=3, jellyfish={"pink": [6]}, nets={"pink": 9}, actions={"retry": 3},
        tracks={"draw": [0], "play": [2]},
    )  # fmt: skip

    def looks_after(rivals_card, die):
        dealt = [*["deal pink"] * 3, *[f"deal {rivals_card}"] * 3, "reveal pink-6", "draw 0"]
        return ideas.all_ideas(recorded(game, [*dealt, "cast pink-6 1 0", die]))

    (look,) = looks_after("pink", "die 1")
    assert looks_after("retry", "die 6") == [look]
    assert (look.step, look.seat, look.made, look.made_chance.fraction) == (1, 0, ["cast pink-6 1 0"], "1/6")
    assert (look.better.moves, look.better.chance.fraction) == (["cast pink-6 2 0"], "13/18")


@pytest.mark.parametrize(("game", "edition", "count"), [("ice", "pond", 2), ("jelly", "quick", 1)])
def test_a_careless_player_gets_ideas_that_are_borne_out_and_a_careful_one_none(game, edition, count):
    record = played(ulov.load(game, 2, edition), 2, ["random", "medium"])
    answers, starts = spells(record), coach.step_starts(record)
    looks = [look for answer in answers for look in answer.looks]
    assert sorted(looks, key=lambda look: look.step) == ideas.all_ideas(record)
    assert [look.seat for look in looks] == [0] * count
    assert len({look.better.reason.code for look in looks}) == len(looks)
    assert (answers[-2].thinking, answers[-1].thinking, answers[-1].is_sampled) == ([0], [], False)
    for look in looks:
        state = recorded(record.game, record.moves[: starts[look.step]]).replay()
        assert list(record.moves[starts[look.step] :][: len(look.made)]) == look.made
        assert review.window(file_of(record), look.step).snapshots[0].view == state.view(0).facts()
        assert compare(state.view(0), look.better.moves, look.made, seed=1).gain > 0


def test_a_move_that_medium_doubts_is_not_faulted_if_it_cannot_change_who_wins():
    game = changed(
        "jelly", "quick", hand=3, jellyfish={"pink": [2, 6]}, nets={"pink": 9}, actions={},
        tracks={"draw": [0], "play": [2]},
    )  # fmt: skip

    def looks_after(first_size, second_size):
        first = [f"reveal pink-{first_size}", "draw 0", f"cast pink-{first_size} 2 0", "die 6", "die 6"]
        second = ["pass pink", "reset draw", f"reveal pink-{second_size}", "draw 0", "pass pink"]
        return [look.seat for look in ideas.all_ideas(recorded(game, [*["deal pink"] * 6, *first, *second]))]

    assert looks_after(2, 6) == [1]
    assert looks_after(6, 2) == []


def test_a_walk_is_judged_whole_and_from_where_it_began():
    dice = {"white": ["hack 3", "walk 3", *["fish 3"] * 4], "blue": ["0"] * 6}
    opening = ["place a1", "place f1", "roll 2 1", "done", "roll 1 1", "hack e1", "hack g1", "done"]
    game = changed(
        "ice", "pond", board="A A A B B C C", dice=dice,
        fish={"small": 14, "big": 0, "big_points": 1, "goal": 3},
    )  # fmt: skip
    walk = ["step b1", "step a1", "done"]
    record = recorded(game, [*opening, "roll 2 1", *walk])
    last = ideas.all_ideas(record)[-1]
    assert (last.made, last.better.moves) == (walk, ["step b1", "step c1", "step d1"])


def test_people_are_thought_about_before_robots():
    record = played(ulov.load("ice", 2, "pond"), 1, ["random"])
    record = replace(record, seats=(SeatSetup("red", bot="random"), record.seats[1]))
    seats = [look.seat for answer in spells(record) for look in answer.looks]
    assert seats == sorted(seats, reverse=True)
    assert set(seats) == {0, 1}


def test_a_spell_is_short_and_a_games_work_has_a_limit(monkeypatch):
    monkeypatch.setattr(ideas, "GAME_WORK", 20_000)
    record, search = played(ulov.load("jelly"), 1, ["random"]), ideas.Search()
    starts, done = coach.step_starts(record), [0]
    while ideas.search_on(record, starts, search)[1]:
        done.append(search.work + sum(each.work for each in search.tried))
    assert len(done) > 3
    assert max(later - earlier for earlier, later in pairwise(done)) < 2 * ideas.SPELL + 4 * len(record.moves)
    for seat in (0, 1):
        *earlier, _ = [each.work for each in search.tried if each.seat == seat]
        assert sum(earlier) < 10_000


@pytest.mark.parametrize(("limit", "most"), [("MOST_JUDGED", 20), ("MOST_EFFORT", 100)])
def test_a_long_game_is_judged_by_a_sample_that_reaches_its_end(monkeypatch, limit, most):
    record, judged = played(ulov.load("jelly"), 1, ["random"]), []
    monkeypatch.setattr(ideas, limit, most)
    monkeypatch.setattr(ideas, "_loss", lambda choice: judged.append(choice.step) or 0)
    assert spells(record)[-1].is_sampled
    assert 10 < len(judged) < 40
    assert judged[-1] > 0.8 * len(coach.step_starts(record))


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_windows_join_into_one_story_that_tells_each_happening_once(sample):
    data = sample.read_bytes()
    whole = review.review(data)
    shown = [
        each
        for first in range(0, whole.steps + 1, whole.window)
        for each in review.window(data, first).snapshots
    ]
    assert [snapshot.rev for snapshot in shown] == list(range(whole.steps + 1))
    assert (shown[-1].view, shown[-1].over) == (whole.end.view, True)
    assert all(snapshot.you == snapshot.seat and not snapshot.moves for snapshot in shown)
    told = list(dict.fromkeys(event.n for snapshot in shown for event in snapshot.events))
    assert told == list(range(1, len(told) + 1))
    anywhere = Random(1).randrange(whole.steps)
    assert review.window(data, anywhere).snapshots == shown[anywhere : anywhere + whole.window]


def test_a_record_with_no_move_is_one_snapshot():
    data = file_of(recorded(ulov.load("jelly"), []))
    assert review.review(data).steps == 0
    assert len(review.window(data, 0).snapshots) == 1
    assert review.choices(data) == review.Choices([], [], is_sampled=False, resume=None)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with (
        serve(tmp_path_factory.mktemp("table"), seed=1) as server,
        httpx.Client(base_url=server.url, timeout=60) as client,
    ):
        yield client


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_people_save_it(client, encoding):
    text = (SAMPLES / "ice-pond.json").read_text("utf-8")
    answer = client.post("/api/review", content=text.replace("\n", "\r\n").encode(encoding))
    assert answer.json() == plain(review.review(text.encode()))


@pytest.mark.parametrize("route", ["/api/review", "/api/review/choices", "/api/review/window"])
@pytest.mark.parametrize(
    ("data", "code"),
    [
        (codecs.BOM_UTF8, "file-empty"),
        (b"\x89PNG\r\n\x1a\n", "file-not-text"),
        (b'{"format": 1,', "file-not-json"),
        (file_of(hunt("draw 9")), "record-move-illegal"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_gets_the_engines_own_reason(client, route, data, code):
    answer = client.post(route, content=data)
    assert (answer.status_code, answer.json()["code"]) == (422, code)


@pytest.mark.parametrize(
    "resume", ["x", "Оля", urlsafe_b64encode(zlib.compress(b'{"leads": [[1]]}')).decode()], ids=range(3)
)
def test_a_search_that_ulov_did_not_write_is_refused(client, resume):
    answer = client.post("/api/review/choices", params={"resume": resume}, content=file_of(hunt("draw 0")))
    assert (answer.status_code, answer.json()["params"]) == (422, {"key": "resume"})


def test_a_search_of_another_game_ends_with_no_idea(client):
    resume = review.choices(file_of(played(ulov.load("jelly"), 1))).resume
    answer = client.post("/api/review/choices", params={"resume": resume}, content=file_of(hunt()))
    assert (answer.json()["looks"], answer.json()["resume"]) == ([], None)


@pytest.mark.parametrize("first", [-1, 2])
def test_a_window_outside_the_game_is_refused(client, first):
    answer = client.post(f"/api/review/window?first={first}", content=file_of(hunt("draw 0")))
    assert (answer.status_code, answer.json()["code"]) == (422, "number-out-of-range")


def test_only_the_seat_on_turn_is_advised(client):
    room = client.post("/api/rooms", json={"record": hunt("draw 0").to_json()}).json()

    def advice(token):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return client.get(f"/api/rooms/{room['code']}/coach", headers=headers)

    own = advice(room["tokens"][0]).json()
    assert own["forecasts"]["cast pink-7 2 0"]["fraction"] == "7/12"
    assert own["hint"]["secret"]
    for token in (room["tokens"][1], room["host"], None):
        assert (advice(token).json()["forecasts"], advice(token).json()["hint"]) == ({}, None)
    assert advice("wrong").status_code == 403


@pytest.mark.parametrize("game", ["ice", "jelly"])
def test_no_move_of_a_guided_game_is_faulted(game):
    guided = KINDS[game].guided_games[0]
    record = recorded(new_game(parse_edition(guided.edition), 2), [step.move for step in guided.steps])
    assert ideas.all_ideas(record) == []
