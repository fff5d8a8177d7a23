"""A class: who gets in, who sees what, and what the teacher takes away."""

import json
from functools import partial
from itertools import product
from random import Random
from unittest.mock import AsyncMock

import pytest

from tests.browser.driving import short_edition
from tests.server.classes import Class
from tests.server.clients import Client, at_once, bearer, eventually, refusal
from tests.serving import serve
from ulov.classroom import views
from ulov.registry import shipped_edition
from ulov.service import access, applicants
from ulov.service.classes.live import LiveClass
from ulov.service.journal import Journals
from ulov.service.rates import Limits


@pytest.fixture
def klass(client):
    return Class(client)


def names(klass):
    return [pupil["name"] for pupil in klass.look()["pupils"]]


def id_of(klass, token):
    return klass.view(token)["you"]["id"]


# Coming in


def test_forty_join_each_once_with_a_sign_of_her_own_and_no_more(klass):
    first = klass.join(" Оля ", id="secret", animal="fox")
    assert klass.join("Оля", id="secret") == first
    at_once(*[partial(klass.join, "оля", animal="fox")] * 39)
    pupils = klass.look()["pupils"]
    assert [pupil["name"] for pupil in pupils[:3]] == ["Оля", "оля (2)", "оля (3)"]
    assert len({(pupil["animal"], pupil["badge"]) for pupil in pupils}) == 40
    assert refusal(klass.ask("POST", "/pupils", name="Max")) == (409, "class-full")
    assert klass.join("Оля", id="secret") == first


def test_the_teacher_renames_removes_and_closes_the_door(klass):
    rude, gone = klass.join("Bottom"), klass.join("Max", id="max")
    klass.do("PUT", f"/pupils/{id_of(klass, rude)}", name="Tom")
    with klass.follow(gone) as live:
        klass.do("DELETE", f"/pupils/{live.next()['you']['id']}")
        assert live.until(type="problem")["code"] == "class-wrong-token"
    assert names(klass) == ["Tom"] == [klass.view(rude)["you"]["name"]]
    assert refusal(klass.ask("POST", "/pupils", name="Max", id="max")) == (403, "class-wrong-token")
    klass.lead(door_open=False)
    assert refusal(klass.ask("POST", "/pupils", name="Zoe")) == (403, "class-door-shut")


def test_a_code_is_read_like_a_rooms_and_is_never_one(client, klass, monkeypatch):
    typed = f"{klass.code[:4]}-{klass.code[4:]}".lower().translate(str.maketrans("acekm", "асекм"))
    assert Class(client, typed, klass.teacher).look()["code"] == klass.code
    room, new_code = client.open_room(), access.new_code
    for taken, opening in ((room.code, partial(Class, client)), (klass.code, client.open_room)):
        monkeypatch.setattr(access, "new_code", iter([taken, new_code()]).__next__)
        assert opening().code != taken
    assert refusal(Class(client, room.code, klass.teacher).ask("GET")) == (404, "no-such-class")


def test_a_swapped_tablet_carries_on_only_when_the_teacher_says_who_it_is(klass):
    old, other = klass.join("Оля"), klass.join("Max")
    klass.lead(step="totals", door_open=False)
    thrown = klass.throw(old, "totals").json()["throws"]
    klass.deal()
    room = klass.room_of(old, [other])
    hand = room.ask("GET", token=old).json()

    new = klass.knock("new", name="оля")["token"]
    assert klass.ask("GET", "/view", new).status_code == room.ask("GET", token=new).status_code == 403
    [knock] = klass.look()["knocks"]
    assert klass.knock("new")["number"] == knock["number"]
    klass.do("PUT", f"/knocks/{knock['key']}", wish="pupil", pupil=knock["likely"])
    assert klass.knock("new") == {"code": klass.code, "token": new, "number": None}
    assert klass.view(new)["you"]["name"] == "Оля" and klass.look()["knocks"] == []
    assert room.ask("GET", token=new).json()["view"] == hand["view"]
    assert room.ask("GET", token=old).status_code == klass.ask("GET", "/view", old).status_code == 403
    klass.lead(step="totals")
    assert klass.view(new)["throws"] == thrown


