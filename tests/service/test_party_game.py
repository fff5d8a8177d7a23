"""The game that the catalog offers for a party."""

from collections import Counter
from random import Random

import pytest

from ulov.bots.child import Child
from ulov.registry import new_game, parse_edition, warnings
from ulov.service.catalog import catalog

PARTIES = {party.players: party for offer in catalog().games for party in offer.parties}


@pytest.mark.parametrize("players", range(2, 7))
def test_each_child_turns_up_a_jellyfish_in_five_turns_or_six(players):
    edition = parse_edition(PARTIES[players].table)
    assert warnings(edition) == [] and PARTIES[players].minutes <= 15
    for seed in range(5):
        state, rng, child = new_game(edition, players).start(), Random(seed), Child(seed)
        turns = {}
        while not state.is_over:
            if state.is_chance:
                state.apply(state.sample_chance(rng))
            else:
                view = state.view(state.seat)
                turns.setdefault(view.facts().turns, (state.seat, bool(view.facts().table)))
                state.apply(child.choose(view))
        hunts = Counter(seat for seat, has_jellyfish in turns.values() if has_jellyfish)
        assert hunts == dict.fromkeys(range(players), 6 if players == 2 else 5)
