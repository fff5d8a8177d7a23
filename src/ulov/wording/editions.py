"""What is said about an edition."""

from typing import Any

from ulov.core.game import FEWEST_PLAYERS, Edition, GameKind
from ulov.registry import KINDS, most_players, shipped_name
from ulov.wording import Wording


def edition_name(words: Wording, edition: Edition) -> str:
    """A shipped edition has a name in each language; a family's own keeps the one that they gave it."""
    shipped = shipped_name(edition)
    return words(f"edition-name-{edition.game}-{shipped}") if shipped else edition.name


def readings(edition: Edition) -> dict[str, str]:
    """How it reads each of its game's rulings, as variables for a text."""
    own = edition.to_table().get("rulings", {})
    return {key: own.get(key, ours) for key, (ours, *_) in KINDS[edition.game].limits.rulings.items()}


def own_rulings(words: Wording, edition: Edition) -> list[str]:
    """A sentence for each reading that differs from ours."""
    own = edition.to_table().get("rulings", {})
    return [words(f"ruling-{edition.game}-{key}-{reading}") for key, reading in own.items()]


def player_range(edition: Edition) -> str:
    """Such as `2–4`."""
    most = most_players(edition)
    return f"{FEWEST_PLAYERS}–{most}" if most > FEWEST_PLAYERS else str(most)


def help_text(words: Wording, kind: GameKind[Any, Any, Any], level: int) -> str:
    assert kind.house_rules
    return words(f"game-help-{kind.name}", **kind.house_rules.perks[level])
