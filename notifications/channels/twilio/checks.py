"""Trying the operator's settings against Twilio. Nothing is sent, and nothing is changed."""

from dataclasses import replace

from django.utils.translation import gettext as _

from notifications.channels.results import COMMON_ERRORS, SendError
from notifications.channels.twilio import api, config, errors, reception, senders
from notifications.checks import Finding, unset

_SETTINGS = {"number": "TWILIO_FROM_NUMBER", "service": "TWILIO_MESSAGING_SERVICE_SID"}


def check_twilio() -> Finding:
    account = config.twilio_account()
    if account is None:
        return unset(
            config.problems(),
            _("Twilio is not set up, so no real texts are sent."),
            _("Set TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and TWILIO_FROM_NUMBER."),
        )
    try:
        latest = next(api.listing(1, sender=account.number), None)
    except SendError as error:
        return _refused(error.error_code)
    found = _check_sender(account)
    # Twilio takes texts from an unregistered number, and only then do the carriers block them.
    if found.ok is not False and latest and errors.error_code_for(latest.error_code) == "unregistered":
        return Finding(False, _("Carriers blocked the latest text."), errors.explain("unregistered"))
    return found


def _refused(error_code: str) -> Finding:
    if error_code == "twilio_login":
        summary = _("Twilio refused this account SID and auth token.")
        remedy = _("Copy both again from Twilio's console, and check that the account is active.")
        return Finding(False, summary, remedy, field="token", setting="TWILIO_AUTH_TOKEN")
    words = errors.explain(error_code) or COMMON_ERRORS[error_code]
    return Finding(False, _("Twilio's API could not be used."), str(words))


def _check_sender(account: config.TwilioAccount) -> Finding:
    try:
        hooks = senders.hooks(account)
    except senders.WrongSender as wrong:
        return Finding(False, wrong.summary, wrong.remedy, field=wrong.field, setting=_SETTINGS[wrong.field])
    except senders.NotTold:
        hooks = []
    if not hooks:
        summary = _("Twilio accepts the account, but told us of no number, so its webhook was not checked.")
        remedy = _("See in Twilio's console that the account owns the sender, and that its webhook is %s")
        return Finding(None, summary, remedy % reception.wanted_url(), unchecked=True)
    worst = min(map(reception.judge, hooks), key=lambda found: [False, None, True].index(found.ok))
    if worst.ok:
        return replace(worst, summary=f"{_('The account owns the number.')} {worst.summary}")
    return worst
