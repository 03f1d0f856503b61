"""Purging what a finished party no longer needs, after warning its host."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy

from notifications import config
from notifications.models import Incoming
from partyhost.conversation.outgoing.host_mail import mail_host
from partyhost.conversation.outgoing.readers import later
from partyhost.parties import notices, privacy
from partyhost.parties.hours import show_time
from partyhost.parties.models import Party


def parties_nearly_due(now: datetime) -> QuerySet[Party]:
    old = now - privacy.KEPT_AFTER_DELIVERY + privacy.NOTICE
    return privacy.unpurged_parties().filter(keep_details=False, finished_at__lte=old)


def forget_strangers(now: datetime) -> None:
    """Blank old incoming messages that belong to no party, since no party's purge reaches them."""
    old = Incoming.objects.filter(topic=None, received_at__lt=now - privacy.KEPT_AFTER_DELIVERY)
    old.exclude(body="").update(body="")


def purge_when_due(party: Party) -> None:
    due, now = privacy.purge_time(party), timezone.now()
    if due and party.purge_notice_at and due <= now:
        privacy.purge(party)
        spoken = (party.host_messages, party.remarks, party.santa_notes)
        for rows in (party.questions, party.checks, party.last_changes, *spoken):
            rows.all().delete()
    elif due and not party.purge_notice_at and due - now <= privacy.NOTICE + timedelta(minutes=1):
        _warn_host(party, due)


def _warn_host(party: Party, due: datetime) -> None:
    notice = gettext_lazy(
        "Addresses and message texts will be erased on %(when)s. To keep them, open the Privacy tab."
    )
    notices.post(party, lambda: notice % {"when": show_time(due, party.zone)})
    party.purge_notice_at = timezone.now()
    party.save(update_fields=["purge_notice_at"])
    body = later(lambda: f"{party.name}: {party.notice_words}\n{config.public_url()}".strip())
    mail_host(party, party.owner, party.name, body)
