"""What a link carries after its `#`, as the page's `envelope.ts` has it: `KIND.VERSION.CONTENTS.CHECKSUM`."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import sha256
from typing import Any
from urllib.parse import unquote

from ulov.core import files
from ulov.core.errors import LinkError
from ulov.core.plain import dumps
from ulov.core.tidy import without_invisible_marks

LONGEST = 32_000
MOST_UNPACKED = 128 * 1024

_LONGEST_MESSAGE = 4 * LONGEST
_ENVELOPE = re.compile(r"(?:^\s*|#/(?:[\w-]+/)+)([a-z]+\.\d+\.[\w-]*(?:\.[0-9a-f]{1,8})?)", re.ASCII)


def seal(kind: str, version: int, contents: object) -> str:
    sealed = f"{kind}.{version}.{to_base64(zlib.compress(dumps(contents).encode(), 9, -zlib.MAX_WBITS))}"
    if len(envelope := f"{sealed}.{_checksum(sealed)}") > LONGEST:
        raise LinkError("link-too-long")
    return envelope


def envelope_in(text: str) -> str | None:
    return next(iter(envelopes_in(text[:_LONGEST_MESSAGE])), None)


def envelopes_in(text: str) -> list[str]:
    """In whatever was pasted, whole or not, without a messenger's line breaks and escapes."""
    shown = re.sub("[\r\n]", "", without_invisible_marks(text))
    return _ENVELOPE.findall(unquote(unquote(shown)))


def unseal(kind: str, version: int, envelope: str) -> Any:
    sealed, _, checksum = envelope.rpartition(".")
    if len(envelope) > LONGEST or sealed.count(".") != 2 or checksum != _checksum(sealed):
        raise LinkError("link-damaged")
    its_kind, its_version, contents = sealed.split(".")
    if its_kind != kind:
        raise LinkError("link-not-a-game")
    if its_version not in map(str, range(1, version + 1)):
        raise LinkError("link-from-newer-version")
    try:
        data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(from_base64(contents), MOST_UNPACKED + 1)
        return files.parse_json(data, MOST_UNPACKED, LinkError)
    except (ValueError, zlib.error):
        raise LinkError("link-damaged") from None


def to_base64(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def from_base64(text: str) -> bytes:
    try:
        return urlsafe_b64decode(text + "==")
    except ValueError:
        raise LinkError("link-damaged") from None


def _checksum(sealed: str) -> str:
    return sha256(sealed.encode()).hexdigest()[:8]
