"""What is said about an edition."""

from contextlib import suppress

from ulov.core.errors import EditionError
from ulov.core.game import FEWEST_PLAYERS, Edition
from ulov.games import KINDS
from ulov.table.snapshot import edition_label
from ulov.wording import Wording


def edition_name(words: Wording, edition: Edition) -> str:
    """A shipped edition has a name in each language; a family's own keeps the one that they gave it."""
    shipped = edition_label(edition).shipped
    return words(f"edition-name-{edition.game}-{shipped}") if shipped else edition.name


def player_range(edition: Edition) -> str:
    """Such as `2–4`. An edition with few floes or cards seats fewer than its game does."""
    for most in range(KINDS[edition.game].most_players, FEWEST_PLAYERS, -1):
        with suppress(EditionError):
            edition.check_players(most)
            return f"{FEWEST_PLAYERS}–{most}"
    return str(FEWEST_PLAYERS)
