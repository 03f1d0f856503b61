"""Finds, once a second, whatever the broker lost or a dead worker left. It never waits on the network."""

from django.db.models import Q
from django.utils import timezone

from notifications import background, config, leases
from notifications.channels.twilio import api
from notifications.incoming import inbox, polling
from notifications.models import Outgoing
from notifications.outgoing import claims
from notifications.outgoing.senders import SENDERS

_LEASE_SECONDS = 3


def sweep() -> None:
    claims.renew()
    if not leases.hold("sweep", _LEASE_SECONDS):
        return
    now = timezone.now()
    due = Outgoing.objects.filter(
        Q(state=Outgoing.State.WAITING, not_before__lte=now)
        | Q(state=Outgoing.State.SENDING, claimed_until__lte=now)
    )
    for channel, state in due.values_list("channel", "state").distinct():
        if state == Outgoing.State.WAITING:
            SENDERS[channel].start()
        else:
            SENDERS[channel].start_look_ups()
    if inbox.due():
        background.start("retrying the inbox", inbox.retry_due)
    polling.start_due()


def warm_up() -> None:
    """Load Twilio's library, which takes most of a second, before the first text needs it."""
    if account := config.twilio_account():
        api.messages(account)
