"""Records: the stored ones, as people save them, and broken ones."""

import codecs
import json
from dataclasses import replace

import pytest
from hypothesis import given

from tests.engine.builders import DATA, contents, ice_table, random_steps
from tests.engine.strategies import examples, games, seeds
from ulov.core.errors import RecordError
from ulov.core.plain import dumps
from ulov.core.record import Record
from ulov.records import decode_record, parse_record, read_record

CLASSIC = DATA / "records" / "ice-classic.json"
MIB = 1024 * 1024


def record(**changes):
    return {"format": 1, "rules": 1, "edition": ice_table(), "players": ["Оля", "Max"], "moves": []} | changes


def complaint(data):
    with pytest.raises(RecordError) as caught:
        decode_record(data if isinstance(data, bytes) else json.dumps(data).encode()).replay()
    return caught.value


@pytest.mark.parametrize(
    ("name", "moves", "scores", "winners"),
    [
        ("ice-classic", 246, [13, 18, 16], [1]),
        ("ice-pond", 66, [8, 10], [1]),
        ("jelly-classic", 313, [5, 6, 6, 6], [2]),
        ("jelly-exact", 272, [10, 5], [0]),
        ("jelly-torn", 314, [7, 8, 6], [1]),
    ],
)
def test_games_played_by_a_separate_program_replay_to_its_results(name, moves, scores, winners):
    stored = read_record(DATA / "records" / f"{name}.json")
    end = stored.replay()
    assert (len(stored.moves), end.scores, end.winners) == (moves, scores, winners)
    assert all(move in state.legal_moves() or move in state.chances() for state, move in stored.steps())


@pytest.mark.parametrize(
    ("name", "scores", "winners"), [("ice-own-box", [4, 16, 18], [2]), ("jelly-own-box", [2, 5, 5], [1, 2])]
)
def test_records_of_an_edition_in_format_2_replay_as_they_were_played(name, scores, winners):
    end = read_record(DATA / "records" / f"{name}.json").replay()
    assert (end.scores, end.winners) == (scores, winners)


@examples(12)
@given(games, seeds)
def test_any_game_written_out_replays_to_the_same_end(game, seed):
    states, moves = zip(*random_steps(game, seed), strict=True)
    people = Record.among(game, ("<b>Оля</b>",) * game.players, moves)
    written = replace(people, seats=(replace(people.seats[0], bot="easy"), *people.seats[1:]))
    read = decode_record(dumps(written.to_json()).encode())
    assert read == written
    assert contents(read.replay()) == contents(states[-1])


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: json.dumps(json.loads(text), indent="\t").encode(),
    ],
)
def test_a_record_as_people_save_it_reads_like_a_clean_one(save, tmp_path):
    path = tmp_path / "наша гра.json"
    path.write_bytes(save(CLASSIC.read_text("utf-8")))
    assert read_record(path) == read_record(CLASSIC)


@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("name", ["ice-classic", "jelly-torn"])
def test_letter_case_and_spacing_in_moves_do_not_matter(name, case):
    table = json.loads((DATA / "records" / f"{name}.json").read_bytes())
    typed = [f" {case(move).replace(' ', '  ')} " for move in table["moves"]]
    assert list(parse_record(table | {"moves": typed}).moves) == table["moves"]


def test_a_record_may_be_unfinished_and_unknown_keys_outside_its_edition_are_ignored():
    state = parse_record(record(moves=["place a1"], weather="fine", bots=None)).replay()
    assert (state.is_over, state.seat) == (False, 1)


def test_an_illegal_move_is_named_with_its_number_from_1_and_the_reason():
    error = complaint(record(moves=["place a1", "place b1"]))
    assert (error.code, error.params) == ("record-move-illegal", {"number": 2, "move": "place b1"})
    assert (error.reason.code, error.reason.params) == ("floe-has-figure", {"floe": "A"})


def test_a_move_after_the_end_is_refused():
    table = json.loads(CLASSIC.read_bytes())
    error = complaint(table | {"moves": [*table["moves"], "done"]})
    assert (error.params["number"], error.reason.code) == (247, "game-over")


def test_a_broken_edition_is_named_with_its_key():
    error = complaint(record(edition=ice_table() | {"colour": "blue"}))
    assert (error.code, error.reason.params["key"]) == ("record-edition-broken", "colour")


@pytest.mark.parametrize("key", record())
def test_every_key_is_required(key):
    error = complaint({name: value for name, value in record().items() if name != key})
    assert (error.code, error.params["key"]) == ("missing-key", key)


@pytest.mark.parametrize(
    ("key", "value", "code"),
    [
        ("format", 3, "unknown-version"),
        ("format", True, "not-a-version"),
        ("rules", 2, "unknown-version"),
        ("edition", "classic", "not-a-table"),
        ("players", 2, "not-a-list"),
        ("players", ["Max"], "list-length-out-of-range"),
        ("players", ["Max"] * 5, "list-length-out-of-range"),
        ("players", ["Max", None], "not-a-text"),
        ("players", ["Max", " "], "name-length-out-of-range"),
        ("players", ["Max", "я" * 31], "name-length-out-of-range"),
        ("moves", "place a1", "not-a-list"),
        ("moves", ["done"] * 250_001, "list-length-out-of-range"),
        ("bots", ["easy"], "list-not-of-length"),
        ("bots", ["easy", "clever"], "not-one-of"),
    ],
)
def test_a_wrong_value_is_named_by_its_key(key, value, code):
    error = complaint(record(**{key: value}))
    assert (error.code, error.params["key"]) == (code, key)


@pytest.mark.parametrize("value", [None, True])
def test_a_wrong_value_is_quoted_as_the_file_has_it(value):
    assert complaint(record(players=["Max", value])).params["value"] == json.dumps(value)


def test_the_most_moves_the_longest_name_and_the_largest_file_are_read():
    moves = ["place a1", "place d4", *["roll 1 1", "done"] * 124_999]
    data = json.dumps(record(moves=moves, players=["я" * 30, "\ud800"])).encode().ljust(8 * MIB)
    read = decode_record(data)
    assert (len(read.moves), read.names) == (250_000, ("я" * 30, "\ufffd"))
    assert complaint(data + b" ").code == "file-too-big"


BAD_FILES = {
    "empty": (b"", "file-empty"),
    "a zip": (b"PK\x03\x04", "file-not-text"),
    "cut short": (CLASSIC.read_bytes()[:-20], "file-not-json"),
    "an open text": (b'"' + b'\\"' * MIB, "file-not-json"),
    "a list": (b"[]", "file-not-a-table"),
    "deep lists": (b"[" * MIB, "file-too-deep"),
    "depth that is refused before the parser could miss its end": (b"[" * 33, "file-too-deep"),
    "deep tables": (b'{"a":' * MIB, "file-too-deep"),
    "a long number": (b"9" * MIB, "file-number-too-long"),
    "a move that is a list": (json.dumps(record(moves=[["done"]])).encode(), "record-move-not-text"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_file_that_is_no_record_is_refused(name):
    data, code = BAD_FILES[name]
    assert complaint(data).code == code
