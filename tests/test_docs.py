"""The manual's links lead somewhere, and a family's pages stay in its language and out of the terminal."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def links_in(page):
    return [
        link
        for link in re.findall(r"\]\(([^)#]+)[^)]*\)", page.read_text("utf-8"))
        if not re.match(r"http|\.\./\.\./", link)
    ]


def test_every_link_leads_to_a_file():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    assert [
        (page.name, link) for page in pages for link in links_in(page) if not (page.parent / link).exists()
    ] == []


@pytest.mark.parametrize("ending", [".md", ".uk.md", ".ru.md"])
def test_the_guides_lead_only_to_each_other(ending):
    guides = {f"parents{ending}", f"teachers{ending}"}
    assert {link for guide in guides for link in links_in(ROOT / "docs" / guide)} == guides


def test_no_screen_of_a_family_shows_a_shell_command():
    """These three are met only by whoever runs a checkout or a proxy."""
    for_programmers = ("error-font-missing", "error-page-not-built", "error-host-not-allowed")
    files = [
        path
        for path in ROOT.glob("locales/**/*.ftl")
        if path.stem not in ("cli", "serve", "simulate", "site")
    ]
    lines = [line for path in files for line in path.read_text("utf-8").splitlines()]
    commands = [line for line in lines if re.search(r"\bulov [a-z-]|make (play|page)| --[a-z]", line)]
    assert {line.split()[0] for line in commands} == {*for_programmers}
