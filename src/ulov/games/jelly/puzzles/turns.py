"""The hunt's puzzles on the whole table. A way to play is worth the jellyfish that it brings on average."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Literal, Self

from ulov.coach.forecast import forecast
from ulov.core.dice import is_hit
from ulov.core.errors import Params
from ulov.core.game import State
from ulov.games.jelly.last_hunt import Attempt, Chances, LastHunt, Stage
from ulov.games.jelly.puzzles.tables import Friend, Layout, can_reckon, shoal
from ulov.games.jelly.rules.aids import routine_move
from ulov.games.jelly.rules.cards import JELLYFISH, sprite_of
from ulov.games.jelly.rules.state import JellyState
from ulov.games.jelly.rules.view import JellyView
from ulov.voyage.turns import Plan, Reckoning, Share, Token, Turn, Way, grown

_MOST_JELLYFISH = 4
"""More would not fit in a picture on a phone. That of a cast has room for one more."""
_MOST_PLAYED = 6
_MOST_UNSEEN = 6
_MOST_PLAYED_UNSEEN = 5
"""Beyond these, the reckoning would keep her waiting."""
_FINEST = 6**12
"""A chance is shown as the nearest fraction of this kind, so that a sure catch is not lost to rounding."""


class _Hunting(Turn):
    clear = 0.1

    def __init__(self, layout: Layout) -> None:
        game, start = layout.set_out()
        super().__init__(game, start)
        self._layout = layout
        self._hunt = LastHunt(start.scene.edition, layout.table)
        self._pictured: Sequence[int] = range(len(layout.table))

    @property
    def params(self) -> Params:
        return {"rule": self._layout.rule}

    @property
    def load(self) -> float:
        return len(self._pictured) / 2

    def _way(self, caught: Chances, attempts: Iterable[Attempt] = (), *tokens: Token) -> Way:
        nets: dict[int, int] = {}
        for attempt in attempts:
            nets.setdefault(attempt.place, attempt.dice)
        shares = []
        for place in self._pictured:
            dice, chance = nets.get(place, 0), caught[place]
            told = forecast(Fraction(round(chance * _FINEST), _FINEST))
            is_tried_again = dice > 0 and chance > self._hunt.odds[place][dice] + self.clear / 2
            shares.append(Share(*JELLYFISH[self._layout.table[place]], told, dice, is_tried_again))
        total = round(sum(share.chance.pictured for share in shares))
        return Way(total, "friend" if self.is_for_friend else "jelly/jar-full", tokens, tuple(shares), (), ())


def _is_small(view: JellyView) -> bool:
    return 0 < len(view.scene.table) <= _MOST_JELLYFISH and can_reckon(view.hand)


def _is_quick(view: JellyView, layout: Layout, held: int, more: int, limit: int) -> bool:
    """For a hunt with so many cards that she has seen, and so many more, under this play marker."""
    played = held + more - 1 if view.edition.has_free_actions else limit
    return more <= min(_MOST_UNSEEN, layout.unseen.total()) and played <= _MOST_PLAYED_UNSEEN


class Casts(_Hunting):
    """Her last turn: how to share her nets among the jellyfish."""

    goal = "casts"
    span = (-2.8, 3.0)

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self._first = self._hunt.begin(layout.hand, layout.play_track[layout.play])
        within_reach = {layout.table[attempt.place] for attempt in self._hunt.attempts(self._first)}
        self._pictured = [place for place, each in enumerate(layout.table) if each in within_reach]

    @classmethod
    def scattered(cls, growth: float, chance: Random) -> Self:
        table, colours, spare = shoal(grown(2, 4, growth, chance), grown(6, 11, growth, chance), chance)
        hand = Counter({colour: chance.randint(1, grown(2, 4, growth, chance)) for colour in colours})
        hand += Counter({spare: 1, "rainbow": chance.randint(0, grown(0, 2, growth, chance))})
        return cls(Layout(table, hand, Counter({spare: 12}), play=grown(0, 3, growth, chance)))

    @classmethod
    def adopted(cls, view: JellyView, move: str) -> Self | None:
        scene = view.scene
        if scene.phase != "hunt" or scene.played or scene.budget > _MOST_PLAYED or not can_reckon(view.hand):
            return None
        turn = cls(Layout.seen_in(view))
        return turn if len(turn._pictured) <= _MOST_JELLYFISH + 1 and turn._has_two_casts() else None

    def is_settling(self, state: JellyState) -> bool:
        return state.scene.phase == "die"

    def moves(self, state: JellyState) -> list[str]:
        """Stopping early can gain nothing, so the turn ends only when no cast could catch."""
        view = state.view(0)
        odds = {move: view.chance_of(move) for move in view.legal_moves()}
        casts = [move for move, chance in odds.items() if chance or (chance == 0 and move != "play retry")]
        return casts if any(odds.values()) else []

    def reckon(self, made: Sequence[str]) -> Reckoning:
        hunt, (path, stage) = self._hunt, self._follow(made)
        caught, later = hunt.best(stage)[1], list(hunt.line(stage))
        for stage, attempt, has_hit in reversed(path):
            otherwise = hunt.after(stage, attempt, not has_hit)
            outcomes = caught, hunt.best(otherwise)[1]
            caught = hunt.blend(attempt, *(outcomes if has_hit else outcomes[::-1]))
            later += () if has_hit else hunt.line(otherwise)
        return Reckoning(sum(caught), self._way(caught, [*(attempt for _, attempt, _ in path), *later]))

    def advice(self, made: Sequence[str]) -> list[str]:
        attempt, _ = self._hunt.best(self._follow(made)[1])
        return [self._hunt.move_of(attempt)] if attempt else []

    def weigh_plans(self) -> dict[Plan, float]:
        """The obvious thing is to cast all that she can at the smallest."""
        hunt = self._hunt
        attempts = sorted(hunt.attempts(self._first), key=lambda each: JELLYFISH[hunt.table[each.place]][1])
        worths: dict[Plan, float] = {
            (hunt.move_of(each),): sum(hunt.outcome(self._first, each)) for each in attempts
        }
        return worths if self._has_two_casts() else {}

    def why(self, made: Sequence[str], other: Sequence[str], is_good: bool) -> str:
        """Of a poor way, it names what was wrong with the cast that lost most."""
        if is_good:
            return "casts-good"
        hunt = self._hunt

        def loss(stage: Stage, attempt: Attempt) -> float:
            return sum(hunt.best(stage)[1]) - sum(hunt.outcome(stage, attempt))

        stage, cast, _ = max(self._follow(made)[0], key=lambda step: loss(*step[:2]))
        alike = [each for each in hunt.attempts(stage) if each.place == cast.place]
        better = min(alike, key=lambda each: loss(stage, each), default=cast)
        if cast.is_retry or better.is_retry or 2 * loss(stage, better) >= loss(stage, cast):
            return "casts-other"
        return (
            "casts-rainbow"
            if better.dice == cast.dice
            else "casts-few"
            if better.dice > cast.dice
            else "casts-many"
        )

    def luck(self, end: State, is_good: bool) -> Literal["lucky", "unlucky"] | None:
        caught = end.scores[0]
        if is_good:
            return None if caught else "unlucky"
        return "lucky" if caught >= self.best.worth else None

    def _has_two_casts(self) -> bool:
        hunt, first = self._hunt, self._first
        return any(any(hunt.attempts(hunt.after(first, each, True))) for each in hunt.attempts(first))

    def _follow(self, made: Sequence[str]) -> tuple[list[tuple[Stage, Attempt, bool]], Stage]:
        """Each attempt, with the stage before it and whether it hit. One with no dice yet is taken to hit."""
        throws: list[tuple[str, list[int]]] = []
        for move in made:
            if move.startswith("die "):
                throws[-1][1].append(int(move.removeprefix("die ")))
            else:
                throws.append((move, []))
        hunt, stage, path = self._hunt, self._first, []
        for move, dice in throws:
            attempt = hunt.attempt_of(stage, move)
            has_hit = not dice or is_hit(self._layout.rule, dice, JELLYFISH[hunt.table[attempt.place]][1])
            path.append((stage, attempt, has_hit))
            stage = hunt.after(stage, attempt, has_hit)
        return path, stage


class _OneMove(_Hunting):
    """It is judged by the hunt that comes after it."""

    def moves(self, state: JellyState) -> list[str]:
        return [] if state.scene.turns else state.legal_moves()

    def reckon(self, made: Sequence[str]) -> Reckoning:
        return self._after(made[0] if made else self.advice(made)[0])

    def advice(self, made: Sequence[str]) -> list[str]:
        return [] if made else list(max(self.plans, key=self.plans.__getitem__))

    def weigh_plans(self) -> dict[Plan, float]:
        moves = sorted(self.start.legal_moves(), key=lambda move: move != self._obvious())
        return {(move,): self._after(move).worth for move in moves}

    @abstractmethod
    def _obvious(self) -> str | None: ...

    @abstractmethod
    def _after(self, move: str) -> Reckoning: ...


class Passing(_OneMove):
    """Her neighbour has the last turn: which card helps him least."""

    goal = "pass"
    is_for_friend = True
    span = (-1.6, 2.7)

    @classmethod
    def scattered(cls, growth: float, chance: Random) -> Self:
        """She knows his whole hand, and no card is left to take."""
        table, colours, spare = shoal(grown(2, 4, growth, chance), grown(6, 12, growth, chance), chance)
        seen = Counter({colour: chance.randint(0, grown(1, 3, growth, chance)) for colour in colours})
        seen += Counter({spare: 1, "rainbow": int(chance.random() < growth / 2)})
        kinds = [*colours, spare] if chance.random() > 2 * growth else colours
        hand = Counter(
            {kind: chance.randint(1, 2) for kind in chance.sample(kinds, chance.randint(2, len(kinds)))}
        )
        friend = Friend(seen, play=grown(0, 3, growth, chance))
        return cls(Layout(table, hand, Counter(), friend=friend, played=Layout.play_track[0]))

    @classmethod
    def adopted(cls, view: JellyView, move: str) -> Self | None:
        scene, seen = view.scene, Counter(view.left_holds)
        left = (scene.seat + 1) % scene.players
        if not move.startswith("pass ") or scene.challenge or not can_reckon(seen) or not _is_small(view):
            return None
        hidden = scene.hand_sizes[left] - seen.total()
        friend = Friend(seen, hidden, scene.draw_markers[left], scene.play_markers[left])
        layout = Layout.seen_in(view)
        layout = replace(layout, friend=friend, played=layout.play_track[layout.play])
        more, limit = hidden + layout.draw_track[friend.draw], layout.play_track[friend.play]
        is_quick = _is_quick(view, layout, seen.total() + 1, more, limit)
        return cls(layout) if is_quick and len(layout.hand) > 1 else None

    def why(self, made: Sequence[str], other: Sequence[str], is_good: bool) -> str:
        return "pass-good" if is_good else "pass-helps"

    def _obvious(self) -> str:
        return f"pass {self._layout.hand.most_common(1)[0][0]}"

    def _after(self, move: str) -> Reckoning:
        layout, hunt, card = self._layout, self._hunt, move.removeprefix("pass ")
        friend = layout.friend
        assert friend
        hand, limit = friend.seen + Counter([card]), layout.play_track[friend.play]
        more = min(friend.hidden + layout.draw_track[friend.draw], layout.unseen.total())
        caught = hunt.with_unseen(hand, more, layout.unseen, limit)
        line = () if more else hunt.line(hunt.begin(hand, limit))
        tokens = Token(sprite_of(card)), Token("signs/then"), Token("friend")
        return Reckoning(-sum(caught), self._way(caught, line, *tokens))


class Markers(_OneMove):
    """She has one more turn, alone: whether she will need more to take cards, or to play them."""

    goal = "markers"
    span = (-2.0, 2.5)

    @classmethod
    def scattered(cls, growth: float, chance: Random) -> Self:
        table, colours, spare = shoal(3, grown(4, 9, growth, chance), chance)
        is_rich = chance.random() < 0.4
        held = chance.randint(3, 6) if is_rich else chance.randint(1, grown(1, 3, growth, chance))
        hand, unseen = Counter(chance.choices(colours, k=held)), Counter(dict.fromkeys(colours, 8))
        unseen[spare] = grown(0, 6, growth, chance)
        throws = chance.choice([[False], [True, False]]) if chance.random() < growth else [True]
        layout = Layout(table, hand, +unseen, "sum", (1, 2, 3), (2, 3, 4, 5), phase="markers", throws=throws)
        draw, play = (
            chance.randint(len(throws) == 1 and throws[0], last - (not throws[-1])) for last in (2, 3)
        )
        return cls(replace(layout, draw=draw, play=play, played=len(throws), has_next_turn=True))

    @classmethod
    def adopted(cls, view: JellyView, move: str) -> Self | None:
        scene = view.scene
        if scene.phase != "markers" or not _is_small(view):
            return None
        throws = [True] * scene.hits + [False] * scene.misses
        layout = replace(
            Layout.seen_in(view), phase="markers", throws=throws, played=scene.played - scene.unlimited
        )
        spaces = scene.marker_choices(scene.outcome).values()
        is_quick = all(
            _is_quick(view, layout, layout.hand.total(), layout.draw_track[draw], layout.play_track[play])
            for draw, play in spaces
        )
        return cls(replace(layout, has_next_turn=True)) if is_quick and layout.hand else None

    def why(self, made: Sequence[str], other: Sequence[str], is_good: bool) -> str:
        """It names the marker that the better move leaves further on."""
        better, worse = (made[0], other[0]) if is_good else (self.advice(())[0], made[0])
        return "markers-draw" if self._allowed(better)[0] > self._allowed(worse)[0] else "markers-play"

    def _obvious(self) -> str | None:
        assert isinstance(self.start, JellyState)
        return routine_move(self.start.scene)

    def _allowed(self, move: str) -> tuple[int, int]:
        assert isinstance(self.start, JellyState)
        draw, play = self.start.scene.markers_after(self.start.scene.outcome, move)
        return self._layout.draw_track[draw], self._layout.play_track[play]

    def _after(self, move: str) -> Reckoning:
        layout, (drawn, limit) = self._layout, self._allowed(move)
        caught = self._hunt.with_unseen(layout.hand, drawn, layout.unseen, limit)
        tokens = (
            *(Token("jelly/card-back", layout.hand.total()), Token("signs/and")),
            *(Token("jelly/track-draw", drawn), Token("signs/then"), Token("jelly/track-play", limit)),
        )
        return Reckoning(sum(caught), self._way(caught, (), *tokens))
