"""What an import says when its extra is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"ulov.adapters.{extra} needs {error.name}. Install it with: pip install 'ulov[{extra}]'",
            name=error.name,
        ) from None
