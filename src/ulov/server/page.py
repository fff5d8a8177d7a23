"""The built page. Starlette finds its files safely; this adds their types, lifetimes and compression."""

import asyncio
import gzip
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from ulov.service.refusals import Unavailable, no_such_route

# The system's own table is not asked: on some Windows machines it calls scripts plain text.
_COMPRESSIBLE = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
_TYPES = {**_COMPRESSIBLE, ".png": "image/png", ".woff2": "font/woff2", ".pdf": "application/pdf"}
_FOR_EVER = "public, max-age=31536000, immutable"
_HASHED_FOLDER = "assets"


class Page(StaticFiles):
    def __init__(self, folder: Path, base_path: str) -> None:
        super().__init__(directory=folder, html=True, check_dir=False)
        self._base_path = base_path
        self._packing = asyncio.Lock()

    async def check_config(self) -> None:
        """A checkout serves its API before its page has been built."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        parts = Path(path).parts
        if any(part.startswith(".") or not part.isprintable() for part in parts):
            raise no_such_route()
        try:
            response = await super().get_response("." if scope["path"] == self._base_path else path, scope)
        except (HTTPException, OSError):
            is_start = not parts and scope["method"] == "GET"
            raise (Unavailable("page-not-built") if is_start else no_such_route()) from None
        if isinstance(response, RedirectResponse):
            return RedirectResponse(f"./{parts[-1]}/")  # Relative, since a proxy may have cut a prefix.
        response.headers["Cache-Control"] = _FOR_EVER if _HASHED_FOLDER in parts[:-1] else "no-cache"
        response.headers["Vary"] = "Accept-Encoding"
        if not isinstance(response, FileResponse):
            return response
        file = Path(response.path)
        response.headers["Content-Type"] = _TYPES.get(file.suffix, "application/octet-stream")
        if file.suffix not in _COMPRESSIBLE or "gzip" not in Headers(scope=scope).get("accept-encoding", ""):
            return response
        async with self._packing:  # A class that opens the page together has each file packed once.
            packed = await asyncio.to_thread(_packed, file, response.headers["ETag"])
        response.headers.update({"Content-Encoding": "gzip", "Content-Length": str(len(packed))})
        del response.headers["Accept-Ranges"]
        return Response(packed, headers=response.headers)


@lru_cache(maxsize=1024)
def _packed(file: Path, version: str) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6, mtime=0)