@pytest.mark.parametrize("ending", ["swap", "removal"])
def test_an_ended_token_is_ended_at_every_table_that_she_ever_had(klass, ending):
    old, other = klass.fill(2)
    rooms = []
    for _ in range(2):
        klass.deal()
        rooms.append(klass.room_of(old, [other]))
    with rooms[0].follow(old) as first_table:
        seat = first_table.next()["you"]
        new = klass.swap(old) if ending == "swap" else klass.do("DELETE", "/pupils/1")
        assert first_table.until(type="problem")["code"] == "wrong-token"
    assert [room.ask("GET", token=old).status_code for room in rooms] == [403, 403]
    assert not new or rooms[0].ask("GET", token=new).json()["you"] == seat


def test_a_token_is_ended_though_a_crash_kept_that_from_her_table(klass, monkeypatch):
    old, _ = klass.fill(2)
    klass.deal()
    room = klass.room_of(old)
    monkeypatch.setattr(LiveClass, "match_rooms", AsyncMock())
    new = klass.swap(old)
    assert [room.ask("GET", token=token).status_code for token in (old, new)] == [403, 200]


def test_a_knock_that_is_not_repeated_leaves_the_teachers_list(klass, monkeypatch):
    with klass.follow(klass.teacher) as desk:
        number = klass.knock("a")["number"]
        desk.when(lambda view: [knock["number"] for knock in view["knocks"]] == [number])
        monkeypatch.setattr(applicants, "PATIENCE_SECONDS", 0)
        desk.when(lambda view: view["knocks"] == [])


def test_a_knock_keeps_its_name_when_the_page_is_reloaded(klass):
    klass.join("Оля")
    klass.knock("again", name="Оля")
    klass.knock("again")
    assert [(each["name"], each["likely"]) for each in klass.look()["knocks"]] == [("Оля", 1)]


def test_a_stranger_cannot_use_up_a_class_by_knocking(klass):
    pupil, stranger = klass.join("Оля"), {"X-Forwarded-For": "203.0.113.7"}
    klass.lead(door_open=False)
    rev = klass.look()["rev"]
    for number in range(1000):
        klass.client.post(
            f"/api/classes/{klass.code}/knocks", json={"wish": "pupil", "id": str(number)}, headers=stranger
        )
    klass.lead(door_open=True)
    assert klass.join("Late") and klass.swap(pupil)
    assert klass.look()["rev"] == rev + 3


def test_a_screen_becomes_the_projector_if_the_teacher_lets_it(klass):
    ours = klass.knock("a", "projector")["token"]
    klass.knock("b", "projector")
    first, second = (knock["key"] for knock in klass.look()["knocks"])
    klass.do("PUT", f"/knocks/{first}", wish="projector")
    klass.do("DELETE", f"/knocks/{second}")
    assert klass.view(ours)["type"] == "projector"
    assert refusal(klass.ask("POST", "/knocks", wish="projector", id="b")) == (403, "class-wrong-token")


def test_one_rule_says_which_names_are_the_same_and_no_two_labels_are(klass):
    for name in ("Мар'яна", "Sasha", "Sasha", "Sasha (2)", "МАР’ЯНА", "Йоси", "И\u0306оси"):
        klass.join(name)
    assert names(klass) == [
        "Мар'яна",
        "Sasha",
        "Sasha (2)",
        "Sasha (3)",
        "МАР’ЯНА (2)",
        "Йоси",
        "И\u0306оси (2)",
    ]
    for name in ("Марʼяна", "sasha (3)"):
        assert refusal(klass.ask("POST", "/pupils", name=name, unless_away=True)) == (409, "pupil-is-away")
    klass.knock("k", name="Sasha (3)")
    assert klass.look()["knocks"][0]["likely"] == 4


