"""J1 to J16, as small stories. `in_hunt` lays out the hands and the table."""

from fractions import Fraction

import pytest

import ulov
from tests.engine.builders import game_of, in_hunt, jelly_table, play, refusal, targets

HIT, MISS = "cast pink-2 1 0, die 6", "cast pink-7 1 0, die 1"


def hand(state, seat):
    return state.view(seat).to_json()["hand"]


def markers(state):
    return state.scene.draw_markers[0], state.scene.play_markers[0]


def test_j1_the_classic_box_has_36_jellyfish_and_75_cards():
    facts = ulov.load("jelly").start().view(None).facts()
    assert (facts.sea, facts.deck, facts.discards, facts.table) == (36, 75, {}, [])


def test_j1_played_cards_lie_face_up():
    state = play(in_hunt("pink rainbow blue", "blue", table="pink-7"), "cast pink-7 1 1")
    assert state.view(None).facts().discards == {"pink": 1, "rainbow": 1}


def test_j2_each_seat_gets_its_whole_hand_in_turn_and_markers_start_at_the_start():
    state = game_of(jelly_table(hand=2), players=3).start()
    for card in ("pink", "pink", "blue", "retry", "swarm", "pink"):
        assert (state.seat, state.is_chance, state.legal_moves()) == (0, True, [])
        state.apply(f"deal {card}")
    hands = [hand(state, seat) for seat in range(3)]
    assert hands == [{"pink": 2}, {"blue": 1, "retry": 1}, {"pink": 1, "swarm": 1}]
    assert [(diver.draw, diver.play) for diver in state.view(None).facts().divers] == [(0, 0)] * 3


def test_j2_a_card_is_dealt_with_the_chance_of_its_share_of_the_deck():
    state = game_of(jelly_table(nets={"pink": 5, "blue": 2}, actions={"retry": 1})).start()
    assert play(state, "deal retry").chances() == {"deal pink": Fraction(5, 7), "deal blue": Fraction(2, 7)}
    assert refusal(state, "deal retry") == refusal(state, "deal green") == "card-not-in-deck"


def test_j3_the_discards_become_the_deck_only_when_a_card_is_due():
    state = in_hunt("pink", "pink", deck="pink", discards="blue blue", phase="draw", draw=[2])
    assert play(state.copy(), "draw 1, deal pink").view(None).facts().discards == {"blue": 2}
    assert play(state, "draw 2").chances() == {"deal pink": 1}
    assert play(state, "deal pink").chances() == {"deal blue": 1}
    facts = state.view(None).facts()
    assert (facts.deck, facts.discards, facts.top_discard) == (2, {}, None)


def test_j3_hands_are_secret_and_their_sizes_are_public():
    one, other = in_hunt("pink", "blue blue retry"), in_hunt("pink", "swarm pink supply")
    assert one.view(0).to_json() == other.view(0).to_json()
    assert one.view(1).to_json() != other.view(1).to_json()
    assert [diver.cards for diver in one.view(None).facts().divers] == [1, 3]


def test_j4_whoever_was_given_seat_0_starts():
    state = play(game_of(jelly_table(hand=1)).start(), "deal pink, deal blue, reveal pink-2")
    assert (state.view(0).legal_moves(), state.view(1).legal_moves()) == (["draw 0", "draw 1"], [])


def test_j5_a_turn_begins_with_one_more_jellyfish_on_the_table():
    state = play(in_hunt("pink", "blue", table="pink-2", sea="pink-7 pink-7 blue-3"), "pass pink")
    assert state.chances() == {"reveal pink-7": Fraction(2, 3), "reveal blue-3": Fraction(1, 3)}
    assert refusal(state, "reveal pink-2") == "jellyfish-not-in-sea"
    assert play(state, "reveal blue-3").scene.table == ["pink-2", "blue-3"]


def test_j5_the_reveal_is_skipped_when_the_sea_is_empty():
    state = play(in_hunt("pink", "blue", table="pink-2", sea=""), "pass pink")
    assert state.legal_moves() == ["draw 0", "draw 1"]


