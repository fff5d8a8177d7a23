"""Models of children who play the whole-table puzzles. No real child was measured.

A learner sees only her seat's view and the moves on offer. She knows nothing of grades, or of how a puzzle is
reckoned: she guesses at the odds, imagines a few cards or walks, and takes what then looks best.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from math import exp, log
from random import Random

from ulov.core.dice import catch_chance
from ulov.games.jelly.rules.cards import JELLYFISH


@dataclass(frozen=True)
class Strength:
    blur: float
    """The error in her sense of a cast's odds, as the spread of their logarithm."""
    whim: float
    """The error in her sense of what a whole move is worth, in jellyfish."""
    hands: int
    """How many hands she imagines where cards are unseen."""
    walks: int
    """How many walks she thinks through."""
    overlooks: float
    """How often she fails to notice an open hole."""


STRENGTHS = {
    "weak": Strength(blur=1.5, whim=0.30, hands=2, walks=2, overlooks=0.2),
    "middling": Strength(blur=1.0, whim=0.15, hands=4, walks=6, overlooks=0.1),
    "strong": Strength(blur=0.6, whim=0.08, hands=8, walks=16, overlooks=0.04),
}


class Learner:
    """Her mistaken impressions last for one puzzle, so make a new one for each."""

    def __init__(self, strength: Strength, rng: Random) -> None:
        self._strength, self._rng = strength, rng
        self._felt = cache(self._feel)
        self._haul = cache(self._imagine_hunt)
        self._notices = cache(lambda hole: rng.random() >= strength.overlooks)
        self._intended = []

    def choose(self, view, moves):
        if view.edition.game == "ice":
            if not self._intended or self._intended[0] not in moves:
                self._intended = self._plan_on_ice(view.position) or [self._rng.choice(moves)]
            return self._intended.pop(0)
        return max(moves, key=lambda move: self._sense(view, move) + self._rng.gauss(0, self._strength.whim))

    # The hunt

    def _feel(self, rule, dice, size):
        chance = float(catch_chance(rule, dice, size))
        if chance in (0, 1):
            return chance
        return 1 / (1 + exp(-log(chance / (1 - chance)) - self._rng.gauss(0, self._strength.blur)))

    def _imagine_hunt(self, rule, table, hand, playable):
        """She shares out her nets once, and does not think of what a miss would change."""
        if not table or playable < 1:
            return 0
        (colour, size), rest, held = JELLYFISH[table[0]], table[1:], Counter(hand)
        found = [self._haul(rule, rest, hand, playable)]
        for dice in range(1, min(playable, held[colour] + held["rainbow"]) + 1):
            spent = Counter({colour: dice, "rainbow": max(0, dice - held[colour])})
            found.append(self._felt(rule, dice, size) + self._hunt(rule, rest, held - spent, playable - dice))
        return max(found)

    def _hunt(self, rule, table, hand, playable):
        return self._haul(rule, tuple(table), tuple(sorted(hand.elements())), playable)

    def _sense(self, view, move):
        scene, hand, (verb, *words) = view.scene, Counter(view.hand), move.split()
        rule = scene.edition.catch
        if verb == "cast":
            (colour, size), nets, rainbows = JELLYFISH[words[0]], int(words[1]), int(words[2])
            chance, rest = self._felt(rule, nets + rainbows, size), list(scene.table)
            rest.remove(words[0])
            left = hand - Counter({colour: nets, "rainbow": rainbows}), scene.playable - nets - rainbows
            return chance + self._hunt(rule, rest, *left) if chance else -1
        if verb == "play":
            return self._felt(rule, len(scene.dice), JELLYFISH[scene.target][1])
        if verb == "pass":
            known = Counter(view.left_holds)
            more = scene.hand_sizes[1] - known.total() + scene.draw_tracks[1][scene.draw_markers[1]]
            limit = scene.play_tracks[1][scene.play_markers[1]]
            return -self._with_more_cards(view, known + Counter(words), more, limit)
        draw, play = scene.markers_after(scene.outcome, move)
        return self._with_more_cards(view, hand, scene.edition.draw[draw], scene.edition.play[play])

    def _with_more_cards(self, view, hand, more, limit):
        unseen, scene = list(Counter(view.unseen_cards()).elements()), view.scene
        hands = [
            hand + Counter(self._rng.sample(unseen, min(more, len(unseen))))
            for _ in range(self._strength.hands)
        ]
        hauls = [
            self._hunt(scene.edition.catch, scene.table, each, min(limit, each.total() - 1)) for each in hands
        ]
        return sum(hauls) / len(hauls)

    # The ice

    def _plan_on_ice(self, state):
        walks = [self._imagine_walk(state) for _ in range(self._strength.walks)]
        return max(walks, key=lambda moves: sum(move.startswith("fish ") for move in moves))

    def _imagine_walk(self, state):
        """She heads for one open hole after another, and hacks with the dots that are left."""
        state, moves, rng = state.copy(), [], self._rng

        def play(*run):
            for move in run:
                state.apply(move)
                moves.append(move)
                if state.phase == "catch":
                    state.apply("catch 0 0")

        while not state.turns and not state.is_over:
            legal = state.legal_moves()
            wanted = sorted(filter(self._notices, state.hacked - state.fished - state.frozen))
            if beside := [hole for hole in wanted if f"fish {hole}" in legal]:
                play(f"fish {beside[0]}")
                continue
            ways = [
                run
                for stand, run in state.view(0).routes.items()
                if len(run) < state.dots and not set(wanted).isdisjoint(state.board.neighbours[stand])
            ]
            hacks = [move for move in legal if move.startswith("hack ")] if state.dots > 1 else []
            if ways and (not hacks or rng.random() < 0.8):
                play(*rng.choices(ways, [3.0 ** -len(run) for run in ways])[0])
            elif hacks:
                hack = rng.choice(hacks)
                play(hack, *([] if state.is_over else [hack.replace("hack", "fish")]))
            else:
                break
        return moves


def play(turn, learner, rng):
    """Her moves in this puzzle, chance included."""
    state, made = turn.start.copy(), []
    while moves := turn.moves(state):
        made.append(learner.choose(state.view(0), moves))
        state.apply(made[-1])
        while turn.is_settling(state):
            made.append(state.sample_chance(rng))
            state.apply(made[-1])
    return made
