"""`ulov site`: the offline app as static files."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ulov import assets, terminal
from ulov.cli.options import JsonOption
from ulov.cli.saving import write_file
from ulov.core.errors import UlovError, shown

_LIST = "ulov-site.json"
"""Names what was written, so that the next version removes those files and no others."""

_LAST = ("index.html", "service-worker.js")
"""These name all the rest. Written last, they never point to a file that a live site still lacks."""


def site(
    folder: Annotated[str, typer.Argument(metavar="FOLDER", help="site-help-folder")],
    as_json: JsonOption = False,
) -> None:
    written = write_site(assets.PAGE / "app", Path(folder))
    size = sum(path.stat().st_size for path in written)
    if as_json:
        terminal.print_json({"folder": folder, "files": len(written), "bytes": size})
    else:
        terminal.console().print(
            terminal.say("site-written", path=shown(folder), megabytes=round(size / 1e6))
        )


def write_site(app: Path, folder: Path) -> list[Path]:
    if not (app / "index.html").is_file():
        raise UlovError("page-not-built")
    earlier = _earlier_files(folder)
    names = [path.relative_to(app).as_posix() for path in sorted(app.rglob("*")) if path.is_file()]
    # Until the end the list names both versions, so a run that is cut short can be run again.
    _write(folder / _LIST, json.dumps(sorted({*earlier, *names})).encode())
    for name in sorted(names, key=lambda name: _LAST.index(name) if name in _LAST else -1):
        _write(folder / name, (app / name).read_bytes())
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
