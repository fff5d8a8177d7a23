"""Files as people really save them: any byte-order mark, any line ends, and a quick no to the rest."""

import io
import json
import re
import tomllib
from collections.abc import Callable, Collection, Iterator, Mapping
from importlib import resources
from itertools import accumulate
from pathlib import Path
from typing import Any

from ulov.core.errors import UlovError, shown
from ulov.core.shapes import read_typed

DEEPEST = 32
"""How deeply brackets may nest. An edition inside a record needs four levels."""

_MOST_DOTS = 200
"""Each dot of a TOML key is one more level, and the parser's time grows with their square."""

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_JSON_TEXT = re.compile(r'"(?:[^"\\]+|\\.)*"?')
_TOML_TEXT = re.compile(
    r"""\#.*
    |"{3}(?s:[^"\\]++|\\.?|"(?!""))*+"{0,5}
    |'{3}(?:[^']++|'(?!''))*+'{0,5}
    |"(?:[^"\\\n]+|\\.)*"?
    |'[^'\n]*'?""",
    re.VERBOSE,
)
_NOT_BRACKET = re.compile(r"[^\[\]{}]+")
_DEPTH_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}
_LINE = re.compile(r"line (\d+)")

_LONGEST_TYPED = 64 * 1024
"""Nobody types a longer file, so its quotes and spaces are taken as they are."""
_TYPED = re.compile(
    r"""(?P<sound>\#.*|"{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|(?:"(?:[^"\\\n]|\\.)*+"|'[^'\n]*')(?=END))
    |(?P<block>DOUBLE{3})
    |DOUBLE(?P<double>.{0,200}?)DOUBLE(?=END)
    |['‘’](?P<single>.{0,200}?)['‘’](?=END)
    |(?P<unclosed>"(?:[^"\\\n]|\\.)*+)
    |[\u00a0\u2007\u202f]""".replace("DOUBLE", '["“”„«»]').replace("END", r"\s*(?:[,:=.\]}\#]|$)"),
    re.VERBOSE | re.MULTILINE,
)
"""A word processor curls quotes and hardens spaces. Those inside a sound text or a comment are meant."""


def read_bytes(path: Path, limit: int, fault: type[UlovError]) -> bytes:
    """At most one byte past the limit, so that an endless file is no slower than a small one."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise fault("file-missing", path=shown(path.name)) from None
    except IsADirectoryError:
        raise fault("file-is-folder", path=shown(path.name)) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise fault("file-unreadable", path=shown(path.name), cause=cause) from None


def read_shipped(shape: Any, package: str, path: str) -> Any:
    """One of Ulov's own TOML files, such as a lesson or a level. An error's key starts with the path."""
    table = tomllib.loads(resources.files(package).joinpath(path).read_text("utf-8"))
    return read_typed(shape, table, UlovError, path)


def parse_toml(data: bytes, limit: int, fault: type[UlovError]) -> Any:
    text = _decode(data, limit, fault)
    syntax = _TOML_TEXT.sub("", text)
    _check_depth(syntax, fault)
    if any(line.count(".") > _MOST_DOTS for line in syntax.split("\n")):
        raise fault("file-too-deep", most=DEEPEST)
    return _parse(tomllib.loads, text, fault)


def parse_json(data: bytes, limit: int, fault: type[UlovError]) -> Any:
    text = _decode(data, limit, fault)
    _check_depth(_JSON_TEXT.sub("", text), fault)
    return _parse(json.loads, text, fault)


def write_toml(table: Mapping[str, Any], lists: Collection[str] = ()) -> str:
    """For a person to edit. Each table under a key in `lists` is a block, with its own tables inline.

    `tomli-w` cannot serve: it gives each item of a list a line of its own, which turns nine jellyfish into
    eleven lines, and this layer keeps to the standard library so that it runs in a browser.
    """

    def blocks(table: Mapping[str, Any], path: tuple[str, ...], is_listed: bool) -> Iterator[str]:
        below = [key for key in table if key in lists or (isinstance(table[key], dict) and not is_listed)]
        lines = "".join(f"{key} = {_toml(value)}\n" for key, value in table.items() if key not in below)
        if is_listed:
            yield f"[[{'.'.join(path)}]]\n{lines}"
        elif lines:
            yield f"[{'.'.join(path)}]\n{lines}" if path else lines
        for key in below:
            for each in table[key] if key in lists else [table[key]]:
                yield from blocks(each, (*path, key), key in lists)

    return "\n".join(blocks(table, (), False))


def _toml(value: object) -> str:
    """TOML writes numbers and texts as JSON does; they differ only over what no checked name holds."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    if isinstance(value, str) and "\n" in value:
        return '"""\n' + "\n".join(_toml(line)[1:-1] for line in value.split("\n")) + '"""'
    return json.dumps(value, ensure_ascii=False)


def check_length(table: object, limit: int, fault: type[UlovError]) -> None:
    """A table that came in a request may hold no more text than its file could."""
    waiting, length = [table], 0
    while waiting:
        value = waiting.pop()
        length += len(value) if isinstance(value, str | Mapping | list | tuple) else 0
        if length > limit:
            raise fault("file-too-big", kib=limit // 1024)
        if isinstance(value, Mapping | list | tuple):
            waiting += [*value, *value.values()] if isinstance(value, Mapping) else value


def _decode(data: bytes, limit: int, fault: type[UlovError]) -> str:
    if len(data) > limit:
        raise fault("file-too-big", kib=limit // 1024)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise fault("file-not-text") from None
    if _CONTROL.search(text):
        raise fault("file-not-text")
    if not text.strip():
        raise fault("file-empty")
    text = io.StringIO(text, newline=None).read()
    return text if len(text) > _LONGEST_TYPED else _TYPED.sub(_straightened, text)


def _straightened(typed: re.Match[str]) -> str:
    forms = {"sound": "{}", "unclosed": "{}", "block": '"""', "double": '"{}"', "single": "'{}'"}
    return forms[typed.lastgroup].format(typed[typed.lastgroup]) if typed.lastgroup else " "


def _check_depth(syntax: str, fault: type[UlovError]) -> None:
    """Before parsing: in a browser, the JSON parser would overflow the stack, which stops Python for good."""
    depths = accumulate(map(_DEPTH_STEP.__getitem__, _NOT_BRACKET.sub("", syntax)))
    if any(map(DEEPEST.__lt__, depths)):
        raise fault("file-too-deep", most=DEEPEST)


def _parse(loads: Callable[[str], Any], text: str, fault: type[UlovError]) -> Any:
    try:
        return loads(text)
    except RecursionError:
        raise fault("file-too-deep", most=DEEPEST) from None
    except json.JSONDecodeError as error:
        raise fault("file-not-json", line=error.lineno, column=error.colno) from None
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        line = min(int(place[1]), len(lines)) if (place := _LINE.search(str(error))) else len(lines)
        raise fault("file-not-toml", line=line, text=shown(lines[line - 1].strip())) from None
    except ValueError:
        raise fault("file-number-too-long") from None
