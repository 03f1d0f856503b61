"""TRADE, its answers ACCEPT and DECLINE, and WITHDRAW."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from notifications.models import Outgoing
from partyhost.conversation.after import deliveries, trades
from partyhost.conversation.incoming.commands.sharing import label_for, one_guest
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing import memos
from partyhost.conversation.reading import Said
from partyhost.conversation.reading.english.trades import GO_AHEAD, VERBS
from partyhost.conversation.reading.languages import lexicon_of
from partyhost.conversation.reading.talk.cues import uncommon_words
from partyhost.conversation.reading.talk.message import NO, NOBODY, QUESTION, UNKNOWN, YES
from partyhost.conversation.reading.talk.splitting import split_parts
from partyhost.conversation.reading.talk.tokens import tokenize
from partyhost.conversation.reading.talk.values.trades import Holder, people_in, read_wish
from partyhost.conversation.wording.text import sentences
from partyhost.languages import keyword
from partyhost.parties import shipping, trading
from partyhost.parties.hours import show_time
from partyhost.parties.models import Gift, Guest, Party, Trade
from partyhost.parties.problems import Problem, Stale

MOST_LISTED = 6
_A_FAILED_ANSWER = 2  # words
# Straight after an offer, these may well be about it.
_PUZZLED = {QUESTION, "now", "parcel", "sending"}
_FRESH = timedelta(days=1)
# For this long after a text leaves, a reply may have crossed with it.
_UNREAD = timedelta(seconds=40)
# For this long after a text leaves, an "OK" may only acknowledge it.
_STILL_READING = timedelta(minutes=10)


def trade(context: MessageContext, said: Said) -> None:
    """Works out whom they mean. If that is only likely, or `said` is, it asks first."""
    won = {gift.winner.key: gift for gift in shipping.load_won_gifts(context.party) if gift.winner}
    own = [guest.key for guest in context.guests if guest.key in won]
    if context.party.purged_at:
        raise Problem(trading.Obstacle.OVER.label)
    wish = read_wish(said.rest, context.words, _holders(won.values()), own)
    if not wish.asker:
        one_guest(context, said.rest)
        return
    offered, partners = won[wish.asker], [won[key] for key in won if key in wish.partners]
    if len(partners) != 1:
        _ask_whom(context, said, offered, partners or list(won.values()), is_unclear=bool(partners))
    elif said.sure and wish.sure:
        _offer(context, offered, partners[0])
    else:
        _check_offer(context, offered, partners[0])


def make_checked_offer(context: MessageContext, said: Said) -> None:
    won = shipping.load_won_gifts(context.party)
    gifts = [gift for held in said.rest.split() for gift in won if shipping.as_held(gift) == held]
    if len(gifts) != 2:
        raise Stale(trading.Obstacle.TRADED.label)
    _offer(context, *gifts)


def accept(context: MessageContext, said: Said) -> None:
    _answer(context, said, trades.accept)


def decline(context: MessageContext, said: Said) -> None:
    _answer(context, said, trades.decline)


def explain(context: MessageContext, said: Said) -> None:
    """What the offer would give and take, and the question again."""
    offer = trades.put_to(context.party, context.guests)[0]
    _names(context, offer.offered, offer.wanted)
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


def withdraw(context: MessageContext, said: Said) -> None:
    theirs = trading.since_the_game(context.party).filter(asker__in=context.meant, by_host=False)
    waiting = list(theirs.filter(state=Trade.State.OPEN))
    if len(waiting) > 1:
        one_guest(context, keyword("WITHDRAW"))
    elif waiting:
        _names(context, waiting[0].offered, waiting[0].wanted)
        if said.sure:
            context.say(trades.withdraw(context.party, waiting[0].pk, by=context.guests))
        else:
            checked = replace(said, guest=waiting[0].asker.key if len(context.guests) > 1 else "")
            context.check(_("Withdraw your offer to %(asked)s?") % trades.facts(waiting[0]), checked)
    elif not _offer_to_trade_back(context, context.party.created_at):
        context.say(_("You have no offer waiting for an answer."), nonsense=True)


def check_take_back(context: MessageContext, since: datetime) -> bool:
    """For UNDO: offers to take back an open offer, or a trade, that they made since then. Else False."""
    if context.party.status != Party.Status.FINISHED:
        return False
    if trades.open_offers(context.party).filter(asker__in=context.meant, created_at__gte=since).exists():
        withdraw(context, Said("withdraw offer", sure=False))
        return True
    return _offer_to_trade_back(context, since)


def pending_lines(context: MessageContext, guest: Guest) -> list[str]:
    lines = []
    patterns = (
        _("%(asker)s offers you %(offered)s for %(wanted)s. Send ACCEPT or DECLINE."),
        _("%(asked)s has yet to answer your offer to trade. To take it back, send WITHDRAW."),
    )
    for offer, words in zip(trades.pending(context.party, guest), patterns, strict=True):
        if offer:
            _names(context, offer.offered, offer.wanted)
            lines.append(sentences(words % trades.facts(offer), trades.border_warning(offer)))
    return lines


def with_plain_answer(context: MessageContext, said: list[Said]) -> list[Said]:
    """A yes or a no answers an offer, surely so if we asked nothing since. A question has it explained."""
    plain, words = [each for each in said if each.word in (YES, NO)], {each.word for each in said}
    is_garbled = words == {UNKNOWN} and len(context.words.split()) <= _A_FAILED_ANSWER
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
    """A bare "fine" or "ok" is left to the usual rules, since it may only acknowledge the offer."""
    parts = split_parts(text, NOBODY)
    return len(text.split()) > 1 and all(GO_AHEAD.match(part) and not part.marked for part in parts)


def _answer(context: MessageContext, said: Said, act: Callable[..., str]) -> None:
    """`said.rest` is the offer's id once it has been checked."""
    offers = trades.put_to(context.party, context.guests)
    offer = next((each for each in offers if said.rest in ("", str(each.pk))), None)
    if not offer:
        context.say(_("No offer is waiting for your answer. To make one, send TRADE."), nonsense=True)
        return
    _names(context, offer.offered, offer.wanted)
    is_doubtful = not said.sure or (not said.rest and _may_be_for_another(context, offer, offers))
    if is_doubtful and offer == trades.pending(context.party, offer.asked)[0]:
        _check_answer(context, offer)
    else:
        context.say(
            sentences(label_for(context, offer.asked), act(context.party, offer.pk, by=context.guests))
        )


