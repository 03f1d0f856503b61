from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from notifications.channels.registry import TRANSPORTS
from notifications.channels.transport import Transport
from notifications.models import Contact, Incoming, Outgoing
from notifications.outgoing import outbox
from partyhost.conversation.incoming import rate_limits
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import memos, routing
from partyhost.conversation.outgoing.composing import draft, pieces
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.play.asking import tell
from partyhost.conversation.wording.text import defuse
from partyhost.parties.models import Guest, Party

STILL_AWAKE = timedelta(minutes=15)


@dataclass
class MessageContext:
    """One incoming message, whom it speaks for, and the ways to answer it. The party is locked."""

    message: Incoming
    contact: Contact
    party: Party
    everyone: list[Guest]
    guests: list[Guest]  # Those who use this contact.
    named: Guest | None  # The one whose name led the message.
    text: str  # The message without that name.
    question: Question | None

    @property
    def guest(self) -> Guest:
        """The one who is named, else the one being asked, else the contact's owner."""
        asked = [guest for guest in self.guests if self.question and guest.pk == self.question.guest_id]
        owners = [guest for guest in self.guests if guest.spoken_for_by == guest]
        return self.named or (asked or owners or self.guests)[0]

    @property
    def transport(self) -> Transport:
        return TRANSPORTS[self.contact.channel]

    @property
    def meant(self) -> list[Guest]:
        """The one who is named, else everyone on the contact."""
        return [self.named] if self.named else self.guests

    @property
    def awake(self) -> Contact | None:
        """The contact, unless the message is an old one that was only now fetched."""
        sent = self.message.provider_time or self.message.received_at
        return self.contact if timezone.now() - sent < STILL_AWAKE else None

    def say(self, text: str, *, nonsense: bool = False, memo: memos.Memo | None = None) -> None:
        """Answer at once, whatever the hour, unless this contact has had its ration."""
        if not rate_limits.allow(self.contact, nonsense=nonsense):
            return
        if routing.playing_elsewhere(self.party, [self.contact]):
            text = f"({self.party.name})\n{text}"
        readers, priority = [self.guest], Outgoing.Priority.ANSWER
        outbox.enqueue(
            [
                draft(
                    self.party,
                    self.contact,
                    readers,
                    body,
                    memo or memos.AnswerMemo(),
                    quiet=False if self.awake else None,
                    priority=priority,
                )
                for body in pieces(self.contact, defuse(text))
            ]
        )

    def ask_again(self, why: str, *, nonsense: bool = True, start: int = 0) -> None:
        """Say why there was no move, and repeat the open question."""
        assert self.question
        if rate_limits.allow(self.contact, nonsense=nonsense):
            asked = next(guest for guest in self.guests if guest.pk == self.question.guest_id)
            note = Note(asked, why, question=self.question, passing=True, start=start)
            tell(self.party, [note], wrote=self.awake)
