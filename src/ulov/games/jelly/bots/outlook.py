"""What a turn leaves behind: the cards kept, the markers, the table, and the next player's chances.

The features add up part by part (each colour, each action, the markers), so a search judges a part once.
"""

from functools import lru_cache
from math import exp, log1p
from operator import mul

from ulov.games.jelly.bots.odds import USUAL_PRICE, Sizes, easiest, gain, holding, nets_per_catch, nets_saved
from ulov.games.jelly.rules.cards import ACTIONS, JELLYFISH, Card
from ulov.games.jelly.rules.scene import EXTRA_ROUNDS
from ulov.games.jelly.rules.view import JellyView

Features = dict[str, float]

_COUNTED = 3
"""How many jellyfish of a colour, the easiest, are counted as within reach."""
_DEAREST = 6.0
"""A jellyfish that costs more nets than this gives them no use."""
_BOOST = 0.7
"""What a card that saves a net is worth, beside a rainbow, which needs no other net to be of use."""
_SLACK = 0.3
"""What is left of the play marker's worth where it limits each cast alone (J20)."""


class Outlook:
    """The features of the positions in which the seat on turn may leave the game.

    Its cards first turn up so many more jellyfish, and steal so many cards.
    """

    def __init__(self, view: JellyView, is_wary: bool, reveals: int = 0, steals: int = 0) -> None:
        self.scene = scene = view.scene
        self._view, self._is_wary, self._steals = view, is_wary, steals
        self._rule, self._tracks = scene.edition.catch, scene.edition
        self._sea = scene.sea_size - reveals
        self._left = (scene.seat + 1) % scene.players
        self.turns_left = scene.later_turns(reveals)
        """This seat's turns after the present one (J15, J22), if nobody's card turns up a jellyfish."""
        end = None if scene.challenge else scene.edition.end
        if end == "clear" and self.turns_left:
            # One of the extra rounds is about all that there is anything left for.
            self.turns_left = max(1, self.turns_left - EXTRA_ROUNDS + 1)
        self.later_seats = self._sea % scene.players if end == "turn" else scene.players - 1 - scene.seat
        """How many others play after this seat's last turn."""
        self.is_last = self.turns_left == 0 and self.later_seats == 0
        self._limit = min(max(scene.edition.play), scene.edition.play[0] + 1)
        self._sea_sizes: dict[str, list[int]] = {}
        for jellyfish, count in scene.sea.items():
            colour, size = JELLYFISH[jellyfish]
            self._sea_sizes.setdefault(colour, []).extend([size] * count)
        self._unseen_cards = view.unseen_cards()
        self._unseen = sum(self._unseen_cards.values())
        self._left_draw = scene.edition.draw[scene.draw_markers[self._left]]
        self._left_unknown = scene.hand_sizes[self._left] - sum(view.left_holds.values()) + self._left_draw

    def colour(self, colour: Card, nets: int, sizes: Sizes, is_passed: bool) -> Features:
        """One colour: the nets kept, its jellyfish on the table, and whether one of its nets is passed."""
        rule, limit, scene = self._rule, self._limit, self.scene
        gains, catches, wanted = _table(rule, sizes, limit)
        fresh, wanted_later = _sea(rule, tuple(self._sea_sizes.get(colour, ())), limit)
        demand = min(wanted + wanted_later, limit * (self.turns_left + 1.0))
        reveal = 1 / scene.sea_size if self._sea > 0 else 0.0
        held = min(nets, limit)
        found = {}
        if self.turns_left:
            found = {
                "nets": _useful(nets, demand),
                "fresh": fresh[held] * reveal,
                "ready": gains[held],
                "ready_soon": gains[min(nets + 1, limit)],
                "catches": catches[held],
            }
        if self._is_wary:
            seen = self._view.left_holds
            known = seen.get(colour, 0) + seen.get("rainbow", 0) + is_passed
            alike = self._unseen_cards.get(colour, 0) + self._unseen_cards.get("rainbow", 0)
            reach = min(limit, self._tracks.play[scene.play_markers[self._left]])
            odds = holding(known, self._left_unknown, alike, self._unseen, reach)
            threat = sum(map(mul, odds, catches))
            found |= {
                "rival_nets": _useful(known + self._left_unknown * alike / max(1, self._unseen), demand),
                "rival_fresh": sum(map(mul, odds, fresh)) * reveal,
                "threat": sum(map(mul, odds, gains)),
                "rival_catches": threat,
                "contested": min(threat, 1.0) * found.get("catches", 0.0),
                "waiting": catches[limit],
            }
        return found

    def action(self, card: Card, count: int, is_passed: bool) -> Features:
        """One kind of action card. A second retry or swarm is worth much less than the first."""
        like, times = (card, 1.0) if card in ACTIONS else self._likeness(card)
        demand = 4.0 * self.turns_left if like in ("rainbow", "supply") else min(1.5, self.turns_left)
        return {like: _useful(times * count, demand), f"gave_{like}": times * is_passed}

    def _likeness(self, card: Card) -> tuple[Card, float]:
        """J24: a card of one's own counts as so many of one of ours, whose weights are known."""
        edition = self.scene.edition
        effect = edition.effects[card]
        if card in edition.boosts:
            return "rainbow", _BOOST * nets_saved(edition, edition.boosts[card])
        if effect.kind == "reveal":
            return "swarm", 1.0
        return "supply", 0.0 if effect.kind == "steal" and self.scene.challenge else effect.amount / 2

    def markers(self, draw_space: int, play_space: int, cards: int) -> Features:
        """The markers, and the size of the hand that they serve."""
        if self.turns_left == 0:
            return {}
        draw, play = self._tracks.draw, self._tracks.play
        drawn, allowed = draw[draw_space], play[play_space]
        is_slack = self._tracks.limits_each_cast
        share, usable = (_SLACK, cards) if is_slack else (1, min(cards, allowed * self.turns_left + 1))
        return {
            "draw": drawn - draw[0],
            "draw_later": _further(draw, draw_space) if self.turns_left > 1 else 0.0,
            "play": share * (log1p(allowed) - log1p(play[0])),
            "playable": share * (min(allowed, cards + drawn, 6) - min(play[0], cards + drawn, 6)),
            "cards": log1p(usable),
        }

    def setting(self) -> Features:
        """What no choice in this turn changes. It says how far ahead the seat really is."""
        scene, draw, play = self.scene, self._tracks.draw, self._tracks.play
        rivals = [seat for seat in range(scene.players) if seat != scene.seat]
        place, hand_sizes = scene.players - 1 - self.later_seats, scene.hand_sizes.copy()
        hand_sizes[scene.right] -= self._steals
        return {
            "always": 1.0,
            "later_seats": 1 - place / (scene.players - 1),
            "odd_sea": (self._sea + place + 1) % scene.players / scene.players,
            "rival_cards": sum(log1p(hand_sizes[seat]) for seat in rivals) / len(rivals),
            "rival_draw": sum(draw[scene.draw_markers[seat]] - draw[0] for seat in rivals) / len(rivals),
            "rival_draw_later": sum(_further(draw, scene.draw_markers[seat]) for seat in rivals)
            / len(rivals),
            "rival_play": log1p(play[scene.play_markers[self._left]]) - log1p(play[0]),
        }


