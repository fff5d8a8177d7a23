"""A class in real browsers: the teacher, the projector and some pupils. The rest are driven over HTTP."""

import io
import re
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import httpx
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.checks import assert_fit_for_a_child, settle
from tests.browser.clock import install_clock, pass_time, stop_animations
from tests.browser.driving import (
    OVER,
    TABLE,
    TELEVISION,
    behind_the_door,
    button,
    code_of,
    downloaded,
    own_editions,
    remember,
    resize,
    says,
    short_edition,
)
from tests.browser.facts import children_of, with_children
from tests.server.classes import Class
from tests.server.clients import Client, eventually
from tests.serving import serve, serve_apart
from tests.soak import in_a_soak
from ulov.server import addresses

NAMES = ["Олександра", "Max", "Тарас і Соломія", "Zoe", "Иван", "Олександр", "Марічка", "Yusuf"]


def class_of(teacher, client):
    teacher.wait_for_selector(".desk", state="attached")
    [saved] = teacher.evaluate("JSON.parse(localStorage['ulov.classes']).data")
    return Class(client, saved["code"], saved["teacher"])


def come_in(page, link, name=""):
    page.goto(link)
    page.get_by_role("textbox").fill(name)
    page.locator("[type=submit]").tap()
    return page


def at_step(name, *pages):
    for page in pages:
        page.wait_for_selector(f"[data-step='{name}']", state="attached")


