"""ACCEPT and DECLINE, and the plain words that answer an offer to trade."""

from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta

from django.utils.translation import gettext as _

from notifications.models import Outgoing
from partyhost.conversation.after import trades
from partyhost.conversation.incoming.commands.parcels.choosing import note_people
from partyhost.conversation.incoming.commands.sharing import label_for
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said
from partyhost.conversation.reading.english.trades import GO_AHEAD
from partyhost.conversation.reading.languages import lexicon_of
from partyhost.conversation.reading.talk.message import NO, NOBODY, QUESTION, UNKNOWN, YES
from partyhost.conversation.reading.talk.splitting import split_parts
from partyhost.conversation.reading.talk.tokens import tokenize
from partyhost.conversation.reading.talk.values.trades import Holder, people_in
from partyhost.conversation.wording.text import sentences
from partyhost.parties import shipping, trading
from partyhost.parties.hours import show_time
from partyhost.parties.models import Gift, Party, Trade

_GARBLED_ANSWER_WORDS = 2  # Unknown words, if no more than this, may be a mistyped answer.
# Straight after an offer, these may well be questions about it.
_PUZZLED = {QUESTION, "now", "parcel", "sending"}
# For this long after a text leaves, a reply may have crossed with it.
_UNREAD = timedelta(seconds=40)
# For this long after a text leaves, an "OK" may only acknowledge it.
_STILL_READING = timedelta(minutes=10)


def accept(context: MessageContext, said: Said) -> None:
    _answer(context, said, trades.accept)


def decline(context: MessageContext, said: Said) -> None:
    _answer(context, said, trades.decline)


def explain(context: MessageContext, said: Said) -> None:
    """Say what the offer would give and take, and ask again."""
    offer = trades.put_to(context.party, context.guests)[0]
    note_people(context, offer.offered, offer.wanted)
    trades.settle(context.party)
    offer.refresh_from_db(fields=["state", "obstacle"])
    if offer.state != Trade.State.OPEN or not (end := trading.runs_out_at(offer)):
        context.say(trades.what_became_of(offer))
        return
    _put_again(
        context,
        offer,
        _("You would get %(offered)s, and %(asker)s would get %(wanted)s.") % trades.facts(offer),
        trades.border_warning(offer),
        _("You have until %(time)s. Make the trade?") % {"time": show_time(end, offer.asked.zone)},
    )


def with_plain_answer(context: MessageContext, said: list[Said]) -> list[Said]:
    """Turn a bare yes or no into an answer to the latest offer, and a question into `explain`.

    The answer is sure only if we have asked nothing else since. Any other `said` is returned unchanged.
    """
    plain, words = [each for each in said if each.word in (YES, NO)], {each.word for each in said}
    is_garbled = words == {UNKNOWN} and len(context.words.split()) <= _GARBLED_ANSWER_WORDS
    is_puzzled = bool(words & _PUZZLED) and not plain
    if context.party.status != Party.Status.FINISHED or not (plain or is_garbled or is_puzzled):
        return said
    if words - {UNKNOWN, "chat", *(_PUZZLED if is_puzzled else (YES, NO))} or context.hosts_words:
        return said
    offer = next(iter(trades.put_to(context.party, context.guests)), None)
    if not (offer and (question := _question(context, offer))):
        return said
    since = [] if context.message.answers == question else _said_since(context, question)
    if is_puzzled:
        is_about_it = offer.state == Trade.State.OPEN and not since
        return [*(each for each in said if each.word != "now"), Said("about offer")] if is_about_it else said
    # After other news, an "OK" may only acknowledge that.
    is_spelt_out = bool(
        {"yes", "no"} & {token.text for token in tokenize(context.words, lexicon_of(context.words))}
    )
    is_for_it = not since or (is_spelt_out and not any("?" in body for body in since))
    if offer.state != Trade.State.OPEN:
        is_late = is_for_it and plain and trades.is_unanswered(offer)
        return [Said("accept offer")] if is_late else said
    if is_garbled and since:
        return said
    is_for_it = is_for_it and (is_spelt_out or not _may_have_crossed(context, question))
    # A refusal leaves them what they have, so straight after the offer any wording of it will do.
    is_plain = NO in words or _says_go_ahead(context.words)
    is_firm = any(each.sure for each in plain) or (is_plain and not since)
    sure = is_for_it and is_firm and not (UNKNOWN in words or {YES, NO} <= words)
    return [Said("decline offer" if NO in words else "accept offer", sure=sure)]


