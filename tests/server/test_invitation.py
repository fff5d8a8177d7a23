"""The home network. Adapters are made up, and every socket is on loopback."""

import io
import socket
import sys

import ifaddr
import pytest
import segno

from tests.server.clients import Client
from tests.serving import serve
from ulov import cli
from ulov.server import addresses, running

CLUTTERED = [
    ("lo", "127.0.0.1", 8),
    ("docker0", "172.17.0.1", 16),
    ("tun0", "10.8.0.2", 24),
    ("eth1", "169.254.3.3", 16),
    ("wlp3s0", ("fe80::1", 0, 2), 64),
    ("wlp3s0", "192.168.1.23", 24),
]


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(found):
        made = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, prefix, name)]) for name, ip, prefix in found]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)

    plug_in(CLUTTERED)
    monkeypatch.setattr(running, "_listen", lambda host, port: socket.create_server(("127.0.0.1", 0)))
    return plug_in


@pytest.mark.parametrize(
    "found",
    [
        [("wlan0", "10.0.0.7", 24), ("virbr0", "192.168.122.1", 24), ("br-1f2e", "172.18.0.1", 16)],
        [("en0", "172.20.10.2", 28), ("utun3", "10.1.1.1", 24), ("bridge100", "192.168.64.1", 24)],
        [("eth0", "192.168.0.9", 24), ("tailscale0", "100.64.0.1", 32), ("office", "10.2.0.2", 32)],
        [("Intel(R) Wi-Fi 6", "192.168.1.4", 24), ("Realtek PCIe GbE", "192.168.0.2", 24)],
        [
            ("Realtek PCIe GbE", "10.0.0.4", 24),
            ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", 24),
            ("Hyper-V Virtual Ethernet Adapter", "172.29.0.1", 20),
            ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1", 24),
            ("TAP-Windows Adapter V9", "10.8.0.6", 24),
        ],
    ],
)
def test_the_address_that_phones_can_reach_comes_first_and_the_others_can_be_picked(adapters, found):
    adapters(reversed(found))
    listed = addresses.home_addresses()
    assert listed[0] == found[0][1]
    assert sorted(listed) == sorted(ip for _, ip, _ in found)


def test_only_a_browser_at_this_computer_learns_its_adapters(adapters, tmp_path):
    with serve(tmp_path, lan=True, host="0.0.0.0") as server, Client(server) as client:
        urls = [f"http://{ip}:{server.port}/" for ip in ("192.168.1.23", "10.8.0.2", "172.17.0.1")]
        assert client.get("/api/invitation").json() == {"addresses": urls, "loopback_only": False}
        for headers in ({"Host": "192.168.1.23"}, {"X-Forwarded-For": "192.168.1.9"}, {"Forwarded": "for=x"}):
            assert client.get("/api/invitation", headers=headers).json() == {
                "addresses": [],
                "loopback_only": False,
            }


def test_a_host_who_started_without_lan_is_told_but_not_behind_a_proxy(adapters, client):
    assert client.get("/api/invitation").json() == {"addresses": [], "loopback_only": True}
    assert not client.get("/api/invitation", headers={"X-Forwarded-For": "203.0.113.7"}).json()[
        "loopback_only"
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp1251"])
def test_lan_prints_the_address_and_its_qr_code_on_any_console(adapters, monkeypatch, tmp_path, encoding):
    ports = []

    def only_welcome(server, on_ready):
        ports.append(server.settings.port)
        on_ready()
        server.close()

    monkeypatch.setattr(running.Server, "serve_until_stopped", only_welcome)
    monkeypatch.setattr(sys, "stdout", console := io.TextIOWrapper(io.BytesIO(), encoding, "replace"))
    assert cli.run(["--lan", "--no-browser", "--lang", "uk", "--database", str(tmp_path)]) == 0

    printed, url = console.buffer.getvalue().decode(encoding), f"http://192.168.1.23:{ports[0]}/"
    assert printed.index(url) < printed.index("10.8.0.2")
    lines = [line for line in printed.splitlines() if set(line) <= set(" ▀▄█#")]
    if encoding == "cp1251":
        drawn = [[letter == "#" for letter in line[::2]] for line in lines]
    else:
        drawn = [[letter in half for letter in line] for line in lines for half in ("▀█", "▄█")][:-1]
    assert drawn == [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
