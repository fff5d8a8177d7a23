"""The kinds of what is caught."""

from collections import Counter
from random import Random

import pytest

from tests.sitting import Sitting, as_json, sample_record
from ulov.service.aquarium import album
from ulov.table.kinds import WEIGHTS, draw_kind
from ulov.table.table import Table

FAMILY_OF = {kind: family for family, kinds in WEIGHTS.items() for kind in kinds}


def families(kinds):
    return Counter(FAMILY_OF[kind] for kind in kinds)


def held(sitting, seat):
    """By the rules' own account."""
    state = sitting.table.state
    if sitting.table.kind.name == "jelly":
        return Counter({"jellyfish": len(state.scene.trophies[seat])})
    return Counter(dict(zip(("small-fish", "big-fish"), state.tubs[seat], strict=True)))


@pytest.mark.parametrize("page", album().pages, ids=lambda page: page.family)
def test_each_kind_comes_as_often_as_the_album_says(page):
    draws = 40_000
    seen = Counter(draw_kind(page.family, f"room {at // 40}", at % 4, at // 4 % 10) for at in range(draws))
    total = sum(WEIGHTS[page.family].values())
    for rarity in page.kinds:
        assert WEIGHTS[page.family][rarity.kind] * rarity.one_in == total
        expected = draws / rarity.one_in
        assert abs(seen[rarity.kind] - expected) < 4 * expected**0.5


def test_a_saved_room_gives_the_same_kinds_in_every_version():
    drawn = [draw_kind(family, "salt", 1, at) for family in WEIGHTS for at in range(3)]
    assert " ".join(drawn) == "flyingfish clownfish goldfish sailfish catfish ray lantern nettle egg"


@pytest.mark.parametrize(("game", "edition"), [("ice", "classic"), ("jelly", "quick")])
def test_each_catch_is_listed_once_for_all_to_see_through_undos_and_a_restart(game, edition):
    sitting, rng = Sitting(game=game, edition=edition, seats=["Оля", "Max"]), Random(1)
    before, undone = [[], []], 0
    while not sitting.table.state.is_over:
        if sitting.table.undoer is not None and rng.random() < 0.4:
            sitting.undo(sitting.table.undoer)
            undone += 1
        else:
            sitting.step(rng)
        now = sitting.look(None).catches
        assert [kinds[: len(earlier)] for kinds, earlier in zip(now, before, strict=True)] == before
        assert [families(kinds) for kinds in now] == [held(sitting, 0), held(sitting, 1)]
        before = now
    assert undone > 3
    assert all(before)
    assert as_json(sitting.look(0))["catches"] == before
    restarted = Table(sitting.table.code, sitting.table.setup, Random(), sitting.log)
    assert list(map(list, restarted.catches.kinds)) == before


@pytest.mark.parametrize("name", ["ice-pond", "jelly-classic"])
def test_what_came_with_a_record_is_no_catch_but_what_follows_it_is(name):
    record = sample_record(name)
    assert not any(Sitting(record=record).look(None).catches)

    sitting = Sitting(record={**record, "moves": record["moves"][: len(record["moves"]) // 2]})
    seats = range(len(record["players"]))
    brought = [held(sitting, seat) for seat in seats]
    assert any(count.total() for count in brought)
    assert not any(sitting.look(None).catches)
    sitting.play_out(Random(0))
    catches = sitting.look(None).catches
    assert any(catches)
    assert [families(catches[seat]) + brought[seat] for seat in seats] == [held(sitting, s) for s in seats]
