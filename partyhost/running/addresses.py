"""Network addresses: a visitor's, and this computer's on the local network."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import ifaddr
from django.conf import settings
from django.http import HttpRequest

_VIRTUAL_ADAPTER = re.compile(r"^(br-|bridge|u?tun|tap|wg|zt|vm)|docker|veth|vir|vbox|vpn|tailscale", re.I)


def client_address(request: HttpRequest) -> str:
    """Whom to hold to a rate limit. An IPv6 visitor is known by their /64, as they have all of it."""
    hops = [hop for hop in request.headers.get("X-Forwarded-For", "").split(",") if hop.strip()]
    # Each proxy appends the address that it saw. Anything further left is the visitor's own claim.
    forwarded = hops[-settings.PROXIES] if 0 < settings.PROXIES <= len(hops) else ""
    address = _read(forwarded) or _read(request.META.get("REMOTE_ADDR", "")) or IPv4Address(0)
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False).network_address)
    return str(address)


def _read(text: str) -> IPv4Address | IPv6Address | None:
    # Some proxies add the port.
    with_port = re.fullmatch(r"\[(.+)\](?::\d+)?|([\d.]+):\d+", text.strip())
    try:
        return ip_address((with_port[1] or with_port[2]) if with_port else text.strip())
    except ValueError:
        return None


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
