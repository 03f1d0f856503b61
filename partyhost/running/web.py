"""The web server."""

import errno
import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from django.conf import settings
from django.core.management import CommandError
from django.db import connections
from django.urls import reverse
from django.utils.translation import gettext as _

from partyhost.installation.database import limit_idle_transactions
from partyhost.installation.doctor import https_remedy
from partyhost.web.accounts.host_links import first_host_path
from partyhost.web.live import close_streams
from partyhost.web.plain_http import WAY_BACK

if sys.platform != "win32":
    import resource

EVERY_ADDRESS = "0.0.0.0"
OPEN_FILES = 10_000


def add_address_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", help="The address to listen on. Default: 127.0.0.1.")
    parser.add_argument("--port", type=_port, default=8000, help="The port to listen on. Default: 8000.")


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError(_("a port is a number up to 65535"))
    return int(text)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            text = _(
                "Port %(port)d is in use, perhaps by another partyhost. Stop that, or choose with --port."
            )
        else:
            text = _("Cannot listen on %(host)s, port %(port)d: %(error)s")
        raise CommandError(text % {"host": host, "port": port, "error": error}) from error
    # Connections inherit this. Without it, a response's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def allow(host: str, listener: socket.socket) -> str:
    """Accepts requests that are addressed to `host`, and gives the URL that they would use."""
    name = {EVERY_ADDRESS: "127.0.0.1", "::": "::1"}.get(host, host)
    name = f"[{name}]" if ":" in name else name
    settings.ALLOWED_HOSTS.append(name)
    return f"http://{name}:{listener.getsockname()[1]}"


def https_notice(local_url: str) -> list[str]:
    remedy = https_remedy()
    return [remedy, _("On this computer, Set-up also opens at %s") % (local_url + WAY_BACK)] if remedy else []


def first_host_notice(url: str) -> list[str]:
    path = first_host_path()
    return (
        ["", _("Open this link to create the first host. It works once:"), f"  {url}{path}", ""]
        if path
        else []
    )


class Server(uvicorn.Server):
    def __init__(self, when_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            "partyhost.asgi:application",
            lifespan="off",
            ws="none",
            log_config=None,
            # A path may hold the secret of a personal link, so none is logged.
            access_log=False,
            # Django reads the X-Forwarded headers itself, going by PARTYHOST_PROXIES.
            proxy_headers=False,
            server_header=False,
            # Longer than proxies keep an idle connection, so that they never send on one as it closes.
            timeout_keep_alive=130,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self.when_ready = when_ready

    def serve_on(self, listener: socket.socket) -> None:
        reverse("healthz")  # Imports every view, so that the first visitor does not wait for that.
        limit_idle_transactions()
        connections.close_all()
        _allow_open_files()
        self.run([listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.when_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        close_streams()
        await super().shutdown(sockets)


def _allow_open_files() -> None:
    """Each live page holds a connection, and a process may start with as few as 256."""
    if sys.platform != "win32":
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
