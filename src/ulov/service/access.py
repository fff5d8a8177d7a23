"""Room codes, tokens, and who a caller is."""

import hashlib
import hmac
import secrets

from ulov.service.refusals import Forbidden, Unnamed
from ulov.table.table import Table

CODE_LENGTH = 8
CODE_ALPHABET = "ABCEHKMPTXY234679"
"""No two look alike, and each letter has a twin on a Cyrillic keyboard."""

_TYPED = str.maketrans("АВСЕНКМРТХУЗ", "ABCEHKMPTXY3", "-–— \t\r\n\u00a0")


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def tidy_code(typed: str) -> str | None:
    """A code as somebody typed it, in either alphabet; `None` if no room could have it."""
    code = typed.upper().translate(_TYPED)
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_ALPHABET) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_for_claim(salt: str, claim: str) -> str:
    """The same secret gives the same token, so a guest's retry can be answered with no token kept."""
    return hmac.digest(salt.encode(), claim.encode(errors="surrogatepass"), "sha256")[:24].hex()


def key_of(token: str) -> str:
    """What is stored in a token's place. Tokens are long and random, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="surrogatepass")).hexdigest()


def find_seat(table: Table, token: str) -> int | None:
    key = key_of(token)
    return next((number for number, seat in enumerate(table.seats) if key in seat.keys), None)


def is_host(table: Table, token: str) -> bool:
    return key_of(token) in table.seating.host_keys


def viewer(table: Table, token: str | None) -> int | None:
    """The seat whose view this caller gets. The host, like a caller with no token, looks on."""
    if token is None:
        return None
    seat = find_seat(table, token)
    if seat is None and not is_host(table, token):
        raise Forbidden("wrong-token")
    return seat


def require_member(table: Table, token: str | None) -> int | None:
    """The caller's seat, or `None` for the host."""
    if token is None:
        raise Unnamed("token-needed")
    return viewer(table, token)


def require_seat(table: Table, token: str | None) -> int:
    seat = require_member(table, token)
    if seat is None:
        raise Forbidden("seat-needed")
    return seat


def require_host(table: Table, token: str | None) -> None:
    if require_member(table, token) is not None:
        raise Forbidden("host-only")
