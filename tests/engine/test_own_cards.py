"""J24."""

from fractions import Fraction

import pytest

import ulov
from tests.engine.builders import changed_edition, in_hunt, jelly_table, own_cards, play, refusal, toml_of
from ulov.games.jelly.rules.events import tell
from ulov.games.jelly.rules.house import HELP
from ulov.registry import decode_edition, new_game, parse_edition, warnings
from ulov.service.workshop import Draft, write_file


def test_take_counts_the_stock_before_its_own_card_is_discarded():
    state = in_hunt("chest blue", "blue", deck="pink", discards="blue", cards=own_cards(chest="take 4"))
    play(state, "play chest, deal pink, deal chest")
    assert (state.scene.phase, state.scene.hand_sizes[0]) == ("hunt", 3)
    empty = in_hunt("chest blue", "blue", deck="", cards=own_cards(chest="take 1"))
    assert refusal(empty, "play chest") == "stock-empty"


def test_reveal_turns_up_so_many_or_the_whole_sea():
    state = in_hunt(
        "lamp lamp lamp blue", "blue", sea="pink-2 pink-3 blue-4", cards=own_cards(lamp="reveal 2")
    )
    assert play(state, "play lamp, reveal pink-2, reveal blue-4").scene.phase == "hunt"
    assert refusal(play(state, "play lamp, reveal pink-3"), "play lamp") == "sea-empty"


def test_dice_add_up_to_eight_at_most_and_hold_for_one_cast_and_its_retry():
    hand = "whale whale pink pink pink pink retry blue"
    state = in_hunt(
        hand, "blue", table="pink-7 pink-7", play=[8], catch="torn", cards=own_cards(whale="dice 3")
    )
    assert play(state, "play whale, play whale").view(0).odds("cast pink-7 1 0") == ulov.catch_chance(
        "torn", 7, 7
    )
    assert play(state, "cast pink-7 3 0").scene.dice_due == 8
    assert play(state, "die 1, " * 8 + "play retry").scene.dice_due == 8
    assert play(state, "die 2, " * 8 + "cast pink-7 1 0").scene.dice_due == 1


def test_shrink_holds_for_a_retry_and_a_second_try_and_the_trophy_keeps_its_size():
    state = in_hunt("puff pink retry blue", "blue", table="pink-7", cards=own_cards(puff="shrink 3"))
    state.scene.helps[0], state.scene.has_spare_throw = HELP[2], True
    assert play(state, "play puff").view(0).odds("cast pink-7 1 0") == Fraction(3, 4)
    assert play(state, "cast pink-7 1 0, die 3, die 3").view(0).odds("play retry") == Fraction(1, 2)
    assert play(state, "play retry, die 4").scene.total_sizes == [7, 0]


def test_a_shrunken_jellyfish_counts_as_one_at_least():
    state = in_hunt("puff pink blue", "blue", table="pink-4", catch="exact", cards=own_cards(puff="shrink 6"))
    assert tell(play(state, "play puff, cast pink-4 1 0"), "die 1")[0].public.hit


def test_dice_and_shrink_lapse_with_the_turn_and_end_the_chance_of_a_retry():
    cards = own_cards(whale="dice 1", puff="shrink 6")
    state = in_hunt("pink whale puff retry blue", "pink blue", table="pink-7", sea="", cards=cards)
    assert refusal(play(state, "cast pink-7 1 0, die 1, play whale"), "play retry") == "retry-needs-miss"
    assert play(state, "play puff, pass blue, stay, draw 0").view(1).odds("cast pink-7 1 0") == 0


def test_steal_takes_from_the_right_by_each_cards_share_and_only_those_two_see_it():
    state = play(in_hunt("eel blue", "blue", "pink pink retry", cards=own_cards(eel="steal")), "play eel")
    assert state.chances() == {"steal pink": Fraction(2, 3), "steal retry": Fraction(1, 3)}
    assert refusal(state, "steal blue") == "card-not-there-to-steal"
    [told] = tell(state, "steal retry")
    assert [told.to(seat).card for seat in (0, 1, 2, None)] == ["retry", None, "retry", None]
    assert (state.view(2).left_holds, state.scene.hand_sizes) == ({"retry": 1}, [2, 1, 2])


def test_steal_needs_a_card_in_another_players_hand():
    state = in_hunt("eel eel blue", "pink", cards=own_cards(eel="steal"))
    assert refusal(play(state, "play eel, steal pink"), "play eel") == "nothing-to-steal"
    alone = new_game(parse_edition(jelly_table(cards=own_cards(eel="steal"))), 1, together=1).start()
    play(alone, "deal eel, deal eel, deal pink, reveal blue-3, draw 0")
    assert refusal(alone, "play eel") == "nothing-to-steal"


def test_a_card_of_ones_own_counts_towards_the_limit_and_is_not_the_last():
    cards = own_cards(whale="dice 1")
    assert refusal(in_hunt("whale", "blue", cards=cards), "play whale") == "keep-one-card"
    state = play(in_hunt("whale whale blue", "blue", play=[1], cards=cards), "play whale")
    assert refusal(state, "play whale") == "play-limit-reached"


def test_no_size_is_called_out_of_reach_that_cards_bring_within_it():
    table = jelly_table(play=[2])
    assert [each.code for each in warnings(parse_edition(table))] == ["size-out-of-reach"]
    assert warnings(parse_edition(jelly_table(play=[2], cards=own_cards(whale="dice 1")))) == []


def test_cards_are_read_as_people_type_them_and_written_back():
    typed = {"Whale": {"Name": ' Кит "Великий" ', "COUNT": 2, "effect": "Dice2 ", "picture": "Ray"}}
    table = decode_edition(toml_of(jelly_table(cards=typed)).encode()).to_table()
    assert table["cards"] == {
        "whale": {"name": 'Кит "Великий"', "count": 2, "effect": "dice 2", "picture": "ray"}
    }
    for each in (table, changed_edition("jelly"), changed_edition("ice")):
        assert decode_edition(write_file(Draft(each)).text.encode()).to_table() == each


WHALE = own_cards(whale="dice 2")["whale"]


@pytest.mark.parametrize(
    ("cards", "code", "key"),
    [
        *(({key: WHALE}, "bad-card-key", f"cards.{key}") for key in ("кит", "whale2", "a" * 13, "big_whale")),
        *(({key: WHALE}, "card-key-taken", f"cards.{key}") for key in ("orange", "swarm")),
        (dict.fromkeys("abcdefghi", WHALE), "too-many-own-cards", "cards"),
        ({"whale": WHALE, "WHALE": WHALE}, "repeated-key", "cards.whale"),
        ({"whale": WHALE | {"count": 0}}, "number-out-of-range", "cards.whale.count"),
        ({"whale": WHALE | {"name": "x" * 31}}, "name-length-out-of-range", "cards.whale.name"),
        ({"whale": WHALE | {"picture": "cat"}}, "not-one-of", "cards.whale.picture"),
        ({"whale": {"name": "Кит", "count": 1}}, "missing-key", "cards.whale.effect"),
        *(
            ({"whale": WHALE | {"effect": effect}}, "not-one-of", "cards.whale.effect")
            for effect in ("dice", "dice 0", "dice 4", "take 5", "steal 1", "fly 2", 2)
        ),
    ],
)
def test_a_wrong_card_is_refused_by_its_key(cards, code, key):
    with pytest.raises(ulov.EditionError) as caught:
        parse_edition(jelly_table(cards=cards))
    assert (caught.value.code, caught.value.params["key"]) == (code, key)
