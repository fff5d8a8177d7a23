"""`python -m ulov.server.openapi` prints the API's schema, from which the page's types are made."""

import json
from typing import Any

from fastapi import FastAPI

from ulov.server.app import create_api
from ulov.server.messages import ClientMessage, ServerMessage

_LIVE = "/socket"


def schema() -> dict[str, Any]:
    api = create_api()
    _describe_socket(api)
    described = api.openapi()
    # OpenAPI has no sockets, so their messages are kept as two named schemas, and their stand-in route goes.
    live = described["paths"].pop(_LIVE)["post"]
    for name, part in (
        ("ClientMessage", live["requestBody"]),
        ("ServerMessage", live["responses"]["default"]),
    ):
        described["components"]["schemas"][name] = {
            "anyOf": part["content"]["application/json"]["schema"]["anyOf"]
        }
    described["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    described["security"] = [{}, {"token": []}]
    return described


def _describe_socket(api: FastAPI) -> None:
    @api.post(_LIVE, responses={"default": {"model": ServerMessage}})
    def socket(message: ClientMessage) -> None:
        pass


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
