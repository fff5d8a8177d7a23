"""What stays true through any game of Jellyfish Hunt, its secrets above all."""

from collections import Counter
from random import Random

from hypothesis import given

import ulov
from tests.engine.builders import DATA, in_hunt, play, random_move, random_steps, seats, some_states
from tests.engine.strategies import any_jelly_games, examples, jelly_games, seeds
from ulov.games.jelly.rules.aids import aids
from ulov.games.jelly.rules.events import tell


def check_piles(state):
    scene = state.scene
    piles = [state.deck, scene.discards, *state.hands]
    assert min(count for pile in [*piles, scene.sea] for count in pile.values()) >= 0
    assert sum(map(Counter, piles), Counter()) == Counter(scene.edition.deck)
    assert sum(map(Counter, [scene.sea, scene.table, *scene.trophies]), Counter()) == scene.edition.sea
    assert [sum(hand.values()) for hand in state.hands] == scene.hand_sizes
    assert (sum(state.deck.values()), sum(scene.sea.values())) == (scene.deck_size, scene.sea_size)


def held_by_others(state, seat):
    return sum((Counter(hand) for other, hand in enumerate(state.hands) if other != seat), Counter())


def check_memory(state, seat):
    memory = state.view(seat).memory
    placed = sum(map(Counter, memory.hands.values()), Counter())
    assert placed <= Counter(memory.others) <= held_by_others(state, seat)
    assert all(Counter(known) <= Counter(state.hands[holder]) for holder, known in memory.hands.items())


@examples(20)
@given(jelly_games, seeds)
def test_cards_and_jellyfish_are_conserved_and_all_have_as_many_turns(game, seed):
    passes = Counter()
    for state, move in random_steps(game, seed):
        check_piles(state)
        passes[state.seat] += move.startswith("pass")
    check_piles(state)
    if game.edition.end == "round":
        assert passes == Counter(dict.fromkeys(range(game.players), state.scene.turns / game.players))


@examples(20)
@given(any_jelly_games, seeds)
def test_a_sample_is_a_whole_game_with_the_remembered_cards_in_place(game, seed):
    rng = Random(seed)
    for state in some_states(game, seed, 8):
        for seat in seats(game):
            twin = state.view(seat).sample(rng)
            check_piles(twin)
            check_memory(twin, seat)


def remember(hands, others, seat, event):
    """The bounds after one more event, worked out from the events alone. `hands` changes in place."""
    if event.kind in ("pass", "steal"):
        giver, taker = (event.seat, event.to) if event.kind == "pass" else (event.victim, event.seat)
        if event.card is None:
            hands[giver] -= Counter(set(hands[giver]))
            return others
        gone = Counter([event.card])
    elif event.kind == "play":
        giver, taker, gone = event.seat, None, Counter([event.card])
    elif event.kind == "cast":
        giver, taker = event.seat, None
        gone = Counter({event.jellyfish.split("-")[0]: event.nets, "rainbow": event.rainbows})
    else:
        return others
    if giver != seat:
        hands[giver] -= gone
        others = (others - gone) | sum(hands, Counter())
    if taker not in (None, seat):
        hands[taker] += gone
        others = others + gone
    return others


@examples(20)
@given(jelly_games, seeds)
def test_the_remembered_bounds_are_true_and_tight_and_exact_after_a_reshuffle(game, seed):
    state, everybody = game.start(), range(game.players)
    bounds = {seat: ([Counter() for _ in everybody], Counter()) for seat in seats(game)}
    for _, move in random_steps(game, seed):
        told = tell(state, move)
        for seat, (hands, others) in bounds.items():
            for event in (each.to(seat) for each in told):
                others = remember(hands, others, seat, event)
                if event.kind == "reshuffle":
                    others = held_by_others(state, seat)
                    if game.players == 2 and seat is not None:
                        hands[1 - seat] = others.copy()
            bounds[seat] = hands, others
            memory = state.view(seat).memory
            assert ([memory.hands.get(each, {}) for each in everybody], memory.others) == (hands, others)
            check_memory(state, seat)


