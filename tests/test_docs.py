"""The manual's links lead somewhere, and a family's pages stay in its language and out of the terminal."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def links_in(page):
    links = re.findall(r'(?:\]\(|src=")([^)"]+)', prose_of(page))
    return [link for link in links if not re.match(r"http|\.\./\.\./", link)]


def anchors_in(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_in(target))


def test_every_link_leads_to_a_file_and_its_heading():
    pages = [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")]
    assert [
        (page.name, link) for page in pages for link in links_in(page) if not leads_somewhere(page, link)
    ] == []


@pytest.mark.parametrize(
    "ending", sorted(path.name.removeprefix("parents") for path in ROOT.glob("docs/parents*.md"))
)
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
