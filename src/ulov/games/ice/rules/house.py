"""The numbers of I17, the helping hand, and I18, all together. Records depend on them."""

from ulov.core.options import HELP_LEVELS, Challenge, Tuned
from ulov.games.ice.rules.edition import IceEdition

PERKS = [{"dots": dots} for dots in HELP_LEVELS]
"""Each level of help is one more dot on every throw."""


_SHIPPED: Tuned = {
    "pond": (
        ((7, 8), (9, 8), (10, 7)),
        ((15, 8), (19, 8), (22, 8)),
        ((21, 7), (25, 7), (28, 7)),
        ((24, 6), (29, 6), (32, 6)),
    ),
    "classic": (
        ((8, 16), (11, 16), (14, 16)),
        ((18, 16), (20, 15), (25, 16)),
        ((27, 16), (32, 16), (37, 16)),
        ((33, 14), (38, 14), (42, 14)),
    ),
}


def challenge(edition: IceEdition, shipped: str | None, players: int, strength: int) -> Challenge:
    """One's own edition gets an estimate from its dice and fish, which fits the shipped ones roughly."""
    if shipped:
        return Challenge(strength, *_SHIPPED[shipped][players - 1][strength - 1])
    fish, dots = edition.small + edition.big, sum(face.dots for face in edition.white + edition.blue) / 6
    free_choice = sum(face.symbol == "any" for face in edition.white) / 6
    fish_a_turn = dots * max(0.1, 0.03 + 0.28 * free_choice) * fish / len(edition.board.places)
    rounds = min(max(3, round(0.75 * edition.goal / fish_a_turn)), 16, max(1, edition.turn_limit // players))
    return Challenge.around(min(rounds * players * fish_a_turn, 0.55 * fish), rounds, strength)
