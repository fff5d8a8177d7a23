"""The position that a link carries for the page, which `web/src/post/sketch.test.ts` reads back."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import ulov
from tests.engine.builders import SHIPPED
from tests.links.test_game_links import LINK, SEALED, any_link
from ulov.core.record import Record
from ulov.links import envelope
from ulov.links.game import GameLink
from ulov.links.sketch import sketch_of
from ulov.registry import KINDS

SAMPLES = Path(__file__).parents[2] / "web/src/samples/sketches-1.json"


def contents_of(sealed):
    return envelope.unseal("game", 1, sealed)


@pytest.mark.parametrize(("name", "edition"), SHIPPED)
def test_a_full_tables_link_has_a_sketch_that_adds_little(name, edition):
    players = KINDS[name].most_players
    link = any_link(ulov.load(name, players, edition, helps=[3] * players, together=2), 3)
    sealed = replace(link, record=replace(link.record, moves=link.record.moves[:300])).seal()
    contents = contents_of(sealed)
    assert contents.pop("sketch")
    assert len(sealed) - len(envelope.seal("game", 1, contents)) < 250


def test_a_link_that_a_sketch_would_make_too_long_goes_without():
    link = any_link(ulov.load("jelly", 6, "classic"), 3)
    seats = [
        replace(seat, name="".join(chr(0x4E00 + 97 * (20 * at + step)) for step in range(20)))
        for at, seat in enumerate(link.record.seats)
    ]
    crowded = replace(link, record=replace(link.record, seats=tuple(seats)))
    assert ["sketch" in contents_of(each.seal()) for each in (link, crowded)] == [True, False]


def test_games_that_differ_only_in_their_secrets_have_one_sketch():
    def sketch(*cards):
        moves = [*(f"deal {card}" for card in cards), "reveal pink-4", "draw 0", f"pass {cards[0]}"]
        return sketch_of(Record.among(ulov.load("jelly", 2, "quick"), "AB", moves), len(moves))

    one = sketch("pink", "pink", "pink", "blue", "blue", "blue")
    assert one and one == sketch("blue", "blue", "blue", "pink", "pink", "blue")


@pytest.mark.parametrize("sketch", [None, 7, "ice", [[[]]], {"seat": -1}])
def test_a_link_opens_whatever_its_sketch_is(sketch):
    assert GameLink.unseal(envelope.seal("game", 1, contents_of(SEALED) | {"sketch": sketch})) == LINK


@pytest.mark.parametrize("sample", json.loads(SAMPLES.read_bytes()))
def test_a_sketch_is_written_as_in_the_links_that_the_page_is_tested_with(sample):
    again = GameLink.unseal(sample["link"]).seal()
    assert contents_of(again)["sketch"] == contents_of(sample["link"])["sketch"]
