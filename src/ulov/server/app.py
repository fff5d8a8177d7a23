"""The application: routes, the page, and the guard in front of both."""

from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

import ulov
from ulov import assets
from ulov.core.errors import UlovError
from ulov.server.answers import on_error
from ulov.server.guard import Guard
from ulov.server.house import House
from ulov.server.page import Page
from ulov.server.routes import routers
from ulov.service.refusals import Problem

_REFUSALS: dict[int | str, dict[str, Any]] = {"default": {"model": Problem, "description": "A refusal"}}


def create_api(**options: Any) -> FastAPI:
    """The routes alone, which is enough to describe them."""
    api = FastAPI(
        title="Ulov",
        version=ulov.__version__,
        openapi_url=None,
        redirect_slashes=False,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=dict.fromkeys(
            (UlovError, RequestValidationError, HTTPException, Exception), on_error
        ),
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        **options,
    )
    for router in routers():
        api.include_router(router, prefix="/api", responses=_REFUSALS)
    return api


def create_app(house: House) -> Guard:
    api = create_api(lifespan=lambda _: house.opened())
    api.state.house = house
    api.router.default = Page(house.settings.page or assets.PAGE, house.settings.base_path)
    return Guard(api, house.settings, house.rates)
