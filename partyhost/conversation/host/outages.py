"""Telling hosts that their guests are cut off."""

from datetime import timedelta

from django.utils.translation import gettext as _

from notifications.channels.registry import TRANSPORTS
from notifications.outages import Way
from notifications.outgoing import errors
from notifications.outgoing.budgets import OVER_BUDGET
from partyhost.conversation.host.by_message import sending
from partyhost.conversation.outgoing.host_mail import hosts_to_mail, mail_host
from partyhost.conversation.outgoing.readers import later
from partyhost.parties.models import Party
from partyhost.rate_limits import count

BETWEEN_MAILS = timedelta(hours=12)


def words(channel: str, way: str, error_code: str) -> str:
    if way == Way.IN:
        what = _("%(channel)s replies cannot be fetched.")
        then = _("Clocks are stopped for those guests, and their replies will be read later.")
    else:
        what = _("%(channel)s messages cannot be sent.")
        then = _("They go another way or wait, and nobody loses a turn.")
    return " ".join([what % {"channel": TRANSPORTS[channel].name}, then, errors.explain(error_code)])


def tell_hosts(party: Party, channel: str, way: str, error_code: str) -> None:
    """Tell the party's hosts of an outage, by any channel that still works. Their pages show it too."""
    if count(f"outage:{party.pk}:{channel}:{error_code}", BETWEEN_MAILS) > 1:
        return
    subject = later(lambda: _("%(party)s: some guests are cut off") % {"party": party.name})
    body = later(_with_outlook, channel, way, error_code)
    # A spent budget is told by `by_message/needs.py` instead, with the way to raise it.
    if error_code != OVER_BUDGET:
        # What stops replies often stops sending too, so that channel is used only as a last resort.
        sending.tell_hosts(party, body, skip=[channel], or_by_skipped=way == Way.IN)
    if way == Way.IN or TRANSPORTS[channel].address_kind != "email":
        for host in hosts_to_mail(party):
            mail_host(party, host, subject, body)


def _with_outlook(channel: str, way: str, error_code: str) -> str:
    return words(channel, way, error_code) + "\n\n" + _("Play goes on by itself once that is put right.")
