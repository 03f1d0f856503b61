"""Finds, once a second, whatever the broker lost or a dead worker left. It never waits on the network."""

from django.db.models import Q
from django.utils import timezone

from notifications import background, claims, config, inbox, leases, polling
from notifications.channels import twilio
from notifications.models import Outgoing
from notifications.senders import SENDERS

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
        twilio.messages(account)