def test_five_taps_seat_thirty_and_a_pupil_always_finds_her_way_back(
    device, built_page, tmp_path, monkeypatch, console_errors
):
    """Another loopback address stands in for the school's network."""
    monkeypatch.setattr(addresses, "home_addresses", lambda: ["127.0.0.2"])
    with serve(tmp_path, seed=3, has_door=True, page=built_page) as school, Client(school) as client:
        afar = {"X-Forwarded-For": "192.168.1.7"}
        teacher, olya = device("desktop"), device("phone", extra_http_headers=afar)
        with_children(teacher, {"id": "hers", "name": "The teacher's own"})
        with_children(olya, {"id": "olya", "name": "Owl", "colour": "rose"})
        teacher.add_init_script("window.taps = 0; addEventListener('click', () => taps++, true)")
        teacher.goto(f"{school.url}/#owner={school.owner_secret}")
        behind_the_door(teacher, "For teachers").tap()
        button(teacher, "Open a class").tap()
        button(teacher, "Let other devices join").tap()
        klass = class_of(teacher, client)
        link = teacher.get_attribute("[data-qr]", "data-qr")
        assert link == f"http://127.0.0.2:{school.port}/#/class/{klass.code}"
        olya.goto(f"{link.partition('#')[0]}#/join")
        olya.get_by_role("textbox").fill(f"{klass.code[:4]} {klass.code[4:]}".lower())
        button(olya, "Join").tap()
        expect(olya.get_by_label("Your first name")).to_have_value("Owl")
        olya.get_by_role("radio", name="Owl").check()
        assert_fit_for_a_child(olya)
        button(olya, "Come in").tap()
        says(olya, "class-welcome")
        tokens = klass.fill(29)
        expect(teacher.locator("[data-pupil]")).to_have_count(30)
        button(teacher, "Deal the tables").tap()
        expect(teacher.locator("[data-table] [data-seat]")).to_have_count(30)
        olya.wait_for_selector(f"{TABLE}[data-you]")
        assert teacher.evaluate("taps") == 5
        assert_fit_for_a_child(teacher)

        own_editions(teacher, short_edition("jelly", 2))
        remember(teacher, "classes", [])  # Her token is lost, and the owner's secret gets her another.
        teacher.reload()
        button(teacher, "Deal again").tap()
        teacher.get_by_role("radio", name="Short").check()
        assert_fit_for_a_child(teacher)
        first = code_of(olya)
        teacher.get_by_role("dialog").get_by_role("button", name="Deal the tables").tap()
        olya.wait_for_selector(f"{TABLE}[data-you]:not([data-room='{first}'])")
        room = code_of(olya)
        [owners, *_] = olya.evaluate(
            "JSON.parse(localStorage['ulov.server-rooms']).data.map((r) => r.profiles)"
        )
        assert [*owners.values()] == ["olya"]

        button(teacher, "Pause every device").tap()
        olya.wait_for_selector("dialog [data-paused]")
        button(teacher, "End the pause").tap()
        expect(olya.locator("dialog")).to_have_count(0)
        button(olya, "Pause").tap()
        button(olya, "Stop for tonight").tap()
        button(olya, "Back to the class").tap()
        olya.wait_for_selector(f"{TABLE}[data-room='{room}'][data-you]")

        olya.close()
        expect(teacher.locator("[data-seat='1']").get_by_alt_text("Not connected")).to_be_visible()
        spare = device("tablet", extra_http_headers=afar)
        spare.goto(link)
        button(spare, "I had another tablet").tap()
        given_up = spare.get_attribute("[data-knock]", "data-knock")
        teacher.wait_for_selector(f"[data-knock='{given_up}']")
        button(spare, "Back").tap()  # A device that gives up knocks as a new one the next time.
        button(teacher, "Turn it away").tap()
        expect(teacher.locator("[data-knock]")).to_have_count(0)
        spare.get_by_role("radio", name="Owl").check()
        button(spare, "Come in").tap()
        button(spare, "Yes, it’s me").tap()
        assert spare.get_attribute("[data-knock]", "data-knock") != given_up
        spare.reload()
        button(teacher, "It is Owl").tap()
        spare.wait_for_selector(f"{TABLE}[data-room='{room}'][data-you]")
        expect(teacher.locator("[data-seat='1']").get_by_alt_text("Not connected")).to_have_count(0)

        teacher.locator("[data-seat='1']").tap()
        teacher.get_by_role("textbox").fill("Оля")
        teacher.get_by_role("switch", name="A robot is standing in").tap()
        button(teacher, "Done").tap()
        expect(teacher.locator("[data-pupil='1']")).to_have_text("Оля")
        mate = next(token for token in tokens if klass.do("POST", "/seat", token)["room"] == room)
        table = klass.room_of(mate, tokens)
        table.play_out(Random(0))
        spare.wait_for_selector(OVER)
        klass.lead(names_hidden=True)
        button(spare, "Look back").tap()
        expect(spare.locator("main:not([data-room])")).to_contain_text("Оля")
        button(spare, "Back to the class").tap()
        spare.wait_for_selector(OVER)
        again = table.ask("POST", "/again", mate).json()["code"]
        spare.wait_for_selector(f"{TABLE}[data-room='{again}'][data-you]")
        teacher.wait_for_selector(f"[data-table='{again}']")
        assert spare.url == link
        assert "Оля" not in spare.evaluate("JSON.stringify(localStorage)")
        assert children_of(spare) == {}

        spare.evaluate("location.hash = '#/workshop'")
        button(spare, "Back to the class").wait_for()
        button(teacher, "Pool the casts").tap()
        at_step("casts", spare)
        teacher.close(), spare.close()
    console_errors.expect("404")  # The class's code is first tried as a room's.
    console_errors.expect("409")


def hand_on(page):
    page.get_by_role("button", name="This is not me").last.tap()
    button(page, "Somebody else").tap()


