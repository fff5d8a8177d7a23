"""Editions as people save them, broken ones, and every limit at its edge."""

import codecs
import re
import tomllib
from importlib import resources
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ulov
from tests.engine.builders import SHIPPED, contents, game_of, ice_table, jelly_table, some_states, toml_of
from tests.engine.strategies import examples, tables
from ulov.registry import KINDS, decode_edition, parse_edition

SAVINGS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 without its mark": lambda text: text.encode("utf-16-le"),
    "curled quotes": lambda text: re.sub(r'"(.*?)"', r"“\1”", text).encode(),
    "stray spaces": lambda text: text.replace(" ", " \t ").replace("\n", "  \n ").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "capitals": lambda text: text.upper().encode(),
    "small letters": lambda text: text.lower().encode(),
}


def complaint(table, players=2):
    with pytest.raises(ulov.EditionError) as caught:
        game_of(table, players)
    return caught.value.code, caught.value.params.get("key")


def load_error(*arguments, **options):
    with pytest.raises(ulov.EditionError) as caught:
        ulov.load(*arguments, **options)
    return caught.value


def shipped_text(name, edition):
    return (resources.files(f"ulov.games.{name}") / "editions" / f"{edition}.toml").read_text("utf-8")


def every_key(table):
    """Each key with the table that holds it, and its full name."""
    for key, value in table.items():
        yield table, key, key
        if isinstance(value, dict):
            yield from ((value, inner, f"{key}.{inner}") for inner in value)


@pytest.mark.parametrize(("name", "edition"), SHIPPED)
def test_a_shipped_edition_is_its_file_in_regular_form(name, edition):
    assert ulov.load(name, edition=edition).edition.to_table() == tomllib.loads(shipped_text(name, edition))


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("saving", SAVINGS)
def test_an_edition_as_people_save_it_reads_like_a_clean_one(name, saving, tmp_path):
    path = tmp_path / "мій набір.toml"
    path.write_bytes(SAVINGS[saving](shipped_text(name, "classic")))
    table = ulov.load(name, edition=str(path)).edition.to_table()
    assert table | {"name": table["name"].title()} == ulov.load(name).edition.to_table()


def test_spacing_in_keys_faces_and_words_does_not_matter():
    loose = ice_table(white=["WALK3", " hack  3", "Fish 3 ", "any 1", "any 2", "any 3"])
    loose["dice"]["blue"][:2] = [0, " 1 "]
    loose[" Turn  Limit "] = loose.pop("turn_limit")
    assert decode_edition(toml_of(loose).encode()) == parse_edition(ice_table())
    assert parse_edition(jelly_table(catch=" Torn ")).catch == "torn"
    assert ulov.load(" ICE", edition="Pond ") == ulov.load("ice", edition="pond")


def test_the_order_of_keys_never_changes_a_game():
    table = jelly_table()
    turned = {
        key: dict(reversed(part.items())) if isinstance(part, dict) else part for key, part in table.items()
    }
    assert contents(some_states(game_of(table), 1, 0)) == contents(some_states(game_of(turned), 1, 0))


@examples(16)
@given(tables)
def test_an_edition_written_out_reads_back_the_same(table):
    edition = parse_edition(table)
    assert decode_edition(toml_of(edition.to_table()).encode()) == edition


@pytest.mark.parametrize(
    ("build", "key", "least", "most"),
    [
        (ice_table, "fish.small", 0, 200),
        (ice_table, "fish.big", 0, 50),
        (ice_table, "fish.big_points", 1, 10),
        (ice_table, "fish.goal", 1, 1000),
        (ice_table, "supply.drops", 0, 100),
        (ice_table, "supply.crystals", 0, 100),
        (ice_table, "turn_limit", 1, 10_000),
        (jelly_table, "hand", 1, 10),
        *((jelly_table, f"actions.{card}", 0, 100) for card in ("rainbow", "retry", "swarm", "supply")),
        (lambda pink: jelly_table(nets={"pink": pink, "blue": 9}), "nets.pink", 0, 100),
        (lambda pink: jelly_table(pink=[pink]), "jellyfish.pink", 1, 48),
        (lambda draw: jelly_table(draw=[1, draw]), "tracks.draw", 0, 8),
        (lambda play: jelly_table(play=[1, play]), "tracks.play", 1, 8),
    ],
)
def test_a_number_is_taken_at_its_limits_and_refused_beyond_them(build, key, least, most):
    def table(value):
        return build(**{key.split(".")[-1]: value})

    assert game_of(table(least)) != game_of(table(most))
    for value in (least - 1, most + 1, "1", 1.0, True, 10**5000):
        with pytest.raises(ulov.EditionError) as caught:
            game_of(table(value))
        assert caught.value.params.items() >= {"key": key, "least": least, "most": most}.items()