def test_j6_a_player_draws_up_to_the_value_under_the_draw_marker():
    state = in_hunt("pink", "blue", phase="draw", markers=(1, 0))
    assert state.legal_moves() == ["draw 0", "draw 1", "draw 2"]
    assert refusal(state, "draw 3") == "draw-too-many"
    assert play(state.copy(), "draw 0").legal_moves() == ["pass pink"]
    assert hand(play(state, "draw 2, deal blue, deal blue"), 0) == {"pink": 1, "blue": 2}
    assert not state.is_chance


@pytest.mark.parametrize(("deck", "discards", "most"), [("pink", "blue", 2), ("", "blue", 1), ("", "", 0)])
def test_j6_nobody_draws_more_than_the_stock(deck, discards, most):
    state = in_hunt("pink", "blue", deck=deck, discards=discards, phase="draw", draw=[8])
    assert state.legal_moves() == [f"draw {count}" for count in range(most + 1)]
    assert refusal(state, f"draw {most + 1}") == "draw-too-many"


def test_j7_the_play_limit_is_for_the_whole_turn_and_counts_action_cards():
    state = in_hunt("pink pink pink blue blue swarm", "blue", table="pink-2 blue-3", play=[3])
    play(state, f"{HIT}, play swarm, reveal pink-7")
    assert targets(state, "cast") == {"blue-3 1 0", "pink-7 1 0"}
    assert refusal(state, "cast pink-7 2 0") == "play-limit-reached"
    assert play(state, "cast blue-3 1 0, die 1").legal_moves() == ["pass pink", "pass blue"]


def test_j8_one_card_always_stays_to_be_passed_on():
    state = in_hunt("pink pink", "blue", table="pink-7")
    assert refusal(state, "cast pink-7 2 0") == "keep-one-card"
    assert play(state, MISS).legal_moves() == ["pass pink"]
    assert refusal(in_hunt("supply", "blue"), "play supply") == "keep-one-card"


def test_j9_a_cast_spends_nets_of_the_jellyfishs_colour_and_rainbows():
    state = in_hunt("pink pink blue rainbow", "blue", table="pink-7 pink-7")
    casts = [move.removeprefix("cast pink-7 ") for move in state.legal_moves() if move.startswith("cast")]
    assert casts == ["0 1", "1 0", "1 1", "2 0", "2 1"]
    assert refusal(state, "cast pink-7 0 0") == "cast-needs-net"
    assert refusal(state, "cast pink-7 3 0") == refusal(state, "cast pink-7 1 2") == "card-not-in-hand"
    assert refusal(state, "cast blue-3 1 0") == "jellyfish-not-on-table"
    assert refusal(state, "cast pink-7 2") == "move-unreadable"
    assert hand(play(state, "cast pink-7 1 1"), 0) == {"pink": 1, "blue": 1}


def test_j9_every_die_is_thrown_even_when_the_result_is_settled():
    state = play(in_hunt("pink pink blue", "blue", table="pink-2"), "cast pink-2 2 0, die 6")
    assert state.chances() == {f"die {face}": Fraction(1, 6) for face in range(1, 7)}
    assert state.scores == [0, 0]
    assert refusal(state, "die 7") == refusal(state, "die 0") == "move-unreadable"
    assert play(state, "die 1").scores == [1, 0]


def test_j10_a_miss_leaves_the_jellyfish_for_another_attempt_and_a_hit_takes_one():
    state = in_hunt("pink pink pink pink blue", "blue", table="pink-7 pink-7")
    assert play(state, "cast pink-7 2 0, die 3, die 3").scores == [0, 0]
    assert play(state, "cast pink-7 2 0, die 3, die 4").scores == [1, 0]
    assert state.scene.table == ["pink-7"]


def test_j10_a_hopeless_attempt_is_legal():
    assert ulov.odds(in_hunt("blue blue", "pink", table="blue-20").view(0), "cast blue-20 1 0") == 0


