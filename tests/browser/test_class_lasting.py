"""A class lasts: its name and roster on the desk, and the roll on one tablet that serves two classes."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.driving import button, remember, says
from tests.browser.facts import with_children
from tests.browser.test_class import at_step, class_of, hand_on
from tests.browser.voyaging import answer, go_on, in_phase, puzzles_of
from tests.server.classes import Calendar, Class
from tests.server.clients import Client

PASTED = "Class 2B\nNo\tSurname\tFirst name\n1\tКоваль\tОля\n\n2\tSmith\tMax\n3\tNowak\tZośka\n"


def saved_class(page, klass):
    saved = page.evaluate("JSON.parse(localStorage['ulov.classes']).data")
    return next(each for each in saved if each["code"] == klass.code)


def test_she_names_a_class_pastes_its_roster_and_finds_it_next_week(device, server, monkeypatch):
    calendar, teacher = Calendar(monkeypatch), device("desktop")
    teacher.goto(f"{server.url}/#/class")
    teacher.get_by_label("The class’s name").fill("2-Б")
    button(teacher, "Open a class").tap()
    with Client(server) as client:
        klass = class_of(teacher, client)
        teacher.tap("[data-roster]")
        teacher.get_by_role("textbox").fill(PASTED)
        teacher.wait_for_selector("[data-preview='3']")
        assert_fit_for_a_child(teacher)
        teacher.tap("[data-enrol]")
        expect(teacher.locator("[data-pupil] [data-name]")).to_have_text(["Оля", "Max", "Zośka"])
        klass.lead(lesson="8-10", step="still")
        klass.vote(klass.arrive("Max"), "still", "same")
        calendar.skip(days=7)
        teacher.wait_for_selector("[data-meeting='1']")
        button(teacher, "Back").tap()
        expect(teacher.locator("[data-class]")).to_have_text(re.compile("2-Б\\s+Last meeting"))
        teacher.tap("[data-class]")
        assert klass.roll() == {}
        teacher.tap("[data-begin]")
        teacher.wait_for_selector("[data-qr], [data-code]")
        assert ([*klass.roll()], teacher.title()) == (["Оля", "Max", "Zośka"], "2-Б")
        assert not re.search(
            "2-Б|Оля|Коваль", teacher.evaluate("JSON.stringify([localStorage, sessionStorage])")
        )
        teacher.goto(f"{server.url}/#/lab/teacher/5-7")
        button(teacher, "Teach it with devices").tap()
        teacher.tap("dialog [data-class]")
        at_step("gather", teacher)
        assert klass.look()["lesson"]["name"] == "5-7"
        teacher.close()
        klass.do("DELETE")


def test_a_tablet_gets_from_class_to_class_and_week_to_week_with_no_typing(
    device, server, monkeypatch, console_errors
):
    calendar, tablet = Calendar(monkeypatch), device()
    with_children(tablet, {"id": "olya", "name": "оля"})
    with Client(server) as client:
        first, second = Class(client, name="2A"), Class(client, name="2B")
        first.do("POST", "/roster", names=["Max", "Zoe", "Оля"])
        second.do("POST", "/roster", names=["Ivan"])
        tiles = tablet.locator("[data-roll]")
        tablet.goto(f"{server.url}/#/class/{second.code}")
        says(tablet, "roll-find")
        tablet.goto(f"{server.url}/#/class/{first.code}")
        button(tablet, "Max").tap()  # By mistake.
        hand_on(tablet)
        expect(tiles).to_have_count(3)
        place = button(tablet, "Оля").bounding_box()
        first.arrive("Max")
        tablet.wait_for_selector("[data-roll='1'][data-came=true]")
        assert button(tablet, "Оля").bounding_box() == place
        button(tablet, "Оля").tap()
        at_step("gather", tablet)
        assert saved_class(tablet, first)["profile"] == "olya"

        calendar.skip(hours=1)
        first.lead(step="end")
        second.meet()
        tablet.route("**/arrivals", lambda route: (route.fetch(), route.abort()))
        button(tablet, "Ivan").tap()
        tablet.wait_for_selector("#entrance")  # He has come, but the answer is lost.
        tablet.unroute_all(behavior="ignoreErrors")
        tablet.reload()
        expect(tablet.locator("[data-tag]")).to_have_text("Ivan")

        calendar.skip(days=7)
        says(tablet, "roll-wait")
        first.meet()
        expect(tiles).to_have_text(["Оля", "Max", "Zoe"])
        other_tab = tablet.context.new_page()
        other_tab.goto(server.url)
        button(other_tab, "Come in").tap()
        button(other_tab, "Zoe").tap()
        expect(tablet.locator("[data-tag]")).to_have_text("Zoe")
        assert saved_class(tablet, first)["profile"] is None
        tablet.close(), other_tab.close()
        first.do("DELETE"), second.do("DELETE")
    console_errors.allow("net::ERR")


def test_the_yellow_button_goes_on_with_yesterdays_lesson_and_no_other_class_calls_the_tablets(
    device, server, monkeypatch
):
    calendar, teacher = Calendar(monkeypatch), device("desktop")
    with_children(teacher, {"id": "olya", "name": "Оля"})
    with Client(server) as client:
        klass = Class(client, lesson="8-10")
        klass.lead(step="still")
        klass.vote(klass.join("Max"), "still", "bigger")
        klass.lead(step="lab-due")
        calendar.skip(days=1)
        prepared = Class(client)
        remember(
            teacher, "classes", [{"code": each.code, "teacher": each.teacher} for each in (klass, prepared)]
        )
        teacher.goto(f"{server.url}/#/class/{klass.code}/teacher")
        teacher.tap("[data-begin]")
        button(teacher, "Continue lesson").tap()
        at_step("lab-due", teacher)
        assert not prepared.look()["is_meeting"]

        with teacher.expect_popup() as opened:
            button(teacher, "Try it").tap()
        before = teacher.evaluate("JSON.stringify(localStorage)")
        in_phase(opened.value, "meet")
        go_on(opened.value, "ask")
        for puzzle in puzzles_of(server.url, "jelly-due"):
            answer(opened.value, puzzle)
        in_phase(opened.value, "done")
        assert opened.value.evaluate("JSON.stringify(localStorage)") == before
        teacher.context.close()
        klass.do("DELETE"), prepared.do("DELETE")