def test_a_shut_class_does_not_tell_who_is_in_it(klass):
    klass.join("Оля")
    klass.lead(door_open=False)
    for name in ("Оля", "Max"):
        assert refusal(klass.ask("POST", "/pupils", name=name, unless_away=True)) == (403, "class-door-shut")


def test_the_owner_gives_a_teacher_her_class_back(server, client, klass):
    pupil = klass.join("Оля")
    klass.deal()
    owner = bearer(server.owner_secret)
    assert klass.code in [each["code"] for each in client.get("/api/owner/classes", headers=owner).json()]
    assert client.post(f"/api/owner/classes/{klass.code}", headers=bearer(pupil)).status_code == 403
    found = Class(client, **client.post(f"/api/owner/classes/{klass.code}", headers=owner).json())
    assert names(found) == names(klass) == ["Оля"]
    assert klass.room_of(pupil).code not in client.get("/api/owner/rooms", headers=owner).text
    assert klass.room_of(pupil).ask("GET", "/holdings", found.teacher).json()["host"]


# Who sees what

TEACHERS = [
    *(("GET", path, {}) for path in ("", "/results", "/results.csv", "/results.xlsx")),
    *(("DELETE", path, {}) for path in ("", "/steps/winner", "/pupils/1", "/knocks/1")),
    ("PUT", "/stage", {"paused": True}),
    ("PUT", "/steps/winner", {"shown": "answer"}),
    ("PUT", "/pupils/1", {"name": "X"}),
    ("PUT", "/knocks/1", {"wish": "projector"}),
    ("POST", "/tables", {"id": "x", "game": "ice"}),
]


def test_nobody_but_the_teacher_reads_her_view_or_the_results_or_leads(client, klass):
    pupil, projector = klass.join("Оля"), klass.look()["projector"]
    knocker, before = klass.knock("k", "projector")["token"], klass.look()
    for method, path, body in TEACHERS:
        assert refusal(klass.ask(method, path, **body)) == (401, "class-token-needed")
        for token in (Class(client).teacher, knocker):
            assert refusal(klass.ask(method, path, token, **body)) == (403, "class-wrong-token")
        for token in (pupil, projector):
            assert refusal(klass.ask(method, path, token, **body)) == (403, "teacher-only")
    assert refusal(klass.ask("GET", "/casts", pupil)) == (403, "teacher-only")
    assert refusal(klass.throw(projector, "totals")) == (403, "pupil-only")
    assert klass.look()["rev"] == before["rev"]
    assert "Оля" not in klass.ask("GET", "/view").text


def test_a_vote_is_secret_until_it_is_shown_and_the_answer_until_after(klass):
    """Whatever Оля votes, the others are sent the very same."""
    (olya, max_), projector = klass.fill(2), klass.look()["projector"]
    klass.lead(step="winner")
    seen = []
    for answer in ("3", "12"):
        assert klass.vote(olya, "winner", answer).json()["vote"] == answer
        seen.append([{**klass.view(token), "rev": 0} for token in (max_, projector)])
    assert seen[0] == seen[1]
    assert klass.view(projector)["done"] == 1
    assert [pupil["vote"] for pupil in klass.look()["pupils"]] == ["12", None]

    klass.do("PUT", "/steps/winner", shown="votes")
    assert klass.view(projector)["votes"] == [0] * 11 + [1]
    assert refusal(klass.vote(max_, "winner", "7")) == (409, "votes-are-shown")
    assert [klass.view(token)["step"]["right"] for token in (max_, projector, klass.teacher)] == ["", "", "7"]
    klass.do("PUT", "/steps/winner", shown="answer")
    assert klass.view(max_)["step"]["right"] == "7"
    klass.do("DELETE", "/steps/winner")
    assert klass.view(olya)["vote"] is None and klass.vote(max_, "winner", "7").is_success


def test_hidden_names_do_not_reach_the_projector(klass):
    klass.join("Olya"), klass.join("Max")
    klass.deal()
    with klass.follow(klass.look()["projector"]) as projector:
        assert "Olya" in json.dumps(projector.next())
        klass.lead(names_hidden=True)
        hidden = json.dumps(projector.when(lambda view: view["stage"]["names_hidden"]))
    assert "Olya" not in hidden and "Max" not in hidden


