"""A class lasts: its name, its roster, its meetings, and how a pupil finds herself again."""

from datetime import date

import pytest

from tests.server.classes import Calendar, Class
from tests.server.clients import bearer

NAMES = ["Оля", "Max", "Zośka"]


@pytest.fixture
def calendar(monkeypatch):
    return Calendar(monkeypatch)


@pytest.fixture
def klass(client, calendar):
    klass = Class(client, name=" 2-Б ")
    klass.do("POST", "/roster", names=NAMES)
    return klass


def refusal(answer):
    assert not answer.is_success
    return answer.json()["code"]


def test_a_class_has_a_name_that_the_owner_sees_too(server, client, klass):
    assert klass.look()["name"] == "2-Б"
    klass.do("PUT", "/name", name="3a")
    listed = client.get("/api/owner/classes", headers=bearer(server.owner_secret)).json()
    assert {each["code"]: each["name"] for each in listed}[klass.code] == klass.look()["name"] == "3a"


@pytest.mark.parametrize("name", ["", "  ", "a" * 31])
def test_a_name_has_one_to_thirty_characters(client, name):
    assert refusal(client.post("/api/classes", json={"name": name})) == "name-length-out-of-range"


def test_a_roster_that_is_given_again_adds_only_those_who_are_missing(klass):
    klass.do("POST", "/roster", names=["оля", "Max", "Оля", "Ola"])
    assert [*klass.roll()] == [*NAMES, "Оля (2)", "Ola"]
    too_many = klass.ask("POST", "/roster", klass.teacher, names=[f"Child {n}" for n in range(36)])
    assert (refusal(too_many), len(klass.look()["pupils"])) == ("roster-too-long", 5)


def test_next_week_she_finds_herself_with_one_tap_and_last_weeks_tablet_is_nobody(klass, calendar):
    old = klass.arrive("Оля")
    klass.lead(lesson="8-10", step="still")
    klass.vote(old, "still", "bigger")
    her = klass.view(old)["you"]
    calendar.skip(days=7)
    assert refusal(klass.vote(old, "still", "same")) == "meeting-is-over"
    klass.lead(lesson="8-10", step="still")
    assert (klass.view(old)["type"], klass.view(old)["was"]) == ("stranger", her["id"])
    new = klass.arrive("Оля")
    assert (klass.view(new)["you"], klass.view(new)["vote"]) == (her, None)
    assert refusal(klass.ask("GET", "/view", old)) == "class-wrong-token"
    klass.vote(new, "still", "same")
    first, second = klass.do("GET", "/results")["sections"]
    assert (date.fromisoformat(second["day"]) - date.fromisoformat(first["day"])).days == 7
    assert [each["steps"][0]["votes"] for each in (first, second)] == [[1, 0, 0], [0, 1, 0]]
    assert [pupil["came"] for pupil in second["pupils"]] == [True, False, False]


@pytest.mark.parametrize("why", ["over", "door", "end"])
def test_the_code_shows_no_name_and_lets_nobody_in_outside_an_open_meeting(klass, calendar, why):
    her = klass.roll()["Оля"]
    if why == "over":
        calendar.skip(hours=4)
    else:
        klass.lead(**{"door_open": False} if why == "door" else {"step": "end"})
    seen = klass.ask("GET", "/view")
    assert not [name for name in ("2-Б", *NAMES) if name in seen.text]
    assert klass.ask("POST", "/arrivals", id="mine", pupil=her).status_code == 409


def test_hidden_names_are_not_on_the_roll(klass):
    klass.lead(names_hidden=True)
    assert [each["name"] for each in klass.ask("GET", "/view").json()["roll"]] == [None] * 3


def test_a_stranger_who_joins_after_a_meeting_does_not_open_the_roll(klass, calendar):
    calendar.skip(days=1)
    assert klass.view(klass.join("Somebody"))["roll"] == []


def test_a_meeting_lasts_while_anything_is_done_in_it(klass, calendar):
    pupil = klass.arrive("Max")
    klass.lead(lesson="8-10", step="totals")
    for _ in range(4):
        calendar.skip(hours=2)
        assert klass.throw(pupil, "totals").is_success
    assert len(klass.look()["meetings"]) == 1


def test_a_meeting_that_was_only_prepared_gives_way_and_keeps_its_lesson(klass, calendar):
    klass.lead(lesson="5-7")
    calendar.skip(days=1)
    before = klass.look()["met_at"]
    for _ in range(2):
        klass.do("POST", "/meetings", after=before)
        klass.arrive(next(iter(klass.roll())))
    seen = klass.look()
    assert (seen["lesson"]["name"], seen["meetings"], [*klass.roll()]) == ("5-7", [], ["Zośka"])


def test_nobody_can_tap_a_pupil_who_has_come_but_a_wrong_tap_can_be_given_back(klass):
    her = klass.roll()["Оля"]
    wrong, retry = (klass.ask("POST", "/arrivals", id="first", pupil=her).json()["token"] for _ in range(2))
    assert wrong == retry
    assert refusal(klass.ask("POST", "/arrivals", id="second", pupil=her)) == "pupil-has-come"
    klass.do("DELETE", "/arrivals", wrong)
    right = klass.arrive("Оля")
    klass.lead(lesson="8-10", step="still")
    klass.vote(right, "still", "same")
    assert refusal(klass.ask("DELETE", "/arrivals", right)) == "pupil-has-begun"


