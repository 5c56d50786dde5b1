from types import SimpleNamespace

import ifaddr
import pytest

from rinkside.web.address import Address


def adapters(monkeypatch, **addresses):
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


@pytest.mark.parametrize(
    ("host", "public_url", "url", "reach"),
    [
        ("127.0.0.1", None, None, "computer"),
        ("0.0.0.0", None, "http://10.0.0.7:8000", "network"),
        ("192.168.1.9", None, "http://192.168.1.9:8000", "network"),
        ("127.0.0.1", "HTTPS://Games.Example:443/", "https://games.example", "anyone"),
        ("127.0.0.1", "https://bücher.example", "https://xn--bcher-kva.example", "anyone"),
        ("0.0.0.0", "http://attic.local:8000", "http://attic.local:8000", "network"),
    ],
)
def test_an_invite_says_who_can_reach_it(monkeypatch, host, public_url, url, reach):
    adapters(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", wlan0="10.0.0.7", eth0=("fe80::1", 0, 2))
    address = Address.of(host, 8000, public_url)
    assert (address.url, address.reach) == (url, reach)


def test_a_computer_on_no_network_is_reached_by_itself_alone(monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1", eth0="169.254.3.4")
    assert Address.of("0.0.0.0", 8000, None).reach == "computer"


@pytest.mark.parametrize(
    "text", ["games.example", "ftp://games.example", "https://games.example/rinkside", "http://:x"]
)
def test_a_public_url_that_is_not_the_root_of_a_site_is_refused(text):
    with pytest.raises(ValueError, match="--public-url should be like"):
        Address.of("127.0.0.1", 8000, text)