def test_hidden_names_cannot_be_had_from_a_table(klass):
    pupil = klass.join("Olya")
    klass.deal()
    room, projector = klass.room_of(pupil), klass.look()["projector"]
    with room.follow() as onlooker:
        assert "Olya" in onlooker.next()["names"]
        klass.lead(names_hidden=True)
        for path, token in product(("", "/record"), (None, projector)):
            assert room.ask("GET", path, token).status_code in (401, 403)
        room.send(0, "draw 1", room.look(0)["rev"]).raise_for_status()
        assert onlooker.next()["type"] == "problem"


def test_a_robot_does_not_wait_for_a_tablet_that_has_gone_while_the_wall_looks_on(klass, monkeypatch):
    monkeypatch.setattr("ulov.service.rooms.room.PAGE_GONE_SECONDS", 0)
    pupil = klass.join("Оля")
    klass.deal("ice", "pond")
    room = klass.room_of(pupil)
    shown = room.look(0)
    room.ask(
        "POST", "/moves", pupil, {"id": "a", "rev": shown["rev"], "move": shown["moves"][0], "hold": True}
    )
    with klass.follow(klass.teacher) as wall:
        assert wall.when(lambda view: view["tables"][0]["seats"][0]["on_turn"])


def test_the_tokens_that_the_owner_gets_for_a_table_hold_until_the_pupils_own_ends(server, client, klass):
    pupil = klass.join("Оля")
    klass.deal()
    room = klass.room_of(pupil)
    given = client.post(f"/api/owner/rooms/{room.code}", headers=bearer(server.owner_secret)).json()["tokens"]
    assert [room.ask("GET", token=each).status_code for each in (pupil, given[0])] == [200, 200]
    klass.swap(pupil)
    assert room.ask("GET", token=given[0]).status_code == 403


def test_a_pause_holds_every_table_and_its_robots(klass, monkeypatch):
    pupil, waits = klass.join("Оля"), []
    klass.deal("ice", "pond")
    room = klass.room_of(pupil)
    move, rev = room.look(0)["moves"][0], room.look()["rev"]
    klass.lead(paused=True)
    assert refusal(room.send(0, move, rev)) == (409, "class-paused")

    async def oversee(live, child, real=LiveClass.oversee):
        waits.append(await real(live, child))

    monkeypatch.setattr(LiveClass, "oversee", oversee)
    room.ask("PUT", "/seats/0/bot", klass.teacher, {"bot": "easy"})
    with room.follow(klass.teacher) as table:
        eventually(lambda: len(waits) > 4)
        assert [each["rev"] for each in table.drain()] == [rev + 1]
        klass.lead(paused=False)
        assert table.next()["rev"] > rev + 1


def test_no_hand_is_on_the_wall_or_within_anothers_reach(klass):
    tokens = klass.fill(3)
    klass.deal()
    room, projector = klass.room_of(tokens[0], tokens), klass.look()["projector"]
    room.move(0, "draw 1")
    assert room.look(0)["view"] != room.look()["view"] == room.ask("GET", token=klass.teacher).json()["view"]
    [table] = klass.view(projector)["tables"]
    assert table.keys() == {"room", "rev", "game", "seats", "over", "race"}
    assert table["seats"][0].keys() == {"pupil", "bot", "colour", "score", "on_turn", "stuck", "has_won"}
    assert refusal(room.ask("GET", "/record", ",".join(tokens))) == (403, "record-is-secret")
    for method, path in (("POST", "/seats/0/token"), ("DELETE", "/seats/0")):
        assert refusal(room.ask(method, path, room.tokens[1])) == (403, "host-only")
        assert refusal(room.ask(method, path, room.tokens[0])) == (409, "seat-is-in-class")


# Throwing


