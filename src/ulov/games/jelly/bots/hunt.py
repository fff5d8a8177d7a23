"""Expectimax over the rest of a hunt: each hit and miss with its exact chance, as deep as work allows.

An attempt is a retry, or a cast with the `dice` and `shrink` cards before it. A card that brings cards or
jellyfish is looked at only as the first move, so the search is finite even where a turn is not.
"""

from collections.abc import Callable, Iterator
from functools import reduce
from typing import NamedTuple, TypeVar

from ulov.games.jelly.bots.judge import Judge, Throw, Turn, turn_of
from ulov.games.jelly.bots.odds import (
    USUAL_PRICE,
    Mix,
    best_mixes,
    chances,
    chances_by_nets,
    easiest,
    without,
)
from ulov.games.jelly.bots.samples import handfuls, loot
from ulov.games.jelly.bots.taking import is_worth_taking
from ulov.games.jelly.rules.boosts import NO_BOOST, Boost, held_in
from ulov.games.jelly.rules.cards import JELLYFISH, Card
from ulov.games.jelly.rules.view import JellyView

T = TypeVar("T")

_TARGETS = 3
"""After the first move, only so many jellyfish of each colour, the easiest, are hunted."""
_FIRST_PLANS, _LATER_PLANS = 6, 2
"""How many casts with a boost, the most promising, are tried for the first move, and for a later one."""
_CARD = 0.12
"""What a card takes off a plan's promise."""
_TRIFLE = 1e-6
"""The cost of a rainbow, a boost or a hopeless cast where nothing else tells two moves apart."""

_Cast = tuple[int, int, int, int]
"""The kind and the size of a jellyfish, and the nets and rainbows cast at it."""


class _Plan(NamedTuple):
    mix: Mix
    cast: _Cast


class _OutOfWork(Exception):
    pass


