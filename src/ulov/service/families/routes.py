"""The requests about a family. Only a server answers them, since the offline app's facts are its page's."""

from functools import partial

from ulov.service.calls import Route
from ulov.service.families import members, syncing
from ulov.service.families.keeper import Keeper
from ulov.service.families.members import WhichDevice

_DEVICE = "/family/devices/{key}"


def family_routes(keeper: Keeper) -> tuple[Route, ...]:
    return (
        Route("POST", "/family/hello", "anybody", members.Greeting, partial(members.greet, keeper)),
        Route("POST", "/family/sync", "family", syncing.Offered, partial(syncing.sync, keeper)),
        Route("POST", "/family", "anybody", None, partial(members.begin_keeping, keeper), 201),
        Route("DELETE", "/family", "family", None, partial(members.end_keeping, keeper), 204),
        Route("GET", "/family/devices", "home computer", None, partial(members.devices, keeper)),
        Route(
            "PUT", _DEVICE, "home computer", None, partial(members.let_device_in, keeper), 204, WhichDevice
        ),
        Route(
            "DELETE",
            _DEVICE,
            "home computer",
            None,
            partial(members.shut_device_out, keeper),
            204,
            WhichDevice,
        ),
    )
