"""The voyage, from the start page to the grown-up's page."""

from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_a_child, layout_faults
from tests.browser.clock import pass_time
from tests.browser.driving import (
    api,
    button,
    follow_the_hand,
    hold_tokens,
    make_room,
    people,
    remember,
    says,
    send_move,
)
from tests.browser.facts import facts_of, give_facts, with_children
from tests.browser.voyaging import (
    BULB,
    CHILD,
    MAIN,
    answer,
    choose,
    go_on,
    in_phase,
    option_of,
    play_by_the_hints,
    puzzles_of,
    with_a_child,
)
from tests.voyage.own_game import A_CHOICE_ON_THE_ICE, TWO_TURNS
from ulov.voyage.levels import levels


def stars_at(page, stop):
    return page.locator(f"[data-stop={stop}] [data-stars]")


def test_a_newcomer_follows_the_hand_through_a_guided_game_and_back_to_the_map(device, server):
    page = device("phone", "uk")
    page.goto(server.url)
    page.tap("button:has([data-sprite='common/voyage'])")
    page.locator("button[data-face]").first.tap()
    page.tap("[data-age='5']")
    says(page, "voyage-welcome")
    assert_fit_for_a_child(page)
    page.tap(MAIN)
    follow_the_hand(page)
    page.tap("[data-decided] [data-suggested]")
    expect(stars_at(page, "ice-guided-pond")).to_have_attribute("data-stars", "3")
    expect(page.locator("[aria-current=step]")).to_have_attribute("data-stop", "jelly-guided-quick")


def test_levels_are_solved_on_a_phone_with_no_voice(device, server, is_soak):
    """One for each goal, or in a soak all of them."""
    stops = [stop for island in api.get(f"{server.url}/api/voyage").json() for stop in island["stops"]]
    names = [stop["name"] for stop in stops if stop["name"] in levels()]
    solved = (
        names if is_soak else [*{(level.game, level.goal): name for name, level in levels().items()}.values()]
    )
    page = with_a_child(device("phone", "ru"), stars={name: 3 for name in names if name not in solved})
    page.goto(f"{server.url}/#/voyage")
    for name in solved:
        page.tap(f"[data-stop={name}]")
        in_phase(page, "meet")
        assert (layout_faults(page), page.locator("[data-board=zoomed]").count()) == ([], 0), name
        go_on(page, "ask")
        assert page.locator("[data-says] [data-rebus]").count() == 1, name
        assert [answer(page, puzzle) for puzzle in puzzles_of(server.url, name)] == ["ask", "ask", "done"]
        page.tap(MAIN)
    expect(page.locator("[data-stop]:has([data-stars='3'])")).to_have_count(len(names))
    button(page, "Для взрослого").tap()
    expect(page.locator("[data-standing=got] li")).to_have_count(11)
    assert_fit_for_a_child(page)


def test_stars_are_for_choices_outlast_a_reload_and_are_never_taken_away(device, server):
    page = with_a_child(device("sideways"), stars={"jelly-small": 3})
    first, second, third = puzzles_of(server.url, "jelly-luck")
    page.goto(f"{server.url}/#/voyage/jelly-luck")
    in_phase(page, "meet")
    go_on(page, "ask")
    choose(page, first, option_of(first, True))
    says(page, "voyage-luck-unlucky")
    expect(page.locator("[data-stars]")).to_have_attribute("data-stars", "1")
    expect(page.locator("[data-jar=true]")).to_have_count(2 + 1 + 5)
    assert_fit_for_a_child(page)
    go_on(page, "why")
    go_on(page, "ask")
    choose(page, second, option_of(second, False))
    page.reload()
    says(page, "voyage-luck-lucky")
    go_on(page, "why")
    go_on(page, "ask")
    answer(page, second)
    answer(page, third)
    says(page, "voyage-done-some")
    assert_fit_for_a_child(page)

    page.tap("[data-other]")
    in_phase(page, "meet")
    go_on(page, "ask")
    for puzzle in (first, second, third):
        answer(page, puzzle, is_best=False)
        answer(page, puzzle)
    says(page, "voyage-done-none")
    page.tap(MAIN)
    expect(stars_at(page, "jelly-luck")).to_have_attribute("data-stars", "2")
    button(page, "For the grown-up").tap()
    expect(page.locator("[data-standing=met] li")).to_have_attribute("data-idea", "likelier")
    expect(page.locator("[data-try=likelier]")).to_contain_text("was it a bad choice?")


def test_by_keyboard_on_the_ice_the_hand_points_at_the_bulb_and_only_its_last_hint_at_the_answer(
    device, server
):
    page = with_a_child(device("desktop"))
    page.goto(f"{server.url}/#/voyage/ice-steps")
    in_phase(page, "meet")
    page.keyboard.press("Enter")
    in_phase(page, "ask")
    assert page.locator("[data-suggested]").count() == 0
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    says(page, "voyage-why-ice-near")
    page.keyboard.press("Enter")
    expect(page.locator("[data-workings]")).to_contain_text("d2. Steps: 3.")
    assert_fit_for_a_child(page)
    pass_time(page, 16)
    page.tap(f"{BULB}[data-suggested]")
    expect(page.locator("[data-suggested]")).to_have_attribute("data-hole", "c2")


