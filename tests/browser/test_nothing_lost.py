"""Whatever somebody made or chose is as she left it."""

import json

from playwright.sync_api import expect

from tests.browser.driving import (
    NEXT_TAP,
    OVER,
    TABLE,
    button,
    downloaded,
    follow_the_hand,
    make_moves,
    open_room,
    own_editions,
    says,
    short_edition,
    wait_for_turn,
)
from tests.browser.hands import Hands, middle
from tests.browser.jelly_rooms import first_hunt, open_record
from tests.browser.jelly_taps import tap


def choose_for_seat(page, seat, *choices):
    page.tap(f"[data-seat='{seat}']")
    for choice in choices:
        page.get_by_role("dialog").get_by_role("radio", name=choice).check()
    button(page, "Done").tap()


def test_the_set_up_outlasts_a_look_elsewhere_and_a_colour_changes_only_the_colour(device, server):
    page = device()
    page.goto(f"{server.url}/#/new/ice")
    button(page, "Add a player").tap()
    page.get_by_role("dialog").get_by_role("radio", name="A robot").check()
    button(page, "Done").tap()
    page.get_by_role("radio", name="Buddy\u00a02").check()
    choose_for_seat(page, 0, "Violet")
    page.get_by_role("radio", name="Classic").check()
    button(page, "Show me").tap()
    page.wait_for_selector(TABLE)
    page.go_back()
    page.reload()
    for name in ("Buddy\u00a02", "Classic"):
        expect(page.get_by_role("radio", name=name)).to_be_checked()

    button(page, "Rules").tap()
    expect(page.get_by_role("dialog")).to_contain_text("The drop")
    button(page, "Close").tap()
    page.get_by_role("radio", name="Little pond").check()
    button(page, "Rules").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Each fish is 1 point")
    assert not {"frozen", "melted", "big", "drop:"} & set(
        page.inner_text("dialog").lower().replace(".", " ").split()
    )
    button(page, "Close").tap()

    button(page, "Play").tap()
    button(page, "Pause").tap()
    button(page, "Settings").tap()
    page.get_by_role("radio", name="Українська").check()
    expect(page.locator("dialog li bdi").nth(1)).not_to_have_text("Plum")


def test_a_file_keeps_colours_and_habits_and_its_replay_outlasts_a_reload(device, server, tmp_path):
    page, habits = device(), {"little": True, "coach": "numbers", "adds": False}
    seats = [{"name": "Оля", "colour": "lime"}, {"name": "Max", "colour": "rose"}]
    open_room(page, server.url, {"lime": habits}, game="ice", edition=short_edition("ice", 2), seats=seats)
    make_moves(page, 2)
    button(page, "Pause").tap()
    record = downloaded(page, "Save as a file", tmp_path)

    other = device()
    other.goto(f"{server.url}/#/review")
    other.set_input_files("input[type=file]", record)
    button(other, "Watch").tap()
    other.reload()
    button(other, "Back").tap()
    button(other, "Go on playing").tap()
    wait_for_turn(other)
    (room,) = json.loads(other.evaluate("localStorage['ulov.server-rooms']"))["data"]
    assert room["habits"] == {"lime": habits}
    assert "--seat-lime" in other.get_attribute("[data-figure='0']", "style")
    follow_the_hand(other)
    other.wait_for_selector(OVER)
    button(other, "Look back").tap()
    button(other, "Watch").tap()
    button(other, "To the end").tap()
    other.wait_for_selector("[data-says^=ending-][data-says*=winner]")


def test_the_question_is_the_rules_own_and_outlasts_a_reload(device, server):
    page, hunt = device(), first_hunt(["pink", "pink", "pink"], "pink-7", "cast pink-7 2 0", catch="exact")
    open_record(page, server.url, hunt, {"red": {"adds": True}}, bots=1)
    tap(page, "main")
    says(page, "jelly-add-ask-exact")
    dice = page.eval_on_selector_all("[data-face]", "all => all.map((die) => +die.dataset.face)")
    page.reload()
    says(page, "jelly-add-ask-exact")
    page.tap(f'[data-tap="answer {7 if sum(dice) == 7 else 0}"]')
    page.wait_for_selector(NEXT_TAP)
    assert page.inner_text('[data-spot="jar 0"]') == str(int(sum(dice) == 7))
    page.reload()
    page.wait_for_selector(NEXT_TAP)


def test_an_experiment_goes_on_where_it_was_left(device, server):
    page = device()
    for place, line in (
        ("seven", "lab-seven-left"),
        ("exact", "lab-contest-ten"),
        ("free", "lab-free-tally"),
    ):
        page.goto(f"{server.url}/#/lab/{place}")
        while (
            page.wait_for_selector("[data-busy=false]")
            and page.get_attribute("[data-says]", "data-says") != line
        ):
            page.tap("[data-suggested]")
        seen = page.inner_text(".board"), page.locator(".found, [data-jar=true]").count()
        page.reload()
        page.go_back()
        page.go_forward()
        page.wait_for_selector("[data-busy=false]")
        assert (page.inner_text(".board"), page.locator(".found, [data-jar=true]").count()) == seen


def test_the_teachers_answers_are_shown_on_request(device, server):
    page = device()
    page.goto(f"{server.url}/#/lab/teacher/5-7")
    expect(page.get_by_role("main")).to_contain_text("Which sides catch the 4?")
    expect(page.get_by_role("main")).not_to_contain_text("4, 5 and 6")
    page.get_by_role("switch", name="Show the answers").first.tap()
    expect(page.get_by_role("main")).to_contain_text("4, 5 and 6")


def test_one_edition_changed_in_two_tabs_is_kept_twice_and_a_stroke_is_undone_as_one(device, server):
    page = device()
    own_editions(page, {**short_edition("ice"), "board": "A A B B\n. . . .\n"})
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(f"{server.url}/#/workshop/own-ice")
        tab.wait_for_selector("[data-place]")
    page.bring_to_front()
    Hands(page).swipe(middle(page, "[data-place=a2]"), middle(page, "[data-place=d2]"))
    expect(page.locator("[data-place$='2']")).to_have_text(["C"] * 4)
    other.wait_for_function("() => JSON.stringify(localStorage).includes('C C C C')")
    other.tap("[data-place=a2]")
    expect(other.get_by_label("Name")).to_have_value("Short 2")

    button(page, "Back").tap()
    expect(page.locator("li bdi")).to_have_text(["Short 2", "Short"])
    page.go_back()
    page.wait_for_selector("[data-place]")
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'z', code: 'KeyY', ctrlKey: true }))")
    expect(page.locator("[data-place$='2']")).to_have_text([""] * 4)


def test_the_edition_in_a_link_is_the_one_that_is_set_up(device, server):
    page = device()
    page.goto(f"{server.url}/#/new/ice/classic")
    page.get_by_role("radio", name="Little pond").check()
    page.reload()
    expect(page.get_by_role("radio", name="Little pond")).to_be_checked()
    button(page, "Back").tap()
    page.goto(f"{server.url}/#/new/ice/classic")
    expect(page.get_by_role("radio", name="Classic")).to_be_checked()
