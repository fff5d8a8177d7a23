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

import psutil

Side = TypeVar("Side")
Figures = dict[str, float]


_NO_LIMITS = {f"ULOV_LIMIT_{what}": "1000000" for what in ("REQUESTS", "ROOMS", "SOCKETS", "STORAGE")}
"""As variables, which a version that lacks one of the limits passes over."""

_SEEDED_SERVER = """
import pathlib, sys, tempfile
from tests.serving import serve

with tempfile.TemporaryDirectory() as folder, serve(pathlib.Path(folder), seed=0) as server:
    print(server.url, flush=True)
    for seed in sys.stdin:
        server.reseed(int(seed))
        print(flush=True)
"""


@dataclass(frozen=True)
class Served:
    port: int
    process: psutil.Process

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def cpu_seconds(self) -> float:
        """With its workers', as is its memory."""
        return sum(sum(each.cpu_times()[:4]) for each in (self.process, *self.process.children()))

    def megabytes(self) -> float:
        return sum(each.memory_info().rss for each in (self.process, *self.process.children())) / 1e6


@dataclass(frozen=True)
class Checkout:
    """Each is run by its own `ulov` command, so the two share no code."""

    folder: Path

    @contextmanager
    def serving(
        self, database: Path | str, is_limited: bool = False, is_hosted: bool = False
    ) -> Iterator[Served]:
        """Every simulated device has the same address, so its limits are lifted unless they are the point."""
        limits = {} if is_limited else _NO_LIMITS
        options = ("--port", "0", "--no-browser", *(("--host", "127.0.0.1") if is_hosted else ()))
        with self._start(*options, "--database", database, **limits) as process:
            try:
                assert process.stdout
                port = re.search(r"http://\S+:(\d+)", process.stdout.readline())
                assert port, f"the server of {self.folder} did not start"
                yield Served(int(port[1]), psutil.Process(process.pid))
            finally:
                process.terminate()

    @contextmanager
    def seeded(self) -> Iterator[tuple[str, Callable[[int], None]]]:
        """The address of its tests' server, and the function that seeds that server's dice afresh."""
        line = [str(self.folder / ".venv/bin/python"), "-B", "-c", _SEEDED_SERVER]
        pipe = subprocess.PIPE
        with subprocess.Popen(line, cwd=self.folder, stdin=pipe, stdout=pipe, text=True) as process:

            def reseed(seed: int) -> None:
                print(seed, file=process.stdin, flush=True)
                assert process.stdout and process.stdout.readline()

            assert process.stdout
            yield process.stdout.readline().strip(), reseed

    def write_site(self, folder: Path) -> None:
        process = self._start("site", folder)
        process.communicate()
        assert process.returncode == 0, f"{self.folder} wrote no offline app"

    def _start(self, *arguments: str | Path, **variables: str) -> subprocess.Popen[str]:
        own = {name: value for name, value in os.environ.items() if not name.startswith(("ULOV_", "PYTHON"))}
        line = [self.folder / ".venv/bin/ulov", *arguments]
        return subprocess.Popen(line, stdout=subprocess.PIPE, text=True, env=own | variables)


THIS = Checkout(Path(__file__).parents[1])


def option_parser(description: str | None, rounds: int | None = None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--against", type=Path, metavar="DIR", help="a checkout after `make .venv/.play page`"
    )
    if rounds:
        parser.add_argument("--rounds", type=int, default=rounds, help="turns that each checkout takes")
    return parser


def checkouts_of(parser: argparse.ArgumentParser, options: argparse.Namespace) -> dict[str, Checkout]:
    """By name, this one first."""
    checkouts = {"this": THIS} | ({"other": Checkout(options.against.resolve())} if options.against else {})
    for folder in (each.folder for each in checkouts.values()):
        if not ((folder / ".venv/bin/ulov").exists() and (folder / "web/dist/index.html").exists()):
            parser.error(f"{folder} is not built: run `make .venv/.play page` there")
    return checkouts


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
