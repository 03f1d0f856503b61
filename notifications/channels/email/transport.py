from collections.abc import Callable

from django.utils.translation import gettext_lazy as _

from notifications.channels.email import checks, config, errors, mailer
from notifications.channels.transport import Poll, Transport
from notifications.checks import Finding
from notifications.config import public_url


class EmailTransport(Transport):
    """SMTP cannot say later whether it took a mail. One sent again keeps its Message-ID, so apps hide it."""

    key = source = config.CHANNEL
    address_kind = "email"
    name = _("Email")
    reached_by = _("By email")
    has_threads = has_html = True
    live_notice = _("Email is really sent.")
    unset_notice = _("Email is not set up, so none is sent.")
    senders = 4
    back_off = (5, 120)
    outage_errors = frozenset({"outage", *errors.OUTAGES})
    passing_errors = frozenset({"outage", "mail_busy"})
    doubtful_errors = frozenset({"mail_relay"})
    longest_transit = 10
    contact_errors = frozenset({"bad_mailbox"})
    urls = "notifications.channels.email.unsubscribe"

    send = staticmethod(mailer.send)
    explain = staticmethod(errors.explain)
    problems = staticmethod(config.problems)

    def is_live(self) -> bool:
        return config.smtp_server() is not None

    def why_unanswerable(self) -> str:
        if config.reads_mail() or public_url():
            return ""
        words = _(
            "Guests cannot answer by email: no mailbox is read, and mails carry no link. "
            "The operator can add either under Set-up. Until then, enter their answers yourself."
        )
        return str(words)

    def normalize(self, address: str) -> str:
        return address.lower()

    def polls(self) -> list[Poll]:
        mailbox = Poll("notifications.channels.email.mailbox.poll", every=20, while_awaited=2)
        return [mailbox] if config.reads_mail() else []

    def checks(self) -> dict[str, Callable[[], Finding]]:
        return {str(_("Outgoing mail")): checks.check_smtp, str(_("Incoming mail")): checks.check_imap}
