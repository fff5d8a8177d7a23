"""Editions and positions for tests, and ways to play them. Any test may import these."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import ulov
from ulov.games.jelly.rules.cards import JELLYFISH
from ulov.registry import KINDS, new_game, parse_edition

DATA = Path(__file__).parent.parent / "data"
SHIPPED = [(name, edition) for name, kind in KINDS.items() for edition in kind.shipped]


def ice_table(**changes):
    """A small edition of Ice Fishing. A change names a key at any depth: `ice_table(goal=3)`."""
    table = {
        "format": 1,
        "game": "ice",
        "name": "Test",
        "turn_limit": 100,
        "board": "A A B B\n A A B B\nC C D D\n C C D D\n",
        "fish": {"small": 10, "big": 5, "big_points": 2, "goal": 15},
        "dice": {
            "white": ["walk 3", "hack 3", "fish 3", "any 1", "any 2", "any 3"],
            "blue": ["0", "1", "2", "3", "drop 0", "crystal 0"],
        },
        "supply": {"drops": 2, "crystals": 2},
    }
    return _changed(table, changes)


def jelly_table(**changes):
    """A small edition of Jellyfish Hunt. `draw`, `play` and each action may be changed by name."""
    table = {
        "format": 1,
        "game": "jelly",
        "name": "Test",
        "catch": "sum",
        "hand": 3,
        "jellyfish": {"pink": [2, 4, 7, 7], "blue": [3, 5, 20]},
        "nets": {"pink": 10, "blue": 10},
        "actions": {"rainbow": 4, "retry": 2, "swarm": 2, "supply": 2},
        "tracks": {"draw": [1, 2, 3], "play": [4, 5, 6]},
    }
    return _changed(table, changes)


def _changed(table, changes):
    for key in ("rulings", "cards"):
        if value := changes.pop(key, None):
            table |= {"format": 2, key: value}
    for key, value in changes.items():
        inner = [part for part in table.values() if isinstance(part, dict) and key in part]
        (table if key in table else inner[0])[key] = value
    return table


def own_cards(**effects):
    """Three of each, as `[cards]` has them: `own_cards(whale="dice 2")`."""
    return {key: {"name": key.title(), "count": 3, "effect": effect} for key, effect in effects.items()}


def changed_edition(game, edition="classic"):
    """The table of a shipped edition with every ruling read the other way, and cards of all five effects."""
    table = ulov.load(game, edition=edition).edition.to_table()
    rulings = {key: readings[-1] for key, readings in KINDS[game].limits.rulings.items()}
    cards = own_cards(chest="take 3", lamp="reveal 2", whale="dice 2", puff="shrink 3", eel="steal")
    return _changed(table, {"name": "Our box", "rulings": rulings, "cards": game == "jelly" and cards})


def game_of(table, players=2):
    return new_game(parse_edition(table), players)


def toml_of(table, heading=""):
    """An edition's table as the text of a file."""
    lines = [
        f"{json.dumps(key) if ' ' in key else key} = {json.dumps(value, ensure_ascii=False)}\n"
        for key, value in table.items()
        if not isinstance(value, dict)
    ]
    parts = [
        f"[{heading}{key}]\n{toml_of(part, f'{heading}{key}.')}"
        for key, part in table.items()
        if isinstance(part, dict)
    ]
    return "".join(lines + parts)


def on_ice(drawing, white=None, blue="0", **changes):
    """A position from its drawing, with seat 0 about to throw, or having thrown `white` and `blue`.

    A hole is its floe's letter and then any of: a seat's number for its figure, `o` hacked, `-` hacked and
    fished, `*` hacked and frozen, `~` on a melted floe.
    """
    rows = [line.split() for line in drawing.strip().splitlines()]
    marks = {
        f"{'abcdefghijklmnopqrstuvwxyz'[column]}{row}": place[1:]
        for row, places in enumerate(rows, 1)
        for column, place in enumerate(places)
    }

    def marked(signs):
        return [hole for hole, its in marks.items() if set(its) & set(signs)]

    if white:
        changes |= {"white": [white] * 6, "blue": [blue] * 6}
    board = "\n".join(" ".join(place[0] for place in places) for places in rows)
    figures = [hole for seat in "0123" for hole in marked(seat)]
    state = game_of(ice_table(board=board, **changes), len(figures)).start()
    state.figures, state.phase = figures, "roll"
    state.hacked, state.fished, state.frozen = set(marked("o-*")), set(marked("-")), set(marked("*"))
    state.melted = {state.board.floe_of[hole] for hole in marked("~")}
    state.whole_floes -= {state.board.floe_of[hole] for hole in state.hacked}
    return play(state, "roll 1 1") if white else state


