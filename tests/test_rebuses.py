"""A child with no voice to listen to gets every prompt, refusal and step of the lab in pictures."""

import re
from pathlib import Path

from fluent.syntax import ast, parse

ROOT = Path(__file__).parents[1]

NEED_ONE = re.compile(
    r"""ice-(prompt|nothing|only|guided|after)-.* | jelly-(guided|ready|need|choose|moved)-.*
    | lab-(sure|seven|more|due|exact|torn|contest)-(meet|ask|moral|result|find.*|best)""",
    re.VERBOSE,
)
REFUSED = re.compile(r"""IllegalMove\(\s*"([a-z-]+)"|[#.](?:remark|refuse)\((?:\{ id: )?'([a-z-]+)'""")
NEVER_FROM_A_TAP = {
    *("no-chance-due", "card-not-in-deck", "jellyfish-not-in-sea", "catch-too-big", "last-hole-holds-all"),
    *("move-unreadable", "card-not-there-to-steal"),
}


def messages(paths):
    texts = [path.read_text("utf-8") for path in paths]
    entries = [(text, entry) for text in texts for entry in parse(text).body]
    assert not [entry.content for _, entry in entries if isinstance(entry, ast.Junk)]
    return {
        entry.id.name: text[entry.value.span.start : entry.value.span.end]
        for text, entry in entries
        if isinstance(entry, ast.Message)
    }


SENTENCES = messages(ROOT.glob("locales/en/**/*.ftl"))
REBUSES = messages(ROOT.glob("web/src/**/*.ftl"))


def test_every_prompt_and_refusal_has_one():
    sources = [*ROOT.glob("src/ulov/games/*/rules/*.py"), *ROOT.glob("web/src/games/**/*.ts")]
    found = [match for path in sources for match in REFUSED.findall(path.read_text("utf-8"))]
    refusals = {own or f"error-{code}" for code, own in found if code not in NEVER_FROM_A_TAP}
    assert len(refusals) > 30
    assert {*refusals, *filter(NEED_ONE.fullmatch, SENTENCES)} - {*REBUSES} == set()


def test_each_belongs_to_a_sentence_and_is_made_of_our_drawings():
    assert {*REBUSES} - {*SENTENCES} == {"rebus-grown-up"}
    sprites = {name for text in REBUSES.values() for name in re.findall(r"[a-z]+/[\w-]+", text)}
    assert [
        name for name in sprites if not any(ROOT.glob(f"art/{name}{'[1-6]' * name.endswith('-')}.svg"))
    ] == []


def test_no_prompt_invites_a_child_to_shake_the_device():
    """Over plain HTTP, and on iOS, a page is never told of it. The box is shaken with a finger."""
    at_a_table = messages(ROOT.glob("locales/en/games/*/table.ftl"))
    assert [name for name, text in at_a_table.items() if "shake" in text.lower()] == ["ice-shake-box"]
