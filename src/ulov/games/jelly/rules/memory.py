"""What a watchful player remembers about cards that she cannot see."""

from dataclasses import dataclass
from typing import Self

from ulov.games.jelly.rules.cards import Card, Pile, present


@dataclass
class Memory:
    """Lower bounds, kept from what one seat or an onlooker has seen, and nothing else.

    They list only the cards that they are sure of. `others` includes `hands`, so it is never the smaller.
    """

    hands: dict[int, Pile]
    """Cards surely in another seat's hand."""
    others: Pile
    """Cards surely in some hand but my own."""

    def copy(self) -> Self:
        hands = self.hands.copy()
        for seat, hand in self.hands.items():
            hands[seat] = hand.copy()
        return type(self)(hands, self.others.copy())

    def told_to(self, seat: int, own: Pile) -> Self:
        """What an onlooker's memory says to the seat that has this hand."""
        hands = {holder: hand.copy() for holder, hand in self.hands.items() if holder != seat}
        others = {
            card: max(count - own.get(card, 0), sum(hand.get(card, 0) for hand in hands.values()))
            for card, count in self.others.items()
        }
        return type(self)(hands, present(others))

    def saw_arrive(self, card: Card, seat: int) -> None:
        """Somebody else got this card."""
        hand = self.hands.setdefault(seat, {})
        hand[card] = hand.get(card, 0) + 1
        self.others[card] = self.others.get(card, 0) + 1

    def saw_leave(self, card: Card, count: int, seat: int) -> None:
        """Somebody else played cards of a kind that is among `others`, or parted with one in my sight."""
        anywhere, placed = self.others[card] - count, 0
        for holder, hand in self.hands.items():
            if card not in hand:
                continue
            if holder != seat:
                placed += hand[card]
            elif hand[card] > count:
                hand[card] -= count
                placed += hand[card]
            else:
                del hand[card]
        if anywhere > 0 or placed:
            self.others[card] = anywhere if anywhere > placed else placed
        else:
            del self.others[card]

    def lost_sight(self, seat: int) -> None:
        """A card went unseen from this hand to a third. It may have been any of those I knew."""
        if rest := {card: count - 1 for card, count in self.hands.pop(seat).items() if count > 1}:
            self.hands[seat] = rest

    def counted(self, held_by_others: Pile, only_other: int | None) -> None:
        """The deck ran out, so every card that I cannot see is in somebody's hand."""
        self.others = held_by_others
        if only_other is not None:
            self.hands = {only_other: held_by_others.copy()}
