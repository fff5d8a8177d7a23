"""Beginning and ending the keeping of a family, and which devices belong to it."""

from contextlib import suppress
from dataclasses import dataclass

from ulov.service import access
from ulov.service.calls import Call
from ulov.service.families.family import MOST_DEVICES, DeviceKind, Family, News
from ulov.service.families.keeper import Device, Keeper, first_write
from ulov.service.journal import Change
from ulov.service.refusals import Damaged, Forbidden, NotFound


@dataclass(frozen=True)
class Greeting:
    asks_as: DeviceKind | None = None
    """A device that is not the family's asks to be let in, again and again for as long as it waits."""


@dataclass(frozen=True)
class Keeping:
    is_home: bool
    is_owner: bool
    """The caller is a browser on the home computer itself."""
    is_kept: bool
    """The table keeps a family for the caller."""
    number: int | None
    """A waiting device shows it, so that the owner can tell which it is."""
    keep_days: int | None


@dataclass(frozen=True)
class FamilySecret:
    secret: str


@dataclass(frozen=True)
class WhichDevice:
    key: str


async def greet(keeper: Keeper, call: Call, greeting: Greeting) -> Keeping:
    """How this table stands to the caller. It tells nothing of any family."""
    is_kept, number = bool(await keeper.find(call)), None
    if keeper.is_home and not is_kept and greeting.asks_as and call.request.token:
        applicant = Device(access.key_of(call.request.token), greeting.asks_as)
        number = keeper.applicants.hear(applicant, call.request.address).number
    days = None if keeper.is_home else keeper.keep_days
    return Keeping(keeper.is_home, keeper.is_owner(call), is_kept, number, days)


async def begin_keeping(keeper: Keeper, call: Call) -> FamilySecret:
    """The table makes the secret, so that nobody can begin again under one that was ended."""
    if keeper.is_home:
        raise Forbidden("family-at-home")
    call.services.rates.admit_room(call.request.address)
    while True:
        secret = access.new_token()
        news = News(keys={access.key_of(secret): "link"})
        if await call.services.journals.save(first_write(access.code_for(secret), news)):
            return FamilySecret(secret)


async def end_keeping(keeper: Keeper, call: Call) -> None:
    """Erase the table's copy, a damaged one too. Each device still has its own."""
    if keeper.is_home and not keeper.is_owner(call):
        raise Forbidden("this-computer-only")
    with suppress(Damaged):
        await keeper.family_of(call)
    await call.services.journals.delete(Family, keeper.code_for(call))


async def devices(keeper: Keeper, call: Call) -> list[Device]:
    """Those that wait, and then those that are the family's."""
    family = await keeper.owned_family(call)
    waiting = [each for each in keeper.applicants.waiting() if not family.knows(each.key)]
    return [*waiting, *(Device(key, kind) for key, kind in family.keys.items() if kind != "link")]


async def let_device_in(keeper: Keeper, call: Call) -> None:
    """From now on it has all that the family has."""
    device = next((each for each in await devices(keeper, call) if each.key == call.params.key), None)
    if device is None:
        raise NotFound("family-device-gone")
    await _change_key(keeper, call, device.kind)


async def shut_device_out(keeper: Keeper, call: Call) -> None:
    """It keeps what it has, and hears no more."""
    await _change_key(keeper, call, None)


async def _change_key(keeper: Keeper, call: Call, kind: DeviceKind | None) -> None:
    family, key = await keeper.owned_family(call), call.params.key

    def change() -> Change[None]:
        if family.keys.get(key) == kind:
            return Change(None, None)
        # A tablet gets a new token at each new address, so the oldest are those of addresses that are gone.
        oldest = list(family.keys)[: 1 - MOST_DEVICES] if kind else []
        return Change(News(keys={**dict.fromkeys(oldest), key: kind}), None)

    await call.services.journals.change(family, change)
