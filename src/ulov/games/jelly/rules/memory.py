"""What a watchful player remembers about cards that she cannot see."""

from dataclasses import dataclass
from typing import Self

from ulov.games.jelly.rules.cards import Card, Pile


@dataclass
class Memory:
    """Two lower bounds, kept from what one seat or an onlooker has seen, and nothing else.

    Both list only the cards that they are sure of. `others` includes `left`, so it is never the smaller.
    """

    left: Pile
    """Cards surely in the left neighbour's hand."""
    others: Pile
    """Cards surely in some hand but my own."""

    def copy(self) -> Self:
        return type(self)(self.left.copy(), self.others.copy())

    def gave(self, card: Card) -> None:
        """I passed this card to the left."""
        self.left[card] = self.left.get(card, 0) + 1
        self.others[card] = self.others.get(card, 0) + 1

    def saw_leave(self, card: Card, count: int, from_left: bool) -> None:
        """Somebody else played these cards, or passed one to me."""
        if card not in self.others:
            return
        at_left, anywhere = self.left.get(card, 0), self.others[card] - count
        if from_left:
            _keep(self.left, card, at_left - count)
        elif anywhere < at_left:
            anywhere = at_left
        _keep(self.others, card, anywhere)

    def left_passed_unseen(self) -> None:
        """My left neighbour passed a card to a third player. It may have been any of those I knew."""
        self.left = {card: count - 1 for card, count in self.left.items() if count > 1}

    def counted(self, held_by_others: Pile, are_all_left: bool) -> None:
        """The deck ran out, so every card that I cannot see is in somebody's hand."""
        self.others = held_by_others
        if are_all_left:
            self.left = held_by_others.copy()


def _keep(pile: Pile, card: Card, count: int) -> None:
    if count > 0:
        pile[card] = count
    else:
        pile.pop(card, None)