class Hunt:
    """One decision. `judge_after` makes the judge for a turn with so many more reveals, and steals."""

    def __init__(self, view: JellyView, judge_after: Callable[[int, int], Judge], work: int) -> None:
        edition = view.edition
        self._view, self._judge_after, self._work = view, judge_after, work
        self._rule, self._boosts, self._is_free = edition.catch, edition.boosts, edition.has_free_actions
        self._plays_a_net = 0 if edition.limits_each_cast else 1
        self._judge = judge_after(0, 0)
        self._other_judges: dict[tuple[int, int], Judge] = {}
        self._kind = {card: kind for kind, card in enumerate(self._judge.kinds)}
        self._rainbow, self._retry = self._kind.get("rainbow"), self._kind.get("retry")
        self._turn, self._in_force = turn_of(view), view.scene.boost
        self._plans_after = {card: self._plans_helped_by(card) for card in self._boosts if view.hand[card]}
        self._known: dict[tuple[Turn, int, Judge], float] = {}
        self._is_counting = False

    def sensible_moves(self) -> list[str]:
        """All but hopeless attempts, idle cards, and casts that spend a rainbow where a net would do.

        A boost that is in force is used, if it can be.
        """
        view, turn = self._view, self._turn
        casts = self._casts(turn, view.scene.playable, len(view.scene.table), self._in_force)
        sensible = {
            f"cast {self._judge.kinds[kind]}-{size} {nets} {wild}" for kind, size, nets, wild in casts
        }
        sensible.update(f"play {card}" for card, plans in self._plans_after.items() if plans)
        if sensible and self._in_force != NO_BOOST:
            return [move for move in view.legal_moves() if move in sensible]
        if turn.retry and chances(self._rule, turn.retry[3])[turn.retry[2]]:
            sensible.add("play retry")
        for card, move, effect in view.edition.plays:
            if card not in self._boosts and (effect.kind != "take" or is_worth_taking(view, card)):
                sensible.add(move)
        return [move for move in view.legal_moves() if move in sensible or move.startswith("pass ")]

    def worths(self, moves: list[str], most_depth: int) -> dict[str, float]:
        """Each move with up to `most_depth` further attempts: the deepest search that the work allows."""
        self._is_counting = False
        worths = {move: self._after_move(move, 0) for move in moves}
        self._is_counting = True
        deepest = min(most_depth, self._most_played() - 1)
        try:
            for depth in sorted({min(1, deepest), min(2, deepest), deepest} - {0, -1}):
                worths = {move: self._after_move(move, depth) for move in moves}
        except _OutOfWork:
            pass
        return self._with_refills_first(worths) if self._is_free else worths

    def _most_played(self) -> int:
        """How many more cards may be played, with those that one of the edition's own may bring."""
        view, scene = self._view, self._view.scene
        held = [card.effect for card in view.edition.cards if view.hand[card.key]]
        brought = max((effect.amount for effect in held if effect.kind in ("take", "steal")), default=0)
        return scene.budget + brought if self._is_free else min(scene.budget + brought, scene.plays_left)

    def _with_refills_first(self, worths: dict[str, float]) -> dict[str, float]:
        """J21: a free card that brings cards can come before any cast, so it is worth no less."""
        view, boosts = self._view, [f"play {card}" for card in self._boosts]
        casts = [worth for move, worth in worths.items() if move.startswith("cast ") or move in boosts]
        for card, move, effect in view.edition.plays:
            if casts and move in worths:
                is_theft = effect.kind == "steal" and not view.scene.challenge
                if is_theft or (effect.kind == "take" and is_worth_taking(view, card)):
                    worths[move] = max(worths[move], max(casts) + _TRIFLE)
        return worths

    # The first move

    def _after_move(self, move: str, depth: int) -> float:
        turn, judge = self._turn, self._judge
        match move.split():
            case ["pass", card]:
                return judge.ending(turn, self._kind[card])
            case ["cast", jellyfish, nets, rainbows]:
                (colour, size), plain, wild = JELLYFISH[jellyfish], int(nets), int(rainbows)
                dice, needs = throw = self._view.scene.throw_for(plain + wild, jellyfish)
                worth = self._cast(turn, (self._kind[colour], size, plain, wild), throw, depth, judge)
                return worth - _TRIFLE * (wild + (chances(self._rule, needs)[dice] == 0))
            case ["play", "retry"]:
                return self._try_again(turn, depth, judge)
        return self._after_card(move.removeprefix("play "), depth)

    def _after_card(self, card: Card, depth: int) -> float:
        view, turn = self._view, self._play(self._turn, self._kind[card])
        scene, effect = view.scene, view.edition.effects[card]
        if plans := self._plans_after.get(card):
            return max(self._carry_out(turn, plan, depth, self._judge) for plan in plans) - _TRIFLE
        if card in self._boosts:
            return self._onward([turn], depth, self._judge, self._in_force.plus(self._boosts[card])) - _TRIFLE
        if effect.kind == "reveal":
            # It also shortens the game, so what follows it has a judge of its own.
            count = min(effect.amount, scene.sea_size)
            turns = [self._with_jellyfish(turn, each) for each in handfuls(scene.sea, count)]
            return self._onward(turns, depth, self._judge_for(count, 0), self._in_force)
        if effect.kind == "steal":
            turns = [self._with_cards(turn, each) for each in handfuls(loot(view), 1)]
            friends_loss = USUAL_PRICE if scene.challenge and not scene.ends_with_this_turn else 0.0
            return self._onward(turns, depth, self._judge_for(0, 1), self._in_force) - friends_loss
        pile = view.unseen_cards() if scene.deck_size else scene.discards
        turns = [self._with_cards(turn, each[: scene.stock]) for each in handfuls(pile, effect.amount)]
        return self._onward(turns, depth, self._judge, self._in_force)

    def _onward(self, turns: list[Turn], depth: int, judge: Judge, boost: Boost) -> float:
        """The mean of `_best` over these turns, in which the next cast has this boost."""
        worth = 0.0
        for turn in turns:
            if boost == NO_BOOST or depth == 0:
                worth += self._best(turn, depth, judge)
            else:
                plans = self._plans(turn, boost, _TARGETS)[:_FIRST_PLANS]
                casts = [self._carry_out(turn, plan, depth - 1, judge) for plan in plans]
                worth += max([self._best(turn, 0, judge), *casts])
        return worth / len(turns)

    def _plans_helped_by(self, card: Card) -> list[_Plan]:
        """The casts to go on with after this card, each of which would be less likely without it."""

        def is_helped(plan: _Plan) -> bool:
            _, size, nets, rainbows = plan.cast
            rest = reduce(Boost.plus, map(self._boosts.__getitem__, plan.mix.cards), self._in_force)
            return plan.mix.chance > chances_by_nets(self._rule, size, rest)[nets + rainbows]

        turn, boost = self._play(self._turn, self._kind[card]), self._in_force.plus(self._boosts[card])
        return list(filter(is_helped, self._plans(turn, boost, len(self._view.scene.table))))[:_FIRST_PLANS]

    def _judge_for(self, reveals: int, steals: int) -> Judge:
        if (reveals, steals) not in self._other_judges:
            self._other_judges[reveals, steals] = self._judge_after(reveals, steals)
        return self._other_judges[reveals, steals]

    def _with_jellyfish(self, turn: Turn, more: tuple[str, ...]) -> Turn:
        table = turn.table
        for colour, size in map(JELLYFISH.__getitem__, more):
            kind = self._kind[colour]
            table = _with(table, kind, tuple(sorted((*table[kind], size))))
        return turn._replace(table=table)

    def _with_cards(self, turn: Turn, more: tuple[Card, ...]) -> Turn:
        hand = list(turn.hand)
        for card in more:
            hand[self._kind[card]] += 1
        return turn._replace(hand=tuple(hand))

    # Attempts

    def _best(self, turn: Turn, depth: int, judge: Judge) -> float:
        """The worth of a turn, played on in the best way for at most `depth` attempts."""
        if depth:
            spare = sum(turn.hand) - 1
            playable = min(turn.plays_left, spare)
            depth = min(depth, spare if self._is_free else playable)
        key = (turn, depth, judge)
        best = self._known.get(key)
        if best is not None:
            return best
        if self._is_counting and len(self._known) > self._work:
            raise _OutOfWork
        if depth == 0:
            best = judge.ending(turn)
        else:
            best = self._best(turn, 0, judge)
            for cast in self._casts(turn, playable, _TARGETS, NO_BOOST):
                best = max(best, self._cast(turn, cast, (cast[2] + cast[3], cast[1]), depth - 1, judge))
            for plan in self._plans(turn, NO_BOOST, _TARGETS)[:_LATER_PLANS] if self._boosts else ():
                best = max(best, self._carry_out(turn, plan, depth - 1, judge))
            if turn.retry:
                best = max(best, self._try_again(turn, depth - 1, judge))
        self._known[key] = best
        return best

    def _aims(self, turn: Turn, targets: int) -> Iterator[tuple[int, int, int, int]]:
        """The kind and the size of each jellyfish to hunt, its nets in the hand, and those with rainbows."""
        rainbows = 0 if self._rainbow is None else turn.hand[self._rainbow]
        for kind, sizes in enumerate(turn.table):
            nets = turn.hand[kind]
            if sizes and (nets or rainbows):
                for size in dict.fromkeys(easiest(self._rule, sizes, targets)):
                    yield kind, size, nets, nets + rainbows

    def _casts(self, turn: Turn, playable: int, targets: int, boost: Boost) -> Iterator[_Cast]:
        """Those in which every net raises the chance."""
        for kind, size, nets, most in self._aims(turn, targets):
            odds = chances_by_nets(self._rule, size, boost)
            for cards in range(1, min(playable, most) + 1):
                if odds[cards] > odds[cards - 1]:
                    yield (kind, size, cards, 0) if cards <= nets else (kind, size, nets, cards - nets)

    def _plans(self, turn: Turn, boost: Boost, targets: int) -> list[_Plan]:
        """The hopeful casts with this boost or a greater one, but not with none; the most promising first."""
        held = held_in({card: turn.hand[self._kind[card]] for card in self._boosts}, self._boosts)
        if not held and boost == NO_BOOST:
            return []
        spare = sum(turn.hand) - 1
        playable = min(turn.plays_left, spare)
        budget = spare if self._is_free else playable
        plans = [
            _Plan(mix, (kind, size, min(nets, cards), max(0, cards - nets)))
            for kind, size, nets, most in self._aims(turn, targets)
            for cards in range(1, min(playable, most) + 1)
            for mix in best_mixes(self._rule, size, cards, held, boost, budget - cards)
            if mix.chance and mix.boost != NO_BOOST
        ]
        return sorted(
            plans, key=lambda plan: _CARD * (len(plan.mix.cards) + sum(plan.cast[2:])) - plan.mix.chance
        )

    def _carry_out(self, turn: Turn, plan: _Plan, depth: int, judge: Judge) -> float:
        for card in plan.mix.cards:
            turn = self._play(turn, self._kind[card])
        _, size, nets, rainbows = plan.cast
        return self._cast(turn, plan.cast, plan.mix.boost.throw(nets + rainbows, size), depth, judge)

    def _cast(self, turn: Turn, cast: _Cast, throw: tuple[int, int], depth: int, judge: Judge) -> float:
        kind, size, nets, rainbows = cast
        turn = _spend(turn, kind, nets, nets * self._plays_a_net)
        if rainbows and self._rainbow is not None:
            turn = _spend(turn, self._rainbow, rainbows, rainbows * self._plays_a_net)
        return self._throw(turn, (kind, size, throw[0], throw[1]), depth, judge)

    def _try_again(self, turn: Turn, depth: int, judge: Judge) -> float:
        assert turn.retry is not None and self._retry is not None
        return self._throw(self._play(turn._replace(retry=None), self._retry), turn.retry, depth, judge)

    def _throw(self, turn: Turn, throw: Throw, depth: int, judge: Judge) -> float:
        kind, size, dice, needs = throw
        hand, table, plays_left, hits, has_missed, _, caught_size, _ = turn
        chance, worth = chances(self._rule, needs)[dice], 0.0
        if chance > 0:
            rest = _with(table, kind, without(table[kind], size))
            hit = Turn(hand, rest, plays_left, hits + 1, has_missed, True, caught_size + size, None)
            worth += chance * self._best(hit, depth, judge)
        if chance < 1:
            may_retry = (
                self._retry is not None and hand[self._retry] > 0 and (plays_left > 0 or self._is_free)
            )
            retry = throw if may_retry else None
            miss = Turn(hand, table, plays_left, hits, has_missed or not may_retry, True, caught_size, retry)
            worth += (1 - chance) * self._best(miss, depth, judge)
        return worth

    def _play(self, turn: Turn, kind: int) -> Turn:
        return _spend(turn, kind, 1, 0 if self._is_free else 1)


def _spend(turn: Turn, kind: int, count: int, plays: int) -> Turn:
    """Playing anything gives up the retry, so the last miss now counts."""
    hand, table, plays_left, hits, has_missed, _, caught_size, retry = turn
    hand = _with(hand, kind, hand[kind] - count)
    return Turn(hand, table, plays_left - plays, hits, has_missed or bool(retry), True, caught_size, None)


def _with(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[place] = item
    return tuple(changed)