def test_throws_made_at_once_and_repeated_are_each_counted_once(klass):
    tokens = klass.fill(12)
    klass.lead(step="totals")
    with klass.follow(klass.look()["projector"]) as projector:
        for number in range(3):
            answers = at_once(*[partial(klass.throw, token, "totals", f"n{number}") for token in tokens * 2])
            assert {len(answer.json()["throws"]) for answer in answers} == {number + 1}
        shown = projector.when(lambda view: all(each["tally"]["throws"] == 3 for each in view["pupils"]))
    for token, pupil in zip(tokens, shown["pupils"], strict=True):
        totals = [sum(throw["dice"]) for throw in klass.view(token)["throws"]]
        assert pupil["tally"]["counts"] == [totals.count(total) for total in range(2, 13)]


def test_a_pupils_other_tab_hears_of_her_throw_and_of_the_step_being_cleared(klass):
    pupil = klass.join("Оля")
    klass.lead(step="totals")
    with klass.follow(pupil) as tab:
        assert tab.next()["throws"] == []
        thrown = klass.throw(pupil, "totals").json()["throws"]
        assert tab.next()["throws"] == thrown
        klass.do("DELETE", "/steps/totals")
        assert tab.next()["throws"] == []


def test_real_dice_are_tapped_in_and_taken_back_only_when_the_teacher_allows_them(klass):
    pupil = klass.join("Оля")
    undo = partial(klass.ask, "POST", "/throws/undo", pupil, step="fives")
    assert refusal(klass.throw(pupil, "fives")) == (409, "class-moved-on")
    klass.lead(step="fives", paused=True)
    assert refusal(klass.throw(pupil, "fives")) == (409, "class-paused")
    klass.lead(paused=False)
    assert refusal(klass.throw(pupil, "fives", dice=[6])) == (409, "no-real-dice")
    klass.throw(pupil, "fives")
    assert refusal(undo(id="no")) == (409, "nothing-to-undo")
    klass.lead(real_dice=True)
    for dice in ([], [7], [0], [1, 2]):
        assert refusal(klass.throw(pupil, "fives", dice=dice)) == (422, "request-value-wrong")
    assert [klass.throw(pupil, "fives", str(n), dice=[n]).json()["throws"][-1]["hit"] for n in (4, 5)] == [
        0,
        1,
    ]
    assert [len(undo(id="slip").json()["throws"]) for _ in range(2)] == [2, 2]
    assert len(klass.throw(pupil, "fives", "5", dice=[5]).json()["throws"]) == 2
    assert [klass.throw(pupil, "fives").status_code for _ in range(9)] == [200] * 8 + [409]


def test_a_pupil_cannot_fill_the_log_by_changing_her_mind(klass):
    pupil = klass.join("Оля")
    klass.lead(step="winner")
    assert [klass.vote(pupil, "winner", "7").status_code for _ in range(121)] == [200] * 120 + [409]
    klass.lead(step="totals")
    assert klass.throw(pupil, "totals").is_success


def test_a_class_takes_less_of_its_schools_allowance_than_a_stranger(tmp_path, monkeypatch):
    with serve(tmp_path, limits=Limits(requests=10)) as server, Client(server) as client:
        monkeypatch.setattr(server.backend.app.rates.requests, "_per_second", 1e-6)
        klass = Class(client)
        pupil = klass.join("Оля")
        klass.lead(step="eights")
        assert all(klass.throw(pupil, "eights").is_success for _ in range(30))
        assert 429 in [klass.ask("GET", "/view").status_code for _ in range(15)]


# Tables


@pytest.mark.parametrize(
    ("count", "size", "sizes"),
    [(30, None, [3] * 10), (9, 4, [3, 3, 3]), (7, 6, [4, 3]), (3, 2, [2, 1]), (1, 3, [1])],
)
def test_a_deal_seats_everybody_once_at_even_tables(klass, count, size, sizes):
    klass.fill(count)
    for _ in range(2):
        klass.deal(size=size, id="once")
    view = klass.look()
    seated = [[seat["pupil"] for seat in table["seats"] if not seat["bot"]] for table in view["tables"]]
    assert ([len(table) for table in seated], view["deal"]) == (sizes, 1)
    assert sorted(pupil for table in seated for pupil in table) == [each["id"] for each in view["pupils"]]


