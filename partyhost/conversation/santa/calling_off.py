"""Telling Santas that a draw is called off, and what that means for the next one."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy

from partyhost.conversation.after import held_notices
from partyhost.conversation.outgoing import memos
from partyhost.conversation.santa import telling
from partyhost.parties.models import Guest, Party


def tell(party: Party, santas: Collection[Guest]) -> None:
    """While the party is still drawn, so that it keeps the same hours as the match that it takes back."""
    words = gettext_lazy("The host has called off the draw, so forget your match and buy nothing for now.")
    telling.notify(party, dict.fromkeys(santas, words), key=_key_for(party))


def had_a_match(party: Party) -> set[int]:
    """The guests who were told of one that has been called off."""
    notices = party.topic.outgoing.filter(key=_key_for(party)).only("memo", "topic")
    return {pk for message in notices for pk in memos.of(message).guests}


def supersede(party: Party, drawn: Collection[int]) -> None:
    """A notice that is still held would come after the new match, which now says that it replaces the old."""
    party.pairings.filter(giver__in=had_a_match(party)).update(is_change=True)
    held_notices.drop(party, _key_for(party), lambda memo: any(pk in drawn for pk in memo.guests))


def _key_for(party: Party) -> str:
    return f"called off:{party.pk}"
