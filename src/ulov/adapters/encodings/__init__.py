"""Each game as numbers. A new game adds its module, and its name here."""

from collections.abc import Callable
from typing import Any

from ulov.adapters.encodings.base import Encoding, payoffs
from ulov.adapters.encodings.ice import IceEncoding
from ulov.adapters.encodings.jelly import JellyEncoding
from ulov.core.game import Game

__all__ = ["Encoding", "encoding_of", "payoffs"]

_ENCODINGS: dict[str, Callable[[Game], Encoding[Any, Any, Any]]] = {
    "ice": IceEncoding,
    "jelly": JellyEncoding,
}


def encoding_of(game: Game) -> Encoding[Any, Any, Any]:
    return _ENCODINGS[game.edition.game](game)
