"""Sending mail by SMTP."""

import hashlib
import logging
import smtplib
from contextlib import suppress
from email import policy
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import format_datetime, make_msgid
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.mail.backends.smtp import EmailBackend
from django.utils import timezone
from django.utils.translation import gettext as _

from notifications.channels.email import config
from notifications.channels.results import Permanent, Receipt, SendError, Temporary
from notifications.config import LOOPBACK
from notifications.models import Outgoing

logger = logging.getLogger(__name__)

TIMEOUT = 10
# Seven-bit bodies suit every server.
_POLICY = policy.SMTP.clone(cte_type="7bit")
# Folding a long link or id turns it into encoded words, which mail apps do not read there.
_UNFOLDED = _POLICY.clone(max_line_length=998)


def send(message: Outgoing) -> Receipt:
    mail = _mail(message.contact.address, message.subject or _("A message about your party"), message.body)
    mail["Message-ID"] = message_id = f"<{message.token}@{_domain()}>"
    mail["Reply-To"] = config.reply_address(message.token)
    mail["Auto-Submitted"] = (
        "auto-replied" if message.priority == Outgoing.Priority.ANSWER else "auto-generated"
    )
    if message.topic:
        thread = hashlib.sha256(f"{message.topic.token}:{message.contact_id}".encode()).hexdigest()[:16]
        mail["In-Reply-To"] = mail["References"] = f"<thread.{thread}@{_domain()}>"
    way_out = config.unsubscribe_url(message.token)
    mail["List-Unsubscribe"] = f"<{way_out}>"
    if not way_out.startswith("mailto:"):
        mail["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    if message.html:
        mail.add_alternative(message.html, subtype="html")
    # Pictures join the HTML part, which must happen before the first attachment wraps it.
    for attachment in sorted(message.attachments, key=lambda attachment: not attachment.get("cid")):
        _attach(mail, attachment)
    _deliver(mail)
    return Receipt(message_id[:300])


def send_now(to: str, subject: str, body: str) -> None:
    """Send plain mail at once and store nothing, as a password reset needs. Raises `SendError`."""
    mail = _mail(to, subject, body)
    mail["Message-ID"] = make_msgid(domain=_domain())
    mail["Auto-Submitted"] = "auto-generated"
    _deliver(mail)


def _domain() -> str:
    return config.sender()[1].partition("@")[2]


def _one_line(text: str) -> str:
    # An encoded word would be decoded on its way into the header, and could hide a line break.
    printable = "".join(c if c >= " " and c != "\x7f" else " " for c in text.replace("=?", "= ?"))
    return " ".join(printable.split())


def _mail(to: str, subject: str, body: str) -> EmailMessage:
    mail = EmailMessage(_POLICY)
    name, address = config.sender()
    mail["From"] = Address(_one_line(name), *address.split("@"))
    try:
        box, _at, domain = to.rpartition("@")
        mail["To"] = Address(addr_spec=f"{box}@{domain.encode('idna').decode()}")
    except Exception:  # the parser has many kinds of error for what is not one address
        raise Permanent("bad_mailbox") from None
    mail["Subject"] = _one_line(subject)
    mail["Date"] = format_datetime(timezone.now())
    mail["X-Auto-Response-Suppress"] = "All"
    mail.set_content(body)
    return mail


def _attach(mail: EmailMessage, attachment: dict[str, Any]) -> None:
    if "text" in attachment:
        content = attachment["text"].encode()
    else:
        root = Path(settings.MEDIA_ROOT).resolve()
        path = (root / attachment["path"]).resolve()
        if not (path.is_relative_to(root) and path.is_file()):
            logger.warning("An attachment is not in the media folder, so its mail goes without it")
            return
        content = path.read_bytes()
    kind, *extras = (piece.strip() for piece in attachment["type"].split(";"))
    maintype, subtype = kind.split("/")
    params = dict(extra.split("=", 1) for extra in extras)
    if maintype == "text":
        params.setdefault("charset", "utf-8")
    details = {"maintype": maintype, "subtype": subtype, "filename": _one_line(attachment["name"])}
    html = mail.get_body(("related", "html"))
    if attachment.get("cid") and isinstance(html, EmailMessage):
        html.add_related(content, cid=f"<{attachment['cid']}>", disposition="inline", **details)
    else:
        mail.add_attachment(content, params=params, **details)


def connect() -> EmailBackend:
    """An open, signed-in connection. Raises `SendError`."""
    server = config.smtp_server()
    if server is None:
        raise Permanent("not_set_up")
    use_ssl = server.scheme == "smtp+ssl" or server.port == 465
    # A password never crosses the network in the clear.
    needs_tls = server.scheme != "smtp" or bool(server.password and server.host not in LOOPBACK)
    backend = EmailBackend(
        host=server.host,
        port=server.port,
        username=server.user,
        password=server.password,
        use_ssl=use_ssl,
        use_tls=needs_tls and not use_ssl,
        timeout=TIMEOUT,
    )
    try:
        backend.open()
    except (OSError, UnicodeError) as error:
        hang_up(backend)
        raise _refusal(error) from None
    return backend


def hang_up(backend: EmailBackend) -> None:
    with suppress(OSError):
        backend.close()


def _deliver(mail: EmailMessage) -> None:
    backend = connect()
    try:
        assert backend.connection
        backend.connection.sendmail(config.sender()[1], [str(mail["To"])], mail.as_bytes(policy=_UNFOLDED))
    except OSError as error:
        raise _refusal(error) from None
    finally:
        hang_up(backend)


def _refusal(error: Exception) -> SendError:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        code, words = next(iter(error.recipients.values()))
        if code < 500:
            return Temporary("busy")
        # 5.7 is the server's policy, such as a refusal to relay, and says nothing of the address.
        return Permanent("mail_refused" if b"5.7." in words or code in (530, 554) else "bad_mailbox")
    if isinstance(error, smtplib.SMTPResponseException) and error.smtp_code >= 500:
        return Permanent(
            "mail_login" if isinstance(error, smtplib.SMTPAuthenticationError) else "mail_refused"
        )
    if isinstance(error, UnicodeError):
        return Permanent("mail_login")
    if isinstance(error, smtplib.SMTPNotSupportedError):
        return Permanent("mail_refused")
    return Temporary("outage")
