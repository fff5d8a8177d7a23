"""Jellyfish Hunt as numbers. A run over cards or jellyfish lists the edition's kinds in their fixed order."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from random import Random
from typing import cast, get_args

from ulov.adapters.encoding import Encoding, Features, one_hot, share
from ulov.core.dice import FACES, LARGEST_SIZE, MOST_DICE
from ulov.games.jelly.rules.cards import JELLYFISH, Jellyfish, Pile, present
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.games.jelly.rules.own_cards import AMOUNTS
from ulov.games.jelly.rules.scene import EXTRA_ROUNDS, MARKER_MOVES, Casts, Outcome, Phase, Scene
from ulov.games.jelly.rules.state import JellyState
from ulov.games.jelly.rules.view import JellyView

_PHASES = get_args(Phase)
_OUTCOMES = get_args(Outcome)

LONG_TURN = 100
"""In cards played. Where a turn can be endless, it is cut off there, or at the whole deck if that is more."""


class JellyEncoding(Encoding[JellyEdition, JellyState, JellyView]):
    def all_decisions(self) -> Iterator[str]:
        edition, most = self.edition, self._most_plays
        yield from (f"draw {count}" for count in range(self._most_draws + 1))
        casts = Casts(most, edition.deck.get("rainbow", 0), most)
        yield from (move for jellyfish in edition.sea for move in casts[jellyfish])
        yield from (f"play {card}" for card in ("retry", *edition.effects) if card in edition.deck)
        yield from (f"pass {card}" for card in edition.deck)
        yield from dict.fromkeys(move for moves in MARKER_MOVES.values() for move in moves)

    def all_outcomes(self) -> Iterator[str]:
        yield from (f"deal {card}" for card in self.edition.deck)
        yield from (f"reveal {jellyfish}" for jellyfish in self.edition.sea)
        yield from (f"die {face}" for face in FACES)
        if self._has_steals:
            yield from (f"steal {card}" for card in self.edition.deck)

    def most_moves(self) -> int:
        edition = self.edition
        after_a_card = max(2, self._most_dice, *(effect.amount for effect in edition.effects.values()))
        # A reveal, a draw, a pass and the markers; the deals; and each card played, with its dice or deals.
        turn = 4 + self._most_draws + self._most_cards * (1 + after_a_card * (1 + any(self.game.helps)))
        return self.game.players * edition.hand + self._most_turns() * turn

    def is_cut_off(self, state: JellyState) -> bool:
        scene = state.scene
        return scene.played >= self._most_cards and scene.phase == "hunt" and self.edition.has_endless_turns

    def resample(self, state: JellyState, seat: int, rng: Random) -> JellyState:
        """The others still remember what everybody saw, such as a shown pass."""
        twin = cast(JellyState, super().resample(state, seat, rng))
        for watcher, hand in enumerate([*twin.hands, {}]):
            if watcher != seat:
                twin.memories[watcher] = state.memories[-1].told_to(watcher, hand)
        return twin

    def knowers(self, state: JellyState, move: str) -> tuple[int, ...] | None:
        if move.startswith("deal "):
            return (state.receiver,)
        if move.startswith("pass ") and not self.edition.shows_passes:
            return (state.seat, (state.seat + 1) % self.game.players)
        if move.startswith("steal "):
            return (state.seat, state.scene.right)
        return None

    def features(self, view: JellyView) -> Features:
        scene, edition, seats = view.scene, self.edition, self.seats_from(view.you)
        cards, plays, sizes = sum(edition.deck.values()), self._most_plays, scene.total_sizes
        attempts, dice = self._most_cards, self._most_dice
        draw_spaces, play_spaces = range(len(edition.draw)), range(len(edition.play))
        return {
            "you": one_hot(view.you, range(scene.players)),
            "on_turn": one_hot(scene.seat, seats),
            "phase": one_hot(scene.phase, [each for each in _PHASES if each != "steal" or self._has_steals]),
            "turns": [share(scene.turns, self._most_turns())],
            "hand": self._cards(view.hand),
            "left_holds": self._cards(view.left_holds),
            "others_hold": self._cards(view.memory.others),
            "discards": self._cards(scene.discards),
            "deck": [share(scene.deck_size, cards), share(scene.deals_due, cards)],
            "sea": self._jellyfish(scene.sea),
            "table": self._jellyfish(Counter(scene.table)),
            "hand_sizes": [share(scene.hand_sizes[seat], cards) for seat in seats],
            "trophies": [share(len(scene.trophies[seat]), sum(edition.sea.values())) for seat in seats],
            "total_sizes": [
                share(sizes[seat], sum(sum(of) for _, of in edition.jellyfish)) for seat in seats
            ],
            "draw_markers": [x for seat in seats for x in one_hot(scene.draw_markers[seat], draw_spaces)],
            "play_markers": [x for seat in seats for x in one_hot(scene.play_markers[seat], play_spaces)],
            "plays_left": one_hot(scene.plays_left, range(plays + 1)),
            "outcome": one_hot(scene.outcome, _OUTCOMES),
            "attempts": [min(1.0, share(count, attempts)) for count in (scene.hits, scene.misses)],
            "target": one_hot(scene.target, list(edition.sea)),
            "dice": [*(share(scene.dice.count(face), dice) for face in FACES), share(scene.dice_due, dice)],
            **({"spare_throw": [float(scene.has_spare_throw)]} if any(self.game.helps) else {}),
            **dict(self._own_features(view)),
        }

    def _own_features(self, view: JellyView) -> Iterator[tuple[str, list[float]]]:
        """What only some editions' rulings and cards bring into a game."""
        scene, edition, effects = view.scene, self.edition, {card.effect.kind for card in self.edition.cards}
        if edition.shows_passes:
            known = (view.memory.hands.get(seat, {}) for seat in self.seats_from(view.you))
            yield "seats_hold", [each for hand in known for each in self._cards(hand)]
        if edition.has_endless_turns:
            yield "played", [min(1.0, scene.played / self._most_cards)]
        if edition.end == "clear":
            yield "overtime", one_hot(min(scene.overtime, EXTRA_ROUNDS), range(EXTRA_ROUNDS + 1))
        if "reveal" in effects:
            yield "reveals_due", [scene.reveals_due / AMOUNTS["reveal"].most]
        if "dice" in effects:
            yield "extra_dice", [min(1.0, scene.extra_dice / MOST_DICE)]
        if "shrink" in effects:
            yield "shrink", [min(1.0, scene.shrink / LARGEST_SIZE)]
            yield "needs", [scene.needs / LARGEST_SIZE if scene.target else 0.0]

    def text(self, view: JellyView) -> str:
        scene = view.scene
        lines = [
            f"turn {scene.turns}, seat {scene.seat}, {scene.phase}: "
            f"{scene.played} played, {scene.hits} hit, {scene.misses} missed",
            f"sea: {scene.sea_size}, table: {_listed(scene.table)}",
            f"deck: {scene.deck_size}, discards: {_counted(scene.discards)}",
            *(
                f"seat {seat}: cards {cards}, draw {scene.draw_tracks[seat][scene.draw_markers[seat]]}, "
                f"play {scene.play_tracks[seat][scene.play_markers[seat]]}, "
                f"trophies: {_listed(scene.trophies[seat])}"
                for seat, cards in enumerate(scene.hand_sizes)
            ),
        ]
        if any(scene.boost):
            lines.append(f"next cast: dice +{scene.extra_dice}, size -{scene.shrink}")
        if scene.target:
            shrunk = f" as {scene.needs}" if scene.needs != JELLYFISH[scene.target][1] else ""
            dice = _listed([*map(str, scene.dice), *"?" * scene.dice_due])
            lines.append(f"dice at {scene.target}{shrunk}: {dice}")
        if view.you is not None:
            lines.append(_hand_line(view.you, view.hand))
        return "\n".join(lines)

    def secrets(self, state: JellyState) -> list[str]:
        return [_hand_line(seat, hand) for seat, hand in enumerate(state.hands)]

    @cached_property
    def _scene(self) -> Scene:
        return Scene(self.edition, self.game.players, self.game.options)

    @cached_property
    def _has_steals(self) -> bool:
        return "steal" in self.edition.kinds_of_effect

    @cached_property
    def _most_draws(self) -> int:
        return max(map(max, self._scene.draw_tracks))

    @cached_property
    def _most_plays(self) -> int:
        return max(map(max, self._scene.play_tracks))

    @cached_property
    def _most_dice(self) -> int:
        return MOST_DICE if "dice" in self.edition.kinds_of_effect else self._most_plays

    @cached_property
    def _most_cards(self) -> int:
        """Those that one turn plays, but for the rest of the cast at which it is cut off."""
        edition, deck = self.edition, sum(self.edition.deck.values())
        if edition.has_endless_turns:
            return max(LONG_TURN, deck)
        return deck if edition.has_free_actions else self._most_plays

    def _most_turns(self) -> int:
        if challenge := self._scene.challenge:
            return challenge.turns(self.game.players)
        rounds = 1 + EXTRA_ROUNDS if self.edition.end == "clear" else 1
        return sum(self.edition.sea.values()) + rounds * self.game.players

    def _cards(self, pile: Pile) -> list[float]:
        return [pile.get(card, 0) / total for card, total in self.edition.deck.items()]

    def _jellyfish(self, counts: Mapping[Jellyfish, int]) -> list[float]:
        return [counts[jellyfish] / total for jellyfish, total in self.edition.sea.items()]


def _hand_line(seat: int, hand: Pile) -> str:
    return f"hand of seat {seat}: {_counted(hand)}"


def _listed(words: Iterable[str]) -> str:
    return " ".join(words) or "-"


def _counted(pile: Pile) -> str:
    return ", ".join(f"{count} {card}" for card, count in present(pile).items()) or "-"


ENCODING = JellyEncoding
