"""The routes under `/api`. A new module has a `router`, and one line here; `calls.py` shows a route."""

from importlib import import_module

from fastapi import APIRouter

_MODULES = (
    "play",
    "rooms",
    "seats",
    "shelf",
    "invitation",
    "lab",
    "coach",
    "review",
    "printing",
    "workshop",
    "live",
)


def routers() -> list[APIRouter]:
    return [import_module(f"{__name__}.{name}").router for name in _MODULES]
