"""A caller's address, and this computer's own, which are read from its adapters: no host is contacted."""

import re
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address, ip_network

import ifaddr
from starlette.types import Scope

from ulov.server.settings import Settings

ANYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
"""The hosts that mean every adapter, each with its loopback."""

_VPN = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|ipsec)|tailscale|zerotier|wireguard|vpn|nordlynx|hamachi|tunnel", re.IGNORECASE
)
_VIRTUAL = re.compile(
    r"^(br-|veth|virbr|vmnet|vboxnet|lx[cd]|cni|flannel|podman|bridge|awdl|llw)"
    rf"|docker|virtual|vmware|hyper-v|wsl|bluetooth|{_VPN.pattern}",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d{1,5})?")
_PROXY_HEADERS = {b"forwarded", b"x-forwarded-for", b"x-forwarded-host", b"x-real-ip"}


def address_of(scope: Scope) -> str:
    return household(scope["client"][0]) if scope.get("client") else ""


@lru_cache(maxsize=1024)
def household(host: str) -> str:
    """The name under which an address is counted. One home owns a whole IPv6 /64."""
    try:
        address = ip_address(host)
    except ValueError:
        return host[:64]
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host


def is_local(scope: Scope) -> bool:
    """Whether a request comes from a browser on this very computer, and through no proxy."""
    headers = dict(scope["headers"])
    return (
        bool(scope.get("client"))
        and is_loopback(scope["client"][0])
        and is_loopback(name_in(headers.get(b"host", b"").decode("latin-1")))
        and _PROXY_HEADERS.isdisjoint(headers)
    )


@lru_cache(maxsize=256)
def name_in(authority: str) -> str:
    """A host's name or address without its port, or nothing if it is not well formed."""
    match = _AUTHORITY.fullmatch(authority.strip().lower())
    return (match[1] or match[2]).removesuffix(".") if match else ""


def invitation_urls(settings: Settings) -> list[str]:
    if not settings.lan or is_loopback(settings.host):
        return []
    hosts = home_addresses() if settings.host in ANYWHERE else [settings.host]
    return [url_of(host, settings.port, settings.base_path) for host in hosts]


def home_addresses() -> list[str]:
    """The one that a phone on the same Wi-Fi is likeliest to reach comes first."""
    ranked = sorted((_rank(*each), str(each[1])) for each in _connections())
    return list(dict.fromkeys(address for _, address in ranked))


def has_vpn() -> bool:
    return any(_VPN.search(adapter) for adapter, _, _ in _connections())


def _connections() -> list[tuple[str, IPv4Address, int]]:
    """Each adapter that is on a network, with its address and prefix."""
    return [
        (adapter.nice_name, address, ip.network_prefix)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        for address in [IPv4Address(ip.ip)]
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]


@lru_cache(maxsize=256)
def is_loopback(name: str) -> bool:
    try:
        address = ip_address(name)
    except ValueError:
        return name == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def url_of(host: str, port: int, base_path: str = "") -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{base_path}/"


def _rank(adapter: str, address: IPv4Address, prefix: int) -> tuple[bool, bool, bool, int]:
    network = next((place for place, net in enumerate(_HOME_NETWORKS) if address in net), len(_HOME_NETWORKS))
    has_no_neighbours = prefix >= 31
    is_virtual = bool(_VIRTUAL.search(adapter)) or has_no_neighbours
    return is_virtual, network == len(_HOME_NETWORKS), not _WIRELESS.search(adapter), network
