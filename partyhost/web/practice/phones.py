"""A party's practice phones, and the conversation on each."""

from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from notifications.channels.registry import PRACTICE
from notifications.models import Contact, Outgoing
from notifications.segments import as_sent
from partyhost import languages
from partyhost.conversation.host.by_message import sending
from partyhost.conversation.incoming import checks
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.readers import for_host, for_reader
from partyhost.conversation.play.sealing import Seals
from partyhost.parties import guests
from partyhost.parties.models import Guest, HostContact, Party

MOST_BUBBLES = 20


@dataclass(frozen=True)
class Bubble:
    at: datetime
    key: str
    body: str
    from_guest: bool


@dataclass
class Phone:
    contact: Contact
    guests: list[Guest] = field(default_factory=list)
    question: Question | None = None
    bubbles: list[Bubble] = field(default_factory=list)
    receiving: bool = False
    host: HostContact | None = None  # when the party is run from it, or its code has been sent to it

    @property
    def name(self) -> str:
        names = ", ".join(guest.name for guest in self.guests)
        if not self.host:
            return names
        return _("%(names)s (host)") % {"names": names} if names else _("The host")

    @property
    def language(self) -> str:
        """The language of its messages, which its buttons must be in too."""
        with for_host(self.host) if self.host and not self.guests else for_reader(self.guests[0]):
            return languages.active().code

    @property
    def host_commands(self) -> list[str]:
        """The host's commands that are worth a button in the party's present state."""
        if not (self.host and self.host.proved):
            return []
        if checks.waiting_at(self.contact):
            return ["OK", "NO"]
        by_status = {
            Party.Status.PLANNING.value: ["INVITE", "BEGIN"],
            Party.Status.PLAYING.value: ["PAUSE", "SKIP", "UNDO"],
            Party.Status.PAUSED.value: ["RESUME", "UNDO"],
        }
        return ["WHO", *by_status.get(self.host.party.status, [])]

    def belongs_to(self, user_id: int | None) -> bool:
        if self.guests or not self.host:
            return any(guest.user_id == user_id for guest in self.guests)
        return (self.host.user_id or self.host.party.owner_id) == user_id

    @property
    def is_bot(self) -> bool:
        return bool(self.guests) and all(guest.autoplay == Guest.Autoplay.BOT for guest in self.guests)

    def read(self, seals: Seals) -> None:
        """Fills in the latest messages, oldest first."""
        messages = self.contact.outgoing.order_by("-pk").defer("html")
        arrived = messages.filter(first_tried_at__isnull=False).exclude(state=Outgoing.State.DROPPED)[
            :MOST_BUBBLES
        ]
        typed = self.contact.incoming.order_by("-pk")[:MOST_BUBBLES]
        bubbles = [
            Bubble(
                each.first_tried_at or each.created_at,
                f"out-{each.pk}",
                as_sent(seals.words_of(each), each.drops_accents),
                False,
            )
            for each in arrived
        ]
        bubbles += [Bubble(each.received_at, f"in-{each.pk}", seals.words_of(each), True) for each in typed]
        with_words = (bubble for bubble in bubbles if bubble.body)  # the others have been erased
        self.bubbles = sorted(with_words, key=lambda bubble: bubble.at)[-MOST_BUBBLES:]


def phones_of(party: Party) -> list[Phone]:
    """In seat order. A phone that has sent STOP is still here, so that it can send START."""
    listed = list(guests.of(party))
    directory = routing.Directory(party, listed)
    phones: dict[int, Phone] = {}
    for guest in listed:
        for contact in directory.contacts(guest):
            if contact.channel == PRACTICE.key:
                phones.setdefault(contact.pk, Phone(contact)).guests.append(guest)
    for row in party.host_contacts.all():
        if (own := sending.contact_of(row)) and own.channel == PRACTICE.key:
            phones.setdefault(own.pk, Phone(own)).host = row
    # Read before the messages themselves, so that the page refreshes again for one that leaves in between.
    due = party.topic.outgoing.filter(state=Outgoing.State.WAITING, not_before__lte=timezone.now())
    for contact_id in phones.keys() & set(due.values_list("contact", flat=True)):
        phones[contact_id].receiving = True
    if party.status == Party.Status.PLAYING:
        for question in Question.objects.open().filter(party=party, queued=False, contact__in=phones):
            phones[question.contact_id or 0].question = question
    return list(phones.values())


def front_first(party: Party, phones: list[Phone], chosen: str) -> list[Phone]:
    """The `chosen` contact, those being asked, whoever spoke last, and the rest. Bots keep to the back."""
    heard = party.topic.incoming.order_by().values_list("contact").annotate(Max("pk"))
    spoke: dict[int | None, int] = dict(heard)

    def rank(phone: Phone) -> tuple[bool, bool, bool, int]:
        is_asked = bool(phone.question) and not phone.is_bot
        last_word = 0 if phone.is_bot else spoke.get(phone.contact.pk, 0)
        return str(phone.contact.pk) != chosen, not is_asked, phone.is_bot, -last_word

    return sorted(phones, key=rank)
