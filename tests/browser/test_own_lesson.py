"""A teacher's own question and her own lesson, in real browsers."""

from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child
from tests.browser.driving import button, downloaded, remember, says
from tests.server.classes import Class
from tests.server.clients import Client, eventually
from ulov.classroom.lessons.own import open_file

ASK, ANSWERS = "Is <b>{ $x }</b> lucky?", ["__proto__", "=1+1"]


def choose(page, name):
    page.get_by_role("dialog").get_by_role("radio", name=name, exact=True).check()


def test_she_asks_about_a_cast_and_in_her_own_words_and_keeps_the_lesson(device, server):
    with Client(server) as client:
        klass = Class(client)
        desk, pupil = device("tablet"), device("phone")
        pupil.goto(f"{server.url}/#/class/{klass.code}")
        pupil.locator("[type=submit]").tap()
        says(pupil, "class-welcome")
        remember(desk, "classes", [{"code": klass.code, "teacher": klass.teacher}])
        desk.goto(f"{server.url}/#/class/{klass.code}/teacher")

        desk.tap("[data-own-question]")
        choose(desk, "After five misses")
        expect(desk.locator("[data-solution=same] [data-myth=due]")).to_contain_text("Bigger")
        desk.tap("[data-step-done]")
        expect(pupil.locator("[data-run] [data-jar=false]")).to_have_count(5)
        desk.tap("[data-throw-cast]")
        pupil.wait_for_selector("[data-thrown]")

        desk.tap("[data-own-question]")
        choose(desk, "My own words")
        desk.get_by_label("The question").fill(ASK)
        choose(desk, "My own")
        for number, answer in enumerate(ANSWERS, 1):
            desk.get_by_role("textbox", name=f"Answer {number}").fill(answer)
        desk.reload()
        desk.tap("[data-own-question]")
        desk.tap("[data-step-done]")
        expect(pupil.locator("[data-says]")).to_contain_text(ASK)
        expect(pupil.locator("[data-answer]")).to_have_text(ANSWERS)
        assert_fit_for_a_child(pupil)
        pupil.tap("[data-answer='__proto__']")
        desk.wait_for_selector("[data-answer='__proto__'][data-votes='1']")
        button(desk, "Show the votes").tap()
        expect(desk.locator("[data-onward]")).to_have_text("Next")
        desk.tap("[data-onward]")

        desk.tap("[data-keep-lesson]")
        expect(desk.locator("[data-own-step]")).to_have_count(3)
        expect(desk.locator("[data-own-step]").last).to_contain_text(ASK)
        desk.get_by_label("The lesson’s title").fill(" Lucky  tags ")
        desk.tap("[data-lesson-done]")
        desk.wait_for_selector("[data-edit-lesson]")
        klass.lead(step="gather")
        desk.goto(f"{server.url}/#/class/{klass.code}/teacher")
        desk.get_by_role("radio", name="Lucky tags").check()
        desk.wait_for_selector(".tile.chosen:has-text('Lucky tags')")
        eventually(lambda: klass.look()["lesson"]["title"] == "Lucky tags")

        editor = desk.context.new_page()
        editor.goto(f"{server.url}/#/class/edit/{klass.look()['lesson']['kept_as']['id']}")
        editor.get_by_label("The lesson’s title").fill("Luck")
        eventually(lambda: klass.look()["lesson"]["title"] == "Luck")
        desk.tap("[data-onward]")
        pupil.wait_for_selector("[data-run]")
        editor.locator("[data-own-step] [data-drop]").first.tap()
        desk.tap("[data-changed] button")
        pupil.wait_for_selector("[data-thrown]")
        expect(desk.locator("[data-changed]")).to_have_count(0)
        klass.do("DELETE")


def test_she_changes_our_lesson_passes_it_on_and_teaches_it_on_one_projector(
    device, server, tmp_path, console_errors
):
    console_errors.expect("422")
    page = device("phone")
    page.goto(f"{server.url}/#/class")
    page.tap("[data-new-lesson]")
    page.tap("[data-start-from='5-7']")
    page.get_by_label("The lesson’s title").fill("Torn nets")
    page.focus("[data-move='whale -1']")
    for _ in range(2):
        page.keyboard.press("Enter")
    page.tap("[data-drop=rain]")
    page.tap("[data-add-step='0']")
    choose(page, "Throws")
    choose(page, "Torn net")
    page.get_by_role("group", name="Dice").get_by_role("button").last.tap()
    page.tap("[data-step-done]")
    expect(page.locator("[data-part='0'] [data-own-step]")).to_have_count(3)
    page.reload()
    saved = downloaded(page, "Save as a file", tmp_path)
    lesson = open_file(saved.read_bytes())
    whale, night, throws = lesson.activities[0].steps
    assert (saved.name, whale.name, night.name) == ("ulov-lesson-torn-nets.toml", "whale", "night")
    assert vars(throws.cast) == {"rule": "torn", "dice": 2, "size": 5}

    hers = device("tablet")
    hers.goto(page.url.replace("class/edit", "lab/teacher"))
    expect(hers.get_by_role("main")).to_contain_text("not kept in this browser")
    hers.goto(f"{server.url}/#/class")
    (faulty := tmp_path / "faulty.toml").write_bytes(saved.read_bytes().replace(b'"torn"', b'"worn"'))
    hers.set_input_files("[data-open-lesson] + input", faulty)
    expect(hers.get_by_role("dialog")).to_contain_text("Part 1, step 3")
    hers.keyboard.press("Escape")
    hers.set_input_files("[data-open-lesson] + input", saved)
    hers.tap("[data-lesson-done]")
    hers.tap("[data-to$='/whale']")
    for _ in range(2):
        button(hers, "Next").tap()
        hers.wait_for_selector("[data-board=class-ask-night], [data-board=class-throw-cast]")
    for count, faces in enumerate([(1, 6), (2, 5)], 1):
        for face in faces:
            hers.tap(f"[data-side='{face}']")
        hers.wait_for_selector(f"[data-throws='{count}']")
    expect(hers.locator("[data-throws] li", has_text="Caught")).to_have_text("Caught 1")
