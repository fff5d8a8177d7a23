"""Room codes, tokens, and who a caller is."""

import hashlib
import hmac
import secrets
from typing import Literal

from ulov.service.refusals import Forbidden, Unauthorized
from ulov.table.table import Table

InRoom = Literal["seat or host", "seat", "host", "that seat or host"]
InClass = Literal["pupil", "teacher", "teacher or projector"]
InFamily = Literal["family", "home computer"]
Who = Literal["anybody", "viewer", "owner", InRoom, InClass, InFamily]
"""Who may make a request. A viewer needs no token, but one that she shows must be good."""

MOST_TOKENS = 64
CODE_LENGTH = 8
CODE_ALPHABET = "ABCEHKMPTXY234679"
"""No two look alike, and each letter has a twin on a Cyrillic keyboard."""

_LONGEST_TYPED = 200
_TWINS = str.maketrans("АВСЕНКМРТХУЗ", "ABCEHKMPTXY3")


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def code_for(secret: str) -> str:
    """For a journal that is found by its secret alone."""
    digest = hashlib.sha256(b"code " + secret.encode()).digest()
    return "".join(CODE_ALPHABET[byte % len(CODE_ALPHABET)] for byte in digest[:CODE_LENGTH])


def tidy_code(typed: str) -> str | None:
    """A code as somebody typed it, in either alphabet and with any signs; `None` if no room could have it."""
    code = "".join(filter(str.isalnum, typed[:_LONGEST_TYPED])).upper().translate(_TWINS)
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_ALPHABET) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_for_claim(salt: str, claim: str) -> str:
    """The same secret gives the same token, so a guest's retry can be answered with no token kept."""
    return hmac.digest(salt.encode(), claim.encode(), "sha256")[:24].hex()


def key_of(token: str) -> str:
    """What is stored in a token's place. Tokens are long and random, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def tag_of(child: str) -> str:
    """What a seat holds of a child's id. The page's `tagOf` gives the same."""
    return key_of(child)[:16]


def find_seat(table: Table, token: str) -> int | None:
    key = key_of(token)
    return next((number for number, seat in enumerate(table.seats) if key in seat.keys), None)


def is_host(table: Table, token: str) -> bool:
    return key_of(token) in table.seating.host_keys


def admit(who: Who, table: Table, token: str | None, named: int | None = None) -> int | None:
    """The caller's seat, if she is `who`. The host, like a caller with no token, has none and looks on."""
    if who in ("anybody", "owner") or (who == "viewer" and token is None):
        return None
    if token is None:
        raise Unauthorized("token-needed")
    seat = find_seat(table, token)
    if seat is None:
        if not is_host(table, token):
            raise Forbidden("wrong-token")
        if who == "seat":
            raise Forbidden("seat-needed")
    elif who == "host" or (who == "that seat or host" and seat != named):
        raise Forbidden("host-only")
    return seat


def require_owner(secret: str | None, token: str | None) -> None:
    """With no secret, whoever holds the device owns its games."""
    if secret is None:
        return
    if token is None:
        raise Unauthorized("token-needed")
    if not hmac.compare_digest(key_of(token), key_of(secret)):
        raise Forbidden("owner-only")
