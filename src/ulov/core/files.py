"""Files as people really save them: any byte-order mark, any line ends, and a quick no to the rest."""

import codecs
import json
import re
import tomllib
from collections.abc import Callable, Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any

from ulov.core.errors import UlovError, shown

DEEPEST = 32
"""How deeply brackets may nest. An edition inside a record needs four levels."""

_MOST_DOTS = 200
"""Each dot of a TOML key is one more level, and the parser's time grows with their square."""

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_JSON_TEXT = re.compile(r'"(?:[^"\\]+|\\.)*"?')
_TOML_TEXT = re.compile(r"""#.*|"(?:[^"\\\n]+|\\.)*"?|'[^'\n]*'?""")
_NOT_BRACKET = re.compile(r"[^\[\]{}]+")
_DEPTH_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}
_LINE = re.compile(r"line (\d+)")
_CURLED_DOUBLE = re.compile("[“”„«»]")
_CURLED = re.compile("[“”„«»‘’]")
_MOST_CURLED_LINES, _LONGEST_CURLED = 50, 64 * 1024
_ODD_SPACE = re.compile("[\u00a0\u2007\u202f]")

Fault = type[UlovError]


def read_bytes(path: Path, limit: int, fault: Fault) -> bytes:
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


def parse_toml(data: bytes, limit: int, fault: Fault) -> dict[str, Any]:
    text = _decode(data, limit, fault)
    syntax = _TOML_TEXT.sub("", text)
    _check_depth(syntax, fault)
    if any(line.count(".") > _MOST_DOTS for line in syntax.split("\n")):
        raise fault("file-too-deep", most=DEEPEST)
    try:
        return dict(_either_quotes(tomllib.loads, text))
    except RecursionError:
        raise fault("file-too-deep", most=DEEPEST) from None
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        line = min(_line_of(error) or len(lines), len(lines))
        raise fault("file-not-toml", line=line, text=shown(lines[line - 1].strip())) from None
    except ValueError:
        raise fault("file-number-too-long") from None


def parse_json(data: bytes, limit: int, fault: Fault) -> Any:
    text = _decode(data, limit, fault)
    _check_depth(_JSON_TEXT.sub("", text), fault)
    try:
        return _either_quotes(json.loads, text)
    except RecursionError:
        raise fault("file-too-deep", most=DEEPEST) from None
    except json.JSONDecodeError as error:
        raise fault("file-not-json", line=error.lineno, column=error.colno) from None
    except ValueError:
        raise fault("file-number-too-long") from None


def check_length(table: object, limit: int, fault: Fault) -> None:
    """A table that came in a request may hold no more text than its file could."""
    waiting, length = [table], 0
    while waiting:
        value = waiting.pop()
        length += len(value) if isinstance(value, str | Mapping | list | tuple) else 0
        if length > limit:
            raise fault("file-too-big", kib=limit // 1024)
        if isinstance(value, Mapping | list | tuple):
            waiting += [*value, *value.values()] if isinstance(value, Mapping) else value


def _either_quotes(parse: Callable[[str], Any], text: str) -> Any:
    """A word processor curls quotes. Only lines that fail are straightened: a name may hold some."""
    for _ in range(_MOST_CURLED_LINES if len(text) <= _LONGEST_CURLED else 0):
        try:
            return parse(text)
        except (tomllib.TOMLDecodeError, json.JSONDecodeError) as error:
            lines = text.split("\n")
            last = min(_line_of(error) or len(lines), len(lines))
            curled = next((at for at in reversed(range(last)) if _CURLED.search(lines[at])), None)
            if curled is None or (_line_of(error) and curled != last - 1):
                raise
            lines[curled] = _straightened(lines[curled])
            text = "\n".join(lines)
    return parse(text)


def _straightened(line: str) -> str:
    doubled = _CURLED_DOUBLE.sub('"', line)
    return doubled if doubled != line else _CURLED.sub("'", line)


def _line_of(error: ValueError) -> int | None:
    place = _LINE.search(str(error))
    return int(place[1]) if place else None


def _decode(data: bytes, limit: int, fault: Fault) -> str:
    if len(data) > limit:
        raise fault("file-too-big", kib=limit // 1024)
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_wide else "utf-8")
    except UnicodeDecodeError:
        raise fault("file-not-text") from None
    if _CONTROL.search(text):
        raise fault("file-not-text")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise fault("file-empty")
    return _ODD_SPACE.sub(" ", text)


def _check_depth(syntax: str, fault: Fault) -> None:
    depths = accumulate(map(_DEPTH_STEP.__getitem__, _NOT_BRACKET.sub("", syntax)))
    if any(map(DEEPEST.__lt__, depths)):
        raise fault("file-too-deep", most=DEEPEST)
