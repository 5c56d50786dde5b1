"""Where players find this server, and the names that it answers to."""

import ipaddress
import socket
from dataclasses import dataclass
from typing import Literal, Self
from urllib.parse import urlsplit

import ifaddr

Reach = Literal["computer", "network", "anyone"]

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "hyper-v", "tun", "utun")
_DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Address:
    url: str | None = None  # for other devices, if any can reach it
    reach: Reach = "computer"
    names: frozenset[str] = frozenset()  # besides loopback's

    @classmethod
    def of(cls, host: str, port: int, public_url: str | None) -> Self:
        """The address of a server that listens on `host`."""
        names: set[str] = set()
        url = None
        if not is_loopback(host):
            machine = socket.gethostname().lower()
            names = {host.lower(), machine, f"{machine.partition('.')[0]}.local"}
            own = network_address() if is_every_address(host) else host
            url = own and http_url(own, port)
        if public_url:
            url = origin_of(public_url)
        if not url:
            return cls(names=frozenset(names))
        name = urlsplit(url).hostname or ""
        return cls(url, _reach(name), frozenset({name, *names}))

    def answers_to(self, host_header: str) -> bool:
        """A stranger's page can point its own name at this server, and then read it. It cannot do so with a number."""
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
        except ValueError:
            return False
        return name in self.names or is_loopback(name) or _number(name) is not None


def origin_of(public_url: str) -> str:
    """An address as a browser would name it in an Origin header."""
    try:
        parts = urlsplit(public_url.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        if parts.scheme in _DEFAULT_PORTS and name and not (parts.path.strip("/") or parts.query or parts.username):
            return http_url(name, port, parts.scheme)
    except ValueError:
        pass
    raise ValueError(f"--public-url should be like https://games.example.org, with no path. It is {public_url!r}.")


def http_url(host: str, port: int | None, scheme: str = "http") -> str:
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}" if port in (None, _DEFAULT_PORTS[scheme]) else f"{scheme}://{name}:{port}"


def is_loopback(host: str) -> bool:
    number = _number(host)
    return number.is_loopback if number else host == "localhost" or host.endswith(".localhost")


def is_every_address(host: str) -> bool:
    number = _number(host)
    return number is not None and number.is_unspecified


def network_address() -> str | None:
    """This computer's likeliest address on a home network."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        for each in adapter.ips:
            number = _number(each.ip) if isinstance(each.ip, str) else None
            if number and not (number.is_loopback or number.is_link_local):
                found.append((virtual, not str(number).startswith("192.168."), not number.is_private, str(number)))
    return min(found)[-1] if found else None


def _reach(name: str) -> Reach:
    if is_loopback(name):
        return "computer"
    if number := _number(name):
        return "anyone" if number.is_global else "network"
    return "network" if "." not in name or name.endswith((".local", ".lan", ".home.arpa", ".internal")) else "anyone"


def _number(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
