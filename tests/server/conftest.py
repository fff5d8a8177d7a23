import logging

import pytest

from tests.postgres import running_postgres
from tests.server.clients import Client
from tests.serving import serve


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("table"), seed=1) as running:
        yield running


@pytest.fixture
def client(server):
    with Client(server) as client:
        yield client


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as running:
        yield running


@pytest.fixture(autouse=True)
def no_surprises(caplog):
    """Whatever a test does, no exception may escape into uvicorn or the event loop."""
    yield
    loggers = ("uvicorn.error", "asyncio", "ulov.server", "ulov.tasks")
    records = [
        each for each in caplog.get_records("call") if each.name in loggers and each.levelno >= logging.ERROR
    ]
    assert not records, [(each.getMessage(), each.exc_info) for each in records]
