"""One incoming message while it is acted on, and the answer that is being built for it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct, structs

from notifications.channels.registry import TRANSPORTS
from notifications.channels.transport import Transport
from notifications.models import Contact, Incoming
from partyhost.conversation.host.needs_you import REPLY_KEY
from partyhost.conversation.models import Check, Question
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.roster import Roster
from partyhost.conversation.play import questions
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.reading import Said, Understood, unwrap
from partyhost.conversation.reading.santa.dictating import doubtful_ending
from partyhost.parties.models import Guest, Party

STILL_AWAKE = timedelta(minutes=15)


class Proposal(Struct, frozen=True):
    """What a check would do after an OK, and what to take up after a NO."""

    said: Said
    otherwise: Said | None = None
    wording: str = ""  # as it was asked, once it is stored


@dataclass
class Answer:
    """What we will say and do about all the parts of one message. It is sent as one message."""

    lines: list[str] = field(default_factory=list)
    checks: dict[Proposal, str] = field(default_factory=dict)  # each with its wording
    move: Understood | None = None
    move_is_checked: bool = False
    checks_move: bool = False  # one of its checks is on a move
    memo: memos.Memo | None = None
    guests: set[Guest] = field(default_factory=set)  # whom the parts that were acted on are for
    useful: bool = False  # it says more than that we could not use the message
    stands_alone: bool = False  # too long to go before the open question
    repeats_from: int | None = None  # the first option to show, if the question is repeated in any case
    leads_on: bool = False  # it ends with the next thing that they owe
    invites: list[Guest] = field(default_factory=list)  # it ends with their invitation
    for_host: bool = False
    asks_undo: bool = False  # what they want of the host is to take back a move
    beyond_undo: bool = False  # what it changed is taken back in another way
    is_silent: bool = False  # there is nobody left to answer
    host_reads: str = ""  # in place of the message, when that alone would tell the host nothing


@dataclass
class MessageContext:
    """One incoming message, whom it speaks for, and the ways to answer it. The party is locked."""

    message: Incoming
    contact: Contact
    party: Party
    roster: Roster
    guests: list[Guest]  # Those who use this contact, with its owner first.
    named: Guest | None  # The one whom the message, or one part of it, names.
    body: str  # The message without the party's name.
    text: str  # And without a guest's in front.
    question: Question | None
    names_party: bool  # The contact is in others too.
    answer: Answer = field(default_factory=Answer)
    is_host: bool = False  # The party is run from this contact.

    @property
    def is_from_host(self) -> bool:
        """From the host herself, and not from somebody who shares her phone."""
        return self.is_host and self.guest == self.guests[0]

    @property
    def guest(self) -> Guest:
        """The one who is named, else the one being asked, else the contact's owner."""
        asked = [guest for guest in self.guests if self.question and guest.pk == self.question.guest_id]
        return self.named or (asked or self.guests)[0]

    @property
    def transport(self) -> Transport:
        return TRANSPORTS[self.contact.channel]

    @property
    def meant(self) -> list[Guest]:
        """The one who is named, else everyone on the contact."""
        return [self.named] if self.named else self.guests

    @property
    def readers(self) -> list[Guest]:
        """Whom the answer is for, which on a shared contact need not be its owner."""
        meant = [guest for guest in self.guests if guest in self.answer.guests] or self.meant
        return sorted(meant, key=lambda guest: guest != self.guest)

    @property
    def awake(self) -> Contact | None:
        """The contact, unless the message is an old one that was only now fetched."""
        sent = self.message.provider_time or self.message.received_at
        return self.contact if timezone.now() - sent < STILL_AWAKE else None

    @property
    def turn(self) -> Question | None:
        """The question that they can answer just now."""
        is_theirs = self.question and self.question.guest_id == self.guest.pk
        return self.question if is_theirs and self.party.status == Party.Status.PLAYING else None

    @property
    def host_name(self) -> str:
        return self.party.host_name or _("your host")

    @cached_property
    def table(self) -> LoadedTable:
        """Only for a guest who has a seat."""
        assert self.guest.table_id
        return LoadedTable.at(self.party, self.guest.table_id, self.roster)

    @cached_property
    def last_questions(self) -> list[Question]:
        """Those last sent to the contact, in any party, newest first."""
        return list(questions.last_sent_to(self.contact.pk))

    @cached_property
    def words(self) -> str:
        return self.unwrapped(self.body)

    def whole(self, words: str) -> str:
        """Their last words, with any ending that was taken for a signature but may not be one."""
        names, is_last = [guest.name for guest in self.guests], self.words.endswith(words)
        return words + (doubtful_ending(self.text, words, names) if is_last else "")

    def unwrapped(self, text: str) -> str:
        """Without its greeting and signature."""
        return unwrap(text, self.guests[0].name, self._names_they_may_greet())

    def _names_they_may_greet(self) -> Iterator[str]:
        """Read only if they are needed, since most replies greet nobody."""
        yield from self.names_but(self.guests[:1])
        yield self.party.host_name

    def names_but(self, left_out: Iterable[Guest]) -> Iterator[str]:
        """The names of the party's other guests."""
        ids = {guest.pk for guest in left_out}
        yield from (name for pk, name in self.roster.names.items() if pk not in ids)

    @cached_property
    def hosts_words(self) -> str:
        """What the host has just written to them, if we have said nothing since."""
        sent = self.contact.outgoing.filter(topic=self.party.topic_id).order_by("-pk")
        key, body = sent.values_list("key", "body").first() or ("", "")
        return body if key == REPLY_KEY else ""

    def came_after(self, left_at: datetime | None, asking: Question | Check) -> bool:
        """Whether the message can be an answer to what left then, and did not cross with it."""
        if not left_at or self.message.received_at < left_at:
            return False
        # A polled reply is stamped by Twilio's clock, so it is compared only with Twilio's own stamp.
        stamp = self.message.provider_time
        asked = stamp and asking.message and asking.message.provider_time
        return not (stamp and asked and stamp < asked)

    def about(self, said: Said) -> "MessageContext":
        """The same message and answer, for the guest whom one of its parts names."""
        named = next((guest for guest in self.guests if guest.key == said.guest), None)
        return self if named == self.named else replace(self, named=named)

    def say(self, text: str, *, nonsense: bool = False) -> None:
        """Add a line. An answer with only `nonsense` lines comes under the stricter rate limit."""
        if text and text not in self.answer.lines:
            self.answer.lines.append(text)
        self.answer.useful |= not nonsense

    def say_replaced(self, old: str) -> None:
        if old:
            self.say(_("It replaces %(old)s. UNDO puts that back.") % {"old": old})

    def ask_again(self, why: str = "", *, nonsense: bool = True, start: int = 0) -> None:
        """Say why there was no move, and repeat the open question."""
        self.say(why, nonsense=nonsense)
        self.answer.repeats_from = start

    def lead_on(self) -> None:
        self.answer.leads_on = True

    def check(self, wording: str, said: Said, *, otherwise: Said | None = None) -> None:
        """Ask before doing it."""
        self.answer.checks[Proposal(structs.replace(said, in_own_words=False), otherwise)] = wording

    def tell_host(self, *, nonsense: bool = False) -> None:
        self.answer.for_host = True
        self.answer.useful |= not nonsense
