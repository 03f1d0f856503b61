"""Reading one email: whose answer it is, whether a person wrote it, and what they said. No database."""

import re
from dataclasses import dataclass, field
from email import message_from_bytes
from email.header import decode_header, make_header
from email.message import Message
from email.utils import parseaddr

from django.utils.translation import gettext as _

from notifications.channels.email import quotes

MOST_PICTURES = 10
_TOKEN = r"([0-9a-f]{24})"
_RECIPIENTS = ("To", "Cc", "Delivered-To", "X-Original-To", "Envelope-To")
_REPLY_PREFIX = re.compile(r"\s*\w{1,6}\s?[:：]")


class Unreadable(Exception):
    pass


@dataclass
class Mail:
    message_id: str
    sender: str
    subject: str
    tokens: list[str]
    """Every token that it carries, the most trustworthy first."""
    automatic: str = ""
    """Why no person can be taken to have written it."""
    from_mail_system: bool = False
    bounce: str = ""
    """The error code, if it reports that a mail of ours will never arrive."""
    text: str = ""
    pictures: list[bytes] = field(default_factory=list)


def read(raw: bytes, *, headers_only: bool = False) -> Mail:
    """Raises only `Unreadable`."""
    try:
        return _read(message_from_bytes(raw), raw, headers_only=headers_only)
    except Exception as error:  # the parsers have no one error for malformed input
        raise Unreadable(type(error).__name__) from error


def _read(message: Message, raw: bytes, *, headers_only: bool) -> Mail:
    sender = parseaddr(_header(message, "From"))[1].lower()
    subject = _subject(message)
    mail = Mail(_header(message, "Message-ID").strip(), sender, subject, _tokens(message, subject))
    mail.automatic = _automatic(message)
    daemon = sender.partition("@")[0] in ("mailer-daemon", "postmaster")
    if daemon or message.get_content_type() == "multipart/report":
        mail.from_mail_system, mail.automatic = True, _("It is a mail system's report.")
        report = raw.decode("latin-1").lower()
        mail.tokens = re.findall(rf"message-id:\s{{0,9}}<{_TOKEN}@", report)[:20] + mail.tokens
        if re.search(r"^(action: ?failed|x-failed-recipients:)", report, re.MULTILINE):
            mail.bounce = "bad_mailbox" if re.search(r"^status: ?5\.1\.[0-3]\b", report, re.M) else "bounced"
    elif mail.tokens and not mail.automatic and not headers_only:
        parts = _own_parts(message)
        mail.text = _typed(parts) or _answer_in_subject(message, subject)
        mail.pictures = _pictures(parts)
    return mail


def _header(message: Message, name: str) -> str:
    return " ".join(str(value) for value in message.get_all(name, []))[:5000]


def _subject(message: Message) -> str:
    try:
        return " ".join(str(make_header(decode_header(_header(message, "Subject")))).split())
    except (LookupError, UnicodeError):
        return _header(message, "Subject")


def _tokens(message: Message, subject: str) -> list[str]:
    recipients = " ".join(_header(message, name) for name in _RECIPIENTS).lower()
    found = re.findall(rf"\+{_TOKEN}@", recipients)
    found += re.findall(rf"<{_TOKEN}@", _header(message, "In-Reply-To").lower())
    found += reversed(re.findall(rf"<{_TOKEN}@", _header(message, "References").lower()))
    found += re.findall(rf"\b{_TOKEN}\b", subject.lower())
    return list(dict.fromkeys(found))[:20]


def _automatic(message: Message) -> str:
    precedence = _header(message, "Precedence").strip().lower()
    if "List-Id" in message or precedence in ("bulk", "list", "junk"):
        return _("It came from a mailing list.")
    if (
        _header(message, "Auto-Submitted").partition(";")[0].strip().lower() not in ("", "no")
        or precedence == "auto_reply"
        or "X-Autoreply" in message
        or "X-Autorespond" in message
        or _header(message, "Return-Path").strip() == "<>"
        or re.match(r"(automatic reply|auto[- ]?reply|out of (the )?office)\b", _subject(message), re.I)
    ):
        return _("It is an automatic reply.")
    return ""


def _own_parts(message: Message) -> list[Message]:
    """Its leaves, without those of a mail that is attached to it."""
    if message.get_content_maintype() != "multipart":
        return [message]
    if not message.is_multipart():
        raise ValueError("a multipart mail without parts")
    return [leaf for part in message.get_payload() if isinstance(part, Message) for leaf in _own_parts(part)]


def _content(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def _texts(parts: list[Message], content_type: str) -> str:
    texts = []
    for part in parts:
        if part.get_content_type() == content_type and part.get_content_disposition() != "attachment":
            try:
                texts.append(_content(part).decode(part.get_content_charset() or "utf-8"))
            except (LookupError, ValueError):
                texts.append(_content(part).decode(errors="replace"))
    return "\n".join(texts)


def _typed(parts: list[Message]) -> str:
    plain = _texts(parts, "text/plain").replace("\ufeff", "").replace("\ufffc", "")
    return quotes.from_plain(plain) if plain.strip() else quotes.from_html(_texts(parts, "text/html"))


def _answer_in_subject(message: Message, subject: str) -> str:
    """A mailto link's answer. The subject of a reply is ours, and says nothing."""
    if "In-Reply-To" in message or _REPLY_PREFIX.match(subject):
        return ""
    return re.sub(rf"\[?\b{_TOKEN}\b\]?", "", subject, flags=re.IGNORECASE).strip()


def _pictures(parts: list[Message]) -> list[bytes]:
    images = [part for part in parts if part.get_content_maintype() == "image"]
    # A picture that only the quotation or a signature shows is not one that the guest sent.
    quoted = quotes.pictures_in_quote(_texts(parts, "text/html")) if images else set()
    sent = [part for part in images if _header(part, "Content-ID").strip("<> ") not in quoted]
    return [content for part in sent[:MOST_PICTURES] if (content := _content(part))]
