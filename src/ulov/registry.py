"""The games, by name. This is the only module that names them, and the only way in which others find one."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache, reduce
from importlib import resources
from operator import or_
from pathlib import Path
from typing import Annotated, Any

from ulov.core import files
from ulov.core.errors import EditionError, UlovError, shown
from ulov.core.game import FEWEST_PLAYERS, Edition, Game, GameKind, GuidedGame, View, import_kind
from ulov.core.options import HelpLevel, Options, Strength
from ulov.core.shapes import Between, Extensible, one_of, read_typed, version_up_to
from ulov.core.tidy import tidy_words

KINDS: dict[str, GameKind[Any, Any, Any]] = {}


def register(package: str) -> None:
    """Offer the game whose package has this name. The package presents it as `KIND`."""
    kind = import_kind(package)
    KINDS[kind.name] = kind


register("ulov.games.ice")
register("ulov.games.jelly")

# For the schema of the page's requests. Nothing is checked against them while the program runs.
Facts: Any = reduce(or_, [kind.facts for kind in KINDS.values()])
Happening: Any = reduce(or_, [kind.events for kind in KINDS.values()])

EDITION_FORMAT = 2
"""Only an edition with rulings or cards of its own needs it."""
MOST_EDITION_BYTES = 64 * 1024


@dataclass(frozen=True)
class _Heading(Extensible):
    """The keys of an edition that say how to read the others."""

    format: Annotated[int, version_up_to(EDITION_FORMAT)] = EDITION_FORMAT
    game: Any = ...
    """If it is left out, the faults that are told are those of the game that fits best."""
    rulings: Any = None
    cards: Any = None


def load(
    game: str,
    players: int = 2,
    edition: str | os.PathLike[str] = "classic",
    helps: Sequence[int] | None = None,
    together: int | None = None,
) -> Game:
    """A game of `"ice"` or `"jelly"`, in a shipped edition or the one in a file.

    `helps` has a helping hand from 0 to 3 for each seat.
    With `together`, from 1 to 3, all win or lose as one.

    >>> load("ice", players=3, edition="pond").edition.name
    'Little pond'
    """
    return new_game(find_edition(game, edition), players, helps, together)


def odds(view: View, move: str) -> Fraction | None:
    """The exact chance that a legal `cast` or `play retry` hits, or that a `fish` brings a fish."""
    return view.odds(move)


def new_game(
    edition: Edition, players: int, helps: Sequence[int] | None = None, together: int | None = None
) -> Game:
    kind, fewest = KINDS[edition.game], FEWEST_PLAYERS if together is None else 1
    read_typed(Strength | None, together, EditionError, "together")
    if type(players) is not int or not fewest <= players <= kind.most_players:
        raise EditionError("players-out-of-range", least=fewest, most=kind.most_players, value=shown(players))
    edition.check_players(players)
    levels = (0,) * players
    if helps is not None:
        levels = read_typed(
            Annotated[tuple[HelpLevel, ...], Between(players, players)], helps, EditionError, "helps"
        )
    if not (any(levels) or together):
        return Game(kind, edition, players)
    if kind.house_rules is None:
        raise EditionError("game-lacks-part", game=kind.name, part="house_rules")
    challenge = (
        kind.house_rules.challenge(edition, _same_numbers(edition), players, together) if together else None
    )
    return Game(kind, edition, players, Options(levels, challenge))


def _same_numbers(edition: Edition) -> str | None:
    """The shipped edition that differs from this one in its name and its rulings at most."""
    blank = dict.fromkeys(("format", "name", "rulings"))
    table = edition.to_table() | blank
    for name in KINDS[edition.game].shipped:
        if _shipped(edition.game, name).to_table() | blank == table:
            return name
    return None


def most_players(edition: Edition) -> int:
    """An edition with few floes or cards seats fewer than its game does."""
    for most in range(KINDS[edition.game].most_players, FEWEST_PLAYERS, -1):
        with suppress(EditionError):
            edition.check_players(most)
            return most
    return FEWEST_PLAYERS


def warnings(edition: Edition) -> list[UlovError]:
    """What would spoil a game of this edition, though it can be played."""
    return KINDS[edition.game].warnings(edition)


def find_kind(game: str) -> GameKind[Any, Any, Any]:
    return KINDS[one_of("game", game, tuple(KINDS), EditionError)]


def find_edition(game: str, edition: str | os.PathLike[str]) -> Edition:
    """A shipped edition by its name, or else the one at that path."""
    kind = find_kind(game)
    if isinstance(edition, str):
        is_bare_name = Path(edition).name == edition and "." not in edition
        if tidy_words(edition) in kind.shipped or (is_bare_name and not os.path.isfile(edition)):  # noqa: PTH113
            return shipped_edition(game, edition)
    elif not isinstance(edition, os.PathLike):
        raise EditionError("not-a-text", key="edition", value=shown(edition))
    return check_game(read_edition(Path(edition)), game)


def shipped_edition(game: str, name: str) -> Edition:
    kind = find_kind(game)
    return _shipped(kind.name, one_of("edition", name, kind.shipped, EditionError))


def shipped_name(edition: Edition) -> str | None:
    """Which shipped edition this is, if it is one."""
    game = edition.game
    return next((name for name in KINDS[game].shipped if _shipped(game, name) == edition), None)


def check_game(edition: Edition, game: str) -> Edition:
    wanted = find_kind(game).name
    if edition.game != wanted:
        raise EditionError("edition-of-other-game", key="game", wanted=wanted, value=edition.game)
    return edition


def read_edition(path: Path) -> Edition:
    return decode_edition(files.read_bytes(path, MOST_EDITION_BYTES, EditionError))


def decode_edition(data: bytes) -> Edition:
    return parse_edition(files.parse_toml(data, MOST_EDITION_BYTES, EditionError))


def parse_edition(table: Mapping[str, Any]) -> Edition:
    """Check a whole edition, which must suit two players. An unknown key is reported before a missing one."""
    files.check_length(table, MOST_EDITION_BYTES, EditionError)
    heading = read_typed(_Heading, table, EditionError)
    kinds = KINDS.values() if heading.game is ... else [find_kind(heading.game)]
    shape = reduce(or_, [kind.edition_table for kind in kinds])
    edition: Edition = read_typed(shape, table, EditionError).edition()
    if heading.format < EDITION_FORMAT and (heading.rulings, heading.cards) != (None, None):
        raise EditionError(
            "format-too-old", key="format", table="rulings" if heading.cards is None else "cards"
        )
    edition.check_players(FEWEST_PLAYERS)
    return edition


@cache
def _shipped(game: str, name: str) -> Edition:
    return decode_edition((resources.files(KINDS[game].package) / "editions" / f"{name}.toml").read_bytes())


@lru_cache(maxsize=256)
def guided_game_on(edition: Edition) -> GuidedGame | None:
    """The guided game that is played on this edition, if there is one."""
    return next(
        (each for each in KINDS[edition.game].guided_games if parse_edition(each.edition) == edition), None
    )