def test_a_tablet_is_handed_on_in_mid_lesson_and_nobody_escapes_a_pause(device, server):
    with Client(server) as client:
        klass, page = Class(client), device("phone")
        install_clock(page.context)
        klass.lead(lesson="8-10", step="likelier")
        come_in(page, f"{server.url}/#/class/{klass.code}", "Оля")
        page.locator("[data-answer='5']").tap()
        page.wait_for_selector("[data-vote='5']", state="attached")
        assert "Оля" not in page.title()

        stop_animations(page)
        button(page, "This is not me").tap()
        for _ in range(3):  # A child drums on the very button.
            pass_time(page, 1)
            button(page, "Somebody else").tap(force=True)
        pass_time(page, 2)
        page.evaluate("testClock.heldFrom = 3000")
        button(page, "Somebody else").tap()
        page.get_by_role("textbox").fill("Max")
        button(page, "Come in").tap()
        page.locator("[data-answer='11']").tap()
        page.wait_for_selector("[data-vote='11']", state="attached")
        assert [(each["name"], each["vote"]) for each in klass.look()["pupils"]] == [
            ("Оля", "5"),
            ("Max", "11"),
        ]

        button(page, "Back").tap()
        button(page, "Leave the lesson").tap()
        page.reload()
        klass.deal()
        klass.lead(paused=True)
        page.wait_for_selector("dialog [data-paused]")
        hand_on(page)
        button(page, "Back").tap()  # Nor does a device that is between two children get away.
        button(page, "I had this tablet before").tap()
        button(page, "Оля").tap()
        [knock] = eventually(lambda: klass.look()["knocks"])
        assert page.locator("[data-tag]").count() == 0, "her place opened without the teacher"
        klass.do("PUT", f"/knocks/{knock['key']}", wish="pupil", pupil=knock["likely"])
        page.wait_for_selector("dialog [data-paused]")
        klass.lead(paused=False)
        page.wait_for_selector(f"{TABLE}[data-you]")
        expect(page.locator("[data-tag]")).to_have_text(["Оля"])
        assert_fit_for_a_child(page)
        saved = page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state, document.title])")
        assert not re.search(r"Оля|\bMax\b", saved)
        page.close()
        klass.do("DELETE")


def test_after_the_lesson_a_shared_tablet_waits_for_no_next_game_of_her_table(device, server):
    """It would be offered to whoever has the tablet then, with her cards."""
    with Client(server) as client:
        klass, page = Class(client), device("phone")
        at_step("gather", come_in(page, f"{server.url}/#/class/{klass.code}", "Оля"))
        klass.join("Max")
        klass.deal()
        page.wait_for_selector(f"{TABLE}[data-you]")
        klass.lead(step="end")
        at_step("end", page)
        page.evaluate("() => { window.WebSocket = function (address) { window.followed = address } }")
        button(page, "Back").tap()
        page.wait_for_selector("[data-game]")
        assert page.evaluate("window.followed") is None
        page.close()
        klass.do("DELETE")


def test_the_projector_leads_a_whole_lesson_and_shows_no_hidden_name(device, server, console_errors):
    with Client(server) as client:
        klass, projector, spare = Class(client), device(), device("phone")
        tokens = [klass.join(name, animal="owl") for name in ("Оля", "Max")]
        saved = {"code": klass.code, "teacher": klass.teacher, "projector": klass.look()["projector"]}
        remember(projector, "classes", [saved])
        projector.goto(f"{server.url}/#/class/{klass.code}/projector")
        button(projector, "Choose a lesson").tap()
        projector.get_by_role("radio", name="Count the ways").check()
        projector.get_by_role("switch", name="Hide names").tap()
        button(projector, "Done").tap()
        button(projector, "Start the lesson").tap()
        button(projector, "Show the votes").tap()
        button(projector, "Show the answer").wait_for()
        assert projector.get_by_alt_text("The answer").count() == 0
        button(projector, "Show the answer").tap()
        expect(projector.locator("[data-answer='7']").get_by_alt_text("The answer")).to_be_visible()
        button(projector, "Next").tap()
        projector.get_by_role("switch", name="Real dice").tap()
        expect(projector.get_by_role("switch", name="Real dice")).to_be_checked()
        assert klass.throw(tokens[0], "totals", dice=[6, 6]).is_success

        klass.lead(door_open=False)
        come_in(spare, f"{server.url}/#/class/{klass.code}", "оля")
        button(spare, "Yes, it’s me").tap()
        button(projector, "Choose who").tap()
        assert (
            "оля" not in projector.content().lower() and "Max" not in projector.locator("body").inner_text()
        )
        button(projector, "Close").tap()
        button(projector, "It is Owl").tap()
        spare.wait_for_selector("[data-thrown='1']")

        button(projector, "Teacher’s tools").tap()
        button(projector, "Deal the tables").tap()
        button(projector, "Deal the tables").tap()
        spare.wait_for_selector(f"{TABLE}[data-you]")
        button(spare, "Rules").tap()  # The room now answers only to a token.
        expect(spare.get_by_role("dialog").get_by_role("heading").nth(1)).to_be_visible()
        projector.locator("[data-seat='2']").tap()
        projector.get_by_role("switch", name="A robot is standing in").tap()
        expect(projector.get_by_role("switch", name="A robot is standing in")).to_be_checked()
        assert "Max" not in projector.locator("body").inner_text()
        projector.close(), spare.close()
        klass.do("DELETE")
    console_errors.expect("403")


