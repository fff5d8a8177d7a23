"""Hypothesis strategies for legal editions and games, kept small enough to play quickly."""

from string import ascii_uppercase

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from tests.engine.builders import game_of, ice_table, jelly_table
from ulov.core.dice import CATCH_RULES
from ulov.games.jelly.rules.cards import ACTIONS, COLOURS
from ulov.games.jelly.rules.own_cards import AMOUNTS
from ulov.registry import KINDS, new_game

seeds = st.integers(0, 2**32)


def examples(count):
    """The same examples on every run."""
    return settings(
        max_examples=count, derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
    )


def _rulings(game):
    readings = KINDS[game].limits.rulings
    return st.fixed_dictionaries({key: st.sampled_from(its[::-1]) for key, its in readings.items()})


@st.composite
def _own_cards(draw):
    effects = [f"{kind} {draw(st.integers(*amounts))}" for kind, amounts in AMOUNTS.items()] + ["steal"]
    keys = draw(st.permutations(["whale", "eel", "draw", "constructor", "z"]))
    return {
        key: {"name": "Кит", "count": count, "effect": effect}
        for key, effect in zip(keys, effects, strict=True)
        if (count := 3 - draw(st.integers(0, 3)))
    }


@st.composite
def boards(draw, floes):
    """Ragged rows with gaps. A floe is a run of holes in one row, so it hangs together."""
    letters, rows = iter(ascii_uppercase), []
    runs = st.lists(st.tuples(st.sampled_from([0, 0, 0, 1]), st.integers(1, 3)), min_size=1, max_size=4)
    while sum(map(len, rows)) < floes or (len(rows) < 6 and draw(st.integers(0, 3))):
        rows.append([". " * gap + f"{next(letters)} " * holes for gap, holes in draw(runs)])
    return "\n".join(map("".join, rows))


@st.composite
def ice_tables(draw, players=2):
    def faces(symbols, least):
        face = st.builds("{} {}".format, st.sampled_from(symbols), st.integers(least, 9))
        return draw(st.lists(face, min_size=6, max_size=6))

    small = draw(st.integers(0, 25))
    return ice_table(
        board=draw(boards(players)),
        turn_limit=draw(st.sampled_from([40, 25, 12, 1])),
        small=small,
        big=draw(st.integers(0 if small else 1, 6)),
        big_points=draw(st.integers(1, 10)),
        goal=draw(st.sampled_from([1000, 12, 5, 1])),
        white=faces(["any", "walk", "hack", "fish"], 1),
        blue=faces(["drop", "crystal", ""], 0),
        drops=draw(st.sampled_from([3, 1, 0, 100])),
        crystals=draw(st.sampled_from([3, 1, 0, 100])),
        rulings=draw(_rulings("ice")),
    )


@st.composite
def jelly_tables(draw, players=2):
    """Decks are thin, so that they run out and are reshuffled."""
    colours = draw(st.lists(st.sampled_from(COLOURS), min_size=1, max_size=3, unique=True))
    sizes = st.lists(st.integers(1, 9) | st.integers(1, 48), max_size=8)
    jellyfish = {colour: draw(sizes) for colour in colours}
    jellyfish[colours[0]].append(draw(st.integers(1, 8)))
    hand = draw(st.integers(1, 4) | st.integers(1, 10))
    nets = {colour: draw(st.integers(0, 8)) for colour in colours}
    actions = {action: draw(st.integers(0, 4)) for action in ACTIONS if draw(st.integers(0, 4)) < 4}
    nets[colours[-1]] += max(0, players * hand - sum(nets.values()) - sum(actions.values()))
    return jelly_table(
        catch=draw(st.sampled_from(CATCH_RULES)),
        hand=hand,
        jellyfish=jellyfish,
        nets=nets,
        actions=actions,
        draw=draw(st.lists(st.integers(0, 8), min_size=1, max_size=4)),
        play=draw(st.lists(st.integers(1, 8), min_size=1, max_size=4)),
        rulings=draw(_rulings("jelly")),
        cards=draw(_own_cards()),
    )


def _games(tables, most_players):
    return st.integers(2, most_players).flatmap(lambda n: st.builds(game_of, tables(n), st.just(n)))


@st.composite
def _with_house_rules(draw, plain):
    game, together = draw(plain), draw(st.sampled_from([None, 1, 2, 3]))
    players = draw(st.sampled_from([1, game.players])) if together else game.players
    helps = draw(st.lists(st.integers(0, 3), min_size=players, max_size=players))
    return new_game(game.edition, players, helps, together)


ice_games = _games(ice_tables, 4)
jelly_games = _games(jelly_tables, 6)
any_jelly_games = jelly_games | _with_house_rules(jelly_games)
games = ice_games | _with_house_rules(ice_games) | any_jelly_games
tables = ice_tables() | jelly_tables()
