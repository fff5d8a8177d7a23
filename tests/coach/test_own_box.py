"""The coach and the review in hunts with a family's own rulings and cards (J19 to J24)."""

import json
from fractions import Fraction
from random import Random

import pytest

from tests.bots.test_jelly import last_turn
from tests.coach.playing import after, hits_in_every_throw, played, recorded, worth
from tests.engine.builders import changed_edition, game_of, in_hunt, jelly_table, own_cards, play
from tests.sitting import Sitting
from ulov.coach import review as coach
from ulov.coach.guidance import guidance
from ulov.coach.hints import hint_for
from ulov.coach.ideas import all_ideas
from ulov.coach.parts import coach_of
from ulov.core.errors import IllegalMove
from ulov.core.game import THROW
from ulov.core.plain import dumps
from ulov.service import review

CARDS = own_cards(whale="dice 1", puff="shrink 3", eel="steal")
COACH = coach_of("jelly")


@pytest.mark.parametrize("catch", ["sum", "exact", "torn"])
def test_the_chance_of_a_boosted_cast_its_throw_and_its_retry_equals_a_count(catch):
    def told(state, move):
        return Fraction(guidance(state.view(0), [move]).chances[move].fraction)

    state = in_hunt("whale puff pink retry blue", "blue", table="pink-7", catch=catch, cards=CARDS)
    cast = after(play(state, "play whale, play puff"), "cast pink-7 1 0")
    counted = Fraction(*hits_in_every_throw(cast))
    assert told(state, "cast pink-7 1 0") == told(cast, THROW) == counted
    assert told(after(cast, "die 1", "die 1"), "play retry") == counted


def test_luck_is_counted_by_the_dice_thrown_and_the_size_that_they_had_to_make():
    deals = ["deal whale", "deal puff", "deal pink", *["deal blue"] * 5, "reveal pink-7", "draw 0"]
    moves = [*deals, "play whale", "play puff", "cast pink-7 1 0", "die 1", "die 3"]
    record = recorded(game_of(jelly_table(hand=4, cards=CARDS)), moves)
    luck = coach.luck(record, coach.step_starts(record))[0]
    assert (luck.made, luck.luckiest.chance.fraction) == (1, "11/12")
    assert (luck.luckiest.story.code, luck.luckiest.story.params) == (
        "jelly-catch-shrunk",
        {"count": 2, "size": 7, "needs": 4},
    )


def test_a_catch_with_extra_dice_is_told_in_dice_and_not_in_nets():
    deals = ["deal whale", "deal pink", *["deal blue"] * 4, "reveal pink-7", "draw 0"]
    moves = [*deals, "play whale", "cast pink-7 1 0", "die 4", "die 3"]
    record = recorded(game_of(jelly_table(hand=3, cards=CARDS)), moves)
    story = coach.luck(record, coach.step_starts(record))[0].luckiest.story
    assert (story.code, story.params) == ("jelly-catch-dice", {"count": 2, "size": 7})


@pytest.mark.parametrize(
    ("catch", "rulings"),
    [("sum", {}), ("exact", {"actions": "free"}), ("torn", {"limit": "cast", "tie": "shared"})],
)
def test_reckoning_with_boosts_equals_a_search_of_every_move_and_every_die(catch, rulings):
    changes = {"catch": catch, "rulings": rulings, "cards": CARDS, "play": [3]}
    state = last_turn("pink puff retry whale", "pink-7", theirs=("pink-4",), **changes)
    worths = {move: COACH.reckon(state, [move]) for move in state.legal_moves()}
    assert worths == {move: worth(after(state, move)) for move in worths}
    assert len(set(worths.values())) > 1


def test_only_a_turn_that_surely_ends_the_game_is_reckoned_and_only_a_short_one():
    def reckoned(hand, **rulings):
        state = in_hunt(hand, "blue", table="pink-4", sea="", nets={"pink": 100, "blue": 1}, rulings=rulings)
        return COACH.reckon(state, ["cast pink-4 1 0"])

    assert reckoned("pink pink", end="turn") == Fraction(3, 4)
    assert reckoned("pink pink", end="round") is reckoned("pink pink", end="clear") is None
    assert reckoned("pink " * 100, end="turn", limit="cast") is None