def test_a_device_that_waits_sees_the_roll_shrink(klass):
    with klass.follow(None) as live:
        assert len(live.until(type="stranger")["roll"]) == 3
        klass.arrive("Max")
        assert len(live.until(rev=klass.look()["rev"])["roll"]) == 2


def test_only_those_who_came_are_dealt_and_shown_and_old_tables_still_count(klass, calendar):
    tokens = [klass.arrive(name) for name in NAMES[:2]]
    klass.deal()
    assert len(klass.room_of(tokens[0]).look()["names"]) == 2
    assert len(klass.view(klass.look()["projector"])["pupils"]) == 2
    calendar.skip(days=7)
    klass.meet()
    assert refusal(klass.ask("POST", "/seat", klass.arrive("Оля"))) == "class-moved-on"
    assert [len(each["tables"]) for each in klass.do("GET", "/results")["sections"]] == [1]


def test_a_lessons_tables_wait_for_their_own_deal_and_the_lesson_goes_on(klass):
    pupil = klass.arrive("Оля")
    klass.deal()
    klass.lead(lesson={"activities": [{"steps": [{"kind": "tables", "game": "ice"}]}]})
    [[step]] = [each["steps"] for each in klass.look()["lesson"]["activities"]]
    klass.lead(step=step["name"])
    assert (klass.view(pupil)["deal"], klass.look()["tables"]) == (0, [])
    klass.deal("ice", "pond")
    assert (klass.view(pupil)["deal"], klass.view(pupil)["step"]) == (2, step)


def test_her_question_follows_the_step_and_keeps_its_votes_over_a_restart(server, klass):
    pupil = klass.arrive("Оля")
    klass.lead(lesson="8-10", step="likelier")
    question = {
        "kind": "vote",
        "ask": "Heads again?",
        "answers": ["Yes", "No", "Can't tell"],
        "right": "can't TELL",
    }
    for _ in range(2):
        klass.do("POST", "/steps", id="once", step=question)
    own = klass.look()["step"]["name"]
    assert [step["name"] for step in klass.look()["lesson"]["activities"][-1]["steps"]] == [
        "likelier",
        own,
        "still",
    ]
    assert klass.vote(pupil, own, "Yes").json()["step"]["right"] == ""
    assert klass.add_step(**question)["name"] != own
    klass.meet()
    server.restart()
    [section] = klass.do("GET", "/results")["sections"]
    assert (section["lesson"]["name"], section["pupils"][0]["votes"][own]["mark"]) == ("8-10", "wrong")


def test_only_the_teacher_is_told_who_has_finished_an_experiment(klass):
    pupil = klass.arrive("Max")
    klass.lead(lesson="8-10", step="lab-due")
    assert klass.do("POST", "/finishes", pupil, id="f", step="lab-due")["has_finished"]
    projector = klass.view(klass.look()["projector"])
    assert (projector["done"], ["done" in row for row in projector["pupils"]]) == (1, [False])
    assert [row["done"] for row in klass.look()["pupils"]] == [False, True, False]


def test_a_device_whose_answer_was_lost_gets_its_place_back_but_none_that_it_never_had(klass, calendar):
    assert refusal(klass.ask("POST", "/arrivals", id="mine")) == "no-such-pupil"
    token = klass.ask("POST", "/arrivals", id="mine", pupil=klass.roll()["Max"]).json()["token"]
    assert klass.ask("POST", "/arrivals", id="mine").json()["token"] == token
    calendar.skip(days=7)
    klass.meet()
    assert refusal(klass.ask("POST", "/arrivals", id="mine")) == "no-such-pupil"


def test_the_projector_shows_who_is_awaited_only_while_the_class_comes_in(klass):
    klass.arrive("Max")
    projector = klass.look()["projector"]
    assert [each["name"] for each in klass.view(projector)["awaited"]] == ["Оля", "Zośka"]
    klass.lead(names_hidden=True)
    assert [each["name"] for each in klass.view(projector)["awaited"]] == [None, None]
    klass.lead(lesson="8-10", step="still")
    assert klass.view(projector)["awaited"] == []


def test_the_owners_list_has_the_last_meeting_in_which_anything_was_done(server, client, klass, calendar):
    def last_met():
        listed = client.get("/api/owner/classes", headers=bearer(server.owner_secret)).json()
        return next(each["last_met"] for each in listed if each["code"] == klass.code)

    klass.arrive("Max")
    assert last_met() is None
    klass.deal()
    first = klass.look()["met_at"]
    calendar.skip(days=7)
    klass.meet()
    assert last_met() == first


