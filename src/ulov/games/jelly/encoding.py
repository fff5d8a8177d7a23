"""Jellyfish Hunt as numbers. A run over cards or jellyfish lists the edition's kinds in their fixed order."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import get_args

from ulov.adapters.encoding import Encoding, Features, one_hot, share
from ulov.core.dice import FACES
from ulov.games.jelly.rules.cards import Jellyfish, Pile, present
from ulov.games.jelly.rules.edition import JellyEdition
from ulov.games.jelly.rules.scene import MARKER_MOVES, Casts, Outcome, Phase, Scene
from ulov.games.jelly.rules.state import JellyState
from ulov.games.jelly.rules.view import JellyView

_PHASES = get_args(Phase)
_OUTCOMES = get_args(Outcome)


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
        edition, plays = self.edition, self._most_plays
        # A reveal, a draw, a pass and the markers; the deals; and each card played, with its dice or deals.
        turn = 4 + self._most_draws + plays * (1 + max(2, plays) * (1 + any(self.game.helps)))
        return self.game.players * edition.hand + self._most_turns() * turn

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
            "attempts": [share(scene.hits, plays), share(scene.misses, plays)],
            "target": one_hot(scene.target, list(edition.sea)),
            "dice": [*(share(scene.dice.count(face), plays) for face in FACES), share(scene.dice_due, plays)],
            **({"spare_throw": [float(scene.has_spare_throw)]} if any(self.game.helps) else {}),
        }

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
        if scene.target:
            lines.append(f"dice at {scene.target}: {_listed([*map(str, scene.dice), *'?' * scene.dice_due])}")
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
        return any(effect.kind == "steal" for effect in self.edition.effects.values())

    @cached_property
    def _most_draws(self) -> int:
        return max(map(max, self._scene.draw_tracks))

    @cached_property
    def _most_plays(self) -> int:
        return max(map(max, self._scene.play_tracks))

    def _most_turns(self) -> int:
        if challenge := self._scene.challenge:
            return challenge.turns(self.game.players)
        return sum(self.edition.sea.values()) + self.game.players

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
