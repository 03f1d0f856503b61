"""What the clock does for a finished party: chasing late parcels, and purging when it is time."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from notifications import config, contacts
from notifications.models import Incoming, Outgoing
from notifications.outgoing import outbox
from partyhost.conversation.after import deliveries
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.parties import privacy, shipping
from partyhost.parties.hours import show_time
from partyhost.parties.models import Gift, Guest, Parcel, Party

BETWEEN_REMINDERS = timedelta(days=3)
MOST_REMINDERS = 3
DAYS_IN_THE_POST = timedelta(days=10)


def parties_to_look_at(now: datetime) -> QuerySet[Party]:
    finished = Party.objects.filter(status=Party.Status.FINISHED, purged_at=None, rehearsal=False)
    travelling = Parcel.objects.filter(received_at=None, reminders__lt=MOST_REMINDERS).values("party")
    old = finished.filter(
        keep_details=False, finished_at__lte=now - privacy.KEPT_AFTER_DELIVERY + privacy.NOTICE
    )
    return finished.filter(pk__in=travelling) | old


def follow_up(party: Party) -> None:
    if party.status == Party.Status.FINISHED:
        _chase_parcels(party)
        _purge_when_due(party)


def forget_strangers(now: datetime) -> None:
    """Texts that belong to no party are not kept either."""
    old = Incoming.objects.filter(topic=None, received_at__lt=now - privacy.KEPT_AFTER_DELIVERY)
    old.exclude(body="").update(body="")


def _chase_parcels(party: Party) -> None:
    now, plans = timezone.now(), deliveries.plans(party)
    texts: dict[Guest, list[str]] = {}
    chased = {}
    for gift in shipping.load_won_gifts(party):
        parcel = gift.parcel
        if not parcel or parcel.received_at or parcel.reminders >= MOST_REMINDERS:
            continue
        if parcel.reminded_at and now - parcel.reminded_at < BETWEEN_REMINDERS:
            continue
        if late := _who_is_late(party, gift, parcel, plans, now):
            texts.setdefault(late[0], [_("A reminder from %(party)s.") % {"party": party.name}]).append(
                late[1]
            )
            chased[parcel.pk] = parcel
    for parcel in chased.values():
        parcel.reminders, parcel.reminded_at = parcel.reminders + 1, now
        parcel.save()
    if texts:
        send_notices(party, {guest: " ".join(lines) for guest, lines in texts.items()}, quiet=True)


def _who_is_late(
    party: Party, gift: Gift, parcel: Parcel, plans: dict[Guest, list[str]], now: datetime
) -> tuple[Guest, str] | None:
    if not (gift.winner and party.finished_at and party.deliver_by):
        return None
    if parcel.sent_at:
        asking = _("Has %(gift)s arrived? If so, send GOT. If not, tell your host.")
        overdue = now - parcel.sent_at >= DAYS_IN_THE_POST
        return (gift.winner, asking % {"gift": deliveries.gift_words(gift)}) if overdue else None
    if not parcel.digital and not shipping.destination(gift):
        return (gift.winner, plans[gift.winner][0]) if now - party.finished_at >= BETWEEN_REMINDERS else None
    if gift.bringer and timezone.localdate(now, gift.bringer.zone) > party.deliver_by:
        return gift.bringer, plans[gift.bringer][-1]
    return None


def _purge_when_due(party: Party) -> None:
    due, now = privacy.purge_time(party), timezone.now()
    if due and party.purge_notice_at and due <= now:
        privacy.purge(party)
        Question.objects.filter(party=party).delete()
    elif due and not party.purge_notice_at and due - now <= privacy.NOTICE + timedelta(minutes=1):
        _warn_host(party, due)


def _warn_host(party: Party, due: datetime) -> None:
    notice = _("Addresses and message texts will be erased on %(when)s. To keep them, open the Privacy tab.")
    party.notice, party.purge_notice_at = notice % {"when": show_time(due, party.zone)}, timezone.now()
    party.save(update_fields=["notice", "purge_notice_at"])
    if party.owner and party.owner.email and config.live(routing.EMAIL):
        (contact,) = contacts.find([(routing.EMAIL, party.owner.email)]).values()
        body = f"{party.name}: {party.notice}\n{config.public_url()}".strip()
        outbox.enqueue([Outgoing(contact=contact, topic=party.topic, subject=party.name, body=body)])
