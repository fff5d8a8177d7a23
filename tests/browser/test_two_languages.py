"""A teacher who speaks one language, and children who read another."""

from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.checks import all_faults
from tests.browser.driving import TELEVISION, button, downloaded, remember, resize
from tests.browser.painting import PICTURES
from tests.browser.tour import SETTLED
from tests.server.classes import Class
from tests.server.clients import Client
from ulov.server import addresses
from ulov.wording import wording

FIRST, SECOND = wording("pl"), wording("uk")

_TOO_SMALL = """[...document.querySelectorAll('.pair span, main [lang]')]
    .filter((line) => parseFloat(getComputedStyle(line).fontSize) < innerHeight / 32)
    .map((line) => line.textContent)"""


def check(page, text_id, **variables):
    """Both languages say it, large enough for the back row, and nothing is in another's way."""
    expect(page.locator("main")).to_contain_text(FIRST(text_id, **variables))
    expect(page.locator("main [lang=uk]", has_text=SECOND(text_id, **variables)).first).to_be_visible()
    for size in (TELEVISION, (1024, 768)):
        resize(page, size)
        faults = all_faults(page, SETTLED) + page.evaluate(_TOO_SMALL)
        if PICTURES:
            page.screenshot(path=Path(PICTURES) / f"both-{text_id}-{size[0]}.png")
        assert faults == [], (text_id, size)


def test_a_classs_projector_shows_both_and_her_own_words_once(device, server, monkeypatch):
    monkeypatch.setattr(addresses, "is_loopback", lambda host: False)  # So that there is a QR code.
    page = device(language="pl")
    with Client(server) as client:
        klass = Class(client, lesson="8-10")
        tokens = klass.fill(40)
        held = {"code": klass.code, "teacher": klass.teacher, "projector": klass.look()["projector"]}
        remember(page, "classes", [held])
        page.goto(f"{server.url}/#/class/{klass.code}/projector")
        button(page, FIRST("class-tools")).tap()
        page.get_by_role("radio", name="Українська").check()
        if PICTURES:
            page.screenshot(path=Path(PICTURES) / "both-choice.png")
        page.keyboard.press("Escape")
        check(page, "invite-scan")
        board, code = (page.locator(part).bounding_box() for part in (".board", "[data-qr]"))
        assert code["y"] > board["y"] and code["height"] > page.viewport_size["height"] / 3
        klass.lead(step="due")
        check(page, "class-ask-due")
        klass.vote(tokens[0], "due", "bigger")
        klass.do("PUT", "/steps/due", shown="answer")
        page.wait_for_selector("[data-votes]")
        check(page, "class-answer-bigger")
        check(page, "lab-due-chance-same")
        for step in ("side", "one-or-two"):
            klass.lead(step=step)
            klass.do("PUT", f"/steps/{step}", shown="votes")
            page.wait_for_selector("[data-answer=same][data-votes]")
            check(page, "lab-the-same")
        klass.lead(step="eights")
        klass.throw(tokens[0], "eights")
        check(page, "class-all-throws")
        klass.lead(step="lab-due", own_pace=False)
        check(page, "lab-due-meet")
        page.tap("[data-main]")
        check(page, "lab-due-chance-more")
        klass.add_step(kind="vote", ask="Czy jutro spadnie śnieg?", answers=["Tak", "Nie"])
        expect(page.locator("h1")).to_have_text("Czy jutro spadnie śnieg?")
        expect(page.locator("[data-answer]")).to_have_text(["Tak", "Nie"])
        klass.lead(step="due", second_language="")
        expect(page.locator("h1")).to_have_text(FIRST("class-ask-due"))
        page.close()
        klass.do("DELETE")


def test_with_no_class_one_choice_serves_the_worksheet_and_the_projector(device, server, tmp_path):
    page = device(language="pl")
    page.goto(f"{server.url}/#/class/lesson/8-10/likelier")
    button(page, FIRST("second-title")).tap()
    page.get_by_role("radio", name="Українська").check()
    page.reload()
    check(page, "class-ask-likelier")
    button(page, FIRST("class-to-plan")).tap()
    sheet = downloaded(page, f"{FIRST('lab-teacher-worksheet')}: Polski + Українська", tmp_path)
    printed = PdfReader(sheet).pages[0].extract_text()
    assert FIRST("print-sheet-younger") in printed and SECOND("print-sheet-younger") in printed
    if PICTURES:
        page.screenshot(path=Path(PICTURES) / "both-plan.png")
    page.goto(f"{server.url}/#/lab/due")
    page.wait_for_selector("[data-says]")
    expect(page.locator("main [lang=uk]")).to_have_count(0)
