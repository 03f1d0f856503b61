"""Dropping notices that have yet to leave, once what they say is no longer true."""

from collections.abc import Callable

from notifications.models import Outgoing
from partyhost.conversation.outgoing import memos
from partyhost.parties.models import Party


def drop(party: Party, key: str, is_stale: Callable[[memos.NoticeMemo], bool]) -> None:
    """Of the party's unsent notices with this key, drop those that `is_stale` picks by their memo."""
    held = party.topic.outgoing.filter(key=key, state=Outgoing.State.WAITING)
    stale = [
        message.pk
        for message in held.only("memo", "topic")
        if isinstance(memo := memos.of(message), memos.NoticeMemo) and is_stale(memo)
    ]
    held.filter(pk__in=stale).update(state=Outgoing.State.DROPPED)
