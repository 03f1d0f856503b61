"""The operator's settings for Twilio."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

import phonenumbers
from django.utils.translation import gettext as _

from notifications.config import malformed, public_url, quantity, setting, web_address

CHANNEL = "sms"
TWILIOS_URL = "https://api.twilio.com"
REPORTS_PATH = "/hooks/twilio/status/"
SECONDS_BETWEEN_THOROUGH_POLLS = 20
# Twilio does not say how far its list of messages can be behind. This many seconds are allowed for.
LISTING_LAG = 10


@dataclass(frozen=True)
class TwilioAccount:
    sid: str
    token: str = field(repr=False)
    number: str
    service: str
    api_url: str


def twilio_account() -> TwilioAccount | None:
    sid, token = setting("TWILIO_ACCOUNT_SID"), setting("TWILIO_AUTH_TOKEN")
    number, service = _from_number(), setting("TWILIO_MESSAGING_SERVICE_SID")
    api_url = web_address(setting("TWILIO_API_URL", TWILIOS_URL))
    if sid and token and (number or service) and api_url:
        return TwilioAccount(sid, token, number, service, api_url)
    return None


def _from_number() -> str:
    number = re.sub(r"[\s().-]", "", setting("TWILIO_FROM_NUMBER"))
    return number if re.fullmatch(r"\+[0-9]{7,15}|[0-9]{5,6}", number) else ""


def uses_webhooks() -> bool:
    url, chosen = public_url(), setting("TWILIO_REPLIES").lower()
    if chosen in ("webhook", "poll"):
        return chosen == "webhook" and bool(url)
    return url.startswith("https:")


def segments_per_second() -> float:
    return max(quantity("TWILIO_SEGMENTS_PER_SECOND") or 1, 0.001)


@lru_cache(maxsize=10_000)
def country_of(number: str) -> str:
    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        return ""
    # A number newer than the library's tables counts for the main country of its calling code.
    main = phonenumbers.region_code_for_country_code(parsed.country_code or 0)
    return phonenumbers.region_code_for_number(parsed) or main


def sms_countries() -> list[str]:
    """The countries that may be texted: by default only the sender's own."""
    listed = re.findall(r"[^\s,;]+", setting("PARTYHOST_SMS_COUNTRIES").upper())
    return listed or [country_of(_from_number()) or "US"]


def own_country() -> str:
    """A short code or a Messaging Service does not say, so it is taken for the first that may be texted."""
    return country_of(_from_number()) or sms_countries()[0]


def may_text(number: str) -> bool:
    return country_of(number) in sms_countries()


def problems() -> list[str]:
    replies = setting("TWILIO_REPLIES").lower()
    found = malformed(
        ("TWILIO_API_URL", web_address(setting("TWILIO_API_URL")), _("an http or https address")),
        (
            "TWILIO_ACCOUNT_SID",
            setting("TWILIO_ACCOUNT_SID").startswith("AC"),
            _("the SID that starts with AC"),
        ),
        ("TWILIO_FROM_NUMBER", _from_number(), _("a number with its country code, such as +12025550100")),
        ("TWILIO_REPLIES", replies in ("webhook", "poll"), _("webhook or poll")),
        ("TWILIO_SEGMENTS_PER_SECOND", quantity("TWILIO_SEGMENTS_PER_SECOND"), _("a number above 0")),
        (
            "PARTYHOST_SMS_COUNTRIES",
            phonenumbers.SUPPORTED_REGIONS.issuperset(sms_countries()),
            _("two-letter country codes, such as US,CA,GB"),
        ),
    )
    twilio = {
        name: setting(name) for name in ("TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_FROM_NUMBER")
    }
    twilio["TWILIO_FROM_NUMBER"] += setting("TWILIO_MESSAGING_SERVICE_SID")
    if any(twilio.values()) and (missing := [name for name, value in twilio.items() if not value]):
        found.append(_("Twilio is half set up, so no texts are sent. Set %s.") % ", ".join(missing))
    if setting("TWILIO_REPLIES").lower() == "webhook" and not setting("PARTYHOST_URL"):
        found.append(_("Webhooks need a public address, so replies are polled. Set PARTYHOST_URL."))
    return found
