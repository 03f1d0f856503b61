"""Writing a mail, and handing it to the server."""

import hashlib
import logging
from email import policy
from email.header import Header
from email.message import EmailMessage
from email.utils import format_datetime, formataddr, make_msgid
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils import timezone
from django.utils.encoding import iri_to_uri
from django.utils.translation import gettext as _

from notifications.channels.email import config, pool
from notifications.channels.email.addresses import ascii_address
from notifications.channels.results import Permanent, Receipt
from notifications.listener import listener
from notifications.models import Outgoing

logger = logging.getLogger(__name__)

# Seven-bit bodies suit every server. Headers that are set raw stay as they are: the library would fold
# a long link or id into encoded words, which mail apps do not read there.
_POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")
# RFC 2047's limit for a line with an encoded word.
_LONGEST_ENCODED_LINE = 76


def send(message: Outgoing) -> Receipt:
    proofread = listener().proofread
    subject = proofread(message.subject) or _("A message about your party")
    mail = _mail(message.contact.address, subject, proofread(message.body))
    message_id = f"<{message.token}@{_domain()}>"
    mail.set_raw("Message-ID", message_id)
    mail.set_raw("Reply-To", config.reply_address(message.token))
    mail["Auto-Submitted"] = (
        "auto-replied" if message.priority == Outgoing.Priority.ANSWER else "auto-generated"
    )
    # A reply repeats these, so it brings the token back even if our provider rewrites the Message-ID.
    references = [f"<reply.{message.token}@{_domain()}>"]
    if message.topic:
        thread = hashlib.sha256(f"{message.topic.token}:{message.contact_id}".encode()).hexdigest()[:16]
        references.insert(0, f"<thread.{thread}@{_domain()}>")
        mail.set_raw("In-Reply-To", references[0])
    mail.set_raw("References", "\n ".join(references))
    _offer_unsubscribing(mail, message.token)
    if message.html:
        mail.add_alternative(proofread(message.html), subtype="html")
    # Pictures join the HTML part, which must happen before the first attachment wraps it.
    for attachment in sorted(message.attachments, key=lambda attachment: not attachment.get("cid")):
        _attach(mail, attachment)
    _deliver(mail)
    return Receipt(message_id[:300])


def send_now(to: str, subject: str, body: str) -> None:
    """Send plain mail at once and store nothing, as a password reset needs. Raises `SendError`."""
    mail = _mail(to, subject, body)
    mail.set_raw("Message-ID", make_msgid(domain=_domain()))
    mail["Auto-Submitted"] = "auto-generated"
    _deliver(mail)


def _domain() -> str:
    return config.sender()[1].partition("@")[2]


def _one_line(text: str) -> str:
    # An encoded word would be decoded on its way into the header, and could hide a line break.
    printable = "".join(c if c >= " " and c != "\x7f" else " " for c in text.replace("=?", "= ?"))
    return " ".join(printable.split())


def _encoded(header: str, text: str) -> str:
    if text.isascii():
        return text
    return Header(text, "utf-8", _LONGEST_ENCODED_LINE, header_name=header).encode()


def _offer_unsubscribing(mail: EmailMessage, token: str) -> None:
    page = iri_to_uri(config.unsubscribe_url(token))
    # Apple Mail's button uses only a mailto link.
    ways = [page, config.mailto(token, "STOP") if config.reads_mail() or not page else ""]
    mail.set_raw("List-Unsubscribe", ",\n ".join(f"<{way}>" for way in ways if way))
    if page.startswith("https:"):  # RFC 8058
        mail["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"


def _mail(to: str, subject: str, body: str) -> EmailMessage:
    if not (recipient := ascii_address(to)):
        raise Permanent("bad_mailbox")
    mail = EmailMessage(_POLICY)
    name, address = config.sender()
    name = _one_line(name)
    sender = formataddr((name, address)) if name.isascii() else f"{_encoded('From', name)}\n <{address}>"
    mail.set_raw("From", sender)
    mail.set_raw("To", recipient)
    mail.set_raw("Subject", _encoded("Subject", _one_line(subject)))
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


def _deliver(mail: EmailMessage) -> None:
    pool.deliver(dict(mail.raw_items())["To"], mail.as_bytes())
