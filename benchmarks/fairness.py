"""How often "Are the dice fair?" raises a false alarm, and how often it finds a loaded die, in whole games.

    python -m benchmarks.fairness [--families N]

A family plays ten games as `easy` would. Everybody is a child at one screen, so each ending shows all the
pictures that it can: the game's, and each child's of all her games so far.
"""

import argparse
from collections import Counter
from operator import add, sub
from random import Random

import ulov
from ulov.bots import Bot
from ulov.coach.fairness import DicePicture, pictures
from ulov.core.setup import COLOURS
from ulov.registry import KINDS
from ulov.table.log import RoomSetup, Seat, Seating
from ulov.table.table import Table

SEED = 3106
GAMES = 10
THROWS = 300
LOADED = (2, 2, 2, 2, 2, 5)
STRAY = ("outside", "far")


def play(game: ulov.Game, rng: Random, loaded_throws: int | None = None) -> Table:
    """With `loaded_throws` the dice are real, and the game is left once seat 0 has thrown hers so often."""
    table = Table("", RoomSetup(game, "new", "salt", real_dice=loaded_throws is not None), rng)
    seats = tuple(Seat(colour, colour, is_person=True) for colour in COLOURS[: game.players])
    table.accept(table.propose_seating(Seating(seats)))
    bot = Bot("easy", rng.getrandbits(32))
    while not table.state.is_over and sum(table.throws.shown.counts[0]) != loaded_throws:
        seat = table.state.seat
        if table.state.is_chance:
            (move,) = rng.choices(table.moves_for(seat), LOADED if table.dice_due and seat == 0 else None)
        else:
            move = bot.choose(table.state.view(seat))
        table.accept(table.propose_moves(seat, "", [move]))
    return table


def ending(table: Table, totals: list[list[int]]) -> list[DicePicture]:
    """Adds the game to each seat's totals."""
    counts = table.throws.shown.counts
    before = totals or [[0] * len(row) for row in counts]
    totals[:] = [list(map(add, old, new)) for old, new in zip(before, counts, strict=True)]
    everybodys = list(map(sum, zip(*totals, strict=True)))
    histories = [[hers, list(map(sub, everybodys, hers))] for hers in totals]
    return pictures([len(sides) for _, sides in table.throws.faces], counts, histories)


def false_alarms(game: ulov.Game, families: int, rng: Random) -> Counter[str]:
    seen: Counter[str] = Counter()
    for _ in range(families):
        totals: list[list[int]] = []
        for _ in range(GAMES):
            verdicts = [picture.verdict for picture in ending(play(game, rng), totals)]
            seen.update(games=1, own=verdicts[0] in STRAY, any=any(each in STRAY for each in verdicts))
    return seen


def is_found_out(game: ulov.Game, rng: Random) -> bool:
    totals: list[list[int]] = []
    while (left := THROWS - sum(totals[0] if totals else ())) > 0:
        _, hers, *_ = ending(play(game, rng, left), totals)
    return hers.throwers[0].bars[-1].is_outside


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--families", type=int, default=100)
    families, rng = parser.parse_args().families, Random(SEED)
    print(
        "| game | players | games | this game's picture strays | any picture strays |\n|---|---|---|---|---|"
    )
    for name, kind in KINDS.items():
        for edition in (kind.shipped[0], "classic"):
            for players in range(2, kind.most_players + 1):
                seen = false_alarms(ulov.load(name, players, edition), families, rng)
                shares = " | ".join(f"{seen[key] / seen['games']:.1%}" for key in ("own", "any"))
                print(f"| {name} {edition} | {players} | {seen['games']} | {shares} |", flush=True)
    game = ulov.load("jelly", 2, "classic")
    found = sum(is_found_out(game, rng) for _ in range(families))
    print(
        f"\nAfter {THROWS} throws, a die with a third of sixes is outside for {found} of {families} families."
    )


if __name__ == "__main__":
    main()
