"""The rules of Jellyfish Hunt, in the order of a turn."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Self

from ulov.core.dice import FACES, is_hit, sample_below
from ulov.core.errors import IllegalMove, shown
from ulov.core.game import best_seats, check_seat
from ulov.core.moves import NUMBERS, Rules, rules_by_phase, unreadable
from ulov.core.options import Options
from ulov.games.jelly.rules.cards import JELLYFISH, Card, Jellyfish, Pile, pick, shares
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.games.jelly.rules.memory import Memory
from ulov.games.jelly.rules.own_cards import OUR_EFFECTS
from ulov.games.jelly.rules.scene import MARKER_MOVES, Outcome, Phase, Scene
from ulov.games.jelly.rules.view import JellyView

_DIE_MOVES = tuple(f"die {face}" for face in FACES)
_ONE_DIE = {str(face): (face,) for face in FACES}
_CHANCE_PHASES = frozenset({"deal", "reveal", "die", "steal"})


class JellyState:
    """A game of Jellyfish Hunt: the open scene, and the secrets beside it."""

    def __init__(self, scene: Scene, deck: Pile, hands: list[Pile], memories: list[Memory]) -> None:
        self.scene = scene
        self.deck = deck
        self.hands = hands
        self.memories = memories
        """One for each seat, and a last one for onlookers."""

    @classmethod
    def start(cls, edition: JellyEdition, players: int, options: Options | None = None) -> Self:
        """J1, J2."""
        hands = [dict.fromkeys(edition.deck, 0) for _ in range(players)]
        memories = [Memory({}, {}) for _ in range(players + 1)]
        return cls(Scene(edition, players, options), edition.deck.copy(), hands, memories)

    def copy(self) -> Self:
        hands, memories = [hand.copy() for hand in self.hands], [memory.copy() for memory in self.memories]
        return type(self)(self.scene.copy(), self.deck.copy(), hands, memories)

    def view(self, seat: int | None) -> JellyView:
        check_seat(seat, self.scene.players)
        if seat is None:
            return JellyView(self.scene.copy(), None, {}, self.memories[-1].copy(), JellyState)
        hand, memory = self.hands[seat].copy(), self.memories[seat].copy()
        return JellyView(self.scene.copy(), seat, hand, memory, JellyState)

    @property
    def seat(self) -> int:
        return self.scene.seat

    @property
    def is_over(self) -> bool:
        return self.scene.phase == "over"

    @property
    def is_chance(self) -> bool:
        return self.scene.phase in _CHANCE_PHASES

    @property
    def scores(self) -> list[int]:
        """J16."""
        return [len(caught) for caught in self.scene.trophies]

    @property
    def winners(self) -> list[int]:
        """J16, J18, J23."""
        if race := self.scene.race:
            return list(range(self.scene.players)) if race.is_won else []
        if not self.is_over:
            return []
        if self.scene.edition.shares_ties:
            return best_seats(self.scores)
        return best_seats(list(zip(self.scores, self.scene.total_sizes, strict=True)))

    def legal_moves(self) -> list[str]:
        scene = self.scene
        return scene.moves_for(self.hands[scene.seat])

    def chances(self) -> dict[str, Fraction]:
        if self.scene.phase == "deal":
            return shares("deal", self.deck)
        if self.scene.phase == "reveal":
            return shares("reveal", self.scene.sea)
        if self.scene.phase == "die":
            return dict.fromkeys(_DIE_MOVES, Fraction(1, len(FACES)))
        if self.scene.phase == "steal":
            return shares("steal", self.hands[self.scene.right])
        return {}

    def sample_chance(self, rng: Random) -> str:
        scene = self.scene
        if scene.phase == "deal":
            return f"deal {pick(self.deck, scene.deck_size, rng)}"
        if scene.phase == "die":
            return _DIE_MOVES[sample_below(len(FACES), rng)]
        if scene.phase == "reveal":
            return f"reveal {pick(scene.sea, scene.sea_size, rng)}"
        if scene.phase == "steal":
            return f"steal {pick(self.hands[scene.right], scene.hand_sizes[scene.right], rng)}"
        raise IllegalMove("no-chance-due")

    def apply(self, move: str) -> None:
        try:
            rule, rest = _RULES[self.scene.phase][move]
        except TypeError:
            raise unreadable(move) from None
        rule(self, rest)

    # Dealing

    @property
    def receiver(self) -> int:
        """J2: who gets the card that is due."""
        scene = self.scene
        return sum(scene.hand_sizes) // scene.edition.hand if scene.is_setting_up else scene.seat

    def _deal(self, card: Card) -> None:
        """J2."""
        if not self.deck.get(card):
            raise IllegalMove("card-not-in-deck", card=shown(card))
        scene = self.scene
        receiver = self.receiver if scene.is_setting_up else scene.seat
        self.deck[card] -= 1
        scene.deck_size -= 1
        self.hands[receiver][card] += 1
        scene.hand_sizes[receiver] += 1
        scene.deals_due -= 1
        if scene.deals_due:
            if scene.deck_size == 0:
                self._reshuffle()
        elif scene.is_setting_up:
            scene.is_setting_up = False
            self._begin_turn()
        else:
            scene.phase = "hunt"

    def _owe_cards(self, count: int) -> None:
        """Deal so many cards, and then hunt."""
        scene = self.scene
        scene.deals_due = count
        scene.phase = "deal" if count else "hunt"
        if count and scene.deck_size == 0:
            self._reshuffle()

    def _reshuffle(self) -> None:
        """J3."""
        scene = self.scene
        self.deck, scene.discards = scene.discards, self.deck
        scene.deck_size, scene.top_discard = sum(self.deck.values()), None
        for seat, (memory, own) in enumerate(zip(self.memories, [*self.hands, {}], strict=True)):
            held = {
                card: count
                for card, total in scene.edition.deck.items()
                if (count := total - self.deck[card] - own.get(card, 0))
            }
            memory.counted(held, only_other=1 - seat if scene.players == 2 and seat < 2 else None)

    # Before the hunt

    def _begin_turn(self) -> None:
        """J5, J17."""
        scene = self.scene
        scene.has_spare_throw = scene.helps[scene.seat].again > 0
        scene.phase = "reveal" if scene.sea_size else "draw"

    def _reveal(self, jellyfish: Jellyfish) -> None:
        """J5."""
        scene = self.scene
        if not scene.sea.get(jellyfish):
            raise IllegalMove("jellyfish-not-in-sea", jellyfish=shown(jellyfish))
        scene.sea[jellyfish] -= 1
        scene.sea_size -= 1
        scene.table.append(jellyfish)
        if scene.reveals_due:
            scene.reveals_due -= 1
            scene.phase = "reveal" if scene.reveals_due else "hunt"
        else:
            scene.phase = "draw"

    def _draw(self, count: str) -> None:
        """J6."""
        if count not in NUMBERS:
            raise unreadable(f"draw {count}")
        if NUMBERS[count] > self.scene.draw_limit:
            raise IllegalMove("draw-too-many", most=self.scene.draw_limit)
        self._owe_cards(NUMBERS[count])

    # The hunt

    def _cast(self, attempt: str) -> None:
        """J9, J20, J24."""
        scene, (jellyfish, nets, rainbows) = self.scene, _parse_cast(attempt)
        if jellyfish not in scene.table:
            raise IllegalMove("jellyfish-not-on-table", jellyfish=shown(jellyfish))
        if nets + rainbows == 0:
            raise IllegalMove("cast-needs-net")
        colour = JELLYFISH[jellyfish][0]
        if nets:
            self._check_held(colour, nets)
        if rainbows:
            self._check_held("rainbow", rainbows)
        self._check_playable(nets + rainbows)
        if nets:
            self._discard(colour, nets)
        if rainbows:
            self._discard("rainbow", rainbows)
        if scene.edition.limits_each_cast:
            scene.unlimited = scene.played
        scene.dice_due, scene.needs = scene.throw_for(nets + rainbows, jellyfish)
        scene.target, scene.dice, scene.phase = jellyfish, (), "die"
        scene.extra_dice = scene.shrink = 0

    def _die(self, face: str) -> None:
        """J9, J10, J11, J17, J18."""
        if face not in _ONE_DIE:
            raise unreadable(f"die {face}")
        scene = self.scene
        scene.dice += _ONE_DIE[face]
        scene.dice_due -= 1
        if scene.dice_due:
            return
        assert scene.target is not None
        scene.phase = "hunt"
        if is_hit(scene.edition.catch, scene.dice, scene.needs):
            scene.hits += 1
            scene.has_spare_throw = False
            scene.table.remove(scene.target)
            scene.trophies[scene.seat] += (scene.target,)
            scene.target, scene.dice = None, ()
            if (race := scene.race) and race.is_won:
                scene.phase = "over"
        elif scene.has_spare_throw and scene.chance(len(scene.dice), scene.needs):
            scene.dice_due, scene.dice, scene.phase, scene.has_spare_throw = len(scene.dice), (), "die", False
        else:
            scene.misses += 1

    def _play(self, card: Card) -> None:
        """J12, J21, J24."""
        scene, edition = self.scene, self.scene.edition
        effect = edition.effects.get(card) or OUR_EFFECTS.get(card)
        if not effect and card != "retry":
            raise IllegalMove("not-an-action", card=shown(card))
        self._check_held(card, 1)
        self._check_playable(1, is_limited=not edition.has_free_actions)
        if not effect and scene.target is None:
            raise IllegalMove("retry-needs-miss")
        if effect and (lack := scene.lack_for(effect)):
            raise IllegalMove(lack)
        stock = scene.stock
        self._discard(card, 1)
        scene.unlimited += edition.has_free_actions
        if not effect:
            scene.misses -= 1
            scene.dice_due, scene.dice, scene.phase = len(scene.dice), (), "die"
            return
        scene.target, scene.dice = None, ()
        match effect.kind:
            case "take":
                self._owe_cards(min(effect.amount, stock))
            case "reveal":
                scene.phase, scene.reveals_due = "reveal", min(effect.amount, scene.sea_size)
            case "dice":
                scene.extra_dice += effect.amount
            case "shrink":
                scene.shrink += effect.amount
            case "steal":
                scene.phase = "steal"

    def _steal(self, card: Card) -> None:
        """J24."""
        scene = self.scene
        if not self.hands[scene.right].get(card):
            raise IllegalMove("card-not-there-to-steal", card=shown(card))
        self._hand_over(card, scene.right, scene.seat, is_shown=False)
        scene.phase = "hunt"

    def _check_held(self, card: Card, count: int) -> None:
        held = self.hands[self.scene.seat].get(card, 0)
        if held < count:
            raise IllegalMove("card-not-in-hand", card=shown(card), held=held)

    def _check_playable(self, count: int, is_limited: bool = True) -> None:
        """J7, J8."""
        scene = self.scene
        if is_limited and count > scene.plays_left:
            edition = scene.edition
            counted = "cast" if edition.limits_each_cast else "nets" if edition.has_free_actions else "cards"
            raise IllegalMove("play-limit-reached", left=scene.plays_left, counted=counted)
        if count >= scene.hand_sizes[scene.seat]:
            raise IllegalMove("keep-one-card")

    def _discard(self, card: Card, count: int) -> None:
        scene, seat = self.scene, self.scene.seat
        self.hands[seat][card] -= count
        scene.hand_sizes[seat] -= count
        scene.discards[card] += count
        scene.top_discard = card
        scene.played += count
        for watcher, memory in enumerate(self.memories):
            if card in memory.others and watcher != seat:
                memory.saw_leave(card, count, seat)

    def _hand_over(self, card: Card, giver: int, taker: int, is_shown: bool) -> None:
        """Unless it `is_shown`, only these two see the card."""
        if giver == taker:
            return
        hands, sizes = self.hands, self.scene.hand_sizes
        hands[giver][card] -= 1
        hands[taker][card] += 1
        sizes[giver] -= 1
        sizes[taker] += 1
        for watcher, memory in enumerate(self.memories):
            if watcher == giver:
                memory.saw_arrive(card, taker)
            elif watcher == taker or is_shown:
                if card in memory.others:
                    memory.saw_leave(card, 1, giver)
                if watcher != taker:
                    memory.saw_arrive(card, taker)
            elif giver in memory.hands:
                memory.lost_sight(giver)

    # After the hunt

    def _pass(self, card: Card) -> None:
        """J13, J19, and the rows of J14 that need no decision."""
        self._check_held(card, 1)
        scene, seat = self.scene, self.scene.seat
        self._hand_over(card, seat, (seat + 1) % scene.players, scene.edition.shows_passes)
        scene.target, scene.dice = None, ()
        if (outcome := scene.outcome) in MARKER_MOVES:
            scene.phase = "markers"
        else:
            self._end_turn(outcome, None)

    def _advance(self, track: str) -> None:
        self._move_markers(f"advance {track}")

    def _reset(self, track: str) -> None:
        self._move_markers(f"reset {track}")

    def _stay(self, rest: str) -> None:
        self._move_markers(f"stay {rest}" if rest else "stay")

    def _move_markers(self, move: str) -> None:
        """J14."""
        outcome = self.scene.outcome
        if move not in MARKER_MOVES[outcome]:
            raise IllegalMove("marker-move-barred", outcome=outcome, allowed=", ".join(MARKER_MOVES[outcome]))
        self._end_turn(outcome, move)

    def _end_turn(self, outcome: Outcome, marker_move: str | None) -> None:
        """J14, J15, J18, J22."""
        scene, seat = self.scene, self.scene.seat
        scene.draw_markers[seat], scene.play_markers[seat] = scene.markers_after(outcome, marker_move)
        is_last = scene.ends_with_this_turn
        scene.turns += 1
        scene.played = scene.hits = scene.misses = scene.unlimited = scene.extra_dice = scene.shrink = 0
        if is_last:
            scene.phase = "over"
        else:
            if not scene.sea_size and seat == scene.players - 1:
                scene.overtime += 1
            scene.seat = (seat + 1) % scene.players
            self._begin_turn()


@lru_cache(maxsize=4096)
def _parse_cast(attempt: str) -> tuple[Jellyfish, int, int]:
    words = attempt.split(" ")
    if len(words) != 3 or words[1] not in NUMBERS or words[2] not in NUMBERS:
        raise unreadable(f"cast {attempt}")
    return words[0], NUMBERS[words[1]], NUMBERS[words[2]]


_RULES: dict[Phase, Rules[JellyState]] = rules_by_phase(
    {
        "deal": {"deal": JellyState._deal},
        "reveal": {"reveal": JellyState._reveal},
        "draw": {"draw": JellyState._draw},
        "hunt": {"cast": JellyState._cast, "play": JellyState._play, "pass": JellyState._pass},
        "die": {"die": JellyState._die},
        "steal": {"steal": JellyState._steal},
        "markers": {"advance": JellyState._advance, "reset": JellyState._reset, "stay": JellyState._stay},
        "over": {},
    }
)