def test_a_deal_takes_her_own_edition_helping_hands_and_a_team(klass):
    assert refusal(klass.ask("POST", "/tables", klass.teacher, id="1", game="ice")) == (409, "class-is-empty")
    little, _ = klass.join("Little"), klass.join("Big")
    klass.do("PUT", f"/pupils/{id_of(klass, little)}", help=3)
    assert klass.ask("POST", "/tables", klass.teacher, id="2", game="ice", size=7).status_code == 422
    klass.deal("ice", {**shipped_edition("ice", "pond").to_table(), "name": "Ours"}, help=1, together=2)
    shown = klass.room_of(little).look()
    assert (shown["edition"]["name"], shown["together"]) == ("Ours", 2)
    assert dict(zip(shown["names"], shown["helps"], strict=True)) == {"Little": 3, "Big": 1}
    assert klass.look()["tables"][0]["race"] == shown["race"]


def test_latecomers_take_a_robots_seat_or_a_new_table_and_a_robot_takes_a_removed_pupils(klass):
    first, second = klass.fill(2)
    klass.deal()
    room = klass.room_of(first)
    late = [klass.join(name) for name in ("Zoe", "Lee")]
    rooms = at_once(*[partial(klass.room_of, token) for token in late])
    assert rooms[0].code == rooms[1].code != room.code
    assert sorted(rooms[0].look()["names"]) == ["Lee", "Zoe"]
    klass.do("PUT", f"/pupils/{id_of(klass, first)}", name="Оля")
    klass.do("DELETE", f"/pupils/{id_of(klass, second)}")
    assert {(each["name"], each["person"]) for each in room.look()["players"]} == {
        ("Оля", True),
        ("easy", False),
    }
    assert room.ask("GET", token=second).status_code == 403
    assert klass.room_of(klass.join("Тарас")).code == room.code


def test_a_rooms_log_is_searched_for_removed_names_only_when_a_removed_pupil_sat_there(klass, monkeypatch):
    first, _, gone = klass.fill(3)
    klass.do("DELETE", f"/pupils/{id_of(klass, gone)}")
    klass.deal()
    monkeypatch.setattr(Journals, "rewrite", rewrite := AsyncMock())
    klass.do("PUT", f"/pupils/{id_of(klass, first)}", name="Оля")
    assert "Оля" in klass.room_of(first).look()["names"]
    rewrite.assert_not_called()

    monkeypatch.setattr(LiveClass, "forget_removed", AsyncMock())  # As if another process had removed her.
    klass.do("DELETE", f"/pupils/{id_of(klass, first)}")
    rewrite.assert_called_once()


def test_a_table_that_the_owner_deletes_is_laid_anew(server, client, klass):
    tokens = klass.fill(2)
    klass.deal()
    gone = klass.room_of(tokens[0]).code
    client.delete(f"/api/owner/rooms/{gone}", headers=bearer(server.owner_secret))
    assert klass.look()["tables"] == []
    assert klass.room_of(tokens[0]).code == klass.room_of(tokens[1]).code != gone


def test_the_wall_follows_each_table_into_its_next_game_and_shows_who_is_stuck_or_away(klass, monkeypatch):
    tokens = klass.fill(2)
    klass.deal(edition=short_edition("jelly"))
    room = klass.room_of(tokens[0], tokens)
    with klass.follow(klass.look()["projector"]) as wall:
        with klass.follow(tokens[0]), klass.follow(tokens[1], extras=False) as elsewhere:
            elsewhere.next()
            wall.when(lambda view: [pupil["here"] for pupil in view["pupils"]] == [True, False])
        wall.when(lambda view: not view["pupils"][0]["here"])
        room.play_out(Random(0))
        [table] = wall.when(lambda view: view["tables"][0]["over"])["tables"]
        assert [seat["score"] for seat in table["seats"]] == room.look()["scores"]
        again = room.ask("POST", "/again", tokens[1]).json()["code"]
        [table] = wall.when(lambda view: view["tables"][0]["room"] == again)["tables"]
        assert klass.room_of(tokens[0]).code == again and not any(seat["stuck"] for seat in table["seats"])
        monkeypatch.setattr(views, "STUCK_SECONDS", 0)
        wall.when(lambda view: [seat["stuck"] for seat in view["tables"][0]["seats"]] == [True, False])


