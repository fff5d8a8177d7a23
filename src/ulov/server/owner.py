"""The secret by which the owner of the data folder recovers every game."""

from pathlib import Path

from ulov.core.errors import UlovError
from ulov.service.access import new_token

FILE_NAME = "owner-secret"
SHORTEST = 16


def owner_secret(given: str | None, folder: Path) -> str:
    if given is not None:
        if not _is_good(given.strip()):
            raise UlovError("owner-secret-weak", least=SHORTEST)
        return given.strip()
    file = folder / FILE_NAME
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
        if not _is_good(_read(file)):
            file.write_text(new_token() + "\n", encoding="utf-8")
        return _read(file)
    except OSError as error:
        raise UlovError("owner-secret-unwritable", file=str(file), cause=error.strerror or "") from None


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="replace").strip()


def _is_good(secret: str) -> bool:
    """Long, and able to travel in a header."""
    return len(secret) >= SHORTEST and all("!" <= letter <= "~" and letter != "," for letter in secret)
