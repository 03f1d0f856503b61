import ifaddr
import pytest

from partyhost.running.addresses import lan_addresses
from partyhost.web.visitors import client_address


@pytest.mark.parametrize(
    ("proxies", "forwarded", "expected"),
    [
        (0, "198.51.100.7", "127.0.0.1"),
        (1, "198.51.100.7", "198.51.100.7"),
        (1, "203.0.113.9, 198.51.100.7", "198.51.100.7"),
        (2, "203.0.113.9, 198.51.100.7, 192.0.2.1", "198.51.100.7"),
        (2, "198.51.100.7", "127.0.0.1"),
        (1, "<junk>, 192.168.1.7", "192.168.1.7"),
        (1, "8.8.8.8, 192.168.1.7", "192.168.1.7"),
        (1, "", "127.0.0.1"),
        (1, "<junk>", "127.0.0.1"),
        (1, "198.51.100.7:4711", "198.51.100.7"),
        (1, "::ffff:198.51.100.7", "198.51.100.7"),
        (1, "[2001:db8:1:2:3:4:5:6]:4711", "2001:db8:1:2::"),
    ],
)
def test_visitor_is_read_from_the_right_by_the_proxy_count(rf, settings, proxies, forwarded, expected):
    settings.PROXIES = proxies
    assert client_address(rf.get("/", headers={"X-Forwarded-For": forwarded})) == expected


def test_wifi_address_comes_before_containers_and_vpns(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "utun3": "10.8.0.2", "en5": "169.254.3.3"}
    found |= {"virbr0": "192.168.122.1", "wlan0": "10.0.0.23"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    assert lan_addresses() == ["10.0.0.23", "192.168.122.1", "10.8.0.2", "172.17.0.1"]
