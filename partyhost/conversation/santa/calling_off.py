"""Telling Santas that a draw is called off, and what that means for the next one."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy

from partyhost.conversation.after import held_notices
from partyhost.conversation.outgoing import memos
from partyhost.conversation.santa import telling
from partyhost.parties.models import Guest, Party


def tell(party: Party, santas: Collection[Guest]) -> None:
    """Tell these Santas to forget their matches.

    Call it while the party is still drawn, so that the notice keeps the same quiet hours as the match did.
    """
    words = gettext_lazy("The host has called off the draw, so forget your match and buy nothing for now.")
    telling.notify(party, dict.fromkeys(santas, words), key=_key_for(party))


def had_a_match(party: Party) -> set[int]:
    """The ids of the guests who were told of a match that has since been called off."""
    notices = party.topic.outgoing.filter(key=_key_for(party)).only("memo", "topic")
    return {pk for message in notices for pk in memos.of(message).guests}


def supersede(party: Party, drawn: Collection[int]) -> None:
    """After a new draw: mark new matches as replacing old ones, and drop unsent called-off notices.

    Such a notice would otherwise arrive after the new match, and seem to cancel it.
    """
    party.pairings.filter(giver__in=had_a_match(party)).update(is_change=True)
    held_notices.drop(party, _key_for(party), lambda memo: any(pk in drawn for pk in memo.guests))


def _key_for(party: Party) -> str:
    return f"called off:{party.pk}"