@pytest.mark.parametrize(
    ("catch", "dice", "is_hit"),
    [
        ("sum", (1, 2, 4), True),
        ("sum", (6, 6, 6), True),
        ("sum", (1, 2, 3), False),
        ("exact", (1, 2, 4), True),
        ("exact", (3, 6, 4), True),
        ("exact", (6, 6, 6), False),
        ("torn", (2, 2, 3), True),
        ("torn", (6, 1, 6), False),
        ("torn", (2, 2, 2), False),
    ],
)
def test_j11_the_editions_catch_rule_says_what_hits_a_seven(catch, dice, is_hit):
    state = play(in_hunt("pink pink pink blue", "blue", table="pink-7", catch=catch), "cast pink-7 3 0")
    assert play(state, "die {}, die {}, die {}".format(*dice)).scores[0] == is_hit


def test_j12_a_rainbow_is_a_net_of_any_colour_and_is_not_played_alone():
    state = in_hunt("rainbow retry", "blue", table="pink-2 blue-3")
    assert targets(state, "cast") == {"pink-2 0 1", "blue-3 0 1"}
    assert refusal(state, "play rainbow") == "not-an-action"


def test_j12_a_retry_throws_as_many_dice_again_and_the_miss_no_longer_counts():
    state = in_hunt("pink pink retry retry blue", "blue", table="pink-7")
    play(state, "cast pink-7 2 0, die 1, die 1, play retry, die 2, die 2, play retry, die 3")
    assert state.is_chance
    assert play(state, "die 4, pass blue").legal_moves() == ["reset draw", "reset play"]


@pytest.mark.parametrize(
    "moves",
    [
        HIT,
        f"{MISS}, {HIT}",
        f"{MISS}, play swarm, reveal blue-3",
        f"{MISS}, play supply, deal blue, deal blue",
    ],
)
def test_j12_a_retry_comes_only_as_the_very_next_move_after_a_miss(moves):
    state = in_hunt("pink pink retry swarm supply", "blue", table="pink-2 pink-7")
    assert refusal(state, "play retry") == "retry-needs-miss"
    assert refusal(play(state, moves), "play retry") == "retry-needs-miss"


def test_j12_nobody_retries_the_miss_of_the_turn_before():
    state = in_hunt("pink blue", "retry", table="pink-7", sea="")
    assert refusal(play(state, f"{MISS}, pass blue, stay, draw 0"), "play retry") == "retry-needs-miss"


def test_j12_a_swarm_reveals_one_more_and_needs_a_jellyfish_in_the_sea():
    state = play(in_hunt("swarm swarm pink", "blue", sea="pink-2"), "play swarm, reveal pink-2")
    assert targets(state, "cast") == {"pink-2 1 0"}
    assert refusal(state, "play swarm") == "sea-empty"


def test_j12_a_supply_deals_two_and_may_itself_come_back_after_a_reshuffle():
    state = play(in_hunt("supply pink", "blue", deck="pink", discards="blue"), "play supply, deal pink")
    assert state.chances() == {"deal blue": Fraction(1, 2), "deal supply": Fraction(1, 2)}
    assert not play(state, "deal supply").is_chance


def test_j12_a_supply_counts_the_stock_before_it_is_discarded():
    assert not play(in_hunt("supply pink", "blue", deck="pink"), "play supply, deal pink").is_chance
    assert refusal(in_hunt("supply pink", "blue", deck=""), "play supply") == "stock-empty"


def test_j13_any_one_card_goes_to_the_left_face_down():
    state = in_hunt("pink retry", "blue", "blue")
    assert refusal(state, "pass blue") == "card-not-in-hand"
    net, action = play(state.copy(), "pass pink"), play(state.copy(), "pass retry")
    assert (hand(action, 0), hand(action, 1)) == ({"pink": 1}, {"blue": 1, "retry": 1})
    assert action.view(0).facts().left_holds == {"retry": 1}
    assert (net.view(2), net.view(None)) == (action.view(2), action.view(None))


def test_j13_the_last_seat_passes_to_seat_0():
    state = in_hunt("pink", "blue", "retry", table="pink-2", sea="")
    assert hand(play(state, "pass pink, draw 0, pass blue, draw 0, pass retry"), 0) == {"retry": 1}


