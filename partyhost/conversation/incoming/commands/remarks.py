"""SAY and UNSAY, and the offer to pass banter on to the table."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.models import Question, Remark
from partyhost.conversation.outgoing import memos
from partyhost.conversation.reading import Said, remark_in
from partyhost.conversation.reading.remarks import may_be_banter
from partyhost.conversation.remarks import showing, speaking, text
from partyhost.parties.models import Guest
from partyhost.parties.problems import Problem

# For this long a bare SAY, or an UNDO, is about their last words.
JUST_NOW = timedelta(minutes=30)
MOST_OFFERS_A_DAY = 2


def say(context: MessageContext, said: Said) -> None:
    party, speaker = context.party, _speaker(context)
    if why := speaking.why_not(party, speaker, named=len(context.guests) > 1):
        context.say(why, nonsense=True)
        return
    if not (words := said.rest or _last_words(context)):
        return
    is_first = not speaker.remarks.exists()
    try:
        remark, warning = speaking.say(party, speaker, words)
    except Problem as problem:
        context.say(str(problem), nonsense=True)
        return
    facts = {"name": speaker.name, "words": _ending_a_sentence(context, remark)}
    if len(context.guests) > 1:
        context.say(_("%(name)s told the table %(words)s") % facts)
    elif warning or is_first or context.turn or not said.rest:
        context.say(_("You told the table %(words)s") % facts)
    else:
        context.say(_("We have told the table."))
    context.say(warning)
    context.say(_("UNSAY takes it back.") if is_first else "")


def unsay(context: MessageContext, said: Said) -> None:
    if not (remark := _last_remark(context)):
        context.say(_("You have no remark to take back."), nonsense=True)
        return
    speaking.take_back(context.party, remark.guest, remark.pk)
    context.say(_("You took back %(words)s") % {"words": _ending_a_sentence(context, remark)})
    if remark.copies.exists():
        context.say(_("It had already gone out in a message, but goes in no more."))


def undo(context: MessageContext, said: Said, last_done: datetime | None) -> bool:
    """Treat an UNDO as an UNSAY if a remark is the last thing that they did, and return whether it was.

    If anything has happened since the remark, it asks first.
    """
    remark, since = _last_remark(context), timezone.now() - JUST_NOW
    if not remark or remark.created_at <= max(since, last_done or since):
        return False
    if said.sure and not _has_moved_on(context, remark):
        unsay(context, said)
    else:
        context.check(_("Take back %(words)s?") % {"words": _quoted(context, remark.text)}, Said("unsay"))
    return True


def offer(context: MessageContext, *, costs_a_text: bool) -> None:
    """Answer banter during the game by offering to pass it on to the table.

    If the offer `costs_a_text` of its own, it goes only to those who have never used SAY.
    """
    speaker = _speaker(context)
    if not context.party.under_way or context.turn or speaking.why_not(context.party, speaker):
        return
    if not costs_a_text:
        context.say(_("To tell the table, send SAY."), nonsense=True)
    elif may_be_banter(context.words) and not (speaker.remarks.exists() or _has_had_offers(context)):
        context.say(_("Only we heard that. To tell the whole table, send SAY."), nonsense=True)
    else:
        return
    context.answer.memo = memos.AnswerMemo(offered=context.message.pk)


def _speaker(context: MessageContext) -> Guest:
    """The guest who is named, or else the contact's owner, even during another's turn on that phone."""
    taking_part = [guest for guest in context.meant if showing.takes_part(context.party, guest)]
    return min(taking_part or context.meant, key=lambda guest: (guest.spoken_for_by != guest, guest.pk))


def _last_words(context: MessageContext) -> str:
    """What a bare SAY passes on: their last message, if we offered to.

    Otherwise that message may have been private, so this asks first and returns "".
    """
    party, contact = context.party, context.contact
    lately = contact.incoming.filter(topic=party.topic_id, received_at__gt=timezone.now() - JUST_NOW)
    last = lately.filter(pk__lt=context.message.pk).order_by("-pk").first()
    words = context.unwrapped(last.body) if last else ""
    if last and words and contact.outgoing.filter(memo__offered=last.pk).exists():
        return words
    if len(words.split()) > 1 and not remark_in(words):
        shown = _quoted(context, text.cut(text.cleaned(words)))
        asking = _("Tell the table %(words)s?") % {"words": shown}
        context.check(asking, Said("say", words, guest=_speaker(context).key))
    else:
        context.say(_("Send SAY and your words, and we will tell the table."), nonsense=True)
    return ""


def _has_moved_on(context: MessageContext, remark: Remark) -> bool:
    """Whether they have written again since, or anyone at their table has played."""
    written = context.contact.incoming.filter(received_at__gt=remark.created_at)
    played = Question.objects.filter(table=remark.guest.table_id, closed_at__gt=remark.created_at)
    return written.exclude(pk=context.message.pk).exists() or played.exists()


def _quoted(context: MessageContext, words: str) -> str:
    return text.quoted(words, cheap=context.transport.costs_money)


def _ending_a_sentence(context: MessageContext, remark: Remark) -> str:
    quoted = _quoted(context, remark.text)
    return quoted if quoted[-2] in ".!?" else f"{quoted}."


def _last_remark(context: MessageContext) -> Remark | None:
    return showing.current(context.party).filter(guest__in=context.meant, reaction="").first()


def _has_had_offers(context: MessageContext) -> bool:
    today = context.contact.outgoing.filter(created_at__gt=timezone.now() - timedelta(days=1))
    return today.filter(memo__offered__gt=0).count() >= MOST_OFFERS_A_DAY