def stubbornly(send):
    """As a page does: the very same request again, until it is answered."""
    while True:
        try:
            if (answer := send()).status_code != 503:
                return answer.raise_for_status().json()
        except httpx.TransportError:
            time.sleep(0.05)


def test_a_whole_lesson_loses_and_doubles_nothing_though_the_server_is_killed(
    device, built_page, tmp_path, console_errors
):
    with (
        serve_apart(tmp_path, page=built_page) as school,
        Client(school) as client,
        ThreadPoolExecutor(27) as others,
    ):
        teacher = device("tablet")
        teacher.goto(f"{school.url}/#/lab/teacher/8-10")
        button(teacher, "Teach it with devices").tap()
        klass = class_of(teacher, client)
        with teacher.expect_popup() as opening:
            teacher.get_by_role("button", name="Open the projector").first.tap()
        projector, link = opening.value, f"{school.url}/#/class/{klass.code}"
        pupils = [
            come_in(device(size, language), link, name)
            for size, language, name in (
                ("phone", "uk", "Оля"),
                ("sideways", "en", "=1+1"),
                ("tablet", "ru", ""),
            )
        ]
        at_step("gather", *pupils)
        tokens, rng = klass.fill(27), Random(0)
        expect(projector.locator("[data-name]")).to_have_count(30)

        def lead_on(step):
            teacher.locator("[data-onward]").tap()
            at_step(step, teacher, *pupils)

        def show(what):
            button(teacher, f"Show the {what}").tap()
            expect(teacher.locator("[data-onward]")).not_to_have_text(f"Show the {what}")

        def kill_amid(work, tapping):
            """The server dies with requests under way, and the browsers tap on while it is dead."""
            begun = Event()
            working = [others.submit(work, token, begun) for token in tokens]
            assert begun.wait(60)
            school.kill()
            for page in pupils:
                page.locator(tapping).tap()
            school.start()
            return [each.result() for each in working]

        def voting(token, begun):
            answer = str(2 + tokens.index(token) % 9)
            assert stubbornly(lambda: klass.vote(token, "winner", answer, "vote"))["vote"] == answer
            begun.set()
            return answer

        lead_on("winner")
        assert_fit_for_a_child(pupils[0])
        votes = [*kill_amid(voting, "[data-answer='7']"), *"777"]
        expect(projector.get_by_text("Votes: 30 of 30")).to_be_visible()
        assert projector.locator("[data-votes]").count() == 0
        assert_fit_for_a_child(teacher)
        show("votes")
        expect(projector.locator("[data-votes]")).to_have_count(12)
        shown_votes = projector.locator("[data-votes]").evaluate_all(
            "all => all.map((one) => +one.dataset.votes)"
        )
        assert shown_votes == [votes.count(str(total)) for total in range(1, 13)]

        def throwing(token, begun):
            """Each throw as it was first answered. One short of the limit, so that a double would show."""
            totals = []
            for number in range(19):
                view = stubbornly(lambda id=f"t{number}": klass.throw(token, "totals", id))
                totals.append(view["throws"][-1]["total"])
                assert [throw["total"] for throw in view["throws"]] == totals
                if number == 8:
                    begun.set()
            return totals

        lead_on("totals")
        thrown = kill_amid(throwing, "[data-repeats]")
        for page in pupils:
            page.wait_for_selector("[data-busy=false] [data-thrown='1']")
        pupils[0].reload()
        teacher.get_by_role("switch", name="Real dice").tap()
        for face in (6, 5, 2, 2):
            button(pupils[1], f"Die: {face}").tap()
        pupils[1].wait_for_selector("[data-thrown='3']")
        button(pupils[1], "Take back").tap()
        pupils[1].wait_for_selector("[data-thrown='2']")
        pupils[0].wait_for_selector("[data-thrown='1']")
        assert_fit_for_a_child(pupils[0]), assert_fit_for_a_child(pupils[1])
        shown_counts = projector.wait_for_selector(f"[data-throws='{27 * 19 + 4}']").get_attribute(
            "data-counts"
        )

        lead_on("lab-seven")
        says(pupils[0], "lab-seven-meet")
        teacher.get_by_role("switch", name="Together on the projector").tap()
        says(projector, "lab-seven-meet"), says(pupils[0], "class-look")
        button(projector, "Back").tap()
        projector.locator("[data-onward]").wait_for()
        projector.keyboard.press("PageDown")
        at_step("eights-guess", teacher, *pupils)
        pupils[1].get_by_role("radio", name="4 of 10").check()
        pupils[1].wait_for_selector("[data-vote='4']", state="attached")
        show("votes")
        lead_on("eights")
        klass.throw(tokens[0], "eights", dice=[4, 4])
        for step, next_step in (("due", "lab-due"), ("likelier", None), ("still", None)):
            lead_on(step)
            pupils[2].locator("[data-answer=same]").tap()
            pupils[2].wait_for_selector("[data-vote=same]", state="attached")
            show("votes")
            lead_on(next_step) if next_step else show("answer")
        says(pupils[2], "class-right")

        button(teacher, "Deal the tables").tap()
        pupils[0].wait_for_selector(f"{TABLE}[data-you]")
        table = next(room for token in tokens if None not in (room := klass.room_of(token, tokens)).tokens)
        table.play_out(rng)
        expect(
            projector.locator(f"[data-table='{table.code}']").get_by_alt_text("Has won").first
        ).to_be_visible()
        lead_on("casts")
        casts = projector.wait_for_selector("[data-tries]").evaluate("({ dataset }) => ({ ...dataset })")
        lead_on("end")

        with zipfile.ZipFile(downloaded(teacher, "Spreadsheet", tmp_path)) as book:
            assert "Pupil 26" in book.read("xl/sharedStrings.xml").decode()
        rows = klass.sheet()
        by_name = {row["Name"]: row for row in rows}

        def column(name):
            return sum(int(row[name]) for row in rows)

        assert len(rows) == 30 and by_name["'=1+1"]["Guess for size 8"] == "4"
        assert [
            [row["The commonest total"] for row in rows].count(str(n)) for n in range(1, 13)
        ] == shown_votes
        assert ",".join(str(column(f"Totals of two dice: {n}")) for n in range(2, 13)) == shown_counts
        for number, totals in enumerate(thrown):
            row = by_name[f"Pupil {number}"]
            assert [int(row[f"Totals of two dice: {n}"]) for n in range(2, 13)] == [
                *map(totals.count, range(2, 13))
            ]
        assert casts == {name: str(column(f"At the tables: {name}")) for name in ("tries", "caught")}
        assert column("At the tables: caught") == sum(table.look()["scores"]) > 0

        teacher.get_by_role("button", name="Summary").first.tap()
        teacher.wait_for_selector(f"[data-counts='{shown_counts}']")
        assert_fit_for_a_child(teacher)
        paper = "".join(page.extract_text() for page in PdfReader(io.BytesIO(teacher.pdf())).pages)
        assert "Count the ways" in paper and "Pupil 26" in paper and "Spreadsheet" not in paper

        button(teacher, "Back").tap()
        button(teacher, "Delete the class").tap()
        button(teacher, "Delete for good").tap()
        button(teacher, "Open a class").wait_for()
        expect(pupils[1].get_by_role("main")).to_contain_text("There is no class with this code")
        expect(pupils[0].locator("[data-step]")).to_have_count(0)
        assert pupils[0].evaluate("JSON.parse(localStorage['ulov.server-rooms']).data") == []
        for page in (teacher, projector, *pupils):
            page.close()
    console_errors.allow("net::ERR", "WebSocket")


