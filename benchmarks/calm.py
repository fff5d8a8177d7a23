"""What a whole game asks of a child: her taps, those that choose nothing, its seconds and its sentences.

python -m benchmarks.calm [--against DIR] [--games N] [--seed N]        (after `make page`)

She plays `easy` on a phone with the usual habits, at normal speed. She taps only what the hand would point
at, 2 s after it appears, and skips nothing. The page runs on a simulated clock, which stands still while the
server works, so the figures do not depend on the machine. The ending is left out.
"""

from collections import Counter
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.checkouts import Checkout, Figures, checkouts_of, option_parser, show
from benchmarks.house import EDITIONS
from tests.browser.driving import NEXT_TAP, OVER, ROBOT, device_options, launch_options, open_room
from tests.browser.painting import leave_unpainted

CHILD = Path(__file__).with_suffix(".js")

Tap = dict[str, Any]


def idle_kind(tap: Tap, is_last_turn: bool) -> str | None:
    """Why this tap chose nothing, or None if it did choose something, or threw the dice."""
    snapshot, (thing, _, which) = tap["snapshot"], tap["thing"].partition(" ")
    if thing in ("sure", "map"):
        return thing
    if snapshot["game"] == "ice":
        return None
    view, step = snapshot["view"], tap["step"]
    useful = [move.split() for move in snapshot["moves"] if move not in snapshot["aids"]["useless"]]
    if not (view["sea"] or view["table"]):
        return "empty sea"
    if step == "drawing":
        return "draw"  # A hand has no limit, so fewer cards gain nothing.
    if step == "marking":
        ends = {tuple(spaces.values()) for spaces in view["marker_choices"].values()}
        return "marker" if is_last_turn or len(ends) == 1 else None
    if step == "passing":
        is_very_last = is_last_turn and view["seat"] == len(view["divers"]) - 1
        return "confirm" if thing == "main" else "card" if len(view["hand"]) == 1 or is_very_last else None
    if step == "looking" and thing == "main":
        return "stop" if all(move[0] == "pass" for move in useful) else None
    if step == "aiming" and thing == "card":
        laid = Counter(card == "rainbow" for card in tap["laid"])
        wanted = [
            (int(move[2]) - laid[False], int(move[3]) - laid[True])
            for move in useful
            if move[:2] == ["cast", view["table"][tap["aim"]]]
        ]
        is_needed = all(more[which == "rainbow"] > 0 for more in wanted if min(more) >= 0)
        return "net" if is_needed else None
    return None


def play(browser: Browser, url: str, game: str, edition: str) -> dict[str, Any]:
    with browser.new_context(**device_options("phone")) as context:
        leave_unpainted(context)
        context.add_init_script(path=CHILD)
        page = context.new_page()
        open_room(page, url, game=game, edition=edition, seats=[{"name": "Child"}, ROBOT])
        page.wait_for_selector("[data-says]")
        played: dict[str, Any] = page.evaluate("([next, over]) => playGame(next, over)", [NEXT_TAP, OVER])
        return played


def figures_of(played: dict[str, Any]) -> Counter[str]:
    taps = played["taps"]
    # With two players, every turn but the last two is followed by another of the same player's.
    kinds = [idle_kind(tap, tap["snapshot"]["view"]["turns"] >= played["turns"] - 2) for tap in taps]
    commonest = Counter(played["spoken"]).most_common(5)
    return Counter(
        {
            "taps": len(taps),
            "taps that choose nothing": sum(kind is not None for kind in kinds),
            "seconds": played["seconds"],
            "sentences": len(played["spoken"]),
            "the five commonest sentences": sum(count for _, count in commonest),
        }
    ) + Counter(f"idle: {kind}" for kind in kinds if kind)


def measure(browser: Browser, checkout: Checkout, seeds: range) -> dict[tuple[str, str], Counter[str]]:
    """The sums over all seeds, by edition."""
    totals: dict[tuple[str, str], Counter[str]] = {each: Counter() for each in EDITIONS}
    with checkout.seeded() as (url, reseed):
        for (game, edition), total in totals.items():
            for seed in seeds:
                reseed(seed)
                total.update(figures_of(play(browser, url, game, edition)))
    return totals


def main() -> None:
    parser = option_parser(__doc__)
    parser.add_argument("--games", type=int, default=3, help="of each edition")
    parser.add_argument("--seed", type=int, default=100, help="the first game's")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        sides = {name: measure(browser, each, seeds) for name, each in checkouts_of(parser, options).items()}
    for edition in EDITIONS:
        keys = dict.fromkeys(key for totals in sides.values() for key in totals[edition])
        means: dict[str, Figures] = {
            name: {key: totals[edition][key] / len(seeds) for key in keys} for name, totals in sides.items()
        }
        show(" ".join(edition), means)


if __name__ == "__main__":
    main()