@pytest.mark.parametrize("game", ["jelly", "ice"])
def test_the_pooled_casts_are_the_chances_that_the_players_were_shown_and_what_they_caught(klass, game):
    tokens = klass.fill(2)
    klass.deal(game, short_edition(game, 12))
    rng, chances, caught = Random(1), [], 0
    for _ in range(2):
        room = klass.room_of(tokens[0], tokens)
        while not (shown := room.look(room.look()["seat"]))["over"]:
            move = rng.choice(shown["coach"]["suggested"][:1] or shown["moves"])
            after = room.move(shown["seat"], move)
            if move != "throw" and (chance := shown["coach"]["chances"].get(move)):
                hits, ways = map(int, chance["fraction"].split("/"))
                chances.append(hits / ways)
            caught += sum(after["scores"]) > sum(shown["scores"])
        room.ask("POST", "/again", tokens[0])
    casts = klass.do("GET", "/casts", klass.look()["projector"])
    assert caught and casts["whole"] == {
        "tries": len(chances),
        # To a tenth. A sum that lies just between two may be rounded either way.
        "expected": pytest.approx(sum(chances), abs=0.0501),
        "caught": caught,
    }
    assert casts["bands"][-1]["tries"] == sum(chance >= 0.8 for chance in chances)
    column = "At the tables: " + {"jelly": "caught", "ice": "holes with fish"}[game]
    assert sum(int(row[column]) for row in klass.sheet()) == caught


# Taking away


def test_the_sheet_has_a_row_for_each_pupil_and_a_name_is_always_text(klass):
    plain = ["Оля", 'Zoe "Z", Lee; =1+1', "Mark", "Pupil 3"]
    risky = [
        "=1+1",
        "+1",
        "-1",
        "@SUM(A1)",
        "007",
        "1/2",
        "＝1",
        '"=1',
        "'x",
    ]
    for name in plain + risky:
        klass.join(name)
    assert [row["Name"] for row in klass.sheet()] == plain + [f"'{name}" for name in risky]
    answer = klass.ask("GET", "/results.csv", klass.teacher)
    assert answer.headers["content-type"] == "text/csv; charset=utf-8"


@pytest.mark.parametrize(
    ("query", "delimiter", "name", "sure", "nothing"),
    [
        ("", ",", "Name", "Sure", "0.0"),
        ("?lang=uk", ";", "Ім’я", "Напевно", "0,0"),
        ("?lang=ru", ";", "Имя", "Наверняка", "0,0"),
        ("?lang=en&decimal=comma", ";", "Name", "Sure", "0,0"),
    ],
)
def test_the_sheet_is_written_as_the_languages_spreadsheet_reads_it(
    klass, query, delimiter, name, sure, nothing
):
    olya, _ = klass.join("Оля", animal="fox"), klass.join("Max")
    klass.lead(lesson="5-7", step="night", real_dice=True)
    klass.vote(olya, "night", "sure")
    klass.lead(step="fives")
    for face in (5, 6, 6, 1):
        klass.throw(olya, "fives", dice=[face])
    klass.deal()
    hers, his = klass.sheet(query, delimiter)
    assert (hers[name], his[name]) == ("Оля", "Max")
    assert [*hers.values()][2:14] == [sure, "4", "3", "1", "0", "0", "0", "1", "2", "0", nothing, "0"]
    assert [*his.values()][2:5] == ["", "0", "0"]