@pytest.mark.parametrize(
    ("hunt", "choices"),
    [
        (MISS, {"advance draw": (2, 1), "advance play": (1, 2), "stay": (1, 1)}),
        (f"{MISS}, {MISS}", {"advance draw": (2, 1), "advance play": (1, 2), "stay": (1, 1)}),
        (HIT, {"reset draw": (0, 1), "reset play": (1, 0)}),
        (f"{HIT}, {MISS}", {"advance draw": (2, 0), "advance play": (0, 2)}),
        (f"{MISS}, {MISS}, {HIT}", {"advance draw": (2, 0), "advance play": (0, 2)}),
    ],
)
def test_j14_after_misses_or_one_hit_the_player_chooses_how_the_markers_move(hunt, choices):
    state = in_hunt("pink pink pink blue", "blue", table="pink-2 pink-7", markers=(1, 1))
    play(state, f"{hunt}, pass blue")
    assert {move: markers(play(state.copy(), move)) for move in state.legal_moves()} == choices
    for move in {"advance draw", "reset play", "stay", "advance both"} - set(choices):
        assert refusal(state, move) == "marker-move-barred"


@pytest.mark.parametrize(
    ("turn", "spaces"),
    [
        ("pass blue", (2, 2)),
        (f"{HIT}, cast pink-4 1 0, die 4, pass blue", (0, 0)),
        (f"{HIT}, {MISS}, cast pink-4 1 0, die 4, pass blue", (0, 0)),
        ("play swarm, reveal blue-3, pass blue", (1, 1)),
    ],
)
def test_j14_after_a_rest_two_hits_or_actions_alone_the_markers_move_by_themselves(turn, spaces):
    state = in_hunt("pink pink pink swarm blue", "blue", table="pink-2 pink-4 pink-7", markers=(1, 1))
    assert (markers(play(state, turn)), state.seat) == (spaces, 1)


def test_j14_a_marker_at_either_end_may_be_chosen_and_stays_there():
    state = in_hunt("pink blue", "blue", table="pink-2 pink-7", markers=(2, 0))
    assert markers(play(state.copy(), f"{MISS}, pass blue, advance draw")) == (2, 0)
    assert markers(play(state.copy(), f"{HIT}, pass blue, reset play")) == (2, 0)
    assert markers(play(state, "pass blue")) == (2, 1)


def test_j15_the_round_in_which_the_sea_empties_is_played_out():
    state = in_hunt("pink", "blue", "pink", sea="pink-2")
    play(state, f"pass pink, reveal pink-2, draw 0, pass blue, draw 0, {HIT}, pass blue")
    assert (state.is_over, state.winners) == (False, [])
    assert play(state, "reset draw").winners == [2]
    assert refusal(state, "draw 0") == "game-over"


def test_j15_the_last_seat_does_not_end_the_game_while_the_sea_has_a_jellyfish():
    state = play(in_hunt("pink", "blue", sea="pink-2 blue-3"), "pass pink, reveal pink-2, draw 0, pass pink")
    assert (state.seat, state.chances()) == (0, {"reveal blue-3": 1})


@pytest.mark.parametrize(
    ("mine", "hers", "winners"),
    [("pink-1 pink-1", "pink-6", [0]), ("pink-2", "pink-3", [1]), ("pink-2 pink-4", "pink-3 pink-3", [0, 1])],
)
def test_j16_most_jellyfish_win_then_the_greater_total_size_and_then_the_win_is_shared(mine, hers, winners):
    def turn(caught):
        hits = [f"cast {jellyfish} 1 0, die 6" for jellyfish in caught.split()]
        return ", ".join([*hits, "pass blue", *["reset draw"] * (len(hits) == 1)])

    state = in_hunt("pink pink blue", "pink pink", table=f"{mine} {hers}", sea="")
    play(state, f"{turn(mine)}, draw 0, {turn(hers)}")
    assert (state.scores, state.winners) == ([len(mine.split()), len(hers.split())], winners)
