"""Every message of a party, sent or received, newest first."""

from dataclasses import dataclass
from datetime import datetime

from django.core.paginator import Paginator
from django.db.models import F, Q, QuerySet, Value
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from notifications.channels.registry import TRANSPORTS
from notifications.incoming import reasons
from notifications.models import Contact, Incoming, Outgoing
from notifications.outgoing import errors
from partyhost.conversation.host.by_message import sending
from partyhost.conversation.host.reach import HAS_ERROR, held_until, waits_for_morning
from partyhost.conversation.outgoing import memos, routing
from partyhost.conversation.play.sealing import Seals
from partyhost.parties import guests
from partyhost.parties.models import Party
from partyhost.web import access
from partyhost.web.console.actions import number_in

PAGE_SIZE = 40
SET_ASIDE = Q(state=Incoming.State.SET_ASIDE)


@dataclass(frozen=True)
class Entry:
    sent: bool
    names: list[str]
    channel: str
    at: datetime
    state: str
    tone: str
    body: str
    is_erased: bool = False


class Log:
    """Words a party's messages. With `hide`, what they say is left out."""

    def __init__(self, party: Party, hide: bool) -> None:
        self.party, self.hide, self.seals = party, hide, Seals(party)
        self.guests = {guest.pk: guest for guest in guests.of(party)}
        self.directory = routing.Directory(party, self.guests.values())
        self.users: dict[int | None, list[str]] = {}
        self.hosts: dict[int | None, list[str]] = {}
        for guest in self.guests.values():
            for contact in self.directory.contacts(guest):
                self.users.setdefault(contact.pk, []).append(guest.name)
        for row in party.host_contacts.in_force():
            if own := sending.contact_of(row):
                self.users.setdefault(own.pk, [party.host_name or _("Host")])
        hosts = {host.email for host in (party.owner, *party.cohosts.all()) if host and host.email}
        for pk in Contact.objects.filter(address__in=hosts).values_list("pk", flat=True):
            self.hosts[pk] = [_("a host")]

    def received(self, by_operator: bool) -> QuerySet[Incoming]:
        """With those set aside before their party was known. Only the operator sees strangers' ones."""
        senders = Q(contact__in=list(self.users)) | (Q(contact=None) if by_operator else Q())
        unplaced = Q(senders, SET_ASIDE, topic=None, received_at__gte=self.party.created_at)
        return Incoming.objects.filter(Q(topic=self.party.topic) | unplaced)

    def sent_entry(self, message: Outgoing) -> Entry:
        readers = [self.guests[pk] for pk in memos.of(message).guests if pk in self.guests]
        names = [guest.name for guest in readers] or self.users.get(message.contact_id, [])
        names = names or self.hosts.get(message.contact_id, [])
        state, body = errors.delivery_words(message), "" if self.hide else self.seals.words_of(message)
        if readers and waits_for_morning(message):
            state = held_until(message.not_before, readers[0])
        channel, tone = _channel_name(message), _tone(message)
        return Entry(True, names, channel, message.created_at, state, tone, body, not message.body)

    def received_entry(self, reply: Incoming) -> Entry:
        body = "" if self.hide or reply.topic_id != self.party.topic_id else self.seals.words_of(reply)
        names = self.users.get(reply.contact_id, [])
        return Entry(False, names, _channel_name(reply), reply.received_at, *_reply_state(reply), body)


@access.host_view
def message_log(request: HttpRequest, party: Party) -> HttpResponse:
    hide, since = access.hides_spoilers(request, party), access.secret_since(party)
    log = Log(party, hide)
    sent, received = party.topic.outgoing.all(), log.received(access.host_of(request).is_superuser)
    if only_problems := request.GET.get("show") == "problems":
        sent, received = sent.filter(HAS_ERROR), received.filter(SET_ASIDE)
    if only := log.guests.get(number_in(request.GET, "guest") or 0):
        theirs = Q(contact__in=log.directory.contacts(only))
        sent, received = sent.filter(theirs), received.filter(theirs)
    if since and hide:
        # Even a row without its words would show who was told again, or wrote a note.
        sent, received = sent.filter(created_at__lt=since), received.filter(received_at__lt=since)
    elif since and not only:
        log.hide = True  # Bodies are shown one guest at a time, so no page lists the draw.

    keys = sent.annotate(out=Value(True), at=F("created_at")).values_list("pk", "out", "at")
    keys = keys.union(received.annotate(out=Value(False), at=F("received_at")).values_list("pk", "out", "at"))
    page = Paginator(keys.order_by("-at", "-pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    sent = sent.filter(pk__in=[pk for pk, out, _at in page if out]).defer("html")
    received = received.filter(pk__in=[pk for pk, out, _at in page if not out])
    entries = [*map(log.sent_entry, sent), *map(log.received_entry, received)]
    context = {
        "party": party,
        "page": page,
        "entries": sorted(entries, key=lambda entry: entry.at, reverse=True),
        "only_problems": only_problems,
        "only": only,
        "is_cut_short": since and hide,
        "readable": sorted(log.guests.values(), key=str) if since and not hide else [],
    }
    return render(request, "web/console/messages.html", context)


def _channel_name(message: Outgoing | Incoming) -> str:
    return str(TRANSPORTS[message.channel].name)


def _tone(message: Outgoing) -> str:
    if message.state == Outgoing.State.FAILED:
        return "bad"
    if message.state in (Outgoing.State.SENT, Outgoing.State.DELIVERED):
        return "good"
    return "warn" if message.error_code and message.state != Outgoing.State.DROPPED else ""


def _reply_state(reply: Incoming) -> tuple[str, str]:
    if reply.state == Incoming.State.SET_ASIDE:
        return _("Set aside. %(reason)s") % {"reason": reasons.explain(reply.reason)}, "warn"
    return (_("Received") if reply.state == Incoming.State.HANDLED else _("Waiting to be read")), ""
