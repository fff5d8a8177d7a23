"""A folder with a few texts is a whole language. `web/plugins/texts.test.ts` tries it on the page."""

import json
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from pypdf import PdfReader

from ulov import assets
from ulov.core.tidy import tidy_words
from ulov.terminal.parts import spellings
from ulov.wording import LANGUAGES, Wording, wording
from ulov.wording.languages import has_decimal_comma

PARTIAL = Path(__file__).parent / "data/locales"

ELSEWHERE = """
import json, pathlib, sys
from ulov import assets
assets.LOCALES = pathlib.Path("locales")
from ulov.cli import run
from ulov.core.errors import UlovError
from ulov.core.shapes import read_typed
from ulov.server.routes import PrintRequest
from ulov.takeaway.kits import ready_kits
from ulov.terminal.parts import spellings

assert run(["odds", "--help", "--lang", "Slovak_Slovakia"]) == 0
assert run(["print", "jelly", "--worksheet", "--lang", "sk", "-o", "sheet.pdf"]) == 0
assert read_typed(PrintRequest, {"game": "ice", "language": "sk"}, UlovError).language == "sk"
assert "ice-pond-kit-sk-a4.pdf" in ready_kits()
assert {"späť", "spat", "undo"} <= spellings("cli-say-undo")
"""


def test_the_terminal_print_and_the_server_need_nothing_but_the_folder(tmp_path):
    shutil.copytree(assets.LOCALES / "en", tmp_path / "locales/en")
    shutil.copytree(PARTIAL / "sk", tmp_path / "locales/sk")
    (tmp_path / "locales/sk copy").mkdir()
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", ELSEWHERE], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    assert "Možnosti" in done.stdout
    assert "--lang en|sk " in done.stdout
    printed = PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text()
    assert "Lov na medúzy" in printed
    assert "Name" in printed


def test_english_stands_in_for_a_text_that_is_missing_or_faulty():
    say = Wording("sk", PARTIAL)
    assert say("game-name-jelly") == "Lov na medúzy"
    assert say("game-name-ice") == "Ice Fishing"
    assert say("common-close") == "Close"
    assert say("home-aquarium") == "My aquarium"
    assert say("common-more", what="x") == wording("en")("common-more", what="x")
    assert say("common-back") == "Späť na Ice Fishing"
    with pytest.raises(LookupError):
        say("nowhere")


def test_a_lent_text_keeps_english_plurals(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/more.ftl").write_text("nets = { $count ->\n [one] net\n *[other] nets\n}\n")
    assert Wording("uk", tmp_path)("nets", count=21) == "nets"


def test_the_decimal_mark_is_the_languages_own():
    codes = ["en", "uk", "pl", "ja", "de-CH", "qqq"]
    assert [code for code in codes if has_decimal_comma(code)] == ["uk", "pl"]


@pytest.mark.parametrize("game", ["ice", "jelly"])
def test_no_typed_word_means_one_thing_in_one_language_and_another_in_the_next(game):
    files = [assets.LOCALES / "en/cli.ftl", assets.LOCALES / f"en/games/{game}/cli.ftl"]
    lines = [line for path in files for line in path.read_text("utf-8").splitlines()]
    ids = [line.split()[0] for line in lines if line.startswith(("cli-say-", f"cli-{game}-say-"))]
    words = [word for text_id in ids for word in spellings(text_id)]
    assert len(words) > 20
    assert [word for word in words if words.count(word) > 1] == []


def test_a_polish_word_may_be_typed_with_its_accents_or_without():
    typed = ["Żółta", "zolta", unicodedata.normalize("NFD", "ŻÓŁTA")]
    assert {*map(tidy_words, typed)} <= spellings("cli-jelly-say-yellow")


def test_no_two_languages_share_a_name_or_a_spelling():
    facts = [json.loads(path.read_bytes()) for path in assets.LOCALES.glob("*/language.json")]
    words = [*LANGUAGES, *(word for each in facts for word in [each.get("name"), *each.get("spellings", [])])]
    assert [word for word in words if word and words.count(word) > 1] == []
