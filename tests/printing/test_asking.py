"""The two ways to ask for a PDF: the command, and the page's button."""

import httpx
import pytest

from tests.printing.reading import read
from tests.serving import serve
from ulov.cli import run
from ulov.registry import shipped_edition


def test_the_command_writes_what_was_asked_for(tmp_path):
    path = tmp_path / "Ставочок.pdf"
    assert run(["print", "ice", "-e", "pond", "-o", str(path), "--lang", "uk", "--paper", "Letter"]) == 0
    front = read(path.read_bytes())[0]
    assert "Ставочок" in front.text
    assert round(front.height) == 279


def test_the_command_never_writes_over_an_edition(tmp_path, capsys):
    path = tmp_path / "own.toml"
    path.write_text("precious")
    assert run(["print", "ice", "-o", str(path), "--lang", "en"]) == 1
    assert "already exists" in capsys.readouterr().err
    assert path.read_text() == "precious"


def test_the_command_names_its_file_after_the_small_kit_or_the_part(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert run(["print", "ice", "--small", "--lang", "en"]) == 0
    assert run(["print", "ice", "--part", "Board", "--lang", "en"]) == 0
    assert "two-sided" not in capsys.readouterr().out
    assert run(["print", "ice", "--part", "catches", "--lang", "en"]) == 0
    assert "two-sided" in capsys.readouterr().out
    pages = {path.name: len(read(path.read_bytes())) for path in tmp_path.glob("*.pdf")}
    assert pages == {"ulov-ice-small.pdf": 4, "ulov-ice-board.pdf": 2, "ulov-ice-catches.pdf": 2}


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["-e", "pond", "--part", "weather"], "has no part “weather”"),
        (["--small", "--part", "board"], "one thing at a time"),
        (["--small", "--worksheet"], "one thing at a time"),
        (["--second-lang", "uk"], "Only a worksheet"),
        (["--worksheet", "--second-lang", "tlh"], "--second-lang: “tlh” is not one of: en, "),
    ],
)
def test_the_command_writes_nothing_for_a_wish_that_cannot_be_met(tmp_path, capsys, options, complaint):
    path = tmp_path / "kit.pdf"
    assert run(["print", "ice", *options, "-o", str(path), "--lang", "en"]) == 1
    assert complaint in capsys.readouterr().err
    assert not path.exists()


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("printing")) as server:
        yield lambda route="", **wish: httpx.post(
            f"{server.url}/api/print{route}", json=wish, timeout=90, trust_env=False
        )


def test_the_page_gets_a_pdf_of_a_familys_own_edition(ask):
    edition = shipped_edition("jelly", "quick").to_table() | {"name": "Наша гра"}
    answer = ask(game="jelly", edition=edition, language="uk", outline=True)
    assert (answer.status_code, answer.headers["content-type"]) == (200, "application/pdf")
    assert answer.headers["content-disposition"] == 'attachment; filename="ulov-jelly-kit.pdf"'
    assert "Наша гра" in read(answer.content)[0].text


def test_the_page_gets_a_worksheet_in_two_languages(ask):
    younger, _, answers = read(ask(game="ice", booklet="worksheet", second_language="uk").content)
    assert "Will it happen?" in younger.text and "Буде чи ні?" in younger.text
    assert "Буде чи ні?" not in answers.text
    assert ask(game="ice", booklet="worksheet", second_language="tlh").status_code == 422


def test_the_page_learns_the_parts_and_gets_one_or_the_small_kit(ask):
    listed = {part.pop("name"): part for part in ask("/parts", game="ice", edition="pond").json()}
    assert list(listed) == ["cover", "rules", "catches", "board", "holes", "pieces", "youngest"]
    assert listed["catches"] == {"sprite": "ice/fish-small", "pages": 2, "two_sided": True}
    for wish, name, pages in (({"part": "catches"}, "catches", 2), ({"booklet": "small"}, "small", 4)):
        answer = ask(game="ice", edition="pond", **wish)
        assert f'"ulov-ice-{name}.pdf"' in answer.headers["content-disposition"]
        assert len(read(answer.content)) == pages


@pytest.mark.parametrize(
    ("wish", "key"),
    [
        ({"edition": "src/ulov/games/ice/editions/pond.toml"}, "edition"),
        ({"edition": {"format": 1, "game": "ice"}}, "name"),
        ({"edition": "pond", "part": "weather"}, "part"),
        ({"booklet": "small", "part": "board"}, "part"),
        ({"paper": "a3"}, "paper"),
        ({"language": "fr"}, "language"),
    ],
)
def test_a_wish_that_cannot_be_met_names_its_key(ask, wish, key):
    answer = ask(game="ice", **wish)
    assert (answer.status_code, answer.json()["params"]["key"]) == (422, key)