@examples(30)
@given(any_jelly_games, seeds)
def test_views_events_and_aids_do_not_depend_on_what_the_seat_cannot_know(game, seed):
    """Each move is also made in a game with other hidden cards; an unseen move is another one there."""
    rng = Random(seed)
    for state, move in random_steps(game, seed):
        seat = rng.choice(seats(game))
        real, twin, twins_move = state.copy(), state.view(seat).sample(rng), move
        verb, neighbour = move.split()[0], (state.seat + 1) % game.players
        knowers = {"deal": [state.receiver], "steal": [state.seat, state.scene.right]}
        knowers |= {} if game.edition.shows_passes else {"pass": [state.seat, neighbour]}
        if seat not in knowers.get(verb, [seat]):
            while (twins_move := random_move(twin, rng)).split()[0] != verb:
                pass
        elif move not in [*twin.legal_moves(), *twin.chances()]:
            continue
        heard = [[told.to(seat) for told in tell(*story)] for story in ((real, move), (twin, twins_move))]
        assert heard[0] == heard[1]
        assert real.view(seat).to_json() == twin.view(seat).to_json()
        one, other = (aids(view, view.legal_moves()) for view in (real.view(seat), twin.view(seat)))
        assert one == other


@examples(12)
@given(jelly_games, seeds)
def test_the_events_are_enough_to_follow_the_game(game, seed):
    twin, table = game.start(), []
    cards, scores, draws, plays = ([0] * game.players for _ in range(4))
    for _, move in random_steps(game, seed):
        for event in (told.to(None) for told in tell(twin, move)):
            match event.kind:
                case "deal":
                    cards[event.seat] += 1
                case "cast":
                    cards[event.seat] -= event.nets + event.rainbows
                case "play":
                    cards[event.seat] -= 1
                case "pass":
                    cards[event.seat] -= 1
                    cards[event.to] += 1
                case "steal":
                    cards[event.victim] -= 1
                    cards[event.seat] += 1
                case "reveal":
                    table.append(event.jellyfish)
                case "dice" if event.hit:
                    table.remove(event.jellyfish)
                    scores[event.seat] += 1
                case "markers":
                    draws[event.seat], plays[event.seat] = event.draw, event.play
        scene = twin.scene
        assert (cards, table, scores) == (scene.hand_sizes, scene.table, twin.scores)
        assert (draws, plays) == (scene.draw_markers, scene.play_markers)


def test_the_card_that_i_passed_is_in_my_neighbours_hand_until_it_may_have_left():
    def always_holds_retry(view):
        return all(view.sample(Random(seed)).hands[1]["retry"] for seed in range(30))

    state = play(in_hunt("retry pink", "blue blue", "blue"), "pass retry, reveal blue-3, draw 0")
    assert always_holds_retry(state.view(0))
    assert always_holds_retry(play(state, "cast blue-3 1 0, die 6").view(0))
    view = play(state, "pass blue").view(0)
    assert not always_holds_retry(view)
    assert all(held_by_others(view.sample(Random(seed)), 0)["retry"] for seed in range(30))


def test_a_sample_deals_the_unseen_cards_evenly():
    view, rng = in_hunt("blue", "pink", "pink", deck="pink retry").view(0), Random(1)
    samples = [view.sample(rng) for _ in range(2000)]
    assert all(420 < sum(sample.hands[seat]["retry"] for sample in samples) < 580 for seat in (1, 2))


def test_a_hoarder_reaches_thousands_of_legal_moves_and_hundreds_of_cards():
    state, rng = ulov.load("jelly", edition=DATA / "editions" / "jelly-largest.toml").start(), Random(1)
    while state.scene.sea_size or state.scene.phase != "hunt":
        state.apply(state.sample_chance(rng) if state.is_chance else state.legal_moves()[-1])
    moves = state.legal_moves()
    assert len(set(moves)) == len(moves) > 200 * 44
    assert max(state.scene.hand_sizes) >= 500