def test_fresh_puzzles_are_on_what_she_has_met_and_clean_rounds_count_once(device, server):
    page = with_a_child(device(), stars={"jelly-never": 1})
    remember(page, "lab", ["due"])
    page.goto(f"{server.url}/#/voyage")
    expect(stars_at(page, "lab-due")).to_have_attribute("data-stars", "1")
    for tapped, standing in (("[data-fresh]", "met"), ("[data-stop=fresh]", "got")):
        with page.expect_response("**/api/voyage/fresh") as asking:
            page.tap(tapped)
        puzzles = asking.value.json()["puzzles"]
        says(page, "voyage-ask-never")
        page.reload()
        in_phase(page, "ask")
        for puzzle in puzzles:
            answer(page, puzzle)
        says(page, "voyage-done-all")
        page.tap("[data-other]")
        button(page, "For the grown-up").tap()
        expect(page.locator(f"[data-standing={standing}] li")).to_have_attribute("data-idea", "sure")
        button(page, "Back").tap()


def test_a_second_childs_ship_goes_by_what_she_herself_has_done(device, server):
    page = device()
    stops = [stop for island in api.get(f"{server.url}/api/voyage").json() for stop in island["stops"]]
    stars = {stop["name"]: 1 for stop in stops if stop["name"] not in ("jelly-guided-quick", "lab-due")}
    with_children(page, {"id": "max", "name": "Max", "colour": "teal"}, CHILD, chosen=1)
    give_facts(page, CHILD["id"], "stars", stars)
    give_facts(page, CHILD["id"], "passed", {"age": 1})
    remember(page, "learned", ["ice", "jelly"])
    remember(page, "lab", ["due"])
    page.goto(f"{server.url}/#/voyage")
    says(page, "voyage-on")
    expect(page.locator("[aria-current=step]")).to_have_attribute("data-stop", "jelly-guided-quick")
    assert page.locator("[data-stop=lab-due] [data-stars='1']").count() == 0


def test_an_address_with_no_level_says_so(device, server, console_errors):
    page = with_a_child(device())
    page.goto(f"{server.url}/#/voyage/atlantis")
    expect(page.locator("main")).to_contain_text("There is no such stop on the map.")
    console_errors.expect("404")


def test_each_kind_of_turn_in_the_hunt_is_played_on_the_table_and_explained(device, server):
    page = with_a_child(device("phone", "uk"))
    for level in ("jelly-casts", "jelly-pass", "jelly-markers"):
        page.goto(f"{server.url}/#/voyage/{level}")
        says(page, f"voyage-ask-{level.removeprefix('jelly-')}")
        assert (layout_faults(page), page.locator("[data-suggested]").count()) == ([], 0)
        assert page.locator("[data-open-hand]").count() == (level == "jelly-pass")
        page.locator("[data-tap^=jellyfish]").first.tap(trial=True)  # Nothing covers the sea.
        play_by_the_hints(page)
        expect(page.locator("[data-way=yes] + [data-way=no]")).to_be_visible()
        assert_fit_for_a_child(page)
    assert [is_solved for _, _, is_solved in facts_of(page, CHILD["id"], "tries").values()] == [False] * 3


def test_a_choice_from_her_own_game_comes_back_as_hers_and_only_her_first_try_counts(device, server):
    page = with_a_child(device("phone"))
    room = make_room(server.url, game="ice", edition=TWO_TURNS, seats=people(2)[::-1])
    for seat, move in A_CHOICE_ON_THE_ICE:
        send_move(server.url, room, seat, move)
    hold_tokens(page, room)
    give_facts(page, CHILD["id"], "tries", {"earlier": ["ice-turn", 16, True]})
    page.goto(f"{server.url}/#/voyage/ice-turn")
    play_by_the_hints(page)
    go_on(page, "meet")
    says(page, "voyage-own")
    expect(page.locator("[data-own-game]")).to_contain_text("Max")
    assert_fit_for_a_child(page)
    go_on(page, "ask")
    page.tap("[data-hole=f2][data-lit]")
    page.wait_for_selector("[data-says=voyage-go-on]")
    page.reload()
    page.tap("[data-hole=f2][data-lit]")
    says(page, "voyage-why-turn-hack")
    expect(page.locator("[data-way=yes][data-total='2'] [data-sprite='signs/ask']")).to_be_visible()
    go_on(page, "ask")
    play_by_the_hints(page)
    says(page, "voyage-why-turn-good")
    tries = facts_of(page, CHILD["id"], "tries")
    assert [each for key, each in tries.items() if key.startswith(room["code"])] == [["ice-turn", 18, False]]
