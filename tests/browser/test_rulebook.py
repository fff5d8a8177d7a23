"""A rulebook tells of the game that is played, or is being set up."""

from playwright.sync_api import expect

from tests.browser.driving import TABLE, button, open_room, people
from tests.browser.facts import with_children


def rulebook_of(page, url, **wish):
    open_room(page, url, **wish)
    button(page, "Rules").tap()
    return page.get_by_role("dialog")


def test_a_team_reads_its_own_goal_and_none_of_the_endings_that_do_not_apply(device, server):
    book = rulebook_of(device(), server.url, game="ice", edition="pond", seats=people(2), together=1)
    expect(book).to_contain_text("Fish to catch, big or small: 15. Rounds: 8.")
    untrue = ("12 fish", "every floe", "points", "helping")
    assert [words for words in untrue if words in book.inner_text()] == []


def test_one_who_is_alone_with_open_cards_reads_of_her_own_help_and_of_no_neighbour(device, server):
    wish = {"seats": [{"name": "Olya", "help": 2}], "together": 1, "open_hands": True}
    book = rulebook_of(device(), server.url, game="jelly", edition="quick", **wish)
    expect(book).to_contain_text("Extra cards to take each turn: 2.")
    untrue = ("neighbour", "nobody", "most wins", "Extra cards to play")
    assert [words for words in untrue if words in book.inner_text()] == []


def test_the_set_up_has_the_very_rulebook_of_the_game_that_it_begins(device, server):
    page = device()
    with_children(page, {"id": "olya", "name": "Olya", "colour": "rose", "help": 2})
    page.goto(f"{server.url}/#/new/jelly/quick")
    page.get_by_role("switch", name="All together").tap()

    def read_book():
        button(page, "Rules").tap()
        expect(page.get_by_role("dialog")).to_contain_text("Olya. ")
        return page.get_by_role("dialog").inner_text()

    planned = read_book()
    button(page, "Close").tap()
    button(page, "Play").tap()
    page.wait_for_selector(TABLE)
    assert "Jellyfish to catch" in planned and planned == read_book()
