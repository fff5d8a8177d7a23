"""Every test here runs twice: over HTTP against a server, and against the offline app's engine."""

import pytest

from tests.device.tabs import MemoryDatabase, Tab
from tests.server.clients import Client
from tests.server.conftest import no_surprises  # noqa: F401 (It is a fixture.)
from tests.serving import serve


@pytest.fixture(scope="package", params=["server", "device"])
def client(request, tmp_path_factory):
    if request.param == "device":
        with Tab(MemoryDatabase()) as tab:
            yield tab
    else:
        with serve(tmp_path_factory.mktemp("table"), seed=1) as server, Client(server) as client:
            client.app, client.owner_secret = server.backend.app, server.owner_secret
            client.run = server.run
            yield client
