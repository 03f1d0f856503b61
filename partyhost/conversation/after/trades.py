"""Trades after the game: offering one, its answer, and telling those concerned. The caller holds the lock."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from notifications.outgoing import outbox
from partyhost.conversation.after import deliveries
from partyhost.conversation.after.delivery_wording import gift_among
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.notices import send_notices
from partyhost.conversation.outgoing.readers import Words, later, render
from partyhost.conversation.wording.text import sentences
from partyhost.languages.formats import listed
from partyhost.parties import shipping, trading
from partyhost.parties.models import Gift, Guest, Party, Trade
from partyhost.parties.problems import Problem, Stale

State = Trade.State
KEY = "trade:"
# For this long, a late answer is told what became of the offer.
REMEMBERED = timedelta(days=14)


def offer(party: Party, offered: Gift, wanted: Gift, *, by: Collection[Guest]) -> str:
    """Ask for `wanted`, or agree if its winner has asked for `offered`. Returns what to tell `by`."""
    trade = trading.proposal(offered, wanted)
    settle(party)
    if why := trading.why_not_offer(offered, wanted):
        raise Problem(why)
    if crossing := open_offers(party).filter(asker=trade.asked, asked=trade.asker).first():
        return accept(party, crossing.pk, by=by)
    trade.save()
    settle(party)
    trade.refresh_from_db(fields=["asked_at"])
    if not trade.asked_at:
        words = _("%(asked)s has another offer to answer first. Then we will ask for %(wanted)s.")
    elif routing.routes(party, [trade.asked])[trade.asked_id]:
        words = _("We have asked %(asked)s to swap %(wanted)s for your %(offered)s.")
    else:
        words = _(
            "No message reaches %(asked)s, so your offer of %(offered)s is on their page. Let them know!"
        )
    return sentences(words % facts(trade), border_warning(trade))


def accept(party: Party, trade_id: int, *, by: Collection[Guest]) -> str:
    """Returns what to tell `by`, who are sent nothing: that it is done, and their new part of the plan."""
    trade = _still_open(party, trade_id)
    holdings = {trade.offered_id: trade.asker_id, trade.wanted_id: trade.asked_id}
    why = _words(gettext_lazy("%(asker)s and %(asked)s traded gifts, so here is the new plan."), trade)
    untold = deliveries.trade(party, holdings, why, but=[*by, trade.asker])
    _close(trade, State.MADE)
    if trade.asker not in by:
        agreed = render(_words(gettext_lazy("%(asked)s said yes to your trade!"), trade), trade.asker)
        _tell(trade, trade.asker, "\n".join([agreed, *untold.pop(trade.asker, [])]))
    settle(party)
    done = _("Done! You get %(offered)s, and %(asker)s gets %(wanted)s.") % facts(trade)
    return "\n".join([done, *deliveries.lines_for(untold, by)])


def decline(party: Party, trade_id: int, *, by: Collection[Guest]) -> str:
    trade = _still_open(party, trade_id)
    _close(trade, State.DECLINED)
    if trade.asker not in by:
        words = gettext_lazy("%(asked)s would rather not trade, so you keep %(offered)s.")
        _tell(trade, trade.asker, _words(words, trade))
    settle(party)
    return _("All right, you keep %(wanted)s. We will let %(asker)s know.") % facts(trade)


def withdraw(party: Party, trade_id: int, *, by: Collection[Guest]) -> str:
    trade = _still_open(party, trade_id)
    was_unsent = _close(trade, State.WITHDRAWN)
    if trade.asked_at and not was_unsent and trade.asked not in by:
        words = gettext_lazy("%(asker)s has withdrawn the offer to trade, so you keep %(wanted)s.")
        _tell(trade, trade.asked, _words(words, trade))
    settle(party)
    return _("Your offer to %(asked)s is withdrawn, and you keep %(offered)s.") % facts(trade)


def record(party: Party, holdings: dict[int, int]) -> None:
    """Make a trade that the host enters, closing any offer of the same two gifts. See `shipping.trade`."""
    settle(party)
    gifts = list(shipping.won_gifts(party).filter(pk__in=holdings))
    on_offer = open_offers(party).filter(offered__in=gifts, wanted__in=gifts).first()
    deliveries.trade(party, holdings)
    trade = on_offer or trading.proposal(*gifts)
    trade.by_host = True
    _close(trade, State.MADE)
    settle(party)


def reverse(party: Party, trade_id: int) -> None:
    """The host gives each guest back what they had."""
    trade = trading.since_the_game(party).filter(pk=trade_id).first()
    if not (trade and trading.can_be_reversed(trade)):
        raise Stale(_("That trade cannot be reversed, since one of its gifts has been sent or traded again."))
    why = _words(gettext_lazy("The host reversed the trade between %(asker)s and %(asked)s."), trade)
    deliveries.trade(
        party, {trade.offered_id: trade.asked_id, trade.wanted_id: trade.asker_id}, why, back=True
    )
    trading.close(trade, State.REVERSED)
    settle(party)


def parties_to_settle(now: datetime) -> QuerySet[Party]:
    """Those with an open offer that has run out, or that a change to the party may have ended."""
    run_out = Q(asked_at__lte=now - timedelta(days=trading.DAYS_TO_ANSWER))
    due = Trade.objects.filter(run_out | Q(seen_version__lt=F("party__version")), state=State.OPEN)
    return Party.objects.filter(pk__in=due.values("party"))


def settle(party: Party) -> None:
    """End the offers that no longer stand, and send those that were queued. A contact gets one at a time."""
    standing = [trade for trade in open_offers(party) if not _close_if_over(trade)]
    contacts = routing.routes(party, [trade.asked for trade in standing])
    busy = {contacts[trade.asked_id] or trade.asked for trade in standing if trade.asked_at}
    for trade in standing:
        if (inbox := contacts[trade.asked_id] or trade.asked) not in busy:
            busy.add(inbox)
            _ask(trade)
    party.trades.filter(state=State.OPEN).update(seen_version=party.version)


def open_offers(party: Party) -> QuerySet[Trade]:
    return trading.of(party).filter(state=State.OPEN)


def pending(party: Party, guest: Guest) -> tuple[Trade | None, Trade | None]:
    """The offer that awaits their answer, and the one that they made."""
    theirs = open_offers(party).filter(Q(asker=guest) | Q(asked=guest, asked_at__isnull=False))
    standing = [trade for trade in theirs if not (trading.obstacle_to(trade) or trading.has_run_out(trade))]
    return (
        next((trade for trade in standing if trade.asked == guest), None),
        next((trade for trade in standing if trade.asker == guest), None),
    )


def put_to(party: Party, readers: Collection[Guest]) -> list[Trade]:
    """The offers lately made to these guests: an open one first, and then from the newest."""
    asked = trading.of(party).filter(asked__in=readers, asked_at__gt=timezone.now() - REMEMBERED)
    return sorted(asked.order_by("-asked_at", "-pk"), key=lambda trade: trade.state != State.OPEN)


def last_dealt_at(party: Party, readers: Collection[Guest]) -> datetime | None:
    """When one of these guests last made an offer or accepted one, which their UNDO may be about."""
    theirs = Q(asker__in=readers) | Q(asked__in=readers, state=State.MADE)
    dealt = trading.since_the_game(party).filter(theirs, by_host=False)
    return max((trade.closed_at or trade.created_at for trade in dealt), default=None)


def is_unanswered(trade: Trade) -> bool:
    return trade.state not in (State.MADE, State.REVERSED, State.DECLINED)


def key_for(trade: Trade) -> str:
    """The outbox key of the message that asks for an answer to it."""
    return f"{KEY}{trade.pk}"


def facts(trade: Trade) -> dict[str, object]:
    both = [trade.offered, trade.wanted]
    gifts = {"offered": gift_among(trade.offered, both), "wanted": gift_among(trade.wanted, both)}
    return {"asker": trade.asker, "asked": trade.asked, "days": trading.DAYS_TO_ANSWER, **gifts}


def picker_line(gift: Gift, won: Collection[Gift]) -> str:
    """For a list of what can be traded. `won` has every gift of the party."""
    return f"{gift.winner}: {gift_among(gift, won)}"


def border_warning(trade: Trade) -> str:
    """A warning if the trade would send a gift abroad. It names no country, since addresses are private."""
    names = facts(trade)
    ways = (("offered", trade.offered, trade.asked), ("wanted", trade.wanted, trade.asker))
    crossing = [str(names[key]) for key, gift, winner in ways if shipping.would_go_abroad(gift, winner)]
    words = _("%(gifts)s would have to cross a border, which is slower and costs the sender more.")
    return words % {"gifts": listed(crossing)} if crossing else ""


def what_became_of(trade: Trade) -> str:
    if trade.state == State.LAPSED:
        # What ended it may have been undone since.
        obstacle = trading.obstacle_to(trade)
        why = obstacle.label if obstacle else _("Nothing stands in its way now, so it can be made again.")
        return _("That offer is off. %(why)s") % {"why": why}
    endings: dict[str, str] = {
        State.MADE: _("%(asker)s and %(asked)s have traded gifts."),
        State.REVERSED: _("The host reversed the trade between %(asker)s and %(asked)s."),
        State.DECLINED: _("%(asked)s turned down the offer from %(asker)s."),
        State.WITHDRAWN: _("%(asker)s has withdrawn that offer."),
        State.EXPIRED: _("The offer from %(asker)s to %(asked)s ran out after %(days)d days."),
    }
    return endings[trade.state] % facts(trade)


def _still_open(party: Party, trade_id: int) -> Trade:
    settle(party)
    trade = trading.of(party).get(pk=trade_id)
    if trade.state != State.OPEN:
        raise Stale(what_became_of(trade))
    return trade


def _close_if_over(trade: Trade) -> bool:
    """Close the offer and tell its maker, if it has lapsed or run out. Returns whether it is closed."""
    if obstacle := trading.obstacle_to(trade):
        _close(trade, State.LAPSED, obstacle)
        if obstacle != trading.Obstacle.OVER:
            words = gettext_lazy("Your offer to trade is off. %(why)s")
            _tell(trade, trade.asker, _words(words, trade, why=obstacle.label))
    elif trading.has_run_out(trade):
        _close(trade, State.EXPIRED)
        words = gettext_lazy(
            "%(asked)s has not answered your offer in %(days)d days, so you keep %(offered)s."
        )
        _tell(trade, trade.asker, _words(words, trade))
    return trade.state != State.OPEN


def _close(trade: Trade, state: State, obstacle: trading.Obstacle | None = None) -> bool:
    """Returns whether the message that asks for an answer was still unsent, and so has been dropped."""
    trading.close(trade, state, obstacle)
    return bool(outbox.withdraw([key_for(trade)]))


def _ask(trade: Trade) -> None:
    trade.asked_at = timezone.now()
    trade.save(update_fields=["asked_at"])
    send_notices(
        trade.party,
        {trade.asked: later(_question, trade)},
        quiet=deliveries.waits_for_morning(trade.party),
        key=key_for(trade),
        about={trade.asked: shipping.people_of(trade.offered, trade.wanted)},
        reply_line=gettext_lazy("Reply ACCEPT or DECLINE"),
    )


def _question(trade: Trade) -> str:
    blanks = facts(trade) | {"party": trade.party.name}
    return sentences(
        _("%(party)s: %(asker)s would like to trade, and you have %(days)d days to answer.") % blanks,
        border_warning(trade),
        _("Give up %(wanted)s and get %(offered)s?") % blanks,
    )


def _tell(trade: Trade, guest: Guest, words: Words) -> None:
    about = {trade.asker_id, trade.asked_id, *shipping.people_of(trade.offered, trade.wanted)}
    deliveries.send(trade.party, {guest: words}, about)


def _words(pattern: object, trade: Trade, **more: object) -> Words:
    return later(lambda: str(pattern) % (facts(trade) | more))
