"""One class through two meetings a week apart, with the teacher's own question and homework between them."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.driving import button, remember
from tests.browser.homework import (
    at_site,
    open_homework,
    paste_results,
    play_level,
    send_result,
    set_homework,
)
from tests.browser.test_class import at_step, class_of
from tests.browser.test_own_lesson import choose
from tests.server.classes import Calendar
from tests.server.clients import Client

ROSTER = "No\tName\n1\tОля\n\n2\tMax\n3\tZośka\n4\tYusuf\n5\tIda\n"
ASK, TYPED = "=1+1 <b>lucky</b>?", ["@yes", "<i>no</i>"]
IN_THE_SHEET = {"bigger": "Bigger", "same": "The same", "smaller": "Smaller"} | {it: f"'{it}" for it in TYPED}


def votes_in(place):
    """Those that a chart shows, once it shows any."""
    (bars := place.locator("[data-votes]")).first.wait_for()
    counts = bars.evaluate_all("all => all.map((it) => [it.dataset.answer, +it.dataset.votes])")
    return +Counter(dict(counts))


def counts_in(place):
    return [int(count) for count in place.locator("[data-counts]").get_attribute("data-counts").split(",")]


def test_two_meetings_agree_everywhere_and_name_the_one_who_believes_in_due(device, server, monkeypatch):
    calendar, url, desk, projector = Calendar(monkeypatch), server.url, device("desktop"), device("desktop")
    desk.goto(f"{url}/#/class")
    desk.get_by_label("The class’s name").fill("2B")
    button(desk, "Open a class").tap()
    with Client(server) as client:
        klass = class_of(desk, client)
        desk.tap("[data-roster]")
        desk.get_by_role("textbox").fill(ROSTER)
        desk.wait_for_selector("[data-preview='5']")
        desk.tap("[data-enrol]")
        expect(desk.locator("[data-pupil]")).to_have_count(5)
        remember(projector, "classes", [{"code": klass.code, "projector": klass.look()["projector"]}])
        projector.goto(f"{url}/#/class/{klass.code}/projector")

        def come_in(*names):
            """Оля takes a tablet that the class has never seen, and the others are driven over HTTP."""
            tablet = device()
            tablet.goto(f"{url}/#/class/{klass.code}")
            button(tablet, "Оля").tap()
            at_step("gather", tablet)
            return tablet, [klass.arrive(name) for name in names]

        def vote(hers, *theirs):
            tablet.tap(f"[data-answer='{hers}']")
            step = klass.look()["step"]["name"]
            for token, answer in zip(tokens, theirs, strict=True):
                klass.vote(token, step, answer).raise_for_status()
            projector.wait_for_selector(f"[data-done='{1 + len(theirs)}']")
            button(desk, "Show the votes").tap()
            shown = votes_in(projector)
            assert shown == Counter([hers, *theirs])
            return step, shown

        def throw():
            """The others throw, so that the two meetings' charts of one step differ."""
            desk.tap("[data-go=totals]")
            at_step("totals", tablet)
            for token in tokens * 5:
                klass.throw(token, "totals").raise_for_status()
            projector.wait_for_selector(f"[data-throws='{5 * len(tokens)}']")
            return counts_in(projector)

        tablet, tokens = come_in("Max", "Zośka", "Yusuf", "Ida")
        desk.get_by_role("radio", name=re.compile("Count the ways")).check()
        first_throws = throw()
        desk.tap("[data-go=due]")
        at_step("due", tablet)
        guess = vote("same", "bigger", "same", "bigger", "same")  # Yusuf only guesses so.
        desk.tap("[data-go=still]")
        at_step("still", tablet)
        still = vote("bigger", "bigger", "same", "same", "smaller")
        expect(desk.locator("[data-belief=due] [data-named]")).to_have_text(["Оля", "Max"])
        desk.tap("[data-own-question]")
        choose(desk, "My own words")
        desk.get_by_label("The question").fill(ASK)
        choose(desk, "My own")
        for number, answer in enumerate(TYPED, 1):
            desk.get_by_role("textbox", name=f"Answer {number}").fill(answer)
        desk.tap("[data-step-done]")
        expect(projector.locator("[data-board]")).to_contain_text(ASK)
        typed = vote(TYPED[0], *TYPED, *TYPED)
        desk.tap("[data-go=end]")
        tablet.close()

        link = set_homework(desk, url, klass.code, "jelly-due")
        open_homework(home := device("phone"), at_site(link, f"{url}/"))
        play_level(home, url, "jelly-due", mistakes=1)
        result = send_result(home, "оля")
        home.close()
        calendar.skip(days=7)
        paste_results(desk, url, klass.code, result)

        desk.goto(f"{url}/#/class/{klass.code}/teacher")
        desk.tap("[data-begin]")
        tablet, tokens = come_in("Max", "Zośka", "Yusuf")
        desk.get_by_role("radio", name=re.compile("Count the ways")).check()
        desk.tap("[data-own-question]")
        choose(desk, "A cast")
        choose(desk, "After five misses")
        desk.tap("[data-step-done]")
        cast = vote("same", "bigger", "same", "same")
        second_throws = throw()
        expect(desk.locator("[data-belief=due] [data-named]")).to_have_text(["Max"])

        rows = klass.sheet()
        days = [each["day"] for each in klass.do("GET", "/results")["sections"]]
        assert len({*days}) == 2
        meetings = [
            (first_throws, {"A six after a long wait": guess, "A 7 after ten misses": still, ASK: typed}),
            (second_throws, {"After misses: 1 die, size 5": cast}),
        ]
        for number, (day, (throws, votes)) in enumerate(zip(days, meetings, strict=True), 1):
            desk.goto(f"{url}/#/class/{klass.code}/summary/{number}")
            summary, prefix = desk.locator(f"[data-summary='{number}']"), f"Count the ways, {day}: "
            expect(summary.locator("[data-found]")).to_have_count(1 + len(votes))
            for title, (step, shown) in votes.items():
                assert votes_in(summary.locator(f"[data-found='{step}']")) == shown
                cells = Counter(filter(None, (row[prefix + title] for row in rows)))
                assert cells == {IN_THE_SHEET[answer]: count for answer, count in shown.items()}
            assert counts_in(summary.locator("[data-found=totals]")) == throws
            columns = (f"{prefix}Totals of two dice: {total}" for total in range(2, 13))
            assert [sum(int(row[column]) for row in rows) for column in columns] == throws

        desk.select_option("[data-which]", "term")
        expect(desk.locator("[data-trend=due] [data-still] [data-named]")).to_have_text(["Max"])
        expect(desk.locator("[data-trend=due] [data-no-longer] [data-named]")).to_have_text(["Оля"])
        [due] = [heading for heading in rows[0] if re.match("Term: .*becomes due", heading)]
        assert [row[due] for row in rows] == ["No longer", "Still", "Not seen", "Not seen", "Not seen"]
        [homework] = [heading for heading in rows[0] if re.match("Homework.*After a miss", heading)]
        assert [row[homework] for row in rows] == ["2", "", "", "", ""]
        for page in (desk, projector, tablet):
            page.close()
        klass.do("DELETE")
