"""Addresses that work on someone else's phone."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

from notifications import config


def absolute_url(request: HttpRequest, path: str) -> str:
    """By the public address, else the one on the local network, else the one that this request used."""
    site = config.public_url() or settings.LAN_URL
    return site.rstrip("/") + path if site else request.build_absolute_uri(path)


def reaches_others(url: str) -> bool:
    """False for an address that means this computer alone."""
    return urlsplit(url).hostname not in ("localhost", "127.0.0.1", "::1")