_HARD_TO_READ = """() => {
    const faults = [], names = new Set(), least = innerHeight / 32;
    const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        const holder = node.parentElement;
        if (!node.data.trim() || holder.closest('.visually-hidden')) continue;
        const size = parseFloat(getComputedStyle(holder).fontSize);
        if (size < (holder.closest('h1') ? 1.6 : 1) * least) faults.push(`${size}px: ${node.data}`);
        const box = holder.getBoundingClientRect();
        const frame = holder.closest('li, .board, main').getBoundingClientRect();
        const slack = size / 5;
        if (box.left < frame.left - slack || box.right > frame.right + slack
            || box.top < frame.top - slack || box.bottom > frame.bottom + slack)
            faults.push(`spills: ${node.data}`);
        if (!holder.matches('[data-name]')) continue;
        if (holder.scrollWidth > box.width + 1 || box.width < 3 * size)
            faults.push(`cut short: ${node.data}`);
        if (names.has(node.data)) faults.push(`twice: ${node.data}`);
        names.add(node.data);
    }
    return faults;
}"""


@pytest.mark.parametrize("language", ["ru", in_a_soak("uk")])
def test_a_full_classs_projector_can_be_read_from_the_back(device, server, language, monkeypatch):
    """No letter is under a thirty-second of the screen's height: 4 cm on a screen that is 1.3 m high."""
    monkeypatch.setattr(addresses, "is_loopback", lambda host: False)  # So that there is a QR code.
    projector, rng = device("tablet", language), Random(0)
    with Client(server) as client:
        klass = Class(client)
        tokens = [klass.join(name) for name in NAMES * 5]
        projector.goto(f"{server.url}/#/class/{klass.code}/projector")
        number = projector.get_attribute("[data-knock]", "data-knock")
        [key] = [each["key"] for each in klass.look()["knocks"] if each["number"] == int(number)]
        klass.do("PUT", f"/knocks/{key}", wish="projector")

        def check(selector):
            projector.wait_for_selector(selector)
            for size in (TELEVISION, "tablet"):
                resize(projector, size)
                settle(projector)
                assert projector.evaluate(_HARD_TO_READ) == [], (selector, size)

        check("[data-qr]")
        assert projector.locator("[data-qr]").bounding_box()["height"] > projector.viewport_size["height"] / 3
        for step, answers in (("eights-guess", ["4", "10"]), ("side", ["same"]), ("whale", ["impossible"])):
            klass.lead(step=step)
            for token in tokens[:12]:
                klass.vote(token, step, rng.choice(answers))
            check(f"[data-board='class-ask-{step}'] [data-answer]")
            klass.do("PUT", f"/steps/{step}", shown="answer")
            check("[data-votes]")
        klass.lead(step="eights")
        for token in tokens[:26] * 25:
            klass.throw(token, "eights")
        check("[data-throws='650']")
        assert_fit_for_a_child(projector)
        for rules, tables in (({"size": 2, "together": 1}, 20), ({"size": 6}, 7), ({"size": 3}, 14)):
            klass.deal(edition="classic", **rules)
            expect(projector.locator("[data-table]")).to_have_count(tables)
            check("[data-table]")
        assert_fit_for_a_child(projector)
        klass.lead(names_hidden=True)
        expect(projector.locator("main")).not_to_contain_text("Max")
        klass.lead(step="casts")
        check("[data-tries='0']")
        assert projector.locator("td .bar").count() == 0  # An empty one would say that all had missed.
        projector.close()
        klass.do("DELETE")


