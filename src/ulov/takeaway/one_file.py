"""The whole offline app as one HTML file: the page that the build made, with two parcels of files inside.

`web/src/offline/file/parcel.ts` opens them. Each is xz in base64: a line of JSON with the files' names and
sizes, and then the files.
"""

import base64
import json
import lzma
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from ulov.core.errors import UlovError
from ulov.takeaway import KITS

_LINE = 900
"""Mail may break a line of more than 998 characters."""


def one_file(page: Path, kits: Mapping[str, bytes]) -> bytes:
    """`page` is the built page's folder. The kits are packed apart, so that starting need not unpack them."""
    shell, assets = page / "file/index.html", page / "app/assets"
    if not shell.is_file():
        raise UlovError("page-not-built")
    engine = {path.relative_to(assets).as_posix(): path.read_bytes() for path in assets.glob("runtime-*/*")}
    engine |= {path.name: _uncompressed(path) for path in assets.glob("engine-*.zip")}
    pdfs = {f"{KITS}/{name}": _with_plain_pages(pdf) for name, pdf in kits.items()}
    with ThreadPoolExecutor() as threads:
        packed, paper = threads.map(_parcel, [engine, pdfs])
    return shell.read_bytes().replace(b"PARCEL:kits", paper).replace(b"PARCEL:engine", packed)


def _uncompressed(archive: Path) -> bytes:
    """Packed as a whole, its files take a third less than one by one."""
    with ZipFile(archive) as source, ZipFile(copy := BytesIO(), "w") as target:
        for name in source.namelist():
            target.writestr(ZipInfo(name), source.read(name))
    return copy.getvalue()


def _with_plain_pages(pdf: bytes) -> bytes:
    """The kits' pages are much alike, which xz can use only if they are not compressed already."""
    from pypdf import PdfWriter  # It is slow to import, and a server seldom needs it.

    writer = PdfWriter(BytesIO(pdf), keep_initial_header=True)
    for page in writer.pages:
        page.replace_contents(page.get_contents())
    writer.write(copy := BytesIO())
    return copy.getvalue()


def _parcel(files: Mapping[str, bytes]) -> bytes:
    names = sorted(files)
    head = json.dumps({name: len(files[name]) for name in names}).encode() + b"\n"
    packed = lzma.compress(head + b"".join(files[name] for name in names), check=lzma.CHECK_CRC32)
    text = base64.b64encode(packed)
    return b"\n".join(text[at : at + _LINE] for at in range(0, len(text), _LINE))
