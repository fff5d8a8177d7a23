"""Names and files as they are really pasted and typed, and editions that could spoil a game."""

import pytest

from tests.engine.builders import toml_of
from tests.server.clients import OPEN, refusal
from tests.sitting import sample_record
from ulov.registry import KINDS, shipped_edition

ICE, JELLY = (shipped_edition(game, "classic").to_table() for game in ("ice", "jelly"))
FAMILY = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\u2068Оля\u2069", "Оля"),
        ("\ufeff Max\u200b\u200d", "Max"),
        (FAMILY, FAMILY),
        ("Мар’яна", "Мар’яна"),
        ("❤\ufe0f", "❤\ufe0f"),
    ],
)
def test_a_name_loses_its_padding_and_nothing_else(client, typed, kept):
    assert client.open_room(seats=[typed, "B"]).look()["names"][0] == kept


@pytest.mark.parametrize("typed", ["\u200b", "\u2068\u2069", "\u3164", "\u200d\ufe0f"])
def test_a_name_that_shows_nothing_is_refused_but_an_old_record_with_one_opens(client, typed):
    room = client.open_room(seats=["A", OPEN])
    assert refusal(room.ask("POST", "/seats", body={"name": typed})) == (422, "name-shows-nothing")
    record = sample_record("ice-pond")
    record["players"][0] = typed
    assert client.open_room(record=record).look()["names"][0] == "?"


def test_namesakes_are_numbered(client):
    room = client.open_room("jelly", ["Max", {"bot": "easy"}, "Max", {"bot": "easy"}, {"bot": "hard"}])
    assert [player["twin"] for player in room.look()["players"]] == [1, 1, 2, 2, 0]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('"Our hunt”', "Our hunt"),
        ("«Our hunt»", "Our hunt"),
        ("‘Our hunt’", "Our hunt"),
        ('"Our “best” hunt"', "Our “best” hunt"),
    ],
)
def test_a_word_processors_quotes_are_read(client, typed, name):
    text = toml_of(JELLY).replace('"Classic"', typed).replace("format = 1", "format = “1”")
    assert client.post("/api/workshop/read", content=text.encode()).json()["edition"] == {
        **JELLY,
        "name": name,
    }


@pytest.mark.parametrize(
    ("value", "code"), [(3, "unknown-version"), ("one", "not-a-version"), (0, "not-a-version")]
)
def test_only_a_higher_format_is_blamed_on_a_newer_ulov(client, value, code):
    assert [fault["code"] for fault in verdict(client, JELLY | {"format": value})["faults"]] == [code]


def test_a_card_with_no_name_is_blamed_by_its_key(client):
    edition = JELLY | {"format": 2, "cards": {"whale": {"name": "", "count": 1, "effect": "steal"}}}
    assert [fault["params"]["key"] for fault in verdict(client, edition)["faults"]] == ["cards.whale.name"]


def verdict(client, edition):
    return client.post("/api/workshop/check", json={"edition": edition}).json()


@pytest.mark.parametrize(
    ("edition", "code"),
    [
        (JELLY | {"nets": JELLY["nets"] | {"pink": 0}, "actions": {}}, "colour-has-no-nets"),
        (JELLY | {"jellyfish": JELLY["jellyfish"] | {"pink": [48]}}, "size-out-of-reach"),
        (JELLY | {"tracks": {"draw": [0], "play": [3]}}, "track-draws-nothing"),
        (ICE | {"board": "A . B . C . D . E"}, "holes-out-of-reach"),
        (ICE | {"dice": ICE["dice"] | {"white": ["walk 1", "fish 1"] * 3}}, "die-cannot-hack"),
        (ICE | {"dice": ICE["dice"] | {"white": ["walk 1", "hack 1"] * 3}}, "die-cannot-fish"),
        (ICE | {"dice": ICE["dice"] | {"white": ["fish 1", "hack 1"] * 3}}, "die-cannot-walk"),
    ],
)
def test_an_edition_that_would_spoil_the_game_is_warned_of_and_still_plays(client, edition, code):
    found = verdict(client, edition)
    assert (found["faults"], [warning["code"] for warning in found["warnings"]]) == ([], [code])
    assert client.open_room(edition["game"], edition=edition).look()["rev"] == 1


def test_no_shipped_edition_is_warned_of(client):
    tables = [shipped_edition(game, name).to_table() for game, kind in KINDS.items() for name in kind.shipped]
    assert [verdict(client, table)["warnings"] for table in tables] == [[]] * 6


def test_games_without_a_catch_are_not_called_fair(client):
    body = {"edition": ICE | {"board": "A . B", "turn_limit": 4}}
    assert client.post("/api/workshop/try", json=body).json()["seats"]["verdict"] == "unknown"


def test_an_edition_in_a_request_is_no_larger_than_its_file_could_be(client):
    assert [fault["code"] for fault in verdict(client, ICE | {"board": "A\n" * 2_600_000})["faults"]] == [
        "file-too-big"
    ]


@pytest.mark.parametrize(
    ("dice", "size", "good", "far"),
    [(4, 5, [10], range(10)), (8, 48, [0], range(1, 11)), (1, 1, [10], range(10))],
)
def test_the_labs_verdict_follows_the_exact_chance(client, dice, size, good, far):
    verdicts = client.post("/api/lab/odds", json={"rule": "sum", "dice": dice, "size": size}).json()[
        "verdicts"
    ]
    assert [[at for at, it in enumerate(verdicts) if it == word] for word in ("good", "far")] == [
        good,
        list(far),
    ]
