"""The ladder in the hunt. Each quirk is a wrong answer to one of the questions that the game asks.

Everybody is told when a quirk shows, so whether it does may follow only from what they can see.
"""

from typing import NamedTuple

from ulov.bots.parts import Rival, Rung
from ulov.games.jelly.bots import easy
from ulov.games.jelly.bots.odds import chances_by_nets
from ulov.games.jelly.rules.cards import JELLYFISH
from ulov.games.jelly.rules.view import JellyView


class _Cast(NamedTuple):
    jellyfish: str
    nets: int

    @property
    def size(self) -> int:
        return JELLYFISH[self.jellyfish][1]


def _cast(move: str) -> _Cast | None:
    match move.split():
        case ["cast", jellyfish, nets, rainbows]:
            return _Cast(jellyfish, int(nets) + int(rainbows))
    return None


def _casts(view: JellyView) -> dict[str, _Cast]:
    return {move: cast for move in view.legal_moves() if (cast := _cast(move))}


def _odds(view: JellyView, size: int) -> tuple[float, ...]:
    return chances_by_nets(view.edition.catch, size, view.scene.boost)


def _enough(view: JellyView, size: int) -> int:
    """The fewest nets that hit more often than not, or else those that do best."""
    odds = _odds(view, size)
    return next((nets for nets, chance in enumerate(odds) if chance > 0.5), odds.index(max(odds)))


def _one_too_few(view: JellyView, meant: str) -> list[str]:
    if not (aim := _cast(meant)):
        return []
    few = aim._replace(nets=_enough(view, aim.size) - 1)
    return [move for move, cast in _casts(view).items() if cast == few]


def _the_biggest(view: JellyView, meant: str) -> list[str]:
    """Of those that it could hit at all."""
    if not _cast(meant):
        return []
    sizes = {move: cast.size for move, cast in _casts(view).items() if _odds(view, cast.size)[cast.nets]}
    biggest, smallest = max(sizes.values(), default=0), min(JELLYFISH[one][1] for one in view.scene.table)
    return [move for move, size in sizes.items() if size == biggest > smallest]


def _every_net(view: JellyView, meant: str) -> list[str]:
    """Of that colour. It adds no rainbow but those that it meant to."""
    if not (aim := _cast(meant)):
        return []
    nets = min(view.hand.get(JELLYFISH[aim.jellyfish][0], 0), view.scene.playable)
    return [f"cast {aim.jellyfish} {nets} {max(0, aim.nets - nets)}"] if nets > 1 else []


def _the_best_card(view: JellyView, meant: str) -> list[str]:
    if not meant.startswith("pass "):
        return []
    return easy.rank(view, view.legal_moves())[-1:]


def _one_cast(view: JellyView, meant: str) -> list[str]:
    scene = view.scene
    if scene.phase != "hunt" or not (scene.hits or scene.misses) or not scene.table or scene.playable < 1:
        return []
    return [move for move in view.legal_moves() if move.startswith("pass ")]


RIVALS: dict[str, Rival[JellyView]] = {
    "jumbo": Rival(Rung("easy", slips=0.65), _the_biggest),
    "pinch": Rival(Rung("easy", slips=0.35), _one_too_few),
    "solo": Rival(Rung("easy"), _one_cast),
    "splurge": Rival(Rung("medium"), _every_net),
    "ribbon": Rival(Rung("hard"), _the_best_card),
}