def test_a_new_version_of_her_lesson_keeps_the_class_s_place_and_results(klass):
    def teach(*asks, id="own-1"):
        steps = [{"kind": "vote", "ask": ask, "answers": ["a", "b"]} for ask in asks]
        klass.lead(lesson={"activities": [{"steps": steps}], "kept_as": {"id": id, "at": len(asks)}})
        return [step["name"] for step in klass.look()["lesson"]["activities"][0]["steps"]]

    first, second, _ = teach("One?", "Tow?", "Three?")
    klass.lead(step=first)
    klass.vote(klass.arrive("Max"), first, "a")
    klass.lead(step=second)
    mended = teach("One?", "Two?", "Three?", "Four?")[1]
    assert klass.look()["step"]["name"] == mended != second
    assert klass.sheet()[1]["One?"] == "a"
    klass.meet()
    teach("Zero?", "One?", "Two?", "Three?", "Four?")
    assert klass.look()["resume"] == mended
    teach("One?", "Two?", "Three?", id="own-2")
    assert klass.look()["resume"] is None


def test_one_meeting_has_room_for_so_many_steps_of_her_own(klass, monkeypatch):
    monkeypatch.setattr("ulov.service.classes.leading.MOST_OWN_STEPS", 2)
    steps = [{"kind": "vote", "ask": f"Question {n}?", "answers": ["Yes", "No"]} for n in range(3)]
    for step in steps[:2]:
        klass.add_step(**step)
    assert refusal(klass.ask("POST", "/steps", klass.teacher, id="last", step=steps[2])) == "meeting-too-long"
    step = klass.look()["step"]
    klass.vote(klass.arrive("Max"), step["name"], step["answers"][0]).raise_for_status()
    klass.meet()
    klass.add_step(**steps[2])


@pytest.mark.parametrize(
    ("steps", "lesson", "resume"),
    [
        (["little-pond"], "promise", "little-pond"),
        (["little-pond", "end"], "promise", "little-pond"),
        (["little-pond", "pond-holes"], "promise", "torn-handfuls"),
        (["promise-catches"], None, None),
    ],
)
def test_a_lesson_that_the_bell_cut_off_goes_on_at_the_next_meeting(klass, calendar, steps, lesson, resume):
    klass.arrive("Max")
    klass.lead(lesson="promise", step="little-pond")
    klass.deal()
    for step in steps:
        klass.lead(step=step)
    assert klass.look()["resume"] == resume
    for _ in range(2):  # Nobody comes to the first.
        calendar.skip(days=1)
        klass.meet()
        seen = klass.look()
        assert (seen["stage"]["lesson"], seen["resume"], seen["step"]["name"]) == (lesson, resume, "gather")
    klass.lead(lesson="sleepy")
    assert klass.look()["resume"] is None


def test_a_pupil_was_not_absent_from_a_meeting_before_she_joined_the_class(klass, calendar):
    for newcomer in ("Nina", "Omar"):
        klass.lead(lesson="8-10", step="still")
        klass.vote(klass.arrive("Max"), "still", "same")
        calendar.skip(days=7)
        klass.do("POST", "/roster", names=[newcomer])
    term = klass.do("GET", "/results")["term"]
    assert [(each["meetings"], each["missed"]) for each in term] == [(0, 2), (2, 0), (0, 2), (0, 1), (0, 0)]
    nina = klass.sheet()[3]
    assert [cell for title, cell in nina.items() if title.endswith(": Present")] == ["", "0"]
    assert [cell for title, cell in nina.items() if title.endswith(": mark")] == ["", "Absent"]
    assert len(klass.do("GET", "/pupils/4/lessons")) == 1


def test_the_teacher_takes_back_what_another_child_did_in_a_pupils_place(klass, calendar):
    klass.lead(lesson="8-10", step="still")
    klass.vote(klass.arrive("Max"), "still", "same")
    calendar.skip(days=7)
    klass.lead(lesson="8-10", step="still")
    by_mistake = klass.arrive("Max")
    klass.vote(by_mistake, "still", "bigger")
    for _ in range(2):
        klass.do("DELETE", "/pupils/2/arrival")
    assert refusal(klass.vote(by_mistake, "still", "bigger")) == "class-wrong-token"
    assert ([*klass.roll()], klass.look()["beliefs"]) == (NAMES, [])
    assert [(each["meetings"], each["right"]) for each in klass.do("GET", "/results")["term"]][1] == (1, 1)
    assert klass.view(klass.arrive("Max"))["vote"] is None


def test_only_a_meeting_to_which_nobody_has_come_can_be_put_off(klass):
    klass.lead(lesson="5-7")
    klass.do("DELETE", "/meetings")
    assert (klass.roll(), klass.look()["is_meeting"]) == ({}, False)
    klass.meet()
    klass.arrive("Max")
    klass.do("DELETE", "/meetings")
    assert (klass.look()["is_meeting"], klass.look()["lesson"]["name"]) == (True, "5-7")


def test_a_name_that_could_be_a_date_stays_text_in_the_csv(klass):
    klass.do("POST", "/roster", names=["May 2", "Jan 2", "Max 2", "May"])
    assert [row["Name"] for row in klass.sheet()][3:] == ["'May 2", "'Jan 2", "Max 2", "May"]
