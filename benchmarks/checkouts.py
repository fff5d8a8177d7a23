"""This checkout and, with `--against DIR`, another built one, to be measured by turns in one run."""

import argparse
import os
import re
import subprocess
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import TypeVar

Side = TypeVar("Side")
Figures = dict[str, float]


@dataclass(frozen=True)
class Checkout:
    """Each is run by its own `ulov` command, so the two share no code."""

    folder: Path

    @contextmanager
    def serving(self, database: Path) -> Iterator[str]:
        with self._start("--port", "0", "--no-browser", "--database", database) as process:
            try:
                assert process.stdout
                port = re.search(r"http://\S+:(\d+)", process.stdout.readline())
                assert port, f"the server of {self.folder} did not start"
                yield f"http://127.0.0.1:{port[1]}"
            finally:
                process.terminate()

    def write_site(self, folder: Path) -> None:
        process = self._start("site", folder)
        process.communicate()
        assert process.returncode == 0, f"{self.folder} wrote no offline app"

    def _start(self, *arguments: str | Path) -> subprocess.Popen[str]:
        own = {name: value for name, value in os.environ.items() if not name.startswith(("ULOV_", "PYTHON"))}
        line = [self.folder / ".venv/bin/ulov", *arguments]
        return subprocess.Popen(line, stdout=subprocess.PIPE, text=True, env=own)


def parse_options(description: str | None, rounds: int) -> tuple[dict[str, Checkout], int]:
    """The checkouts by name, this one first, and the number of rounds."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--against", type=Path, metavar="DIR", help="a checkout after `make .venv/.play page`"
    )
    parser.add_argument("--rounds", type=int, default=rounds, help="turns that each checkout takes")
    options = parser.parse_args()
    folders = {"this": Path(__file__).parents[1]} | ({"other": options.against} if options.against else {})
    for folder in folders.values():
        if not ((folder / ".venv/bin/ulov").exists() and (folder / "web/dist/index.html").exists()):
            parser.error(f"{folder} is not built: run `make .venv/.play page` there")
    return {name: Checkout(folder.resolve()) for name, folder in folders.items()}, options.rounds


def by_turns(
    sides: Mapping[str, Side], measure: Callable[[Side], Figures], rounds: int
) -> dict[str, Figures]:
    """Each side's medians. The order is reversed every round, so that a drifting machine favours neither."""
    samples: dict[str, list[Figures]] = {name: [] for name in sides}
    for number in range(rounds):
        for name in list(sides)[:: -1 if number % 2 else 1]:
            samples[name].append(measure(sides[name]))
    return {name: {key: median(one[key] for one in its) for key in its[0]} for name, its in samples.items()}


def show(title: str, figures: dict[str, Figures]) -> None:
    for key, value in figures["this"].items():
        other = figures.get("other", {}).get(key)
        print(
            f"{title}, {key}: {value:.4g}" + (f" against {other:.4g} ({value / other:.2f}x)" if other else "")
        )
