"""Choosing what to print."""

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.checks import assert_fit_at_every_size
from tests.browser.driving import button, downloaded


def test_the_kit_for_tonight_comes_first_and_a_part_can_be_had_alone(device, server, tmp_path):
    page = device("phone")
    page.goto(f"{server.url}/#/new/ice/pond")
    button(page, "Print").tap()
    pdf = downloaded(page, "Make the PDF", tmp_path)
    assert (pdf.name, len(PdfReader(pdf).pages)) == ("ulov-ice-little-pond-small-en-a4.pdf", 4)

    page.get_by_role("radio", name="One part").check()
    page.get_by_role("radio", name="Catch tokens 2 pages").check()
    expect(page.get_by_role("dialog")).to_contain_text("Print it two-sided")
    expect(page.get_by_role("radio", name="Drops and crystals")).to_have_count(0)
    pdf = downloaded(page, "Make the PDF", tmp_path)
    assert (pdf.name, len(PdfReader(pdf).pages)) == ("ulov-ice-little-pond-catches-en-a4.pdf", 2)
    assert_fit_at_every_size(page)
