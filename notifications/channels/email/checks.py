"""Trying the operator's settings against the mail servers. Nothing is sent."""

from django.utils.translation import gettext as _

from notifications.channels.email import config, errors, imap, mailer
from notifications.channels.results import SendError
from notifications.checks import Finding, unset


def _unset(name: str, summary: str, remedy: str) -> Finding:
    return unset([problem for problem in config.problems() if name in problem], summary, remedy)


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
        imap.hang_up(imap.connect(server))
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
