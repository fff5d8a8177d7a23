"""The shores of the floes of any board. A point is a complex number, in the units of the page's drawing."""

from random import Random

from ulov.games.ice.rules.board import Board, Floe, Place

PITCH_ACROSS, PITCH_DOWN = 87, 65
THICKNESS = 8

_INSET = 6
_NUDGE = 3.5
# A hexagon's corners, clockwise, in halves of the pitch across and thirds of the pitch down.
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))

Corner = tuple[int, int]


def centre(place: Place) -> complex:
    return _point(_middle(place))


def shores(board: Board, floe: Floe) -> list[list[complex]]:
    """The floe's outline, and one more loop for each pool or floe that it surrounds."""
    edges: list[tuple[Corner, Corner]] = []
    for hole in board.floes[floe]:
        x, y = _middle(board.places[hole])
        corners = [(x + across, y + down) for across, down in _CORNERS]
        edges += zip(corners, [*corners[1:], corners[0]], strict=True)
    all_edges = set(edges)
    following = {start: end for start, end in edges if (end, start) not in all_edges}
    loops = []
    while following:
        corner, loop = next(iter(following)), []
        while corner in following:
            loop.append(_point(corner) + _nudge(corner))
            corner = following.pop(corner)
        loops.append(_inset(loop))
    return loops


def _middle(place: Place) -> Corner:
    column, row = place
    return 2 * column + row % 2, 3 * row


def _point(corner: Corner) -> complex:
    return complex(corner[0] * PITCH_ACROSS / 2, corner[1] * PITCH_DOWN / 3)


def _nudge(corner: Corner) -> complex:
    """It depends on the corner alone, so both banks of a crack bend alike."""
    rng = Random(str(corner))
    return complex(rng.uniform(-_NUDGE, _NUDGE), rng.uniform(-_NUDGE, _NUDGE))


def _inset(loop: list[complex]) -> list[complex]:
    moved = []
    for at, corner in enumerate(loop):
        coming, going = corner - loop[at - 1], loop[(at + 1) % len(loop)] - corner
        inward = (coming / abs(coming) + going / abs(going)) * 1j
        moved.append(corner + inward * 2 * _INSET / abs(inward) ** 2)
    return moved
