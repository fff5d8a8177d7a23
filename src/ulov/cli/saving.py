"""Writing a file so that it is never seen half written, and finding a place for a game's record."""

import os
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from ulov.core.errors import UlovError, shown


def write_file(path: Path, data: bytes) -> None:
    try:
        target = path.resolve()
        if target.exists() and not target.is_file():  # A device or a pipe is written to, never replaced.
            path.write_bytes(data)
            return
        draft = target.with_name(f".ulov-{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                file.write(data)
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise UlovError("file-unwritable", path=shown(str(path)), cause=cause) from None


def new_file(name: str) -> Path:
    """The path that somebody typed, unless a game saved there would be lost."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (the Path method raises on an unknown user)
    if os.path.lexists(path):
        raise UlovError("file-exists", path=shown(name))
    return path


def fresh_record_path(game: str) -> Path:
    from platformdirs import user_data_path

    folder = user_data_path("ulov", appauthor=False) / "records"
    with suppress(OSError):  # The first save says what is wrong.
        folder.mkdir(parents=True, exist_ok=True)
    stem = f"{game}-{datetime.now():%Y-%m-%d-%H%M%S}"
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.json" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))
