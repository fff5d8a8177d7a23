"""Which family a table keeps for a caller.

A home computer keeps one, for every browser on that computer and for each device that its owner lets in.
A hosted table keeps any number, each for whoever has its secret. No request names a family, so there is
nothing to guess.
"""

from dataclasses import dataclass, field

from ulov.service import access
from ulov.service.applicants import Applicants
from ulov.service.calls import Call
from ulov.service.families.family import SETUP, DeviceKind, Family, News
from ulov.service.refusals import Forbidden
from ulov.service.store import Write

HOME_CODE = access.CODE_ALPHABET[0] * access.CODE_LENGTH


@dataclass(frozen=True)
class Device:
    key: str
    kind: DeviceKind
    number: int = 0
    """While it waits to be let in."""


@dataclass(frozen=True)
class Keeper:
    is_home: bool
    keep_days: int | None = None
    applicants: Applicants[Device] = field(default_factory=Applicants)

    def is_owner(self, call: Call) -> bool:
        return self.is_home and call.request.is_local

    def code_for(self, call: Call) -> str:
        return HOME_CODE if self.is_home else access.code_for(call.request.token or "")

    async def find(self, call: Call) -> Family | None:
        """The caller's own. The owner's is begun when she first asks."""
        journals = call.services.journals
        family = await journals.find(Family, self.code_for(call))
        if family is None and self.is_owner(call):
            await journals.save(first_write(HOME_CODE, News()))
            family = await journals.find(Family, HOME_CODE)
        is_hers = family and (self.is_owner(call) or family.knows(access.key_of(call.request.token or "")))
        return family if is_hers else None

    async def family_of(self, call: Call) -> Family:
        if family := await self.find(call):
            return family
        raise Forbidden(Family.missing)

    async def owned_family(self, call: Call) -> Family:
        if not self.is_owner(call):
            raise Forbidden("this-computer-only")
        return await self.family_of(call)


def first_write(code: str, news: News) -> Write:
    return Write(Family.kind, code, 1, news.to_text(), setup=SETUP)
