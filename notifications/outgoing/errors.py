"""Why a message did not arrive, in words for a host."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from notifications.models import Channel, Outgoing

# These hold for every message to the contact, and so are noted on it.
OF_THE_CONTACT = frozenset({"bad_number", "landline", "blocked", "bad_mailbox"})

_WORDS = {
    "stopped": gettext_lazy("They opted out. Only they can undo that, by sending START."),
    "no_consent": gettext_lazy(
        "They have not agreed to texts. Wait for them to answer the invitation, or record that they agreed."
    ),
    "over_budget": gettext_lazy("The party's text budget is used up. Raise it, or use email or their page."),
    "over_daily_budget": gettext_lazy(
        "Today's text budget is used up. It starts again at midnight UTC, "
        "or the operator can raise PARTYHOST_DAILY_SEGMENTS."
    ),
    "country": gettext_lazy(
        "Texts to that country are off. Use email, or have the operator add it to PARTYHOST_SMS_COUNTRIES."
    ),
    "not_set_up": gettext_lazy("This kind of message is not set up. The operator can do that under Set-up."),
    "bad_number": gettext_lazy("That number does not exist. Check it with them."),
    "landline": gettext_lazy("That number cannot take texts. Ask for a mobile number or an email address."),
    "blocked": gettext_lazy("Their phone or carrier blocks our texts. Use email or their page."),
    "unreachable": gettext_lazy("Their phone was off or out of range. Send it again, or use email."),
    "filtered": gettext_lazy("The carrier took it for spam. Remove any links, or use email."),
    "expired": gettext_lazy("It waited too long at Twilio. Send it again."),
    "too_long": gettext_lazy("It is too long to send. Shorten it."),
    "twilio_login": gettext_lazy(
        "Twilio refused the account. The operator should check its SID, its auth token and its balance."
    ),
    "twilio_sender": gettext_lazy(
        "Twilio cannot send from our number. The operator should check that the account owns it."
    ),
    "twilio_region": gettext_lazy(
        "Twilio may not text that country. The operator can allow it in Twilio's geo permissions."
    ),
    "twilio_trial": gettext_lazy("A Twilio trial cannot send this. The operator should upgrade the account."),
    "unregistered": gettext_lazy(
        "Carriers block our number until the operator registers it with Twilio. Use email or their page."
    ),
    "twilio_daily_cap": gettext_lazy("Twilio's own daily limit is reached. Use email or their page today."),
    "bad_mailbox": gettext_lazy("That email address does not exist. Check it with them."),
    "bounced": gettext_lazy("Their mail server refused it. Check the address, or use their page."),
    "mail_login": gettext_lazy(
        "The mail server refused our password. The operator should check EMAIL_URL; "
        "Gmail needs an app password."
    ),
    "mail_refused": gettext_lazy(
        "Our mail server would not send it. The operator should check EMAIL_URL and DEFAULT_FROM_EMAIL."
    ),
    "busy": gettext_lazy("The provider is too busy. If this lasts, the operator should send more slowly."),
    "outage": gettext_lazy("The provider could not be reached. Check this computer's connection."),
    "fault": gettext_lazy("Something went wrong on our side. The operator will find it in the log."),
}


def explain(code: str) -> str:
    """The cause and its remedy."""
    if not code or code in _WORDS:
        return str(_WORDS.get(code, ""))
    if code.startswith("twilio_"):
        words = _("Twilio reported error %s. Look it up in Twilio's console, or use email or their page.")
        return words % code.removeprefix("twilio_")
    return _("It could not be delivered (%s). Try another way to reach them.") % code


def delivery_words(message: Outgoing) -> str:
    match message.state:
        case Outgoing.State.FAILED:
            return _("Not delivered. %s") % explain(message.error_code)
        case Outgoing.State.DELIVERED if message.channel == Channel.PRACTICE:
            return _("Shown on the practice phone")
        case Outgoing.State.DELIVERED:
            return _("Delivered")
        case Outgoing.State.SENT:
            return _("Sent")
        case Outgoing.State.DROPPED:
            return _("No longer needed")
    if message.error_code:
        return _("Trying again. %s") % explain(message.error_code)
    return _("Sending") if message.state == Outgoing.State.SENDING else _("Waiting to be sent")
