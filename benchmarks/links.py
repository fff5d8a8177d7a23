"""The length of every link that whole games send, with each seat far from all the others.

python -m benchmarks.links [--games N] [--editions ice/classic,…]

The games take each number of players in turn. The model of a small child plays.
"""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import median

from ulov.bots.child import CHILD, hire
from ulov.core.game import FEWEST_PLAYERS, Game
from ulov.core.record import Record
from ulov.core.setup import COLOURS, ByLink, SeatSetup, Setup
from ulov.links import envelope
from ulov.links.game import KIND, VERSION, GameLink
from ulov.registry import KINDS, load
from ulov.table.linked import chance_at

SITE = "https://our-family.example.org/ulov/#/open/"
NAMES = ("Олександра", "Бабуся Оксана", "Дідусь Василь", "Максимко", "Grandma Rose", "Тітка Христя")


def links_of(game: Game, number: int) -> Iterator[str]:
    rng, state, bot = Random(number), game.start(), hire(CHILD, number)
    link = ByLink(envelope.to_base64(rng.randbytes(9)))
    setup, moves = Setup(game, by_link=link), list[str]()
    seats = tuple(
        SeatSetup(colour, NAMES[at], child=rng.randbytes(8).hex(), device=at)
        for at, colour in enumerate(rng.sample(COLOURS, game.players))
    )
    sender = 0
    while True:
        is_waiting = not state.is_chance or game.kind.awaits_throw(state)
        if state.is_over or (is_waiting and state.seat != sender):
            yield GameLink(Record(setup, seats, tuple(moves)), state.seat, "heart").seal()
            sender = state.seat
        if state.is_over:
            return
        if state.is_chance:
            moves.append(state.sample_chance(chance_at(link, setup, state, moves)))
        else:
            moves.append(bot.choose(state.view(state.seat)))
        state.apply(moves[-1])


def main() -> None:
    shipped = [f"{name}/{edition}" for name, kind in KINDS.items() for edition in kind.shipped]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--editions", default=",".join(shipped))
    options = parser.parse_args()
    print("| edition | games | links | median length | longest | with a sketch |")
    for each in options.editions.split(","):
        name, edition = each.split("/")
        games = [load(name, n, edition) for n in range(FEWEST_PLAYERS, KINDS[name].most_players + 1)]
        links = [
            link for number in range(options.games) for link in links_of(games[number % len(games)], number)
        ]
        lengths = [len(SITE + link) for link in links]
        sketched = sum("sketch" in envelope.unseal(KIND, VERSION, link) for link in links) / len(links)
        row = each, options.games, len(links), round(median(lengths)), max(lengths), f"{sketched:.1%}"
        print(f"| {' | '.join(map(str, row))} |", flush=True)


if __name__ == "__main__":
    main()
