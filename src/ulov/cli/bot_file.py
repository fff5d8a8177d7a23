"""A bot's file: somebody's own Python, with a function `choose(view)`.

Only a path on a command line leads here. No record, link or request can name a file, and nothing
outside `cli/` can import this module.
"""

import os
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Self

import ulov
from ulov.core import files
from ulov.core.errors import IllegalMove, UlovError, shown
from ulov.core.game import View
from ulov.core.record import LONGEST_NAME
from ulov.core.tidy import tidy_name

MOST_MEGABYTES = 16
LONGEST_TURN = 2000
"""In decisions, which is more than any deck has cards. Some rulings let a turn go on for ever (J20, J21)."""

_MODULE = "ulov_bot"
_MOST_MOVES_LISTED = 100
_NOT_ITS_OWN = (f"{Path(ulov.__file__).parent}{os.sep}", contextmanager.__code__.co_filename, "<frozen ")


class BotError(UlovError):
    trace = ""
    """Where in the bot's own code it went wrong, as Python would print it."""

    def at(self, trace: str) -> Self:
        self.trace = trace
        return self


def is_bot_file(word: str) -> bool:
    return word.strip().lower().endswith(".py")


def exists(word: str) -> bool:
    return is_bot_file(word) and os.path.isfile(_path_of(word))  # noqa: PTH113 (Path's can raise.)


def entries_in(typed: str) -> list[str]:
    """Commas part the players, but for those in the path of a file that exists."""
    entries, pieces = [], typed.split(",")
    while pieces:
        count = next((n for n in range(len(pieces), 1, -1) if exists(",".join(pieces[:n]))), 1)
        entries.append(",".join(pieces[:count]))
        del pieces[:count]
    return entries


def _path_of(word: str) -> Path:
    """A shell leaves a `~` alone after a comma."""
    return Path(os.path.expanduser(word.strip()))  # noqa: PTH111 (Path's raises on an unknown user.)


@dataclass(frozen=True)
class BotFile:
    """It is read once, so that a file that is edited meanwhile cannot change a series of games."""

    typed: str
    path: Path
    source: bytes = field(repr=False)

    @classmethod
    def read(cls, typed: str) -> Self:
        path, most = _path_of(typed), MOST_MEGABYTES * 2**20
        source = files.read_bytes(path, most, UlovError)
        if len(source) > most:
            raise UlovError("bot-too-large", path=typed, most=MOST_MEGABYTES)
        return cls(typed.strip(), path.resolve(), source)

    def name(self, longest: int = LONGEST_NAME) -> str:
        return tidy_name(tidy_name(Path(self.typed).stem)[:longest]) or "bot"


class FileBot:
    """One seat in one game. The file runs afresh for it, so no game depends on those played before."""

    def __init__(self, file: BotFile, seed: int | None = None) -> None:
        self.file = file
        self._module = ModuleType(_MODULE)
        self._module.__file__ = str(file.path)
        _seed(seed)
        with self._running(BotError("bot-not-loaded", path=file.typed)):
            exec(_compiled(file), vars(self._module))
        _seed(seed)  # What it imports runs only the first time, and may have drawn numbers or brought NumPy.
        if not callable(choose := vars(self._module).get("choose")):
            raise BotError("bot-lacks-choose", path=file.typed)
        self._choose: Callable[[View], object] = choose
        self._turn, self._decisions = -1, 0

    def choose(self, view: View) -> str:
        path, legal = self.file.typed, tuple(view.legal_moves())
        with self._running(BotError("bot-failed", path=path)):
            move = self._choose(view)
        if isinstance(move, str) and move in legal:
            self._count_decision(view, move)
            return str(move)
        moves = ", ".join([*legal[:_MOST_MOVES_LISTED], *["…"][: len(legal) > _MOST_MOVES_LISTED]])
        if not isinstance(move, str):
            value = "None" if move is None else shown(move)
            raise BotError("bot-gave-no-text", path=path, value=value, moves=moves).at(self._place())
        error = BotError("bot-move-illegal", path=path, move=shown(move), moves=moves).at(self._place())
        try:
            view.sample(random.Random(0)).apply(move)
        except IllegalMove as reason:
            error.because(reason)
        raise error

    def _count_decision(self, view: View, move: str) -> None:
        turn = view.facts().turns
        self._turn, self._decisions = turn, self._decisions + 1 if turn == self._turn else 1
        if self._decisions > LONGEST_TURN:
            error = BotError("bot-turn-endless", path=self.file.typed, most=LONGEST_TURN, move=shown(move))
            raise error.at(self._place())

    def _place(self) -> str:
        """A function that has returned leaves no traceback, so this points to its first line."""
        code = getattr(self._choose, "__code__", None)
        if code is None or code.co_filename.startswith(_NOT_ITS_OWN):
            return ""
        return traceback.format_list([(code.co_filename, code.co_firstlineno, code.co_name, None)])[0]

    @contextmanager
    def _running(self, error: BotError) -> Iterator[None]:
        """What it prints goes to standard error, since standard output may be JSON."""
        sys.modules[_MODULE] = self._module  # Dataclasses and pickle look a class's module up by its name.
        try:
            with _folder_of(self.file).importable(), redirect_stdout(sys.stderr):
                yield
        except KeyboardInterrupt:
            raise
        except BaseException as fault:
            raise error.at(_own_traceback(fault)) from None
        finally:
            sys.modules.pop(_MODULE, None)


class _Folder:
    """A bot's neighbours are modules only while it runs, since another bot's may have the same names."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._modules: dict[str, ModuleType] = {}

    @contextmanager
    def importable(self) -> Iterator[None]:
        sys.path.insert(0, str(self._path))
        sys.modules.update(self._modules)
        known = len(sys.modules)
        try:
            yield
        finally:
            if len(sys.modules) > known:
                self._note(list(sys.modules)[known:])
            for name in self._modules:
                sys.modules.pop(name, None)
            if str(self._path) in sys.path:
                sys.path.remove(str(self._path))

    def _note(self, new: list[str]) -> None:
        own = {*self._modules, *(name for name in new if "." not in name and self._holds(sys.modules[name]))}
        self._modules |= {name: sys.modules[name] for name in new if name.partition(".")[0] in own}

    def _holds(self, module: object) -> bool:
        """A library in a virtual environment inside the folder is no neighbour."""
        spec = getattr(module, "__spec__", None)
        places = spec and (spec.submodule_search_locations or [spec.origin or ""])
        return any(Path(place).parent == self._path for place in places or ())


@cache
def _folder_of(file: BotFile) -> _Folder:
    return _Folder(file.path.parent)


@cache
def _compiled(file: BotFile) -> CodeType:
    return compile(file.source, file.path, "exec", dont_inherit=True)


def _seed(seed: int | None) -> None:
    """The generators that a bot gets without making one."""
    if seed is not None:
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(seed % 2**32)


def _own_traceback(fault: BaseException) -> str:
    report = traceback.TracebackException.from_exception(fault)
    parts = [report]
    for part in parts:
        part.stack[:] = [frame for frame in part.stack if not frame.filename.startswith(_NOT_ITS_OWN)]
        parts += filter(None, [part.__cause__, part.__context__, *(part.exceptions or ())])
    return "".join(report.format())
