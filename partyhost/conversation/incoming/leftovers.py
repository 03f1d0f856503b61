"""What no command took. A question or a need goes to the host, and banter is offered to the table."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from partyhost.conversation.incoming import game_replies
from partyhost.conversation.incoming.commands import remarks, to_host
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Ambiguous, Illegal, Reading, Said, with_english_keywords
from partyhost.conversation.reading.languages import lexicon_of
from partyhost.conversation.reading.remarks import may_be_banter
from partyhost.conversation.reading.talk.cues import uncommon_words
from partyhost.conversation.reading.talk.message import NEED, NO, QUESTION, UNKNOWN, YES
from partyhost.conversation.reading.talk.plainness import WEIGHTY
from partyhost.conversation.wording.text import sentences
from partyhost.parties.models import Guest, Party

_TAKE_NO_REASON = {"in", "gift", "address", "sent", "got"}
_MOST_WORDS_IN_A_FAILED_MOVE = 2
_MOST_WORDS_IN_AN_AMBIGUOUS_MOVE = 7
_MOST_WORDS_IN_A_REMARK = 10
_MOST_UNCOMMON_WORDS_IN_A_COMMAND = 2  # as in "shipped by FedEx"


def deal_with(context: MessageContext, said: Sequence[Said], reading: Reading) -> None:
    answer, words = context.answer, {each.word for each in said}
    is_asked = bool(context.turn and not context.turn.queued)
    if (
        answer.lines
        or answer.checks
        or answer.move
        or answer.for_host
        or answer.leads_on
        or answer.repeats_from is not None
    ):
        # What goes with a question, a no or a maybe is its reason.
        if QUESTION in words or (NEED in words and words & _TAKE_NO_REASON) or _says_more(context, said):
            context.tell_host()
    elif game_replies.is_second_thought(context):
        game_replies.out_of_turn(context)
    elif context.hosts_words and (words != {"chat"} or "?" in context.hosts_words):
        context.tell_host()
    elif is_asked and _is_a_failed_move(reading, said):
        game_replies.refuse(context, reading)
    elif (
        not is_asked
        and context.party.status != Party.Status.PLANNING
        and not context.party.is_draw
        and game_replies.looks_like_a_move(context, said)
    ):
        game_replies.out_of_turn(context)
        if words == {"chat"} and may_be_banter(context.words) and answer.repeats_from is None:
            remarks.offer(context, costs_a_text=False)
    elif words & {QUESTION, NEED} or (
        words == {UNKNOWN} and len(context.words.split()) > _MOST_WORDS_IN_A_REMARK
    ):
        context.tell_host()
    elif words == {UNKNOWN} and to_host.is_an_order(context):
        to_host.refuse_order(context)
    elif words == {UNKNOWN}:
        way_on = _("To pass it to %(host)s, send HOST.") % {"host": context.host_name}
        if context.is_from_host:
            way_on = _("COMMANDS lists what you can send.")
        context.say(sentences(_("We are not sure what to do with that."), way_on), nonsense=True)
        remarks.offer(context, costs_a_text=False)
        context.lead_on()
    elif is_asked:
        context.ask_again()
    elif NO in words and context.party.under_way:
        context.say(_("If something went wrong, send UNDO, and we will ask the host."), nonsense=True)
    elif words & {"later", NO} and not context.party.under_way:
        context.say(_("All right. Just tell us when you can."), nonsense=True)
    elif context.party.under_way and words <= {"chat", YES, UNKNOWN} and not context.hosts_words:
        remarks.offer(context, costs_a_text=True)
    else:
        # A pleasantry needs no answer, unless we are waiting for a real one.
        answer.leads_on = any(
            guest.rsvp == Guest.Rsvp.UNKNOWN and guest.invited_at for guest in context.guests
        )


def _says_more(context: MessageContext, said: Sequence[Said]) -> bool:
    """Whether an address, a thank-you or news of a parcel came with words that nothing took."""
    taken = " ".join(each.rest for each in said if each.word in WEIGHTY)
    words = {each.word for each in said}
    if words.isdisjoint(WEIGHTY) or context.is_from_host or context.party.purged_at:
        return False
    if any(each.word == UNKNOWN and each.rest not in taken for each in said):
        return True
    if not words <= {*WEIGHTY, "chat", YES, UNKNOWN}:
        return False
    # A clause that gave a command may have said more in the same breath.
    names = [*context.roster.names.values(), *context.party.gifts.values_list("name", flat=True)]
    lexicon = lexicon_of(context.words)
    known = {word for text in (taken, *names) for word in uncommon_words(text, lexicon)}
    spare = uncommon_words(with_english_keywords(context.words), lexicon) - known
    # A word in capitals stands for a value, such as a tracking number.
    return sum(not word.isupper() for word in spare) > _MOST_UNCOMMON_WORDS_IN_A_COMMAND


def _is_a_failed_move(reading: Reading, said: Sequence[Said]) -> bool:
    unplaced = [each for each in said if each.word in (UNKNOWN, QUESTION, NEED)]
    if isinstance(reading, Illegal) or (isinstance(reading, Ambiguous) and reading.candidates):
        return True
    most = (
        _MOST_WORDS_IN_AN_AMBIGUOUS_MOVE if isinstance(reading, Ambiguous) else _MOST_WORDS_IN_A_FAILED_MOVE
    )
    is_unclear = bool(unplaced) or (
        isinstance(reading, Ambiguous) and {each.word for each in said} == {"chat"}
    )
    return is_unclear and sum(len(each.rest.split()) for each in unplaced) <= most
