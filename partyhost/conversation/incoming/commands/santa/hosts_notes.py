"""For a host who is in her own draw: telling her Secret Santa notes apart from her messages to guests."""

import re

from partyhost.conversation.incoming import commands
from partyhost.conversation.incoming.commands.santa import own_words
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading.english.santa import openings
from partyhost.conversation.reading.hosting import is_dictated, is_for_one_guest
from partyhost.conversation.reading.languages import in_any_language
from partyhost.conversation.reading.santa.dictating import dictated

_OF_SANTA = re.compile(in_any_language(openings.UNSIGNED), re.IGNORECASE)
_AS_A_GUEST = re.compile(in_any_language(openings.AS_A_GUEST), re.IGNORECASE)


def is_a_santas(context: MessageContext) -> bool:
    """Whether she writes as a guest of the draw, so that it is never read as a host's command."""
    circle = own_words.circle_of(context, own_words.last_note(context))
    said = dictated(context.text, circle) or dictated(context.words, circle)
    is_relayed = is_dictated(context.words) or is_for_one_guest(context.words)
    if not said:
        return not is_relayed and commands.draw_word(context.text) in ("match", "who has me")
    if said.naming and said.naming not in circle.recipients:
        return False
    # "Tell them" and "tell Rose" are what a host says too.
    is_for_guests = is_relayed and said.word == "ask" and not _AS_A_GUEST.search(context.words)
    return (
        not is_for_guests
        or circle.last_note == "from recipient"
        or bool(said.naming and _OF_SANTA.search(context.words))
    )


def may_be_a_note(context: MessageContext) -> bool:
    """Whether her TELL or ANSWER could also be a note, so that it must be checked before it is sent."""
    if not (context.party.is_draw and context.party.gifts_assigned):
        return False
    return bool(dictated(context.words, own_words.circle_of(context, None)))
