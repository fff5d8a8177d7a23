"""What stays true through any game of Ice Fishing."""

from hypothesis import given

from tests.engine.builders import play, random_steps, some_states, targets
from tests.engine.strategies import examples, ice_games, seeds
from ulov.games.ice.rules.aids import aids
from ulov.games.ice.rules.events import tell


@examples(20)
@given(ice_games, seeds)
def test_fish_drops_and_crystals_are_conserved_and_figures_stand_on_free_ice(game, seed):
    edition = game.edition
    for state, move in random_steps(game, seed):
        facts = play(state.copy(), move).view(None).facts()
        assert sum(fish.small for fish in [facts.sea, *facts.tubs]) == edition.small
        assert sum(fish.big for fish in [facts.sea, *facts.tubs]) == edition.big
        assert min(facts.sea.small, facts.sea.big, facts.drops, facts.crystals, facts.dots) >= 0
        assert {*facts.frozen, *facts.fished} <= {*facts.hacked}
        assert len(set(facts.figures)) == len(facts.figures)
        assert not {edition.board.floe_of[hole] for hole in facts.figures} & {*facts.melted}


@examples(16)
@given(ice_games)
def test_i2_holes_border_when_their_centres_are_one_hole_apart_and_lines_are_straight(game):
    board = game.edition.board
    # Across in half holes, and down in rows.
    centres = {hole: complex(2 * column + row % 2, row) for hole, (column, row) in board.places.items()}
    ways = [2, -2, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]
    for hole, centre in centres.items():
        assert set(board.neighbours[hole]) == {
            other for other, its in centres.items() if its - centre in ways
        }
        for line in board.lines[hole]:
            way = centres[line[0]] - centre
            assert [centres[other] for other in line] == [centre + way * (n + 1) for n in range(len(line))]
            assert centres[line[-1]] + way not in centres.values()


def dots_left_at_each_hole(state):
    """By really walking every way."""
    best, frontier = {state.figures[state.seat]: state.dots}, [state]
    for position in frontier:
        for hole in targets(position, "step"):
            after = play(position.copy(), f"step {hole}")
            if after.dots > best.get(hole, -1):
                best[hole] = after.dots
                frontier.append(after)
    del best[state.figures[state.seat]]
    return best


@examples(20)
@given(ice_games, seeds)
def test_routes_really_walk_to_every_hole_within_reach_by_a_cheapest_way(game, seed):
    for state in some_states(game, seed, 10):
        if state.phase == "act" and not state.is_bound_to_walk:
            left = {}
            for hole, steps in aids(state.view(state.seat), state.legal_moves()).routes.items():
                after = play(state.copy(), ", ".join(steps))
                assert after.figures[state.seat] == hole
                left[hole] = after.dots
            assert left == dots_left_at_each_hole(state)


@examples(16)
@given(ice_games, seeds)
def test_the_events_are_enough_to_follow_the_game(game, seed):
    twin, figures, fish, hacked = game.start(), {}, [0] * game.players, set()
    for _, move in random_steps(game, seed):
        for event in (told.to(None) for told in tell(twin, move)):
            if event.kind in ("place", "step"):
                figures[event.seat] = event.hole
            elif event.kind == "hack":
                hacked.add(event.hole)
            elif event.kind == "fish":
                fish[event.seat] += event.small + event.big * game.edition.big_points
        assert (list(figures.values()), fish, hacked) == (twin.figures, twin.scores, twin.hacked)
