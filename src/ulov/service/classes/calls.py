"""A request about one class, and who may make it."""

from dataclasses import dataclass

from ulov.classroom.register import Pupil, Register
from ulov.service import access
from ulov.service.calls import Call
from ulov.service.classes.live import Effect, LiveClass, Propose
from ulov.service.rates import Rates
from ulov.service.refusals import Forbidden, Unauthorized
from ulov.service.rooms.play import checked_id
from ulov.service.work import Result

MEMBERS_SHARE = 0.2
"""What a request with a good token takes of its address's allowance. A whole school has one address."""


@dataclass(frozen=True)
class Admission:
    code: str
    token: str


def refund_member(live: LiveClass, token: str | None, rates: Rates, address: str) -> None:
    if live.knows(access.key_of(token or "")):
        rates.requests.charge(address, MEMBERS_SHARE - 1)


class ClassCall:
    """A handler reaches its class only through `look` and `change`, which ask who may."""

    live: LiveClass

    def __init__(self, call: Call) -> None:
        self.call = call
        self.token = call.request.token
        self.key = access.key_of(self.token or "")

    async def look(self) -> Register:
        await self._find(is_exact=True)
        return self._admit(self.live.register)

    async def change(self, propose: Propose[Result]) -> Result:
        await self._find(is_exact=False)

        def admitted(register: Register) -> Effect[Result]:
            effect = propose(self._admit(register))
            if effect.events:
                self.call.services.rates.space.check(self.call.request.address)
            return effect

        return await self.live.change(admitted)

    def pupil_in(self, register: Register) -> Pupil:
        pupil = register.pupil_with(self.key)
        if pupil is None:
            raise Forbidden("pupil-only" if register.knows(self.key) else "class-wrong-token")
        return pupil

    def admission(self, register: Register, claim: str | None) -> tuple[Admission, str]:
        """A token for a device, and its key. The same secret `claim` gives the same one."""
        token = (
            access.token_for_claim(register.salt, checked_id(claim))
            if claim is not None
            else access.new_token()
        )
        key = access.key_of(token)
        if key in register.ended_keys:
            raise Forbidden("class-wrong-token")
        return Admission(self.live.code, token), key

    def _admit(self, register: Register) -> Register:
        who = self.call.route.who
        if who in ("anybody", "owner") or (who == "viewer" and self.token is None):
            return register
        if self.token is None:
            raise Unauthorized("class-token-needed")
        if not register.knows(self.key):
            raise Forbidden("class-wrong-token")
        if who == "pupil":
            self.pupil_in(register)
        screens = register.projector_keys if who == "teacher or projector" else ()
        if who not in ("pupil", "viewer") and self.key not in (*register.teacher_keys, *screens):
            raise Forbidden("teacher-only")
        return register

    async def _find(self, is_exact: bool) -> None:
        self.live = await self.call.find(LiveClass, [self.token or ""], is_exact)
        refund_member(self.live, self.token, self.call.services.rates, self.call.request.address)
