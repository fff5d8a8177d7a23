"""A request's JSON as its dataclass. The sender is our own page, and the service checks the values."""

from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")


def read_as(shape: type[T], data: Any) -> T:
    built: T = _read(shape, data)
    return built


def _read(shape: Any, data: Any) -> Any:
    if get_origin(shape) in (Union, UnionType):
        fitting = (option for option in get_args(shape) if _is_made_from(option, data))
        return _read(next(fitting, Any), data)
    if not _is_made_from(shape, data):
        return data
    if isinstance(data, list):
        return get_origin(shape)(_read(get_args(shape)[0], item) for item in data)
    hints = get_type_hints(shape)
    return shape(**{name: _read(hints[name], data[name]) for name in _names(shape) if name in data})


def _is_made_from(shape: Any, data: Any) -> bool:
    if isinstance(data, list):
        return get_origin(shape) in (list, tuple)
    return isinstance(data, dict) and is_dataclass(shape)


def _names(shape: Any) -> list[str]:
    return [field.name for field in fields(shape)]
