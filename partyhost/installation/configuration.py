"""Turns the operator's settings into Django's and Celery's. No refusal repeats a password."""

import re
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

WEB_THREADS = 8
WORKER_CONNECTIONS = 16


def _split(name: str, url: str, schemes: tuple[str, ...], example: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        readable = (
            parts.scheme in schemes and parts.port != 0 and url.lower().startswith(f"{parts.scheme}://")
        )
    except ValueError:
        readable = False
    if not readable:
        raise ImproperlyConfigured(f"{name} cannot be read. It should look like {example}")
    return parts


def public_address(url: str) -> SplitResult | None:
    """PARTYHOST_URL as browsers send it in an Origin header."""
    if not url:
        return None
    example = "https://party.example.com"
    parts = _split("PARTYHOST_URL", url, ("http", "https"), example)
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ImproperlyConfigured(f"PARTYHOST_URL must end after the host and port, like {example}")
    if not re.fullmatch(r"([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d+)?", parts.netloc.lower()):
        raise ImproperlyConfigured(f"PARTYHOST_URL needs a plain ASCII host name, like {example}")
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return SplitResult(parts.scheme, parts.netloc.lower().removesuffix(usual_port), "", "", "")


def proxy_count(text: str) -> int:
    if not re.fullmatch(r"[0-9]", text):
        raise ImproperlyConfigured("PARTYHOST_PROXIES must be the number of proxies in front, from 0 to 9.")
    return int(text)


def database(url: str, data_dir: Path) -> dict[str, Any]:
    if not url:
        return embedded_database(data_dir / "partyhost.sqlite3")
    example = "postgres://user:password@host:5432/name (percent-encode any @ : / # ? in the password)"
    _split("DATABASE_URL", url, ("postgres", "postgresql"), example)
    config: dict[str, Any] = environ.Env.db_url_config(url)
    if not config["NAME"]:
        raise ImproperlyConfigured(f"DATABASE_URL names no database. It should look like {example}")
    _require_driver()
    options = {
        "connect_timeout": 5,
        # A server that vanishes without closing its connections is noticed in seconds, not hours.
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "tcp_user_timeout": 20_000,
        **config.get("OPTIONS", {}),
        "pool": {
            "min_size": 1,
            "max_size": WEB_THREADS + WORKER_CONNECTIONS + 6,
            "max_idle": 30,
            "timeout": 5,
            # Giving up early lets the next query try afresh, instead of after a wait that keeps doubling.
            "reconnect_timeout": 2,
        },
    }
    return {**config, "ENGINE": "partyhost.postgres", "CONN_MAX_AGE": 0, "OPTIONS": options}


def _require_driver() -> None:
    try:
        import_module("psycopg")
    except ImportError as error:
        raise ImproperlyConfigured(
            "DATABASE_URL needs PostgreSQL's client library, libpq, which partyhost cannot install on some "
            "computers, such as Windows on ARM. Install one that suits this Python and put it on PATH, or "
            "remove DATABASE_URL to use the embedded database."
        ) from error


def embedded_database(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "partyhost.sqlite",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Each connection has its own page cache, of 2 MB by default, and any other's write empties it.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-512",
        },
    }


def broker(url: str, key_prefix: str) -> dict[str, Any]:
    if url in ("", "memory://"):
        return {
            "broker_url": "memory://localhost",
            "broker_transport": "partyhost.running.memory_broker:Transport",
        }
    parts = _split("CELERY_BROKER_URL", url, ("redis", "rediss"), "redis://host:6379/0")
    if not re.fullmatch(r"/?[0-9]*", parts.path):
        raise ImproperlyConfigured(
            "CELERY_BROKER_URL must end in a database number, like redis://host:6379/0"
        )
    return {
        "broker_url": url,
        # Without this, Celery does not check the server's certificate.
        "broker_use_ssl": parts.scheme == "rediss" and {"ssl_cert_reqs": "required"},
        "broker_transport_options": {
            "global_keyprefix": key_prefix,
            "max_retries": 0,
            "socket_connect_timeout": 0.5,
            "socket_timeout": 1,
            "socket_keepalive": True,
        },
    }
