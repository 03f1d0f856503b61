"""Trying the operator's Twilio and mail settings against the real services. Nothing is sent."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from notifications import config
from notifications.channels.email import mailbox, mailer
from notifications.channels.results import SendError
from notifications.channels.twilio import api
from notifications.outgoing import errors


@dataclass(frozen=True)
class Finding:
    ok: bool | None
    """None when the service is not set up."""
    summary: str
    remedy: str = ""


def _unset(prefix: str, summary: str, remedy: str) -> Finding:
    problems = [problem for problem in config.problems() if prefix in problem]
    return Finding(False, summary, " ".join(problems)) if problems else Finding(None, summary, remedy)


def check_twilio() -> Finding:
    account = config.twilio_account()
    if account is None:
        return _unset(
            "TWILIO_",
            _("Twilio is not set up, so no real texts are sent."),
            _("Set TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and TWILIO_FROM_NUMBER."),
        )
    try:
        latest = list(api.listing(limit=1, **({"from_": account.number} if account.number else {})))
    except SendError as error:
        return Finding(False, _("Twilio's API could not be used."), errors.explain(error.error_code))
    # Twilio takes texts from an unregistered number, and only then do the carriers block them.
    if latest and api.error_code_for(latest[0].error_code) == "unregistered":
        return Finding(False, _("Carriers blocked the latest text."), errors.explain("unregistered"))
    if config.uses_webhooks():
        hook = config.public_url() + reverse("twilio-sms")
        return Finding(True, _("Twilio accepts the account. It must post incoming texts to %s.") % hook)
    return Finding(True, _("Twilio accepts the account. Replies are polled."))


def check_smtp() -> Finding:
    server = config.smtp_server()
    if server is None:
        return _unset("EMAIL_URL", _("No mail server is set, so no real email is sent."), _("Set EMAIL_URL."))
    try:
        mailer.hang_up(mailer.connect())
    except SendError as error:
        remedy = errors.explain(error.error_code)
        if error.error_code == "outage":
            remedy = _("Check EMAIL_URL's host and port: smtp+tls:// is for 587, and smtp+ssl:// for 465.")
        return Finding(False, _("Mail cannot be sent through %s.") % server.host, remedy)
    return Finding(True, _("%s accepts our connection.") % server.host)


def check_imap() -> Finding:
    server = config.imap_server()
    if server is None:
        return _unset(
            "IMAP_URL", _("No mailbox is set, so replies by email are not read."), _("Set IMAP_URL.")
        )
    try:
        mailbox.hang_up(mailbox.connect(server))
    except SendError as error:
        remedies = {
            "mail_login": _("Check IMAP_URL's user and password. Gmail needs an app password."),
            "mail_folder": _("IMAP_URL names a folder that the mailbox does not have. Correct or remove it."),
            "outage": _("Check IMAP_URL's host and port, and that the server's certificate is valid."),
        }
        return Finding(
            False, _("The mailbox at %s cannot be read.") % server.host, remedies[error.error_code]
        )
    return Finding(True, _("The mailbox at %s can be read.") % server.host)
