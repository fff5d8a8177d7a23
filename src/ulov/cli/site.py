"""`ulov site`: the offline app as static files, or as one file."""

import base64
import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ulov import assets, terminal
from ulov.cli.options import JsonOption
from ulov.cli.saving import write_file
from ulov.core.errors import UlovError, shown
from ulov.takeaway import FILE_NAME, KITS
from ulov.takeaway.addresses import Addresses, parse_address

_LIST = "ulov-site.json"
"""Names what was written, so that the next version removes those files and no others."""

_MARK = b'<meta name="generator" content="Ulov"'

_LAST = ("index.html", "service-worker.js")
"""These name all the rest. Written last, they never point to a file that a live site still lacks."""


def site(
    folder: Annotated[str, typer.Argument(metavar="FOLDER|FILE.html", help="site-help-folder")],
    table: Annotated[str, typer.Option(metavar="URL", help="site-help-table")] = "",
    address: Annotated[str, typer.Option(metavar="URL", help="site-help-address")] = "",
    as_json: JsonOption = False,
) -> None:
    addresses = Addresses(parse_address("--table", table), parse_address("--address", address))
    is_file = folder.lower().endswith(".html") and not Path(folder).is_dir()
    if not (assets.PAGE / "app/index.html").is_file():
        raise UlovError("page-not-built")
    _check_file(Path(folder)) if is_file else _earlier_files(Path(folder))  # Before the slow part.
    beside = _make_extras()
    beside[FILE_NAME] = addresses.written_into(beside[FILE_NAME])
    if is_file:
        _write(Path(folder), beside[FILE_NAME])
        written = [Path(folder)]
    else:
        app = assets.PAGE / "app"
        written = write_site(app, Path(folder), beside | entry_files(app, addresses))
    size = sum(path.stat().st_size for path in written)
    if as_json:
        terminal.print_json({"folder": folder, "files": len(written), "bytes": size})
    else:
        text = "site-file-written" if is_file else "site-written"
        terminal.console().print(terminal.say(text, path=shown(folder), megabytes=round(size / 1e6)))


def _make_extras() -> dict[str, bytes]:
    """The kits and the one file, by their places in the folder."""
    import asyncio

    from ulov.server.workers import WorkerPool, spare_cores
    from ulov.takeaway.kits import draw_kit, ready_kits
    from ulov.takeaway.one_file import one_file

    async def draw() -> list[bytes]:
        pool = WorkerPool(min(4, spare_cores() + 1), niceness=0, patience=600)
        try:
            return await asyncio.gather(*(pool.run(draw_kit, name) for name in ready_kits()))
        finally:
            await pool.close()

    kits = dict(zip(ready_kits(), asyncio.run(draw()), strict=True))
    return {FILE_NAME: one_file(assets.PAGE, kits), **{f"{KITS}/{name}": pdf for name, pdf in kits.items()}}


def entry_files(app: Path, addresses: Addresses) -> dict[str, bytes]:
    """The page with the addresses in it, and a service worker that expects that page's hash."""
    built, keeper = ((app / name).read_bytes() for name in _LAST)
    page = addresses.written_into(built)
    old, new = (base64.b64encode(hashlib.sha256(each).digest()) for each in (built, page))
    return dict(zip(_LAST, (page, keeper.replace(old, new)), strict=True))


def _check_file(file: Path) -> None:
    """Only an earlier version of itself is overwritten."""
    with suppress(OSError), file.open("rb") as opened:
        if (head := opened.read(1000)) and _MARK not in head:
            raise UlovError("file-exists", path=shown(str(file)))


def write_site(app: Path, folder: Path, beside: Mapping[str, bytes] | None = None) -> list[Path]:
    earlier = _earlier_files(folder)
    files = {path.relative_to(app).as_posix(): path.read_bytes() for path in app.rglob("*") if path.is_file()}
    files |= beside or {}
    names = sorted(files)
    # Until the end the list names both versions, so a run that is cut short can be run again.
    _write(folder / _LIST, json.dumps(sorted({*earlier, *names})).encode())
    for name in sorted(names, key=lambda name: _LAST.index(name) if name in _LAST else -1):
        _write(folder / name, files[name])
    for path in list(folder.rglob("*")):
        if path.relative_to(folder).as_posix() in earlier.difference(names):
            path.unlink()
    _write(folder / _LIST, json.dumps(names).encode())
    return [folder / name for name in names]


def _earlier_files(folder: Path) -> set[str]:
    """A folder must be new, empty but for hidden files, or an earlier site: nothing else is overwritten."""
    if not folder.is_dir() or all(path.name.startswith(".") for path in folder.iterdir()):
        return set()
    try:
        return set(json.loads((folder / _LIST).read_bytes()))
    except (OSError, ValueError, TypeError):
        raise UlovError("site-folder-in-use", path=shown(str(folder))) from None


def _write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UlovError("file-unwritable", path=shown(str(path.parent)), cause=error.strerror or "") from None
    write_file(path, data)
