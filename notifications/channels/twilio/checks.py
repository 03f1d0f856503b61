"""Trying the operator's settings against Twilio. Nothing is sent."""

from django.urls import reverse
from django.utils.translation import gettext as _

from notifications.channels.results import COMMON_ERRORS, SendError
from notifications.channels.twilio import api, config, errors
from notifications.checks import Finding, unset
from notifications.config import public_url


def check_twilio() -> Finding:
    account = config.twilio_account()
    if account is None:
        return unset(
            config.problems(),
            _("Twilio is not set up, so no real texts are sent."),
            _("Set TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and TWILIO_FROM_NUMBER."),
        )
    try:
        latest = list(api.listing(limit=1, **({"from_": account.number} if account.number else {})))
    except SendError as error:
        remedy = errors.explain(error.error_code) or COMMON_ERRORS[error.error_code]
        return Finding(False, _("Twilio's API could not be used."), str(remedy))
    # Twilio takes texts from an unregistered number, and only then do the carriers block them.
    if latest and errors.error_code_for(latest[0].error_code) == "unregistered":
        return Finding(False, _("Carriers blocked the latest text."), errors.explain("unregistered"))
    if config.uses_webhooks():
        hook = public_url() + reverse("twilio-sms")
        return Finding(True, _("Twilio accepts the account. It must post incoming texts to %s.") % hook)
    return Finding(True, _("Twilio accepts the account. Replies are polled."))
