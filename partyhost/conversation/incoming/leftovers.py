"""What no command took: banter gets little or nothing, and anything else goes to the host."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from partyhost.conversation.incoming import game_replies
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Ambiguous, Illegal, Reading, Said
from partyhost.conversation.reading.talk.message import NO, QUESTION, UNKNOWN
from partyhost.parties.models import Guest, Party

# How many words a statement needs to be worth the host's time, by what else the message held.
_BESIDE_BANTER = 4
_BESIDE_AN_ANSWER = 7
_A_FAILED_MOVE = 2


def deal_with(context: MessageContext, said: Sequence[Said], reading: Reading) -> None:
    answer, words = context.answer, {each.word for each in said}
    longest = max((len(each.rest.split()) for each in said if each.word == UNKNOWN), default=0)
    is_answered = (
        answer.lines or answer.checks or answer.move or answer.for_host or answer.repeats_from is not None
    )
    if is_answered:
        if QUESTION in words or longest >= _BESIDE_AN_ANSWER:
            context.tell_host()
    elif context.turn and not context.turn.queued and _is_a_failed_move(reading, said):
        game_replies.refuse(context, reading)
    elif context.party.status != Party.Status.PLANNING and game_replies.looks_like_a_move(context, said):
        game_replies.out_of_turn(context)
    elif QUESTION in words or (UNKNOWN in words and (words == {UNKNOWN} or longest >= _BESIDE_BANTER)):
        context.tell_host(nonsense=True)
        context.answer.leads_on = QUESTION not in words
    else:
        _answer_small_talk(context, words)


def _is_a_failed_move(reading: Reading, said: Sequence[Said]) -> bool:
    unplaced = [each for each in said if each.word in (UNKNOWN, QUESTION)]
    if isinstance(reading, Illegal) or (isinstance(reading, Ambiguous) and reading.candidates):
        return True
    most = _BESIDE_AN_ANSWER if isinstance(reading, Ambiguous) else _A_FAILED_MOVE
    return bool(unplaced) and all(len(each.rest.split()) <= most for each in unplaced)


def _answer_small_talk(context: MessageContext, words: set[str]) -> None:
    """A pleasantry needs no answer, unless we are waiting for a real one."""
    is_planning = context.party.status == Party.Status.PLANNING
    if context.turn and not context.turn.queued:
        context.ask_again()
    elif words & {"later", NO} and not context.party.under_way:
        context.say(_("All right. Just tell us when you can."), nonsense=True)
    elif is_planning and any(each.rsvp == Guest.Rsvp.UNKNOWN and each.invited_at for each in context.guests):
        context.lead_on()
