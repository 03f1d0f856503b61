"""TRADE and WITHDRAW: offering to swap gifts, and taking the offer back."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from partyhost.conversation.after import deliveries, trades
from partyhost.conversation.incoming.commands.parcels.choosing import note_people
from partyhost.conversation.incoming.commands.sharing import label_for, one_guest
from partyhost.conversation.incoming.commands.trades.answers import check_answer, holders
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said
from partyhost.conversation.reading.english.trades import VERBS
from partyhost.conversation.reading.languages import lexicon_of
from partyhost.conversation.reading.talk.cues import uncommon_words
from partyhost.conversation.reading.talk.values.trades import read_wish
from partyhost.conversation.wording.text import sentences
from partyhost.languages import keyword
from partyhost.parties import shipping, trading
from partyhost.parties.models import Gift, Guest, Party, Trade
from partyhost.parties.problems import Problem, Stale

MOST_LISTED = 6
# For this long after a trade, WITHDRAW and UNDO offer to trade back.
_FRESH = timedelta(days=1)


def trade(context: MessageContext, said: Said) -> None:
    """Offer a trade to whomever they name. If the name or the command is only likely, it asks first."""
    won = {gift.winner.key: gift for gift in shipping.load_won_gifts(context.party) if gift.winner}
    own = [guest.key for guest in context.guests if guest.key in won]
    if context.party.purged_at:
        raise Problem(trading.Obstacle.OVER.label)
    wish = read_wish(said.rest, context.words, holders(won.values()), own)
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
    """After the OK to `_check_offer`. `said.rest` has both gifts, with who held them then."""
    won = shipping.load_won_gifts(context.party)
    gifts = [gift for held in said.rest.split() for gift in won if shipping.as_held(gift) == held]
    if len(gifts) != 2:
        raise Stale(trading.Obstacle.TRADED.label)
    _offer(context, *gifts)


def withdraw(context: MessageContext, said: Said) -> None:
    theirs = trading.since_the_game(context.party).filter(asker__in=context.meant, by_host=False)
    waiting = list(theirs.filter(state=Trade.State.OPEN))
    if len(waiting) > 1:
        one_guest(context, keyword("WITHDRAW"))
    elif waiting:
        note_people(context, waiting[0].offered, waiting[0].wanted)
        if said.sure:
            context.say(trades.withdraw(context.party, waiting[0].pk, by=context.guests))
        else:
            checked = replace(said, guest=waiting[0].asker.key if len(context.guests) > 1 else "")
            context.check(_("Withdraw your offer to %(asked)s?") % trades.facts(waiting[0]), checked)
    elif not _offer_to_trade_back(context, context.party.created_at):
        context.say(_("You have no offer waiting for an answer."), nonsense=True)


def check_take_back(context: MessageContext, since: datetime) -> bool:
    """For UNDO: offer to take back an offer or a trade made `since`. Returns whether there is one."""
    if context.party.status != Party.Status.FINISHED:
        return False
    if trades.open_offers(context.party).filter(asker__in=context.meant, created_at__gte=since).exists():
        withdraw(context, Said("withdraw offer", sure=False))
        return True
    return _offer_to_trade_back(context, since)


def pending_lines(context: MessageContext, guest: Guest) -> list[str]:
    """A line for the offer that awaits this guest's answer, and one for the offer that they made."""
    lines = []
    patterns = (
        _("%(asker)s offers you %(offered)s for %(wanted)s. Send ACCEPT or DECLINE."),
        _("%(asked)s has yet to answer your offer to trade. To take it back, send WITHDRAW."),
    )
    for offer, words in zip(trades.pending(context.party, guest), patterns, strict=True):
        if offer:
            note_people(context, offer.offered, offer.wanted)
            lines.append(sentences(words % trades.facts(offer), trades.border_warning(offer)))
    return lines


def _offer(context: MessageContext, offered: Gift, wanted: Gift) -> None:
    assert offered.winner
    note_people(context, offered, wanted)
    done = trades.offer(context.party, offered, wanted, by=context.guests)
    is_open = trades.pending(context.party, offered.winner)[1]
    way_back = _("We will tell you the answer. To take it back, send WITHDRAW.") if is_open else ""
    context.say(sentences(label_for(context, offered.winner), done, way_back))


def _check_offer(context: MessageContext, offered: Gift, wanted: Gift, lead: str = "") -> None:
    assert offered.winner
    note_people(context, offered, wanted)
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
    """Answer a TRADE that names no one partner, with a list of gifts that they could ask for."""
    assert offered.winner
    lexicon = lexicon_of(context.words)
    verbs = lexicon[VERBS]
    names_something = bool(uncommon_words(said.rest, lexicon) - verbs - uncommon_words(offered.winner.name))
    if (asking := trades.pending(context.party, offered.winner)[0]) and not names_something:
        note_people(context, asking.offered, asking.wanted)
        check_answer(context, asking)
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
    note_people(context, *shown)
    if is_unclear or names_something:
        lead = _("Whom do you mean?")
    else:
        lead = _("You have %(gift)s.") % {"gift": deliveries.gift_words(offered)}
    how = _('To offer a trade, send a name or a gift, like "TRADE %(name)s".') % {"name": shown[0].winner}
    lines = [trades.picker_line(gift, [offered, *gifts]) for gift in shown]
    more = [_("and %(count)d more") % {"count": len(free) - len(shown)}] if len(free) > len(shown) else []
    context.say("\n".join([*pending_lines(context, offered.winner), sentences(lead, how), *lines, *more]))
