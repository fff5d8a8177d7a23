"""JSON and TOML become typed values here. Every fault names its key, and what would be right.

A *shape* is a type: a dataclass, a `TypedDict` of optional keys, a list, a tuple, a dict, a `Literal`,
a union, `int`, `str`, `bool`, or `Any`. `Annotated` adds one of two things:

- `Between`, which limits a number or the length of a list;
- a function that makes the value. The type of its one parameter is the shape that is read for it.

That function, or a dataclass's `__post_init__`, may raise `BadValue`. An error has every further faulty key
among its `others`.

>>> read_typed(dict[str, Annotated[int, Between(1, 6)]], {"Red Die": 7}, UlovError)
Traceback (most recent call last):
ulov.core.errors.UlovError: number out of range: key='red_die', least=1, most=6, value='7'

Pydantic cannot serve: the offline app reads the same input, and must not carry a compiled library.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from ulov.core.errors import UlovError, shown
from ulov.core.tidy import tidy_name, tidy_words

Word = TypeVar("Word", bound=str)
Reader = Callable[[Any], Any]

_MOST_FAULTS = 32
"""Of one table. No more of it is read."""
_LARGEST = 2**53
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")
"""JSON can spell both a greater number and these, but an answer that quoted one could not be written."""
_REPEATED = object()
"""It stands for the value of a key that is given in two spellings."""


class BadValue(UlovError):
    """A fault of the value being read, or of its `key`. The reader puts the path before that."""

    def __init__(self, code: str, /, key: str = "", **params: str | int) -> None:
        super().__init__(code, key=key, **params)


class Between(NamedTuple):
    least: int
    most: int


class Extensible:
    """A dataclass with this base ignores the keys that it does not know."""


def read_sent(shape: Any, value: object, fault: type[UlovError]) -> Any:
    """What a program sent must be spelt exactly."""
    try:
        return _SENT.reader(shape)(value)
    except UlovError as error:
        raise _as(fault, error) from None


def read_typed(shape: Any, value: object, fault: type[UlovError], key: str = "") -> Any:
    """In what a person typed, the letter case and spacing of keys and words do not matter."""
    try:
        return _TYPED.reader(shape)(value)
    except UlovError as error:
        raise _as(fault, _joined(_under(key, error))) from None


def one_of(key: str, value: object, allowed: Sequence[Word], fault: type[UlovError] = UlovError) -> Word:
    """The allowed word that a person meant."""
    word: Word = read_typed(Literal[tuple(allowed)], value, fault, key)
    return word


def name_up_to(longest: int) -> Reader:
    """Earlier versions saved names that show nothing. Such a file still opens, with a question mark."""

    def read(text: str) -> str:
        name = tidy_name(text) or ("?" if text.strip() else "")
        if not 1 <= len(name) <= longest:
            raise BadValue("name-length-out-of-range", most=longest, count=len(name))
        return name

    return read


def version_up_to(known: int) -> Reader:
    """Any from 1 on. It may stand in quotes. Only a greater number is blamed on a newer Ulov."""

    def read(value: Any) -> int:
        digits = re.fullmatch(r" *([0-9]{1,9})(\.0)? *", shown(value))
        if not digits or int(digits[1]) < 1:
            raise BadValue("not-a-version", known=1, value=_quoted(value))
        if int(digits[1]) > known:
            raise BadValue("unknown-version", known=known, value=digits[1])
        return int(digits[1])

    return read


class _Readers:
    """Makes the reader of each shape once, so that a request pays for no look at its types."""

    def __init__(self, is_typed: bool) -> None:
        self._is_typed = is_typed
        self._keyed = self._tidied if is_typed else self._table
        self.reader = cache(self._make)

    def _make(self, shape: Any, bounds: Between | None = None) -> Reader:
        origin, inner = get_origin(shape), get_args(shape)
        if origin is Annotated:
            return self._make(*inner) if isinstance(inner[1], Between) else self._made_by(inner[1])
        if is_dataclass(shape):
            return self._dataclass(shape)
        if is_typeddict(shape):
            readers = {key: self.reader(hint) for key, hint in get_type_hints(shape).items()}
            return lambda value: _read_keys(self._keyed(value), readers)
        if origin in (Union, UnionType):
            return self._union(inner)
        if origin is Literal:
            return lambda value: self._word(value, inner)
        if origin in (list, tuple):
            return self._list(origin, self.reader(inner[0]), bounds)
        if origin is dict:
            return self._table if inner[1] is Any else self._dict(get_args(inner[0]), self.reader(inner[1]))
        if shape is int:
            return self._number(bounds)
        return {str: self._text, bool: _switch, Any: lambda value: value}[shape]

    def _made_by(self, make: Reader) -> Reader:
        read = self.reader(next(iter(get_type_hints(make, include_extras=True).values())))
        return lambda value: make(read(value))

    def _dataclass(self, shape: Any) -> Reader:
        hints, is_extensible = get_type_hints(shape, include_extras=True), issubclass(shape, Extensible)
        readers = {each.name: self.reader(hints[each.name]) for each in fields(shape)}
        required = [each.name for each in fields(shape) if each.default is each.default_factory is MISSING]
        return lambda value: shape(**_read_keys(self._keyed(value), readers, required, is_extensible))

    def _dict(self, keys: tuple[str, ...], reader: Reader) -> Reader:
        def read(value: Any) -> Any:
            given = self._keyed(value)
            return _read_keys(given, dict.fromkeys(keys or given, reader))

        return read

    def _union(self, shapes: tuple[Any, ...]) -> Reader:
        """The faults that are told are those of the shape with the fewest."""
        readers = [self.reader(shape) for shape in shapes if shape is not NoneType]

        def read(value: Any) -> Any:
            if value is None and NoneType in shapes:
                return None
            errors = []
            for reader in readers:
                try:
                    return reader(value)
                except UlovError as error:
                    errors.append(error)
            raise min(errors, key=lambda error: len(error.others))

        return read

    def _list(self, collect: Reader, reader: Reader, bounds: Between | None) -> Reader:
        def read(values: Any) -> Any:
            if not isinstance(values, (list, tuple)):
                raise self._wrong("not-a-list", value=shown(values))
            if bounds and not bounds.least <= len(values) <= bounds.most:
                if bounds.least == bounds.most:
                    raise BadValue("list-not-of-length", length=bounds.least, count=len(values))
                raise BadValue("list-length-out-of-range", **bounds._asdict(), count=len(values))
            found = []
            try:
                for value in values:
                    found.append(reader(value))
            except UlovError as error:  # A person is told the item's value, and a program its place.
                raise _joined(_under("" if self._is_typed else str(len(found)), error)) from None
            return collect(found)

        return read

    def _tidied(self, value: Any) -> Mapping[str, Any]:
        tidy: dict[str, Any] = {}
        for spelling, item in self._table(value).items():
            key = tidy_words(str(spelling)).replace(" ", "_")
            tidy[key] = _REPEATED if key in tidy else item
        return tidy

    def _table(self, value: Any) -> Mapping[str, Any]:
        if not isinstance(value, (dict, Mapping)):
            raise self._wrong("not-a-table")
        return value

    def _text(self, value: Any) -> str:
        if not isinstance(value, str):
            raise self._wrong("not-a-text", value=shown(value))
        return _HALF_A_LETTER.sub("\ufffd", value)

    def _word(self, value: Any, allowed: tuple[str, ...]) -> Any:
        word = tidy_words(value) if self._is_typed and isinstance(value, str) else value
        if word not in allowed:
            raise BadValue("not-one-of", allowed=", ".join(allowed), value=shown(value))
        return word

    def _number(self, bounds: Between | None) -> Reader:
        least, most = bounds or (-_LARGEST, _LARGEST)

        def read(value: Any) -> int:
            if type(value) is float and value.is_integer() and not self._is_typed:  # As the schema has it.
                value = int(value)
            if type(value) is int and least <= value <= most:
                return value
            if bounds and (self._is_typed or type(value) is int):
                raise BadValue("number-out-of-range", **bounds._asdict(), value=_quoted(value))
            raise BadValue("request-value-wrong")

        return read

    def _wrong(self, code: str, **params: str) -> UlovError:
        """A program has one code for any value of the wrong kind."""
        return BadValue(code, **params) if self._is_typed else BadValue("request-value-wrong")


_SENT, _TYPED = _Readers(is_typed=False), _Readers(is_typed=True)


def _read_keys(
    given: Mapping[str, Any],
    readers: Mapping[str, Reader],
    required: Sequence[str] = (),
    is_extensible: bool = False,
) -> dict[str, Any]:
    """The values keep the order in which they were given, and the faults take that of the readers."""
    found: dict[str, Any] = {}
    faults: dict[str, UlovError] = {}
    for key, value in given.items():
        try:
            if key in readers:
                if value is _REPEATED:
                    raise BadValue("repeated-key")
                found[key] = readers[key](value)
            elif not is_extensible:
                raise BadValue("unknown-key", allowed=", ".join(readers) or "—")
        except UlovError as error:
            faults[key] = error
            if len(faults) == _MOST_FAULTS:
                break
    for key in required:
        if key not in given:
            faults[key] = BadValue("missing-key")
    if faults:
        keys = [key for key in {**readers, **faults} if key in faults]
        raise _joined([each for key in keys for each in _under(key, faults[key])])
    return found


def _switch(value: Any) -> bool:
    if not isinstance(value, bool):
        raise BadValue("request-value-wrong")
    return value


def _under(key: str, error: UlovError) -> list[UlovError]:
    """The faults of a value, as those of the table that has it under this key."""
    faults, error.others = [error, *error.others], []
    for each in faults:
        each.params["key"] = ".".join(filter(None, (key, str(each.params["key"]))))
    return faults


def _joined(faults: list[UlovError]) -> UlovError:
    """An unknown key comes first, since it is often the misspelling of one that is missing."""
    first, *others = sorted(faults, key=lambda each: each.code != "unknown-key")
    first.others = others
    return first


def _as(fault: type[UlovError], error: UlovError) -> UlovError:
    key = shown(error.params.pop("key"))
    if error.code == "not-a-table" and not key:
        return fault("file-not-a-table")
    told = fault(error.code, key=key, **error.params)
    told.others = [_as(fault, each) for each in error.others]
    return told


def _quoted(value: object) -> str:
    """Where a number is wanted, quotes are the fault, so they are shown."""
    return f'"{shown(value)}"' if isinstance(value, str) else shown(value)