def test_the_summary_of_three_lessons_fits_the_paper_and_names_what_is_missing(device, server):
    with Client(server) as client:
        klass, teacher = Class(client), device((718, 1000), "ru")  # A4, within its margins.
        tokens = [klass.join(name) for name in ("Александра+Константин", "Щ" * 30)]
        lessons = {lesson["name"]: lesson for lesson in client.get("/api/lessons").json()["lessons"]}
        # These have the most questions, the longest headings and the widest charts.
        for lesson in map(lessons.get, ("5-7", "before-8-10", "8-10")):
            for step in (step for activity in lesson["activities"] for step in activity["steps"]):
                klass.lead(lesson=lesson["name"], step=step["name"])
                if step["kind"] == "vote":
                    klass.vote(tokens[0], step["name"], step["answers"][-1])
                elif step["kind"] == "throw":
                    klass.throw(tokens[0], step["name"])
        klass.deal("ice", "pond")
        klass.room_of(tokens[0]).ask("DELETE", "", klass.teacher).raise_for_status()
        days = {section["day"] for section in klass.do("GET", "/results")["sections"]}
        remember(teacher, "classes", [{"code": klass.code, "teacher": klass.teacher}])
        teacher.add_init_script("Date.prototype.getTimezoneOffset = () => 0")
        teacher.goto(f"{server.url}/#/class/{klass.code}/summary")
        expect(teacher.locator("[data-missing]")).to_contain_text("1")
        expect(teacher.get_by_role("cell", name="0 из 0 *")).to_have_count(2)
        expect(teacher.get_by_role("columnheader", name="Лунок с рыбой", exact=True)).to_be_visible()
        headings = [text.split(" · ") for text in teacher.locator("h2").all_inner_texts()]
        assert len({title for title, _ in headings}) == 3
        assert {int(day.split()[0]) for _, day in headings} == {int(day[-2:]) for day in days}
        teacher.emulate_media(media="print")
        settle(teacher)
        spilling = """all => all.filter((cell) => cell.scrollWidth > cell.clientWidth + 1
            || cell.getBoundingClientRect().right > innerWidth).map((cell) => cell.textContent)"""
        assert teacher.locator("th, td").evaluate_all(spilling) == []
        teacher.close()
        klass.do("DELETE")