def _check_answer(context: MessageContext, offer: Trade) -> None:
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
    """It names somebody else, or may have been written before this offer was seen."""
    parties_to_it = {offer.asker.key, *(guest.key for guest in context.guests)}
    named = people_in(context.words, _holders(shipping.load_won_gifts(context.party)))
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
    """Whether it came before they need have seen the offer, and soon after another text of ours."""
    arrived, left = context.message.received_at, question.first_tried_at
    if context.message.answers or not left or arrived - left > _UNREAD:
        return False
    return context.contact.outgoing.filter(pk__lt=question.pk, sent_at__gt=arrived - _STILL_READING).exists()


def _said_since(context: MessageContext, question: Outgoing) -> list[str]:
    later = context.contact.outgoing.filter(pk__gt=question.pk, first_tried_at__gte=question.first_tried_at)
    return list(later.values_list("body", flat=True))


def _offer(context: MessageContext, offered: Gift, wanted: Gift) -> None:
    assert offered.winner
    _names(context, offered, wanted)
    done = trades.offer(context.party, offered, wanted, by=context.guests)
    is_open = trades.pending(context.party, offered.winner)[1]
    way_back = _("We will tell you the answer. To take it back, send WITHDRAW.") if is_open else ""
    context.say(sentences(label_for(context, offered.winner), done, way_back))


def _check_offer(context: MessageContext, offered: Gift, wanted: Gift, lead: str = "") -> None:
    assert offered.winner
    _names(context, offered, wanted)
    if why := trading.why_not_offer(offered, wanted):
        context.say(why)
        return
    proposal = trading.proposal(offered, wanted)
    context.check(
        sentences(
            label_for(context, offered.winner),
            lead,
            trades.border_warning(proposal),
            _("Ask %(asked)s to swap %(wanted)s for your %(offered)s?") % trades.facts(proposal),
        ),
        Said("checked offer", f"{shipping.as_held(offered)} {shipping.as_held(wanted)}"),
    )


def _offer_to_trade_back(context: MessageContext, since: datetime) -> bool:
    made = trading.since_the_game(context.party).filter(closed_at__gte=max(since, timezone.now() - _FRESH))
    for each in made.order_by("-closed_at", "-pk"):
        gifts = [each.offered, each.wanted]
        gifts.sort(key=lambda gift: gift.winner not in context.meant)
        is_free = trading.can_be_reversed(each) and all(map(shipping.can_change_hands, gifts))
        if is_free and gifts[0].winner in context.meant:
            _check_offer(
                context, gifts[0], gifts[1], _("That trade is made, so trading back needs a yes too.")
            )
            return True
    return False


def _ask_whom(
    context: MessageContext, said: Said, offered: Gift, gifts: Sequence[Gift], *, is_unclear: bool
) -> None:
    assert offered.winner
    lexicon = lexicon_of(context.words)
    verbs = lexicon[VERBS]
    names_something = bool(uncommon_words(said.rest, lexicon) - verbs - uncommon_words(offered.winner.name))
    if (asking := trades.pending(context.party, offered.winner)[0]) and not names_something:
        _names(context, asking.offered, asking.wanted)
        _check_answer(context, asking)
        return
    free = trading.tradable_among(gift for gift in gifts if gift != offered)
    # It may be about a shop's exchange, or nothing that we can do.
    if not is_unclear and names_something and not verbs & {*said.rest.casefold().split()[:1]}:
        context.tell_host()
    if shipping.is_set_aside(offered):
        context.say(_("Your prize was set aside, so there is no trade to make."))
        return
    if not (free and trading.is_tradable(offered)):
        context.say(
            _("A gift can be traded only until it is sent or received, so there is no trade to make.")
        )
        return
    # Those at their own table first.
    shown = sorted(free, key=lambda gift: gift.table_id != offered.table_id)[:MOST_LISTED]
    _names(context, *shown)
    if is_unclear or names_something:
        lead = _("Whom do you mean?")
    else:
        lead = _("You have %(gift)s.") % {"gift": deliveries.gift_words(offered)}
    how = _('To offer a trade, send a name or a gift, like "TRADE %(name)s".') % {"name": shown[0].winner}
    lines = [trades.picker_line(gift, [offered, *gifts]) for gift in shown]
    more = [_("and %(count)d more") % {"count": len(free) - len(shown)}] if len(free) > len(shown) else []
    context.say("\n".join([*pending_lines(context, offered.winner), sentences(lead, how), *lines, *more]))


def _holders(gifts: Iterable[Gift]) -> dict[str, Holder]:
    return {
        gift.winner.key: Holder(gift.winner.name, gift.name, gift.number) for gift in gifts if gift.winner
    }


def _names(context: MessageContext, *gifts: Gift) -> None:
    """The answer is about whoever won or brought these, for erasure."""
    memo = context.answer.memo or memos.AnswerMemo()
    context.answer.memo = replace(
        memo, about=tuple(sorted({*(memo.about or ()), *shipping.people_of(*gifts)}))
    )
