"""The unit in real browsers: a check, an experiment at a pupil's own pace, and a game inside a lesson."""

from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.driving import TABLE, button, remember, says
from tests.browser.facts import with_children
from tests.browser.test_class import at_step, come_in
from tests.server.classes import Class
from tests.server.clients import Client


def at_desk(page, server, klass):
    remember(page, "classes", [{"code": klass.code, "teacher": klass.teacher}])
    page.goto(f"{server.url}/#/class/{klass.code}/teacher")
    return page


def tap_until(page, line):
    while (
        page.wait_for_selector("[data-busy=false]") and page.get_attribute("[data-says]", "data-says") != line
    ):
        page.tap("[data-suggested]")


def test_the_yellow_button_leads_through_a_check_into_the_lesson_and_deals_a_lessons_game(device, server):
    with Client(server) as client:
        klass = Class(client)
        tokens, teacher = klass.fill(3), at_desk(device("desktop"), server, klass)
        teacher.locator("[type=radio][value=before-5-7]").check()
        for step in ("easier", "rare", "side", "too-big", "misses"):
            teacher.locator("[data-onward]").tap()
            at_step(f"before-5-7-{step}", teacher)
            assert klass.vote(tokens[0], f"before-5-7-{step}", klass.look()["step"]["answers"][0]).is_success
            assert klass.view(tokens[0])["shown"] == "nothing"
        button(teacher, "Next").tap()
        button(teacher, "Start lesson 1").tap()
        at_step("easier", teacher)
        klass.lead(step="gather")
        expect(teacher.locator("[data-next]")).to_have_attribute("data-next", "pictures")
        assert_fit_for_a_child(teacher)

        klass.lead(lesson="promise", step="little-pond")
        teacher.wait_for_selector("[data-awaits=ice]")
        button(teacher, "Deal the tables").tap()
        button(teacher, "Pool the casts").wait_for()
        assert klass.room_of(tokens[0]).look()["game"] == "ice"
        button(teacher, "Pool the casts").tap()
        button(teacher, "Next").tap()
        at_step("torn-handfuls", teacher)
        teacher.close()
        klass.do("DELETE")


def test_a_pupil_keeps_her_place_in_an_experiment_and_its_star_is_not_another_childs(device, server):
    with Client(server) as client:
        klass, page = Class(client, lesson="sleepy"), device("phone")
        with_children(page, {"id": "olya", "name": "Оля"})
        at_step("gather", come_in(page, f"{server.url}/#/class/{klass.code}", "Max"))
        klass.lead(step="lab-sleepy")
        tap_until(page, "lab-due-result")
        chart = page.locator(".board").text_content()
        klass.lead(paused=True)
        page.reload()
        page.wait_for_selector("dialog [data-paused]")
        klass.lead(paused=False)
        says(page, "lab-due-result")
        assert page.locator(".board").text_content() == chart
        assert klass.look()["done"] == 0

        tap_until(page, "unit-finished")
        assert_fit_for_a_child(page)
        assert klass.look()["done"] == 1
        assert "lab-due" not in page.evaluate("JSON.stringify(localStorage)")
        page.tap("[data-answer=free]")
        says(page, "lab-free-choose")
        expect(page.locator("[data-tag]")).to_have_text("Max")
        button(page, "Back").tap()
        says(page, "unit-finished")

        klass.do("DELETE", "/steps/lab-sleepy")
        says(page, "lab-due-meet")
        saved = page.evaluate("localStorage['ulov.classes']")  # As if she had come in under her own name.
        hers = saved.replace('"profile":null', '"profile":"olya"')
        page.evaluate("hers => localStorage['ulov.classes'] = hers", hers)
        page.reload()
        tap_until(page, "unit-finished")
        assert "lab-due" in page.evaluate("JSON.stringify(localStorage)")
        klass.lead(step="quick-hunt")
        says(page, "class-look")
        klass.deal()
        page.wait_for_selector(f"{TABLE}[data-you]")
        page.close()
        klass.do("DELETE")
