"""The operator's settings for mail, and the addresses that follow from them."""

import re
from dataclasses import dataclass, field
from email.utils import parseaddr
from urllib.parse import quote, unquote

from django.urls import reverse
from django.utils.translation import gettext as _

from notifications.config import LOOPBACK, malformed, public_url, setting, split_url

CHANNEL = "email"
# The schemes are django-environ's, each with its usual port.
_SMTP_PORTS = {"smtp": 25, "smtps": 587, "smtp+tls": 587, "smtp+ssl": 465}
_IMAP_PORTS = {"imap": 143, "imaps": 993}
_ADDRESS = re.compile(r"[\w.+'=-]+@[A-Za-z0-9.-]+", re.ASCII)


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
    if not parts or parts.scheme not in ports:
        return None
    return MailServer(
        parts.scheme,
        parts.hostname or "",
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
    return server.user if server and _ADDRESS.fullmatch(server.user) else ""


def sender() -> tuple[str, str]:
    """The name and address that mail comes from."""
    name, address = parseaddr(setting("DEFAULT_FROM_EMAIL"))
    if not _ADDRESS.fullmatch(address):
        address = _user_address(smtp_server()) or _user_address(imap_server()) or "partyhost@localhost"
    return name, address


def mailbox_address() -> str:
    return _user_address(imap_server()) or sender()[1]


def reply_address(token: str) -> str:
    box, domain = mailbox_address().split("@")
    return f"{box.partition('+')[0]}+{token}@{domain}"


def mailto(token: str, answer: str) -> str:
    """A link that drafts this answer. The subject repeats it, since some mail apps drop a link's body."""
    subject = quote(f"{answer} [{token}]", safe="")
    return f"mailto:{quote(reply_address(token), safe='@+')}?subject={subject}&body={quote(answer, safe='')}"


def unsubscribe_url(token: str) -> str:
    url = public_url()
    return url + reverse("unsubscribe", args=[token]) if url else mailto(token, "STOP")


def problems() -> list[str]:
    found = malformed(
        ("EMAIL_URL", smtp_server(), _("smtp+tls://user:password@host:587, with / ? # percent-encoded")),
        ("IMAP_URL", imap_server(), _("imaps://user:password@host (imap:// is for this machine only)")),
        (
            "DEFAULT_FROM_EMAIL",
            _ADDRESS.fullmatch(parseaddr(setting("DEFAULT_FROM_EMAIL"))[1]),
            _("an address, such as Party <party@example.com>"),
        ),
    )
    if smtp_server() and sender()[1] == "partyhost@localhost" and not setting("DEFAULT_FROM_EMAIL"):
        found.append(_("Mail has no sender's address. Set DEFAULT_FROM_EMAIL."))
    if setting("IMAP_URL") and not setting("EMAIL_URL"):
        found.append(_("Mail can be read but not sent. Set EMAIL_URL."))
    return found