def test_the_teachers_chart_is_drawn_anew_when_she_jumps_between_throws(device, server, console_errors):
    """Eleven totals, drawn as a die's sides, would ask for a side of seven dots."""
    teacher = device("desktop")
    teacher.goto(f"{server.url}/#/class")
    button(teacher, "Open a class").tap()
    with Client(server) as client:
        klass = class_of(teacher, client)
        klass.lead(step="totals")
        teacher.wait_for_selector("[data-throws]")
        klass.lead(step="sides")
        teacher.wait_for_selector("[data-throws] [data-sprite*=die-6]")
        settle(teacher)
        assert console_errors == []
        teacher.close()
        klass.do("DELETE")


def test_the_lesson_with_no_reading_runs_offline_on_one_projector(device, server):
    page = device()
    page.goto(f"{server.url}/app/#/class")
    assert_fit_for_a_child(page)
    page.get_by_role("link", name="Easy or hard to catch?").tap()
    expect(page.get_by_text("More dots is better")).to_be_attached()
    button(page, "Show on the screen").first.tap()
    for _ in range(3):
        button(page, "One more hand: 6").tap()
    button(page, "Take back").tap()
    page.wait_for_selector("[data-answer='size-6'][data-votes='2']")
    assert_fit_for_a_child(page)
    button(page, "Next").tap()
    button(page, "1").tap()
    page.wait_for_selector("[data-counts='1,0,0,0,0,0']")
    for count in (10, 20):
        button(page, "Throw 10 times").tap()
        page.wait_for_selector(f"[data-throws='{count}']")
    expect(page.locator("main li svg")).to_have_count(2)
    for size in ("phone", "tablet"):
        resize(page, size)
        assert_fit_for_a_child(page)
    button(page, "The step before").tap()
    button(page, "Show the answer").tap()
    expect(page.locator("[data-answer='size-2']").get_by_alt_text("The answer")).to_be_visible()


def test_a_lesson_on_one_projector_outlasts_a_reload_and_is_begun_again_from_zero(device, server):
    page = device()
    page.goto(f"{server.url}/#/lab/teacher/pictures")
    hands = page.locator("[data-answer='size-6']")
    button(page, "Show on the screen").first.tap()
    button(page, "One more hand: 6").tap()
    page.reload()
    expect(hands).to_have_attribute("data-votes", "1")
    button(page, "Back to the plan").tap()
    button(page, "Show on the screen").nth(1).tap()
    button(page, "The step before").tap()
    expect(hands).to_have_attribute("data-votes", "1")
    button(page, "Back to the plan").tap()
    button(page, "Show on the screen").first.tap()
    expect(hands).to_have_attribute("data-votes", "0")
    button(page, "Bring back the last counts").tap()
    expect(hands).to_have_attribute("data-votes", "1")