def _further(track: tuple[int, ...], space: int) -> float:
    """How much more the spaces ahead give than they do to a marker at the start; the nearest count most."""
    last = len(track) - 1
    return sum((track[min(space + on, last)] - track[min(on, last)]) / 2 ** (on - 1) for on in (1, 2, 3))


def _useful(cards: float, demand: float) -> float:
    """Each further card is less likely to find a use, and all together find no more than the demand."""
    return demand * (1 - exp(-cards / demand)) if demand else 0.0


@lru_cache(maxsize=8192)
def _table(rule: str, sizes: Sizes, limit: int) -> tuple[list[float], list[float], float]:
    """What 0 to `limit` nets gain from these jellyfish, what they catch, and how many nets all would take."""
    near = easiest(rule, sizes, _COUNTED)
    gains = [gain(rule, near, nets, USUAL_PRICE) for nets in range(limit + 1)]
    catches = [gain(rule, near, nets, 0.0) for nets in range(limit + 1)]
    return gains, catches, _demand(rule, sizes, limit)


@lru_cache(maxsize=4096)
def _sea(rule: str, sizes: Sizes, limit: int) -> tuple[list[float], float]:
    """What 0 to `limit` nets gain from each of these in turn, added up, and how many nets all would take."""
    gains = [sum(gain(rule, (size,), nets, USUAL_PRICE) for size in sizes) for nets in range(limit + 1)]
    return gains, _demand(rule, sizes, limit)


def _demand(rule: str, sizes: Sizes, limit: int) -> float:
    return sum(nets for size in sizes if (nets := nets_per_catch(rule, size, limit)) <= _DEAREST)
