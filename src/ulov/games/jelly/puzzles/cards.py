"""Puzzles with cards of dice. Each cast is played in a little game of its own, whose odds give its worth."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product
from json import dumps, loads
from random import Random
from typing import Any, cast

from ulov.coach.forecast import forecast
from ulov.coach.parts import Reason
from ulov.core.dice import FACES, MOST_DICE, catch_chance, counted_dice, is_hit, roll
from ulov.games.jelly.rules.cards import COLOURS, JELLYFISH, Jellyfish
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.games.jelly.rules.state import JellyState
from ulov.registry import parse_edition
from ulov.voyage.parts import CastCard, Option, Puzzle, Spec

Dice = tuple[int, ...]

_MOST_NETS = 6
"""More dice than these would not fit on a card."""
_MOST_IN_A_WAY = 2
"""The ways to make a number of more dice are too many to lay out."""
_LARGEST = 20


def pose(edition: Mapping[str, Any], goal: str, spec: Spec, chance: Random) -> Puzzle:
    luck = spec.get("luck") or [roll(_MOST_NETS, chance) for _ in spec["casts"]]
    cards = tuple(_card(dumps(edition), *pair) for pair in zip(spec["casts"], luck, strict=True))
    options = _GOALS[goal](cards)
    if goal in ("likeliest", "compare") and len({card.chance for card in cards}) > 1:
        options = [_with_luck(option, cards) for option in options]
    return Puzzle(goal, tuple(options), {"size": cards[0].size, "count": len(cards[0].dice)}, cards=cards)


def vary(edition: Mapping[str, Any], goal: str, model: Spec, stretch: int, chance: Random) -> Spec | None:
    """Casts that shared a jellyfish, or a number of nets, still do. Earlier throws go as well as they did."""
    casts, rule = model["casts"], edition["catch"]
    names = list(dict.fromkeys(each["jellyfish"] for each in casts))
    sizes = [JELLYFISH[name][1] + chance.randint(-3, 3 + 2 * stretch) for name in names]
    colours, more = chance.sample(COLOURS, len(names)), chance.randint(0, stretch)
    if len(set(sizes)) < len(sizes) or not all(1 <= size <= _LARGEST for size in sizes):
        return None
    varied = []
    for each in chance.sample(casts, len(casts)):
        at = names.index(each["jellyfish"])
        new: dict[str, Any] = {"jellyfish": f"{colours[at]}-{sizes[at]}"}
        if "dice" in each:
            new["dice"] = roll(len(each["dice"]) + min(more, 1), chance)
        elif (nets := each["nets"] + more) <= _MOST_NETS:
            fates = [is_hit(rule, dice, JELLYFISH[names[at]][1]) for dice in each.get("before", ())]
            new |= {"nets": nets, "before": [_roll_for(rule, nets, sizes[at], hit, chance) for hit in fates]}
        if len(new) == 1 or None in new.get("before", ()):
            return None
        varied.append(new)
    return {"casts": varied} if len({dumps(each) for each in varied}) == len(varied) else None


def _roll_for(rule: str, count: int, size: int, hit: bool, chance: Random) -> list[int] | None:
    throws = (roll(count, chance) for _ in range(12))
    return next((dice for dice in throws if is_hit(rule, dice, size) == hit), None)


def _card(edition: str, spec: Spec, luck: Sequence[int]) -> CastCard:
    dice, before = tuple(spec.get("dice") or luck[: spec["nets"]]), tuple(map(tuple, spec.get("before", ())))
    state = _about_to_cast(edition, spec["jellyfish"], before)
    chance = state.view(0).odds(f"cast {spec['jellyfish']} {len(dice)} 0")
    assert chance is not None
    rule, (colour, size) = state.scene.edition.catch, JELLYFISH[spec["jellyfish"]]
    sums = _sums_of(rule, dice, size) if "dice" in spec else _ways_to_make(rule, len(dice), size)
    return CastCard(rule, colour, size, dice, "dice" in spec, chance, before, sums)


def _sums_of(rule: str, dice: Dice, size: int) -> tuple[Dice, ...]:
    """The dice that count. Where none make the size exactly, those that come nearest on either side."""
    if rule != "exact" or is_hit(rule, dice, size):
        return (tuple(dice[place] for place in counted_dice(rule, dice, size)),)
    picks = [pick for count in range(len(dice)) for pick in combinations(dice, count + 1)]
    under = max((pick for pick in picks if sum(pick) < size), key=sum, default=())
    over = min((pick for pick in picks if sum(pick) > size), key=sum, default=())
    return tuple(pick for pick in (under, over) if len(pick) > 1) or (dice,)


def _ways_to_make(rule: str, dice: int, size: int) -> tuple[Dice, ...]:
    """Every throw that catches. All are equally likely, so the longer list is the better chance."""
    if rule != "exact" or dice > _MOST_IN_A_WAY:
        return ()
    ways = (throw for throw in product(FACES, repeat=dice) if is_hit(rule, throw, size))
    return tuple(sorted(ways, key=lambda throw: (sum(throw) != size, throw[0] != size)))


@lru_cache(maxsize=512)
def _about_to_cast(edition: str, jellyfish: Jellyfish, before: tuple[Dice, ...]) -> JellyState:
    """One diver with a full hand, who has had a turn for each earlier throw. It is only to be read."""
    colour, size = JELLYFISH[jellyfish]
    box = {"jellyfish": {colour: [size] * (len(before) + 1)}, "nets": {colour: 100}, "actions": {}}
    tracks = {"hand": 1, "tracks": {"draw": [MOST_DICE], "play": [MOST_DICE]}}
    state = JellyState.start(cast(JellyEdition, parse_edition(loads(edition) | box | tracks)), 1)
    opening = [f"reveal {jellyfish}", f"draw {MOST_DICE}", *[f"deal {colour}"] * MOST_DICE]
    moves = [f"deal {colour}", *opening]
    for dice in before:
        moves += [f"cast {jellyfish} {len(dice)} 0", *(f"die {face}" for face in dice), f"pass {colour}"]
        moves += ["reset draw" if is_hit(state.scene.edition.catch, dice, size) else "stay", *opening]
    for move in moves:
        state.apply(move)
    return state


def _has_hit(card: CastCard) -> bool:
    return is_hit(card.rule, card.dice, card.size)


def _with_luck(option: Option, cards: Sequence[CastCard]) -> Option:
    return replace(option, has_caught=_has_hit(cards[option.cards[0]])) if len(option.cards) == 1 else option


def _why(code: str, card: CastCard) -> Reason:
    params = {"size": card.size, "count": len(card.dice)}
    totals = {"total": sum(card.dice)} if card.is_thrown else {"most": len(card.dice) * max(FACES)}
    return Reason(f"jelly-{code}", f"jelly/head-{card.colour}", {**params, **totals})


CardJudge = Callable[[CastCard, Sequence[CastCard]], tuple[Fraction, str]]


def _each(judge: CardJudge) -> Callable[[Sequence[CastCard]], list[Option]]:
    """A goal whose options are the cards themselves."""

    def options(cards: Sequence[CastCard]) -> list[Option]:
        judged = [judge(card, cards) for card in cards]
        return [
            Option(str(at), worth, _why(code, cards[at]), cards=(at,))
            for at, (worth, code) in enumerate(judged)
        ]

    return options


def _catches(card: CastCard, cards: Sequence[CastCard]) -> tuple[Fraction, str]:
    if card.rule == "exact":
        hit, miss = ("makes" if sum(card.dice) == card.size else "makes-spare"), "makes-not"
    else:
        is_torn = card.rule == "torn" and min(FACES) in card.dice
        hit, miss = ("whole" if card.rule == "torn" else "enough"), ("tears" if is_torn else "short")
    return (Fraction(1), hit) if _has_hit(card) else (Fraction(0), miss)


def _likeliest(card: CastCard, cards: Sequence[CastCard]) -> tuple[Fraction, str]:
    """A lead that ten jars do not show has a reason of its own, which no level uses."""
    best = max(cards, key=lambda other: other.chance)
    if card is best:
        return card.chance, "likeliest"
    if forecast(card.chance).in_ten >= forecast(best.chance).in_ten or best.chance - card.chance < Fraction(
        1, 12
    ):
        return card.chance, "close"
    if not card.chance:
        return card.chance, "never"
    has_too_many = card.rule == "torn" and len(card.dice) > len(best.dice)
    return card.chance, "too-many" if has_too_many else "less-likely"


def _how_often(card: CastCard) -> str:
    return "sure" if card.chance == 1 else "maybe" if card.chance else "never"


def _only(wanted: str) -> CardJudge:
    return lambda card, cards: (Fraction(_how_often(card) == wanted), _how_often(card))


def _fewest(is_enough: Callable[[Fraction], bool], right: str) -> CardJudge:
    """Among casts that do what is asked, the fewer nets the better."""

    def judge(card: CastCard, cards: Sequence[CastCard]) -> tuple[Fraction, str]:
        if not is_enough(card.chance):
            return Fraction(0), _how_often(card)
        fewer = (catch_chance(card.rule, dice, card.size) for dice in range(1, len(card.dice)))
        return Fraction(1, len(card.dice)), "spare-net" if any(map(is_enough, fewer)) else right

    return judge


def _often(cards: Sequence[CastCard]) -> list[Option]:
    (card,) = cards
    words = {"always": "sure", "sometimes": "maybe", "never": "never"}
    why = _why(_how_often(card), card)
    return [Option(word, Fraction(code == _how_often(card)), why, cards=(0,)) for word, code in words.items()]


def _compare(cards: Sequence[CastCard]) -> list[Option]:
    """Which of two is likelier now, if either."""
    first, second = cards
    if first.chance != second.chance:
        return [*_each(_likeliest)(cards), Option("same", Fraction(0), _why("not-same", first), cards=(0, 1))]
    forgets = _each(lambda card, cards: (Fraction(0), "no-memory"))(cards)
    return [*forgets, Option("same", Fraction(1), _why("same", first), cards=(0, 1))]


_GOALS: dict[str, Callable[[Sequence[CastCard]], list[Option]]] = {
    "catches": _each(_catches),
    "makes": _each(_catches),
    "never": _each(_only("never")),
    "sure": _each(_only("sure")),
    "often": _often,
    "likeliest": _each(_likeliest),
    "can": _each(_fewest(lambda chance: chance > 0, "just-can")),
    "certain": _each(_fewest(lambda chance: chance == 1, "just-sure")),
    "compare": _compare,
}
