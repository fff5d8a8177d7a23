"""Answers as JSON. Every error, whoever raises it, leaves as a `Problem`."""

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from ulov.core.errors import UlovError, shown
from ulov.core.plain import dumps
from ulov.service.refusals import NotFound, Refusal, problem_of, status_of


def answer(value: object, status: int = 200) -> Response:
    """Dataclasses go straight to JSON. A route's `response_model` only describes them."""
    return answer_json(dumps(value), status)


def answer_json(text: str, status: int = 200) -> Response:
    return Response(text.encode(errors="replace"), status, media_type="application/json")


def done() -> Response:
    return Response(status_code=204)


def refuse(error: UlovError, status: int | None = None) -> Response:
    response = answer(problem_of(error), status or status_of(error))
    if response.status_code in (429, 503):
        response.headers["Retry-After"] = str(error.params.get("seconds", 1))
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


async def on_error(_: object, error: Exception) -> Response:
    match error:
        case UlovError():
            return refuse(error)
        case RequestValidationError():
            return refuse(_explain(error))
        case HTTPException(status_code=404):
            return refuse(NotFound("no-such-route"))
        case HTTPException(status_code=405):
            response = refuse(Refusal("no-such-route"), 405)
            response.headers.update(error.headers or {})
            return response
        case HTTPException():
            return refuse(Refusal("request-not-json"))
    return refuse(Refusal("server-fault"), 500)


def _explain(error: RequestValidationError) -> Refusal:
    fault = error.errors()[0]
    # After a field's name, pydantic adds which of its possible types it tried.
    path = [str(part) for part in fault["loc"][1:] if part not in ("str", "int") and "[" not in str(part)]
    if fault["type"] == "json_invalid" or not path:
        return Refusal("request-not-json")
    key = shown(".".join(path))
    if fault["type"] == "missing":
        return Refusal("missing-key", key=key)
    if fault["type"] == "literal_error":
        allowed = fault["ctx"]["expected"].replace("'", "").replace(" or ", ", ")
        return Refusal("not-one-of", key=key, allowed=allowed, value=shown(fault["input"]))
    return Refusal("request-value-wrong", key=key)