def in_hunt(*hands, table="", sea=None, deck=None, discards="", markers=(0, 0), phase="hunt", **changes):
    """Seat 0's turn, with these hands, each written as `"pink pink rainbow"`.

    Given a `sea` or a `deck`, the edition has only the jellyfish or the cards that are named here.
    """
    hands = [Counter(hand.split()) for hand in hands]
    table, discards = table.split(), Counter(discards.split())
    if sea is not None:
        all_of = [JELLYFISH[jellyfish] for jellyfish in table + sea.split()]
        changes["jellyfish"] = {c: [size for its, size in all_of if its == c] for c in ("pink", "blue")}
    if deck is not None:
        cards = sum(hands, discards + Counter(deck.split()))
        changes["nets"] = {colour: cards.pop(colour, 0) for colour in ("pink", "blue")}
        for key, card in changes.get("cards", {}).items():
            card["count"] = cards.pop(key)
        changes |= {"actions": dict(cards), "hand": 1}
    state = game_of(jelly_table(**changes), len(hands)).start()
    scene = state.scene
    for pile, cards in zip([*state.hands, scene.discards], [*hands, discards], strict=True):
        for card, count in cards.items():
            pile[card] += count
            state.deck[card] -= count
    for jellyfish in table:
        scene.sea[jellyfish] -= 1
    assert min(*state.deck.values(), *scene.sea.values()) >= 0, "the edition has too few of something"
    scene.table, scene.sea_size, scene.deck_size = table, sum(scene.sea.values()), sum(state.deck.values())
    scene.hand_sizes = [hand.total() for hand in hands]
    scene.draw_markers[0], scene.play_markers[0] = markers
    scene.is_setting_up, scene.deals_due, scene.phase = False, 0, phase
    return state


def play(state, moves):
    """Make moves written as `"hack c2, fish c2, catch 1 0"`."""
    for move in moves.split(", "):
        state.apply(move)
    return state


def refusal(state, move):
    """The code with which this move is refused. It must be unlisted, and must change nothing."""
    before = contents(state)
    assert move not in state.legal_moves() + list(state.chances())
    with pytest.raises(ulov.IllegalMove) as caught:
        state.apply(move)
    assert contents(state) == before
    return caught.value.code


def targets(state, verb):
    """What follows this verb in the legal moves."""
    return {move.removeprefix(f"{verb} ") for move in state.legal_moves() if move.startswith(f"{verb} ")}


def contents(value):
    """All that a state or a view holds, as a value that shares nothing with it and can be compared."""
    if isinstance(value, dict):
        return {key: contents(item) for key, item in value.items()}
    if isinstance(value, list):
        return [contents(item) for item in value]
    if isinstance(value, set):
        return frozenset(value)
    if hasattr(value, "__dict__"):
        return {
            name: contents(item) for name, item in vars(value).items() if name not in ("edition", "board")
        }
    return value


def random_move(state, rng):
    return state.sample_chance(rng) if state.is_chance else rng.choice(state.legal_moves())


def random_steps(game, seed):
    """Each move of a random game, with the state before it: one object, which moves on."""
    state, rng = game.start(), Random(seed)
    while not state.is_over:
        move = random_move(state, rng)
        yield state, move
        state.apply(move)


def some_states(game, seed, count):
    """Copies from a few moments of a random game, and last of all its end."""
    rng, states = Random(seed), []
    for state, _ in random_steps(game, seed):
        states.append(state.copy())
    return [*rng.sample(states, min(count, len(states))), state]


def seats(game):
    """Everybody who may look, the onlooker included."""
    return [*range(game.players), None]
