"""A message from a host's number or address, before we know which party it is for, or in which role."""

from dataclasses import dataclass
from functools import cached_property

from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Incoming, Outgoing
from notifications.outgoing import transit
from partyhost.conversation.incoming import doubts
from partyhost.conversation.incoming.hosting.as_guest import AsGuest
from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.outgoing import memos
from partyhost.conversation.reading import answer_to_check, unwrap
from partyhost.conversation.reading.hosting import is_dictated
from partyhost.parties.models import Party


@dataclass
class Arrival:
    message: Incoming
    contact: Contact
    hosted: dict[int, HostContext]  # by party; none of them is locked
    guest: AsGuest

    @cached_property
    def words(self) -> str:
        """The message without its greeting and signature."""
        body = self.message.body.strip()
        # The end of a text that dictates words for the guests is part of them. An email's is a signature.
        if is_dictated(body) and not TRANSPORTS[self.contact.channel].has_html:
            return body
        return unwrap(body, self.by_recency[0].party.host_name)

    @cached_property
    def sent(self) -> list[Outgoing]:
        """Our messages that had left for this contact before hers came, newest first."""
        left = self.contact.outgoing.filter(first_tried_at__lte=self.message.received_at)
        return list(left.defer("html", "attachments").order_by("-first_tried_at", "-pk")[:50])

    @cached_property
    def follows(self) -> memos.HostMemo | None:
        """The memo of the message that it answers or comes after, if that was to her as a host."""
        last = self.message.answers or next(iter(self.sent), None)
        memo = memos.of(last) if last else None
        return memo if isinstance(memo, memos.HostMemo) and memo.party in self.hosted else None

    @property
    def is_repeat(self) -> bool:
        """Whether she sent the same words a moment ago. A carrier's copy may come after her next text."""
        return any(earlier.body == self.message.body for earlier in self._just_before)

    @cached_property
    def is_doubled_verdict(self) -> bool:
        """Whether it repeats the OK or NO that she has just given as a host. A third one is meant."""
        is_same = [earlier.body == self.message.body for earlier in self._just_before[:2]]
        if is_same not in ([True], [True, False]) or not answer_to_check(self.words)[0]:
            return False
        first = self._just_before[0]
        answered = first.answers or next((m for m in self.sent if m.created_at < first.received_at), None)
        return bool(answered and isinstance(memos.of(answered), memos.HostMemo))

    @cached_property
    def _just_before(self) -> list[Incoming]:
        """Her messages that this could be a copy of, newest first."""
        since = transit.arrival(self.message) - doubts.usual_window()
        earlier = self.contact.incoming.filter(pk__lt=self.message.pk, received_at__gt=since)
        return [each for each in earlier.order_by("-pk") if transit.arrival(each) > since]

    @cached_property
    def by_recency(self) -> list[HostContext]:
        """Her parties, by which last wrote to her, with finished ones at the end."""
        heard = [message.topic_id for message in self.sent]

        def rank(context: HostContext) -> tuple[bool, int]:
            topic = context.party.topic_id
            return context.party.status == Party.Status.FINISHED, [*heard, topic].index(topic)

        return sorted(self.hosted.values(), key=rank)

    @property
    def names_party(self) -> bool:
        """Whether she is in several parties, so that our answer must say which it is about."""
        as_guest = self.guest.context
        return len({*self.hosted, *([as_guest.party.pk] if as_guest else [])}) > 1 or bool(
            as_guest and as_guest.names_party
        )
