"""Reading one email: whose answer it is, whether a person wrote it, and what they said. No database."""

import re
from dataclasses import dataclass, field
from email.message import EmailMessage
from email.utils import getaddresses
from typing import Literal

from django.utils.translation import gettext as _

from notifications.channels.email.reading import markup, parts, photos, quotes, reports
from notifications.channels.email.reading.parts import header

LARGEST = 25 * 1024 * 1024
_TOKEN = r"([0-9a-f]{24})"
# A mail's own id, or the one that it carries in References in case that is rewritten.
_OUR_ID = rf"<(?:reply\.)?{_TOKEN}@"
_RECIPIENTS = ("To", "Cc", "Delivered-To", "X-Original-To", "Envelope-To")
# All that `headers_only` goes by.
HEADERS = (
    *_RECIPIENTS,
    *("From", "Subject", "Message-ID", "In-Reply-To", "References", "Content-Type", "Return-Path", "List-Id"),
    *("Precedence", "Auto-Submitted", "X-Autoreply", "X-Autorespond", "X-Failed-Recipients"),
    "X-Apple-Unsubscribe",
)
_REPLY_PREFIX = re.compile(r"\s*\w{1,6}\s?[:：]")
_AWAY = re.compile(
    r"(?:automatic reply|auto[- ]?(?:reply|response)|out of (?:the )?office|automatische antwort"
    r"|abwesenheitsnotiz|réponse automatique|respuesta automática|risposta automatica|resposta automática"
    r"|automatisch antwoord|fuera de (?:la )?oficina|자동 ?(?:회신|응답|답장)|부재 ?중)\b",
    re.IGNORECASE,
)
_OUTLOOK_REACTION = re.compile(
    r"\s*(?:\[\w+\]|\W+)\s.{1,80} (?:reacted to your message|(?:reaccionó|ha reaccionado) a [st]u mensaje"
    r"|메시지에 반응했습니다):"
)


class Unreadable(Exception):
    pass


@dataclass
class Mail:
    message_id: str
    sender: str
    tokens: list[str]
    """Every token that it carries, the most trustworthy first."""
    automatic: str = ""
    """Why no person can be taken to have written it."""
    from_mail_system: bool = False
    bounce: str = ""
    """The error code, if it reports that a mail of ours will never arrive."""
    unsubscribes: bool = False
    """It comes from an Unsubscribe button or link."""
    text: str = ""
    pictures: list[bytes] = field(default_factory=list)

    @property
    def kind(self) -> Literal["reply", "automatic", "bounce", "unsubscribe"]:
        if self.bounce:
            return "bounce"
        return "unsubscribe" if self.unsubscribes else "automatic" if self.automatic else "reply"


def read(raw: bytes, *, headers_only: bool = False) -> Mail:
    """Raises only `Unreadable`."""
    try:
        return _read(parts.parse(raw), raw, headers_only=headers_only)
    except Exception as error:  # the parsers have no one error for malformed input
        raise Unreadable(type(error).__name__) from error


def _read(message: EmailMessage, raw: bytes, *, headers_only: bool) -> Mail:
    # The last, since a decoded name may hold a comma.
    senders = getaddresses([header(message, "From")])
    sender = senders[-1][1].lower() if senders else ""
    subject = " ".join(header(message, "Subject").split())
    mail = Mail(
        header(message, "Message-ID"), sender, _tokens(message, subject), _automatic(message, subject)
    )
    if reports.is_report(message, automatic=bool(mail.automatic)):
        mail.from_mail_system, mail.automatic = True, _("It is a mail system's report.")
        if not headers_only:
            returned = re.findall(_OUR_ID, reports.all_text(message, raw).lower())
            mail.tokens = list(dict.fromkeys(returned[:20] + mail.tokens))
            mail.bounce = reports.bounce_code(message)
    elif _unsubscribes(message, subject):
        # These mails are marked as automatic, but a person pressed the button.
        mail.unsubscribes, mail.automatic = True, ""
    elif mail.automatic or headers_only:
        pass
    elif _is_reaction(message):
        mail.automatic = _("It is a reaction, not an answer.")
    else:
        mail.text = _typed(message) or _answer_in_subject(message, subject)
        mail.pictures = photos.sent(message)
    return mail


def _tokens(message: EmailMessage, subject: str) -> list[str]:
    recipients = " ".join(header(message, name) for name in _RECIPIENTS).lower()
    found = re.findall(rf"\+{_TOKEN}@", recipients)
    found += re.findall(_OUR_ID, header(message, "In-Reply-To").lower())
    found += reversed(re.findall(_OUR_ID, header(message, "References").lower()))
    found += re.findall(rf"\b{_TOKEN}\b", subject.lower())
    return list(dict.fromkeys(found))[:20]


def _automatic(message: EmailMessage, subject: str) -> str:
    precedence = header(message, "Precedence").lower()
    if "List-Id" in message or precedence in ("bulk", "list", "junk"):
        return _("It came from a mailing list.")
    if (
        header(message, "Auto-Submitted").partition(";")[0].strip().lower() not in ("", "no")
        or precedence == "auto_reply"
        or "X-Autoreply" in message
        or "X-Autorespond" in message
        or header(message, "Return-Path") == "<>"
        or _AWAY.match(subject)
    ):
        return _("It is an automatic reply.")
    return ""


def _unsubscribes(message: EmailMessage, subject: str) -> bool:
    if header(message, "X-Apple-Unsubscribe").lower() == "true":
        return True
    # Gmail takes the subject from our link, and writes its own words below.
    return _answer_in_subject(message, subject).lower() in ("stop", "unsubscribe")


def _is_reaction(message: EmailMessage) -> bool:
    # Gmail's way, and RFC 9078's.
    return any(
        "email-reaction" in part.get_content_type() or part.get_content_disposition() == "reaction"
        for part in parts.leaves(message)
    ) or bool(_OUTLOOK_REACTION.match(parts.body(message, "plain")[:200]))


def _typed(message: EmailMessage) -> str:
    plain = parts.body(message, "plain")
    is_blank = not plain.replace("\ufeff", "").replace("\ufffc", "").strip()
    return quotes.typed(markup.plain_text(parts.body(message, "html")) if is_blank else plain)


def _answer_in_subject(message: EmailMessage, subject: str) -> str:
    """A mailto link's answer. The subject of a reply is ours, and says nothing."""
    answer, tokens = re.subn(rf"\[?\b{_TOKEN}\b\]?", "", subject, flags=re.IGNORECASE)
    is_reply = "In-Reply-To" in message or "References" in message
    return "" if _REPLY_PREFIX.match(subject) or (is_reply and not tokens) else answer.strip()
