"""This computer's addresses on the local network."""

import re
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL_ADAPTER = re.compile(r"^(br-|bridge|u?tun|tap|wg|zt|vm)|docker|veth|vir|vbox|vpn|tailscale", re.I)


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest Wi-Fi one first. Nothing is sent to find them."""
    found = []
    for adapter in ifaddr.get_adapters():
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                virtual = bool(_VIRTUAL_ADAPTER.search(adapter.nice_name))
                at_home = str(address).startswith("192.168.")
                found.append((virtual, not address.is_private, not at_home, str(address)))
    return [address for *_, address in sorted(found)]
