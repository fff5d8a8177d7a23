"""The built page: any file under its folder, compressed, with the right type and lifetime."""

import asyncio
import gzip
from functools import lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from ulov.server.answers import refuse
from ulov.service.refusals import NotFound, Unavailable

# The system's own table is not asked: on some Windows machines it calls scripts plain text.
_COMPRESSIBLE = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".txt": "text/plain",
    ".ftl": "text/plain",
    ".json": "application/json",
    ".map": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
_TYPES = {
    **_COMPRESSIBLE,
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
    ".pdf": "application/pdf",
}
_FOR_EVER = "public, max-age=31536000, immutable"
_HASHED_FOLDER = "assets"


class Page:
    """Answers whatever no route does."""

    def __init__(self, folder: Path, base_path: str) -> None:
        self._folder = folder
        self._base_path = base_path
        self._packing = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_reading = scope["type"] == "http" and scope["method"] in ("GET", "HEAD")
        response = await self._answer(Request(scope)) if is_reading else None
        await (response or refuse(NotFound("no-such-route")))(scope, receive, send)

    async def _answer(self, request: Request) -> Response | None:
        path: str = request.scope["path"]
        parts = [part for part in path.split("/") if part]
        if any(part.startswith(".") or not part.isprintable() or {"\\", ":"} & {*part} for part in parts):
            return None
        file = self._folder.joinpath(*parts)
        try:
            if parts and not path.endswith("/") and (path == self._base_path or file.is_dir()):
                return RedirectResponse(f"./{parts[-1]}/")  # Relative, since a proxy may have cut a prefix.
            file = file / "index.html" if path.endswith("/") else file
            if file.is_file():
                return await self._send(request, file, is_hashed=_HASHED_FOLDER in parts[:-1])
        except OSError:
            return None
        return None if parts else refuse(Unavailable("page-not-built"))

    async def _send(self, request: Request, file: Path, is_hashed: bool) -> Response:
        facts = file.stat()
        tag = f'W/"{facts.st_mtime_ns:x}-{facts.st_size:x}"'
        headers = {
            "ETag": tag,
            "Cache-Control": _FOR_EVER if is_hashed else "no-cache",
            "Vary": "Accept-Encoding",
        }
        kind = _TYPES.get(file.suffix, "application/octet-stream")
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if file.suffix not in _COMPRESSIBLE or "gzip" not in request.headers.get("accept-encoding", ""):
            return FileResponse(file, headers=headers, media_type=kind, stat_result=facts)
        async with self._packing:  # A class that opens the page together has each file packed once.
            packed = await asyncio.to_thread(_packed, file, tag)
        return Response(packed, headers={**headers, "Content-Encoding": "gzip"}, media_type=kind)


@lru_cache(maxsize=1024)
def _packed(file: Path, version: str) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6, mtime=0)
