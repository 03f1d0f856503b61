"""Whether a message is for a draw, when its sender is in other parties too."""

from collections.abc import Sequence

from partyhost.conversation.incoming import commands, game_replies
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Understood, answer_to_check
from partyhost.conversation.reading.santa.keywords import is_only_a_keyword
from partyhost.conversation.santa import notes, stand_ins, telling
from partyhost.parties.models import Party

_BEFORE_THE_DRAW = {"wish", "unwish", "wishes"}
# In their own words, these may be about the gift that they bring to a game.
_OF_ANY_GIFT = {"bought", "not bought", "wishes"}


def by_its_words(body: str, by_recency: Sequence[Party]) -> Party | None:
    """The draw that it is for, if it is a command that only a draw has."""
    draws, latest = [party for party in by_recency if party.is_draw], by_recency[0]
    if not (word := draws and commands.draw_word(body)):
        return None
    is_keyword = is_only_a_keyword(body)
    if word in _OF_ANY_GIFT and not (is_keyword or latest.is_draw) and latest.status == Party.Status.PLANNING:
        return None
    if word in _BEFORE_THE_DRAW:
        return min(draws, key=lambda party: party.status == Party.Status.FINISHED)
    return min(draws, key=lambda party: not party.gifts_assigned)


def awaits_answer(party: Party, key: str) -> bool:
    """Whether our message with this key is one that people answer in their own words."""
    return party.is_draw and (
        key.startswith(notes.KEY) or key in (telling.key_for(party), stand_ins.key_for(party))
    )


def is_plainly_a_move(context: MessageContext | None) -> bool:
    """A bare number or yes may as well be for the draw, which checks before it acts."""
    if not context or answer_to_check(context.words)[0]:
        return False
    reading = game_replies.read(context, context.text)
    return isinstance(reading, Understood) and not reading.bare_number
