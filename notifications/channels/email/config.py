"""The operator's settings for mail, and the addresses that follow from them."""

import os
from dataclasses import dataclass, field
from email.utils import parseaddr
from urllib.parse import quote, unquote

from django.urls import reverse
from django.utils.translation import gettext as _

from notifications.channels.email import providers
from notifications.channels.email.addresses import ascii_address, ascii_domain
from notifications.checks import Finding
from notifications.config import LOOPBACK, public_url, setting, split_url

CHANNEL = "email"
# The schemes are django-environ's, each with its usual port.
_SMTP_PORTS = {"smtp": 25, "smtps": 587, "smtp+tls": 587, "smtp+ssl": 465}
_IMAP_PORTS = {"imap": 143, "imaps": 993}
_NO_SENDER = "partyhost@localhost"


@dataclass(frozen=True)
class MailServer:
    scheme: str
    host: str
    port: int
    user: str
    password: str = field(repr=False)
    folder: str


def _mail_server(name: str, ports: dict[str, int]) -> MailServer | None:
    parts = split_url(setting(name))
    host = ascii_domain(parts.hostname or "") if parts else ""
    if not parts or not host or parts.scheme not in ports:
        return None
    return MailServer(
        parts.scheme,
        host,
        parts.port or ports[parts.scheme],
        unquote(parts.username or ""),
        unquote(parts.password or ""),
        unquote(parts.path.strip("/")) or "INBOX",
    )


def smtp_server() -> MailServer | None:
    return _mail_server("EMAIL_URL", _SMTP_PORTS)


def imap_server() -> MailServer | None:
    server = _mail_server("IMAP_URL", _IMAP_PORTS)
    if server and server.user and (server.scheme == "imaps" or server.host in LOOPBACK):
        return server
    return None


def reads_mail() -> bool:
    return imap_server() is not None


def _user_address(server: MailServer | None) -> str:
    return ascii_address(server.user) if server else ""


def sender() -> tuple[str, str]:
    """The name and address that mail comes from."""
    name, address = parseaddr(setting("DEFAULT_FROM_EMAIL"))
    known = ascii_address(address) or _user_address(smtp_server()) or _user_address(imap_server())
    return name, known or _NO_SENDER


def mailbox_address() -> str:
    return _user_address(imap_server()) or sender()[1]


def reply_address(token: str) -> str:
    """As box+token@ only at providers known to deliver that, since elsewhere every reply would bounce."""
    address, server = mailbox_address(), imap_server()
    provider = providers.of_address(address) or (server and providers.at_host(server.host))
    if not (provider and provider.plus_addresses):
        return address
    box, domain = address.split("@")
    return f"{box.partition('+')[0]}+{token}@{domain}"


def mailto(token: str, answer: str) -> str:
    """A link that drafts this answer. The subject repeats it, since some mail apps drop a link's body."""
    subject = quote(f"{answer} [{token}]", safe="")
    return f"mailto:{quote(reply_address(token), safe='@+')}?subject={subject}&body={quote(answer, safe='')}"


def unsubscribe_url(token: str) -> str:
    """Empty without a public address."""
    url = public_url()
    return url and url + reverse("unsubscribe", args=[token])


def sending_fault() -> Finding | None:
    """What is wrong with the settings for sending, as far as shows without asking the server."""
    summary, typed = _("Mail cannot be sent."), setting("DEFAULT_FROM_EMAIL")
    if setting("EMAIL_URL") and not smtp_server():
        remedy = _(
            "The details of the server for sending email cannot be understood. Enter them again under Set-up."
        )
        return Finding(False, summary, remedy, field="host", setting="EMAIL_URL")
    if (typed and not ascii_address(parseaddr(typed)[1])) or (smtp_server() and sender()[1] == _NO_SENDER):
        remedy = _("Email needs an address to send from, such as party@example.com. Give one under Set-up.")
        return Finding(False, summary, remedy, field="sender", setting="DEFAULT_FROM_EMAIL")
    if imap_server() and not smtp_server():
        remedy = _("Replies can be read, but no email can be sent. Give a server for sending under Set-up.")
        return Finding(False, summary, remedy, field="host", setting="EMAIL_URL")
    return None


def reading_fault() -> Finding | None:
    if setting("IMAP_URL") and not imap_server():
        remedy = _(
            "The details of the mailbox for replies cannot be used: it needs a server, a user name "
            "and an encrypted connection. Enter them again under Set-up."
        )
        return Finding(False, _("Replies by email are not read."), remedy, field="host", setting="IMAP_URL")
    return None


def problems() -> list[str]:
    """A setting that is fixed in the environment cannot be mended on the form, so it is named."""
    faults = filter(None, [sending_fault(), reading_fault()])
    return [
        f"{fault.remedy} ({fault.setting})" if fault.setting in os.environ else fault.remedy
        for fault in faults
    ]
