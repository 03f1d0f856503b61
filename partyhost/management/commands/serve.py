from argparse import ArgumentParser
from socket import socket
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.utils.translation import gettext as _

from partyhost.installation import database
from partyhost.installation.doctor import https_remedy, sending_notices
from partyhost.running import web
from partyhost.running.addresses import lan_addresses
from partyhost.running.command import LongRunningCommand
from partyhost.running.worker import working


class Command(LongRunningCommand):
    help = "Runs everything in one process: the pages, the messages and the deadlines."

    def add_arguments(self, parser: ArgumentParser) -> None:
        web.add_address_arguments(parser)
        parser.add_argument("--lan", action="store_true", help="Let phones on the same Wi-Fi in.")

    def run(self, **options: Any) -> None:
        host = options["host"] or (web.EVERY_ADDRESS if options["lan"] else "127.0.0.1")
        with web.listen(host, options["port"]) as listener:
            local_url = web.allow(host, listener)
            if options["lan"]:
                settings.LAN_URL = _open_to_lan(host, listener)
            database.migrate()
            url = settings.PUBLIC_URL or local_url
            lines = [_("partyhost is running at %s") % url, *web.https_notice(local_url)]
            lines += [*self.welcome(url), _("Press Ctrl-C to stop.")]
            with working():
                web.Server(when_ready=lambda: self.announce(lines)).serve_on(listener)

    def welcome(self, url: str) -> list[str]:
        lines = [_("Your data is in %s") % settings.DATA_DIR]
        if settings.LAN_URL:
            lines.append(_("Phones on the same Wi-Fi can open %s") % settings.LAN_URL)
        return lines + sending_notices() + web.first_host_notice(url)

    def announce(self, lines: list[str]) -> None:
        self.say(*lines)


def _open_to_lan(host: str, listener: socket) -> str:
    if settings.SECURE_SSL_REDIRECT:
        refusal = _("--lan serves plain http, but PARTYHOST_URL is https. Use one or the other.")
        raise CommandError(f"{refusal} {https_remedy()}")
    addresses = lan_addresses() if host == web.EVERY_ADDRESS else [host]
    if not addresses:
        raise CommandError(_("This computer is on no network. Join the Wi-Fi, or leave out --lan."))
    urls = [web.allow(address, listener) for address in addresses]
    return urls[0]
