"""The workflows, and the compose file's Caddy in front of a real table."""

import json
import socket
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest
import yaml
from websockets.sync.client import connect

from tests.browser.engines import free_port, program
from tests.serving import serve
from tools.smoke import until
from ulov.service.rates import Limits

ROOT = Path(__file__).parents[1]

# Only what keeps a test to loopback, and out of the system's store of certificates.
_AROUND = """{{
    admin off
    skip_install_trust
    local_certs
    default_bind 127.0.0.1
    http_port {plain}
    https_port {secure}
}}
import {caddyfile}
http://127.0.0.1:{plain} {{
    respond "up"
}}
"""


def test_the_workflows_pass_actionlint(fetched):
    files = sorted(ROOT.glob(".github/workflows/*.yml"))
    assert {file.stem for file in files} >= {"pages", "release"}
    done = subprocess.run([fetched("actionlint"), *files], capture_output=True, text=True, cwd=ROOT)
    assert (done.returncode, done.stdout) == (0, "")


def test_the_compose_file_has_one_setting_and_publishes_only_caddy():
    text = (ROOT / "compose.yaml").read_text()
    services = yaml.safe_load(text)["services"]
    assert text.count("${") == text.count("${ULOV_DOMAIN")
    assert "ports" not in services["ulov"]
    assert "./Caddyfile:/etc/caddy/Caddyfile:ro" in services["caddy"]["volumes"]


@pytest.fixture
def behind_caddy(fetched, tmp_path):
    """The address of `games.test`, and what trusts its certificate."""
    plain, secure = free_port(), free_port()
    (tmp_path / "Caddyfile").write_text(
        _AROUND.format(plain=plain, secure=secure, caddyfile=ROOT / "Caddyfile")
    )
    command = [fetched("caddy"), "run", "--config", tmp_path / "Caddyfile"]
    with serve(tmp_path, allowed_hosts=("games.test",), limits=Limits(rooms=1)) as server:
        variables = {"ULOV_DOMAIN": "games.test", "ULOV_UPSTREAM": f"127.0.0.1:{server.port}"}
        with program(
            command, f"http://127.0.0.1:{plain}", tmp_path, XDG_CONFIG_HOME=str(tmp_path), **variables
        ):
            until(
                lambda: "certificate obtained successfully" in (tmp_path / "program.log").read_text(), "Caddy"
            )
            trust = ssl.create_default_context(cafile=tmp_path / "caddy/pki/authorities/local/root.crt")
            until(lambda: not _secured(secure, trust).close(), "the certificate")
            yield secure, trust


def _secured(port, trust):
    return trust.wrap_socket(socket.create_connection(("127.0.0.1", port)), server_hostname="games.test")


def test_a_game_and_its_socket_pass_through_caddy(behind_caddy):
    port, trust = behind_caddy
    headers = {"Host": "games.test", "Origin": "https://games.test"}

    def post(path, body, source="127.0.0.1", **more):
        with httpx.Client(transport=httpx.HTTPTransport(verify=trust, local_address=source)) as client:
            url, named = f"https://127.0.0.1:{port}/api{path}", {"sni_hostname": "games.test"}
            return client.post(url, json=body, headers=headers | more, extensions=named)

    wish = {"game": "ice", "seats": [{"name": "Бабуся"}, {"name": "Оля"}]}
    room = post("/rooms", wish).json()
    path, token = f"/rooms/{room['code']}", room["tokens"][0]
    line = socket.create_connection(("127.0.0.1", port))
    with connect(f"wss://games.test/api{path}/live", sock=line, ssl=trust, origin=headers["Origin"]) as live:
        live.send(json.dumps({"token": token}))
        while "moves" not in (seen := json.loads(live.recv(60))):
            pass
        move = {"id": "1", "rev": seen["rev"], "move": seen["moves"][0]}
        assert post(f"{path}/moves", move, Authorization=f"Bearer {token}").status_code == 200
        while json.loads(live.recv(60)).get("rev") != seen["rev"] + 1:
            pass

    # Each household has its own allowance, though all come through the one proxy.
    assert [post("/rooms", wish, source).status_code for source in ("127.0.0.1", "127.0.0.2")] == [429, 201]