def white(face):
    return ice_table(white=["any 1"] * 5 + [face])


def blue(face):
    return ice_table(blue=["0"] * 5 + [face])


EDGES = [
    # The last that is taken, the first that is refused, and the complaint.
    (ice_table(name="я" * 60), ice_table(name="я" * 61), "name-length-out-of-range", "name"),
    (jelly_table(name="я"), jelly_table(name=" "), "name-length-out-of-range", "name"),
    (ice_table(format=2), ice_table(format=3), "unknown-version", "format"),
    (ice_table(board="A " * 25 + "B"), ice_table(board="A " * 26 + "B"), "board-too-big", "board"),
    (ice_table(board="A\n" * 25 + "B"), ice_table(board="A\n" * 26 + "B"), "board-too-big", "board"),
    (ice_table(board="A Z"), ice_table(board="A Я"), "bad-board-letter", "board"),
    (ice_table(board="A A B"), ice_table(board="AA B"), "bad-board-letter", "board"),
    (ice_table(board="a b"), ice_table(board="a A"), "too-few-floes", "board"),
    (ice_table(board="B A\nA"), ice_table(board="A B\nB A"), "floe-in-pieces", "board"),
    (ice_table(small=0, big=1), ice_table(small=0, big=0), "no-fish", "fish.small"),
    (white("walk 1"), white("walk 0"), "bad-white-face", "dice.white"),
    (white("any 9"), white("any 10"), "bad-white-face", "dice.white"),
    (white("fish 3"), white("3"), "bad-white-face", "dice.white"),
    (blue("drop 9"), blue("drop 10"), "bad-blue-face", "dice.blue"),
    (blue("crystal 0"), blue("walk 1"), "bad-blue-face", "dice.blue"),
    (blue("0"), ice_table(blue=["0"] * 7), "list-not-of-length", "dice.blue"),
    (blue("9"), ice_table(white=["any 1"] * 5), "list-not-of-length", "dice.white"),
    (jelly_table(catch="exact"), jelly_table(catch="most"), "not-one-of", "catch"),
    (jelly_table(draw=[1] * 10), jelly_table(draw=[1] * 11), "list-length-out-of-range", "tracks.draw"),
    (jelly_table(play=[1]), jelly_table(play=[]), "list-length-out-of-range", "tracks.play"),
    (jelly_table(pink=[1] * 197), jelly_table(pink=[1] * 198), "jellyfish-count-out-of-range", "jellyfish"),
    (
        jelly_table(pink=[], blue=[1]),
        jelly_table(pink=[], blue=[]),
        "jellyfish-count-out-of-range",
        "jellyfish",
    ),
    (jelly_table(nets={"pink": 9, "blue": 0}), jelly_table(nets={"pink": 9}), "colours-differ", "nets.blue"),
    (jelly_table(blue=[]), jelly_table(jellyfish={"pink": [1]}), "colours-differ", "jellyfish.blue"),
    (
        jelly_table(hand=10, actions={}),
        jelly_table(hand=6, nets={"pink": 1, "blue": 0}),
        "too-few-cards",
        "nets",
    ),
]


@pytest.mark.parametrize(("taken", "refused", "code", "key"), EDGES, ids=[edge[2] for edge in EDGES])
def test_each_limit_at_its_edge(taken, refused, code, key):
    assert some_states(game_of(taken), 1, 0)[-1].is_over
    assert complaint(refused) == (code, key)


def test_the_components_must_be_enough_for_the_players():
    assert complaint(ice_table(board="A B C"), players=4) == ("too-few-floes", "board")
    assert game_of(jelly_table(hand=10), players=3).players == 3
    assert complaint(jelly_table(hand=10), players=4) == ("too-few-cards", "nets")


@pytest.mark.parametrize(("name", "most"), [("ice", 4), ("jelly", 6)])
def test_a_wrong_number_of_players_is_refused(name, most):
    for players in (1, most + 1, "2", 2.0, None):
        error = load_error(name, players)
        assert (error.code, error.params["most"]) == ("players-out-of-range", most)