def _says_go_ahead(text: str) -> bool:
    """Whether the words plainly agree. A bare "fine" or "ok" may only acknowledge the offer."""
    parts = split_parts(text, NOBODY)
    return len(text.split()) > 1 and all(GO_AHEAD.match(part) and not part.marked for part in parts)


def _answer(context: MessageContext, said: Said, act: Callable[..., str]) -> None:
    """Accept or decline, or check first if in doubt. After that check, `said.rest` is the offer's id."""
    offers = trades.put_to(context.party, context.guests)
    offer = next((each for each in offers if said.rest in ("", str(each.pk))), None)
    if not offer:
        context.say(_("No offer is waiting for your answer. To make one, send TRADE."), nonsense=True)
        return
    note_people(context, offer.offered, offer.wanted)
    is_doubtful = not said.sure or (not said.rest and _may_be_for_another(context, offer, offers))
    if is_doubtful and offer == trades.pending(context.party, offer.asked)[0]:
        check_answer(context, offer)
    else:
        context.say(
            sentences(label_for(context, offer.asked), act(context.party, offer.pk, by=context.guests))
        )


def check_answer(context: MessageContext, offer: Trade) -> None:
    words = _("%(asker)s would like to trade. Give up %(wanted)s and get %(offered)s?") % trades.facts(offer)
    warning, question = trades.border_warning(offer), _question(context, offer)
    _put_again(context, offer, "" if question and warning in question.body else warning, words)


def _put_again(context: MessageContext, offer: Trade, *words: str) -> None:
    context.check(
        sentences(label_for(context, offer.asked), *words),
        Said("accept offer", str(offer.pk)),
        otherwise=Said("decline offer", str(offer.pk)),
    )


def _may_be_for_another(context: MessageContext, offer: Trade, offers: Sequence[Trade]) -> bool:
    """Whether the answer names somebody else, or may have been written before this offer was seen."""
    parties_to_it = {offer.asker.key, *(guest.key for guest in context.guests)}
    named = people_in(context.words, holders(shipping.load_won_gifts(context.party)))
    if any(keys.isdisjoint(parties_to_it) for keys in named):
        return True
    if len(offers) == 1:
        return False
    if not (question := _question(context, offer)):
        return True
    if context.message.answers:
        return context.message.answers.pk < question.pk
    lately, earlier = context.message.received_at - _UNREAD, offers[1]
    is_new = question.first_tried_at and question.first_tried_at > lately
    return bool(is_new and (trades.is_unanswered(earlier) or (earlier.closed_at or lately) > lately))


def _question(context: MessageContext, offer: Trade) -> Outgoing | None:
    """The message that put the offer to this contact, once it has left."""
    left = context.contact.outgoing.filter(first_tried_at__lte=context.message.received_at)
    return left.filter(key=trades.key_for(offer)).order_by("pk").last()


def _may_have_crossed(context: MessageContext, question: Outgoing) -> bool:
    """Whether it came so soon after the offer that it may answer another recent text of ours."""
    arrived, left = context.message.received_at, question.first_tried_at
    if context.message.answers or not left or arrived - left > _UNREAD:
        return False
    return context.contact.outgoing.filter(pk__lt=question.pk, sent_at__gt=arrived - _STILL_READING).exists()


def _said_since(context: MessageContext, question: Outgoing) -> list[str]:
    later = context.contact.outgoing.filter(pk__gt=question.pk, first_tried_at__gte=question.first_tried_at)
    return list(later.values_list("body", flat=True))


def holders(gifts: Iterable[Gift]) -> dict[str, Holder]:
    return {
        gift.winner.key: Holder(gift.winner.name, gift.name, gift.number) for gift in gifts if gift.winner
    }
