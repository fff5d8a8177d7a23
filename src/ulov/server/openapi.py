"""`python -m ulov.server.openapi` prints the API's schema, from which the page's types are made."""

import inspect
import json
from dataclasses import fields
from pathlib import Path
from types import NoneType
from typing import Any, NoReturn, get_type_hints

from pydantic import TypeAdapter

import ulov
from ulov.server.door import Door
from ulov.server.routes import server_routes
from ulov.server.settings import Settings
from ulov.service.calls import Download, Route
from ulov.service.messages import ClientMessage, ServerMessage
from ulov.service.refusals import Problem
from ulov.service.routes import PREFIX, ROUTES

Json = dict[str, Any]

_FILE = {"type": "string", "format": "binary"}


def schema() -> Json:
    routes = (*ROUTES, *server_routes(Door(Settings(), Path()), _never_asked))
    used = [shape for route in routes for shape in (route.body, _answer_of(route))]
    shapes: dict[Any, None] = dict.fromkeys([Problem, ClientMessage, ServerMessage, *used])
    found, named = TypeAdapter.json_schemas(
        [(shape, "validation", TypeAdapter(shape)) for shape in shapes],
        ref_template="#/components/schemas/{model}",
    )
    described = {shape: text for (shape, _), text in found.items()}
    paths: Json = {}
    for route in routes:
        paths.setdefault(PREFIX + route.path, {})[route.method.lower()] = _operation(route, described)
    # OpenAPI has no sockets, so their messages are two named schemas.
    messages = {"ClientMessage": described[ClientMessage], "ServerMessage": described[ServerMessage]}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Ulov", "version": ulov.__version__},
        "paths": paths,
        "components": {
            "schemas": {
                name: part for name, part in {**named["$defs"], **messages}.items() if name != "Download"
            },
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
        "security": [{}, {"token": []}],
    }


def _never_asked() -> NoReturn:
    raise NotImplementedError("The schema answers no request.")


def _operation(route: Route, described: dict[Any, Json]) -> Json:
    def content(shape: Any) -> Json:
        if shape in (bytes, Download):
            return {"content": {"application/octet-stream" if shape is bytes else "*/*": {"schema": _FILE}}}
        return {} if shape is NoneType else {"content": {"application/json": {"schema": described[shape]}}}

    return {
        "operationId": _function_of(route).__name__,
        "description": f"{inspect.getdoc(_function_of(route)) or ''}\n\nWho may: {route.who}.".strip(),
        "parameters": _parameters(route),
        **({"requestBody": {"required": True, **content(route.body)}} if route.body else {}),
        "responses": {
            str(route.status): {"description": "The answer", **content(_answer_of(route))},
            "default": {"description": "A refusal", **content(Problem)},
        },
    }


def _parameters(route: Route) -> list[Json]:
    shapes: Json = {"code": str} if "{code}" in route.path else {}
    shapes |= {part.name: part.type for part in fields(route.params)} if route.params else {}
    return [
        {"name": name, "in": place, "required": place == "path", "schema": TypeAdapter(shape).json_schema()}
        for name, shape in shapes.items()
        for place in ["path" if f"{{{name}}}" in route.path else "query"]
    ]


def _function_of(route: Route) -> Any:
    return inspect.unwrap(getattr(route.handler, "func", route.handler))


def _answer_of(route: Route) -> Any:
    return get_type_hints(_function_of(route))["return"]


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
