"""Keeps the test process from looking up or reaching any other computer."""

import sys
from ipaddress import ip_address

import pytest

refused = []


def is_local(host):
    name = host.decode() if isinstance(host, bytes) else host
    try:
        address = ip_address(name)
    except ValueError:
        return name in (None, "", "localhost")
    return address.is_loopback or address.is_unspecified


def refuse_other_hosts(event, arguments):
    if event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if not is_local(host):
        refused.append(host)
        raise PermissionError(f"Tests may reach only loopback, not {host}.")


def pytest_configure():
    sys.addaudithook(refuse_other_hosts)


@pytest.fixture(autouse=True)
def _loopback_only():
    """Fails the test even when the code under it shrugs the refusal off as a network fault."""
    yield
    hosts = refused.copy()
    refused.clear()
    assert not hosts, f"The test tried to reach {hosts}."