@pytest.mark.parametrize("build", [ice_table, jelly_table])
def test_every_key_but_the_actions_is_required_and_a_misspelt_one_is_reported_first(build):
    for index in range(len(list(every_key(build())))):
        table = build()
        holder, key, full = list(every_key(table))[index]
        value = holder.pop(key)
        if full.startswith("actions"):
            assert sum(parse_edition(table).deck.values()) < 30
        else:
            assert complaint(table) in {("missing-key", full), ("colours-differ", full)}
        holder[f"{key}z"] = value
        assert complaint(table) == ("unknown-key", f"{full}z")


def test_an_unknown_key_inside_a_table_is_reported_before_a_missing_game():
    table = ice_table(supply={"dorps": 1})
    del table["game"]
    assert complaint(table) == ("unknown-key", "supply.dorps")


def test_a_key_given_twice_in_two_spellings_is_refused():
    assert complaint(ice_table() | {"NAME": "Other"}) == ("repeated-key", "name")


def test_a_name_stays_text_on_one_line():
    assert parse_edition(ice_table(name=" <b>Оля</b>\n\x1b[31m ")).name == "<b>Оля</b> \ufffd[31m"


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=6,
)


@examples(100)
@given(st.sampled_from([ice_table, jelly_table]), st.integers(0, 15), anything)
def test_any_value_under_any_key_gives_a_game_or_a_printable_complaint_about_a_key(build, index, value):
    table = build()
    holder, key, _ = list(every_key(table))[index]
    holder[key] = value
    try:
        game = game_of(table)
    except ulov.EditionError as error:
        assert error.params["key"]
        assert all(str(param).isprintable() for param in error.params.values())
    else:
        assert some_states(game, 1, 0)[-1].is_over


BAD_FILES = {
    "empty": (b" \r\n", "file-empty"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0", "file-not-text"),
    "cp1251": ('name = "Ставок"'.encode("cp1251"), "file-not-text"),
    "UTF-16 cut short": ("format = 1".encode("utf-16")[:-1], "file-not-text"),
    "JSON": (b'{"format": 1}', "file-not-toml"),
    "deep lists": (b"a = " + b"[" * 30_000, "file-too-deep"),
    "deep tables": (b"a = " + b"{a=" * 20_000, "file-too-deep"),
    "deep keys": (b"a." * 30_000 + b"a = 1", "file-too-deep"),
    "depth behind a text": (b'b = """\n' + b"]" * 9000 + b'\n"""\na = ' + b"[" * 9000, "file-too-deep"),
    "a long number": (b"format = " + b"9" * 5000, "file-number-too-long"),
    "a long hexadecimal": (b"format = 0x" + b"f" * 9000, "not-a-version"),
}


@pytest.mark.parametrize(("data", "code"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_file_that_is_no_edition_is_refused(data, code, tmp_path):
    (tmp_path / "bad.toml").write_bytes(data)
    assert load_error("ice", edition=tmp_path / "bad.toml").code == code


def test_a_file_may_have_64_kib_and_no_more(tmp_path):
    path = tmp_path / "long.toml"
    path.write_bytes(toml_of(ice_table()).encode().ljust(65_536, b"#"))
    assert ulov.load("ice", edition=path) == game_of(ice_table())
    path.write_bytes(path.read_bytes() + b"#")
    assert load_error("ice", edition=path).params == {"kib": 64}


def test_brackets_and_dots_in_texts_and_comments_are_not_nesting():
    text = toml_of(ice_table(name="[" * 60)) + "# " + "[." * 300
    assert decode_edition(text.encode()).name == "[" * 60


def test_bad_toml_is_reported_with_its_line():
    with pytest.raises(ulov.EditionError) as caught:
        decode_edition('format = 1\r\nname = Ставок\r\ngame = "ice"'.encode())
    assert caught.value.params == {"line": 2, "text": "name = Ставок"}


def test_what_is_not_there_is_named(tmp_path):
    assert load_error("chess").params["allowed"] == "ice, jelly"
    assert load_error("ice", edition="quick").params["allowed"] == "pond, classic"
    assert load_error("ice", edition=tmp_path / "lost.toml").code == "file-missing"
    assert load_error("ice", edition=tmp_path).code == "file-is-folder"
    assert load_error("ice", edition="a\0.toml").code == "file-unreadable"
    assert load_error("ice", edition=None).code == "not-a-text"


def test_a_shipped_name_wins_over_a_file_and_any_other_name_may_be_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("pond", "mine"):
        Path(name).write_text(toml_of(ice_table()))
    names = [ulov.load("ice", edition=edition).edition.name for edition in ("pond", Path("pond"), "mine")]
    assert names == ["Little pond", "Test", "Test"]
    assert load_error("jelly", edition="mine").code == "edition-of-other-game"
