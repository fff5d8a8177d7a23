"""An SQLite database as files: whether they are whole, a backup, and the rescue of what can still be read."""

import sqlite3
import struct
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from ulov.core.errors import UlovError

_MAGIC = b"SQLite format 3\0"
_WAL_HEADER, _FRAME_HEADER = 32, 24

Row = tuple[Any, ...]


def check_whole(file: Path) -> None:
    """It only reads. SQLite itself would empty the journal of an empty file, and write on over damage."""
    try:
        size, has_journal = _size(file), _size(_journal_of(file)) > _WAL_HEADER
        if not size:
            is_whole = not has_journal
        else:
            with file.open("rb") as opened:
                head = opened.read(100)
            is_whole = not head.startswith(_MAGIC) or (size % _page_size(head) == 0 and _is_sound(file))
    except OSError:
        return  # Opening it will say why.
    if not is_whole:
        raise UlovError("database-damaged", database=str(file))


def back_up(file: Path, copy: Path) -> None:
    """Safe while a server runs."""
    check_whole(file)
    with _new_private(copy), closing(_read_only(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)


def readable_logs(file: Path, table: str, columns: str, log: str) -> Iterator[tuple[Row, list[Row]]]:
    """Each row, its code first, with its entries up to any damage. The files stay as they are."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "copy.db"
        copy.write_bytes(_pages_of(file))
        with closing(sqlite3.connect(copy)) as source:
            source.text_factory = lambda data: data.decode(errors="replace")
            with suppress(sqlite3.DatabaseError):
                source.execute("PRAGMA writable_schema=ON")  # So that a file cut short is opened at all.
            last = _rows(source, f"SELECT max(rowid) FROM {table}") or [(None,)]
            for rowid in range(1, (last[0][0] or copy.stat().st_size // 256) + 1):
                for row in _rows(source, f"SELECT code, {columns} FROM {table} WHERE rowid = ?", rowid):
                    query = f"SELECT rev, entry FROM {log} WHERE code = ? ORDER BY rev"
                    yield row, _rows(source, query, row[0])


@contextmanager
def _new_private(file: Path) -> Iterator[None]:
    try:
        file.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise UlovError("file-exists", path=str(file)) from None
    except OSError as error:
        raise UlovError("file-unwritable", path=str(file), cause=error.strerror or "") from None
    try:
        yield
    except sqlite3.Error as error:
        file.unlink()
        raise UlovError("file-unwritable", path=str(file), cause=str(error)) from None


def _is_sound(file: Path) -> bool:
    try:
        with closing(_read_only(file)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _read_only(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)


def _rows(source: sqlite3.Connection, query: str, *values: object) -> list[Row]:
    rows = []
    with suppress(sqlite3.DatabaseError):
        for row in source.execute(query, values):
            rows.append(row)
    return rows


def _pages_of(file: Path) -> bytearray:
    """The file, filled up to a whole page, with its journal's committed pages laid over it."""
    pages = bytearray(file.read_bytes() if file.exists() else b"")
    journal = _journal_of(file).read_bytes() if _journal_of(file).exists() else b""
    size = struct.unpack_from(">I", journal, 8)[0] if len(journal) > _WAL_HEADER else _page_size(pages)
    pages += bytes(-len(pages) % size)
    pending = {}
    for start in range(_WAL_HEADER, len(journal) - _FRAME_HEADER - size + 1, _FRAME_HEADER + size):
        number, pages_after, salt = struct.unpack_from(">II8s", journal, start)
        if salt != journal[16:24]:  # From before the journal was last begun again.
            break
        pending[number] = journal[start + _FRAME_HEADER : start + _FRAME_HEADER + size]
        if pages_after:
            pages += bytes(max(0, pages_after * size - len(pages)))
            for number, page in pending.items():
                pages[(number - 1) * size : number * size] = page
            pending.clear()
    return pages


def _page_size(head: bytes | bytearray) -> int:
    size = int.from_bytes(head[16:18]) or 4096
    return 65536 if size == 1 else size


def _journal_of(file: Path) -> Path:
    return file.with_name(f"{file.name}-wal")


def _size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0
