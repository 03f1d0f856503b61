"""The operator's settings for texts and mail, read afresh at each use. A malformed one counts as unset."""

import math
import re
from dataclasses import dataclass, field
from email.utils import parseaddr
from functools import lru_cache
from urllib.parse import SplitResult, quote, unquote, urlsplit

import phonenumbers
from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from notifications.models import Channel

DEFAULT_DAILY_SEGMENTS = 3000
LOOPBACK = ("localhost", "127.0.0.1", "::1")
# The schemes are django-environ's, each with its usual port.
_SMTP_PORTS = {"smtp": 25, "smtps": 587, "smtp+tls": 587, "smtp+ssl": 465}
_IMAP_PORTS = {"imap": 143, "imaps": 993}
_ADDRESS = re.compile(r"[\w.+'=-]+@[A-Za-z0-9.-]+", re.ASCII)


@dataclass(frozen=True)
class TwilioAccount:
    sid: str
    token: str = field(repr=False)
    number: str
    service: str
    api_url: str


@dataclass(frozen=True)
class MailServer:
    scheme: str
    host: str
    port: int
    user: str
    password: str = field(repr=False)
    folder: str


def _get(name: str, default: str = "") -> str:
    return str(settings.ENVIRONMENT.get(name, default))


def _split(url: str) -> SplitResult | None:
    try:
        parts = urlsplit(url)
        return parts if parts.hostname and parts.port != 0 else None
    except ValueError:
        return None


def _web_address(url: str) -> str:
    parts = _split(url)
    usable = parts and parts.scheme in ("http", "https") and not re.search(r"[\s?#]", url)
    return url.rstrip("/") if usable else ""


def _number(name: str) -> float | None:
    try:
        value = float(_get(name))
    except ValueError:
        return None
    return value if math.isfinite(value) and value >= 0 else None


def _mail_server(name: str, ports: dict[str, int]) -> MailServer | None:
    parts = _split(_get(name))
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


def live(channel: str) -> bool:
    """Whether messages on this channel really leave."""
    if channel == Channel.SMS:
        return twilio_account() is not None
    return channel == Channel.PRACTICE or smtp_server() is not None


def public_url() -> str:
    return _web_address(_get("PARTYHOST_URL"))


def twilio_account() -> TwilioAccount | None:
    sid, token = _get("TWILIO_ACCOUNT_SID"), _get("TWILIO_AUTH_TOKEN")
    number, service = _from_number(), _get("TWILIO_MESSAGING_SERVICE_SID")
    api_url = _web_address(_get("TWILIO_API_URL", "https://api.twilio.com"))
    if sid and token and (number or service) and api_url:
        return TwilioAccount(sid, token, number, service, api_url)
    return None


def _from_number() -> str:
    number = re.sub(r"[\s().-]", "", _get("TWILIO_FROM_NUMBER"))
    return number if re.fullmatch(r"\+[0-9]{7,15}|[0-9]{5,6}", number) else ""


def uses_webhooks() -> bool:
    url, chosen = public_url(), _get("TWILIO_REPLIES").lower()
    if chosen in ("webhook", "poll"):
        return chosen == "webhook" and bool(url)
    return url.startswith("https:")


def segments_per_second() -> float:
    return max(_number("TWILIO_SEGMENTS_PER_SECOND") or 1, 0.001)


def daily_segments() -> int:
    chosen = _number("PARTYHOST_DAILY_SEGMENTS")
    return DEFAULT_DAILY_SEGMENTS if chosen is None else int(min(chosen, 2e9))


@lru_cache(maxsize=10_000)
def _country(number: str) -> str:
    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        return ""
    # A number newer than the library's tables counts for the main country of its calling code.
    main = phonenumbers.region_code_for_country_code(parsed.country_code or 0)
    return phonenumbers.region_code_for_number(parsed) or main


def sms_countries() -> list[str]:
    """The countries that may be texted: by default only the sender's own."""
    listed = re.findall(r"[^\s,;]+", _get("PARTYHOST_SMS_COUNTRIES").upper())
    return listed or [_country(_from_number()) or "US"]


def may_text(number: str) -> bool:
    return _country(number) in sms_countries()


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
    name, address = parseaddr(_get("DEFAULT_FROM_EMAIL"))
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
    """Settings that are malformed or half given, each with its remedy."""
    replies = _get("TWILIO_REPLIES").lower()
    forms = [
        ("PARTYHOST_URL", public_url(), _("a full address, such as https://party.example.com")),
        ("TWILIO_API_URL", _web_address(_get("TWILIO_API_URL")), _("an http or https address")),
        ("TWILIO_ACCOUNT_SID", _get("TWILIO_ACCOUNT_SID").startswith("AC"), _("the SID that starts with AC")),
        ("TWILIO_FROM_NUMBER", _from_number(), _("a number with its country code, such as +12025550100")),
        ("TWILIO_REPLIES", replies in ("webhook", "poll"), _("webhook or poll")),
        ("TWILIO_SEGMENTS_PER_SECOND", _number("TWILIO_SEGMENTS_PER_SECOND"), _("a number above 0")),
        ("PARTYHOST_DAILY_SEGMENTS", _number("PARTYHOST_DAILY_SEGMENTS") is not None, _("a whole number")),
        (
            "PARTYHOST_SMS_COUNTRIES",
            phonenumbers.SUPPORTED_REGIONS.issuperset(sms_countries()),
            _("two-letter country codes, such as US,CA,GB"),
        ),
        ("EMAIL_URL", smtp_server(), _("smtp+tls://user:password@host:587, with / ? # percent-encoded")),
        ("IMAP_URL", imap_server(), _("imaps://user:password@host (imap:// is for this machine only)")),
        (
            "DEFAULT_FROM_EMAIL",
            _ADDRESS.fullmatch(parseaddr(_get("DEFAULT_FROM_EMAIL"))[1]),
            _("an address, such as Party <party@example.com>"),
        ),
    ]
    found = [
        _("%(name)s cannot be used. Set it to %(form)s.") % {"name": name, "form": form}
        for name, usable, form in forms
        if _get(name) and not usable
    ]
    return found + _half_given()


def _half_given() -> list[str]:
    found = []
    twilio = {name: _get(name) for name in ("TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_FROM_NUMBER")}
    twilio["TWILIO_FROM_NUMBER"] += _get("TWILIO_MESSAGING_SERVICE_SID")
    if any(twilio.values()) and (missing := [name for name, value in twilio.items() if not value]):
        found.append(_("Twilio is half set up, so no texts are sent. Set %s.") % ", ".join(missing))
    if _get("TWILIO_REPLIES").lower() == "webhook" and not _get("PARTYHOST_URL"):
        found.append(_("Webhooks need a public address, so replies are polled. Set PARTYHOST_URL."))
    if smtp_server() and sender()[1] == "partyhost@localhost" and not _get("DEFAULT_FROM_EMAIL"):
        found.append(_("Mail has no sender's address. Set DEFAULT_FROM_EMAIL."))
    if _get("IMAP_URL") and not _get("EMAIL_URL"):
        found.append(_("Mail can be read but not sent. Set EMAIL_URL."))
    return found
