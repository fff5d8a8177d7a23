"""A link gives back exactly its game, or is refused."""

import json
import tracemalloc
import zlib
from dataclasses import replace
from hashlib import sha256
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given

import ulov
from tests.engine.builders import DATA, SHIPPED, random_move, random_steps
from tests.engine.strategies import examples, games, seeds
from ulov.core.errors import LinkError
from ulov.core.record import Record, StandIn
from ulov.core.setup import COLOURS, ByLink, SeatSetup, Setup
from ulov.links import envelope
from ulov.links.game import GameLink, unseen_steps
from ulov.registry import KINDS
from ulov.table.linked import chance_at

NAMES = ("Бабуся Оксана", "Олександра", "Дідусь Василь", "Максимко", "Grandma Rose", "Тітка Христя")


def any_link(game, seed):
    """With an odd seed, its chance follows from the link's own seed, as at a table."""
    rng, by_link, moves, state = Random(seed), ByLink(f"{seed:012}", seed % 3), [], game.start()
    while not state.is_over:
        is_drawn = state.is_chance and seed % 2 and len(moves) >= by_link.since
        chance = chance_at(by_link, Setup(game), state, moves) if is_drawn else rng
        moves.append(random_move(state, chance))
        state.apply(moves[-1])
    seats = [
        SeatSetup(colour, name, child=f"{rng.getrandbits(64):016x}", device=at and rng.randint(0, 5))
        if at == 0 or rng.random() < 0.7
        else SeatSetup(colour, "buddy", "buddy", skill=rng.randint(0, 7))
        for at, (colour, name) in enumerate(zip(rng.sample(COLOURS, game.players), NAMES, strict=False))
    ]
    switches = {name: rng.random() < 0.3 for name in ("open_hands", "real_dice")}
    setup = Setup(game, **switches, by_link=by_link)
    made = rng.choice([len(moves), rng.randint(0, len(moves))])
    record = Record(setup, tuple(seats), tuple(moves[:made]), stand_ins=(StandIn(0, 0, 2),)[: seed % 2])
    return GameLink.of(record, rng.choice([None, "heart"]))


def refusal(text):
    with pytest.raises(LinkError) as caught:
        GameLink.unseal(text)
    return caught.value.code


def sealed_around(data):
    sealed = f"game.1.{envelope.to_base64(zlib.compress(data, 9, -15))}"
    return f"{sealed}.{sha256(sealed.encode()).hexdigest()[:8]}"


LINK = any_link(ulov.load("jelly", 3, "quick"), 1)
SEALED = LINK.seal()


@examples(30)
@given(games, seeds)
def test_a_link_gives_back_exactly_the_game_and_any_cut_or_changed_character_is_refused(game, seed):
    link, rng = any_link(game, seed), Random(seed)
    sealed = link.seal()
    assert GameLink.unseal(f"https://example.org/ulov/#/open/{sealed}") == link
    for at in [*range(9), *range(9 + seed % 5, len(sealed) - 10, 5), *range(len(sealed) - 10, len(sealed))]:
        changed = sealed[:at] + rng.choice("aB3-_.f".replace(sealed[at], "")) + sealed[at + 1 :]
        spoilt = sealed[:at], changed, sealed[:at] + sealed[at + 1 :]
        assert set(map(refusal, spoilt)) == {"link-damaged"}


@pytest.mark.parametrize(("name", "edition"), SHIPPED)
def test_a_full_tables_last_link_is_short_enough_for_any_message(name, edition):
    """`benchmarks/links.py` measures every link of a thousand games."""
    for seed in range(4):
        game = ulov.load(name, KINDS[name].most_players, edition)
        link = any_link(game, seed)
        link = replace(link, record=replace(link.record, moves=link.record.moves[:900]))
        assert len(f"https://our-family.example.org/ulov/#/open/{link.seal()}") < 1000


@pytest.mark.parametrize(
    "pasted",
    [
        f" {SEALED}\n",
        f"[12:30] Оля: Look at v.1.2! https://example.org/?fbclid=abc#/open/{SEALED}. Bye",
        f"<https://example.org/#/open/{SEALED[:40]}\r\n{SEALED[40:]}>\nabc",
        f"https://tracker.example/l?u={quote(f'https://example.org/#/open/{SEALED}', safe='')}&h=1",
        f"\u200ehttps://example.org/#/open/{SEALED[:9]}\u200b{SEALED[9:]}?utm_source=chat",
    ],
)
def test_a_link_is_found_in_whatever_a_messenger_wraps_round_it(pasted):
    assert GameLink.unseal(pasted) == LINK


def test_another_kind_and_a_later_version_are_told_apart_from_damage():
    contents = envelope.unseal("game", 1, SEALED)
    assert refusal(envelope.seal("catch", 1, contents)) == "link-not-a-game"
    assert refusal(envelope.seal("game", 2, contents)) == "link-from-newer-version"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"to": 3}, "link-damaged"),
        ({"by_link": None}, "link-damaged"),
        ({"moves": {"made": 1, "told": 1, "digits": "я"}}, "link-damaged"),
        ({"moves": {"made": 1, "told": 1, "digits": "abcdefgh"}}, "link-damaged"),
        ({"moves": {"made": 19_999, "told": 0, "digits": ""}}, "link-damaged"),
        ({"moves": {"made": 200_000, "told": 0, "digits": ""}}, "link-unplayable"),
        ({"edition": "../../secret"}, "link-unplayable"),
        ({"players": []}, "link-unplayable"),
        ({"moves": ["draw 1"]}, "link-unplayable"),
    ],
)
def test_a_whole_link_with_nonsense_in_it_is_refused(change, code):
    assert refusal(envelope.seal("game", 1, envelope.unseal("game", 1, SEALED) | change)) == code


@pytest.mark.parametrize(
    "data", [b'{"a":"' + b"a" * 24_000_000 + b'"}', b"[" * 100_000], ids=["long", "deep"]
)
def test_a_link_that_unpacks_to_too_much_is_refused_within_a_cap_on_memory(data):
    sealed = sealed_around(data)
    assert len(sealed) <= envelope.LONGEST
    tracemalloc.start()
    code, (_, most) = refusal(sealed), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (code, most < 2_000_000) == ("link-damaged", True)


@pytest.mark.parametrize("name", KINDS)
def test_the_outcomes_that_a_link_numbers_are_those_that_can_happen(name):
    for state, _ in random_steps(ulov.load(name, edition=KINDS[name].shipped[0]), 2):
        if state.is_chance:
            assert KINDS[name].outcomes(state) == list(state.chances())


def test_a_device_watches_from_where_the_game_last_left_it():
    seats = SeatSetup("red", "A"), SeatSetup("teal", "B", "easy"), SeatSetup("lime", "C", device=1)
    moves = ("place a1", "place c1", "place a4", "roll 1 1", "done", "roll 1 1", "done", "roll 1 1", "done")
    record = Record(Setup(ulov.load("ice", 3, "pond"), by_link=ByLink("12345678")), seats, moves)
    assert unseen_steps(record) == [7, 8, 9]
    assert unseen_steps(GameLink.of(replace(record, moves=moves[:7])).record_at(2)) == [3, 4, 5, 6, 7]


@pytest.mark.parametrize("sample", json.loads((DATA / "links" / "game-1.json").read_bytes()))
def test_links_of_every_version_still_open(sample):
    record = GameLink.unseal(sample["link"]).record
    assert (list(record.names), record.replay().scores) == (sample["players"], sample["scores"])
    assert sha256(", ".join(record.moves).encode()).hexdigest() == sample["moves"]
