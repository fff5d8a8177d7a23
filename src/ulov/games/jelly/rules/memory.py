"""What a watchful player remembers about cards that she cannot see."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from ulov.games.jelly.rules.cards import Card, Pile


@dataclass
class Memory:
    """Lower bounds, kept from what one seat or an onlooker has seen, and nothing else.

    They list only the cards that they are sure of. `others` includes `hands`, so it is never the smaller.
    """

    hands: Mapping[int, Pile]
    """Cards surely in another seat's hand. Copies share it, so it is replaced and never changed."""
    others: Pile
    """Cards surely in some hand but my own."""

    def copy(self) -> Self:
        return type(self)(self.hands, self.others.copy())

    def saw_arrive(self, card: Card, seat: int) -> None:
        """Somebody else got this card."""
        hand = self.hands.get(seat, {})
        self.hands = {**self.hands, seat: {**hand, card: hand.get(card, 0) + 1}}
        self.others[card] = self.others.get(card, 0) + 1

    def saw_leave(self, card: Card, count: int, seat: int) -> None:
        """Somebody else played these cards, or parted with one in my sight."""
        if card not in self.others:
            return
        anywhere, placed = self.others[card] - count, 0
        for holder, hand in self.hands.items():
            if holder != seat:
                placed += hand.get(card, 0)
            elif card in hand:
                self.hands = {**self.hands, seat: (rest := hand.copy())}
                _keep(rest, card, hand[card] - count)
                placed += rest.get(card, 0)
        _keep(self.others, card, anywhere if anywhere > placed else placed)

    def lost_sight(self, seat: int) -> None:
        """A card went unseen from this hand to a third. It may have been any of those I knew."""
        self.hands = {**self.hands, seat: {card: n - 1 for card, n in self.hands[seat].items() if n > 1}}

    def counted(self, held_by_others: Pile, only_other: int | None) -> None:
        """The deck ran out, so every card that I cannot see is in somebody's hand."""
        self.others = held_by_others
        if only_other is not None:
            self.hands = {only_other: held_by_others.copy()}


def _keep(pile: Pile, card: Card, count: int) -> None:
    if count > 0:
        pile[card] = count
    else:
        pile.pop(card, None)