@pytest.mark.parametrize(
    ("turn", "grade"),
    [
        ("play whale, cast pink-7 2 0", True),
        ("play whale, play puff, cast pink-7 1 0", True),
        ("play puff, play whale, cast pink-2 1 0", False),
        ("play whale, pass blue", False),
        ("play whale", None),
    ],
)
def test_a_boost_is_a_good_choice_if_its_cast_gains_by_it(turn, grade):
    state = in_hunt("whale puff pink pink blue", "blue", table="pink-7 pink-2", cards=CARDS)
    assert COACH.grade(state, turn.split(", ")) is grade


def test_a_cast_is_graded_with_its_boost():
    state = play(in_hunt("puff pink pink pink blue", "blue", table="pink-4", cards=CARDS), "play puff")
    assert [COACH.grade(state, [f"cast pink-4 {nets} 0"]) for nets in (1, 2)] == [True, False]


def test_a_cast_from_a_hand_that_nothing_limits_is_graded_by_a_short_reckoning():
    changes = {"nets": {"pink": 100, "blue": 100}, "rainbow": 100, "rulings": {"limit": "cast"}}
    state = in_hunt("pink blue rainbow " * 100, "", table="pink-7 blue-20 pink-2", **changes)
    assert COACH.grade(state, ["cast pink-2 1 0"]) is True


def test_the_review_finds_the_card_that_would_have_won():
    table = jelly_table(jellyfish={"pink": [7], "blue": []}, cards=CARDS, rulings={"end": "turn"})
    deals = ["deal whale", "deal pink", *["deal blue"] * 4, "reveal pink-7", "draw 0"]
    (idea,) = all_ideas(recorded(game_of(table), [*deals, "pass blue"]))[-1:]
    assert (idea.made, idea.better.moves, idea.better.reason.code) == (
        ["pass blue"],
        ["play whale"],
        "jelly-dice",
    )


def test_a_whole_game_is_reviewed():
    record = played(game_of(changed_edition("jelly", "classic"), 3), 1)
    lucks = coach.luck(record, coach.step_starts(record))
    assert [each.made for each in lucks] == record.replay().scores
    sensible, careless, _ = (each.good / each.counted for each in coach.good_choices(record))
    assert sensible > careless


def robbery(card, *later):
    """Seat 0 robs seat 2, who holds three of this card."""
    deals = ["deal eel", *["deal pink"] * 5, *[f"deal {card}"] * 3, "reveal pink-7", "draw 0"]
    return recorded(game_of(jelly_table(cards=CARDS), 3), [*deals, *later])


def test_a_table_tells_a_stolen_card_to_its_two_players_alone_and_no_undo_gives_a_second_look():
    seen = {}
    for card in ("whale", "rainbow"):
        sitting = Sitting(seats=["Оля", "Max", "Іра"], record=robbery(card).to_json())
        with pytest.raises(IllegalMove, match="run too long"):
            sitting.table.propose_moves(0, "guess", ["play eel", "steal whale"])
        sitting.move("play eel")
        assert sitting.table.undoer is None
        looks = [sitting.look(seat) for seat in (0, 1, 2, None)]
        assert [look.events[-1].what.card for look in looks] == [card, None, card, None]
        seen[card] = [dumps([look.view, look.events, look.coach, look.aids]) for look in looks[1::2]]
    assert seen["whale"] == seen["rainbow"]


def test_the_hint_to_steal_knows_nothing_of_that_hand_and_is_not_read_aloud():
    one, other = (hint_for(robbery(card).replay().view(0)) for card in ("pink", "whale"))
    assert (one, one.secret) == (other, True)


def test_a_replay_shows_the_third_player_nothing_of_a_stolen_card():
    def windows(card):
        record = robbery(card, "play eel", f"steal {card}", "pass pink", "reveal pink-2")
        snapshots = review.window(json.dumps(record.to_json()).encode(), 0).snapshots
        return [[dumps(each) for each in snapshots if each.you == seat] for seat in (0, 1)]

    (thiefs, thirds), (other_thiefs, other_thirds) = windows("whale"), windows("rainbow")
    assert thirds == other_thirds != []
    assert thiefs != other_thiefs


def test_a_sample_for_the_third_player_may_have_any_card_stolen():
    view = robbery("whale", "play eel", "steal whale").replay().view(1)
    assert 0 < sum(bool(view.sample(Random(seed)).hands[0]["whale"]) for seed in range(60)) < 30
