"""A wish made into a room's first row. A long record takes seconds, so a worker may run this."""

from random import Random

from ulov.server.store.rows import Write
from ulov.service.rooms import RoomWish, Tokens, open_room


def prepare_room(wish: RoomWish, chance: Random) -> tuple[Write, Tokens]:
    room, tokens = open_room(wish, chance)
    return Write.opening(room), tokens
