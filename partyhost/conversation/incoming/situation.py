"""What a contact was asked and what it owes, in the light of which its message is read."""

from typing import cast

from partyhost.conversation.after import trades
from partyhost.conversation.host import reminders
from partyhost.conversation.incoming import changes
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Situation, Standing, with_english_keywords
from partyhost.conversation.reading.english.trades import MAY_ANSWER
from partyhost.conversation.reading.talk.meanings import Tag
from partyhost.parties import shipping
from partyhost.parties.models import Guest, Party


def situation_of(context: MessageContext, proposed_address: str = "") -> Situation:
    """An address that is waiting for its OK may be added to, like one that we hold."""
    party = context.party
    parts = shipping.parts_of(party, context.guests) if party.gifts_assigned else {}
    ours = {guest: parts.get(guest, shipping.Part()) for guest in context.guests}
    owed = reminders.owed(party, context.guests)
    named = dict(party.gifts.filter(bringer__in=context.guests).values_list("bringer", "name"))
    gifts = [
        gift
        for part in ours.values()
        for gift in (part.arriving, part.leaving, *part.company, *part.arrives_with)
        if gift
    ]
    coming = [part.arriving.parcel for part in ours.values() if part.arriving and part.arriving.parcel]
    trading = _trading_tags(context)
    return Situation(
        {
            guest.key: Standing(
                guest.name,
                _tags(context, guest, owed[guest], part) | trading,
                named.get(guest.pk, ""),
                proposed_address or guest.home_address,
            )
            for guest, part in ours.items()
        },
        host=party.host_name,
        others=tuple(context.names_but(ours)),
        things=() if party.is_draw else tuple(gift.name for gift in gifts),
        tracking=tuple(parcel.tracking for parcel in coming if parcel.tracking),
        call_link=party.video_url,
        last_giver=_last_giver(context) if len(ours) > 1 else "",
    )


def _tags(context: MessageContext, guest: Guest, owed: list[str], part: shipping.Part) -> frozenset[Tag]:
    status, arriving = context.party.status, part.arriving
    leaving = min(part.to_give, key=shipping.has_gone, default=None)
    is_planning = status == Party.Status.PLANNING
    is_owed = bool(arriving and arriving.bringer != guest and not arriving.received_at)
    holding: dict[Tag, object] = {
        "planning": is_planning,
        "playing": context.party.under_way,
        "finished": context.party.gifts_assigned,
        "drawn": status == Party.Status.DRAWN,
        "mixed": context.party.place == Party.Place.MIXED and status != Party.Status.FINISHED,
        "declined": guest.rsvp == Guest.Rsvp.OUT,
        "to_thank": arriving and arriving.received_at and not arriving.thanks and arriving.bringer != guest,
        "away": guest.autoplay == Guest.Autoplay.LEFT,
        "turn": context.turn and context.turn.guest_id == guest.pk,
        "to_send": leaving and leaving.parcel and not shipping.has_gone(leaving),
        "ordering": leaving and shipping.comes_from_shop(leaving) and not shipping.has_gone(leaving),
        "won": arriving,
        "has_sent": leaving and leaving.parcel and shipping.has_gone(leaving),
        "shares": part.company or part.arrives_with,
        "has_got": arriving and arriving.received_at and arriving.bringer != guest,
        "to_get": is_owed,
        "on_its_way": is_owed and arriving and shipping.has_gone(arriving),
    }
    # A yes or a noun after the host's own words answers her, and not us.
    awaited = ["address"] if context.hosts_words or not is_planning else owed
    due = cast(list[Tag], [thing for thing in owed if thing in awaited])
    return frozenset([*due, *(tag for tag, holds in holding.items() if holds)])


def _trading_tags(context: MessageContext) -> frozenset[Tag]:
    """An offer that is off still counts, so that an answer to it is told why."""
    party = context.party
    is_over = party.status == Party.Status.FINISHED
    if party.is_draw or not (is_over or MAY_ANSWER.search(with_english_keywords(context.words))):
        return frozenset()
    holding: dict[Tag, object] = {
        "offered": any(map(trades.is_unanswered, trades.put_to(party, context.guests)[:1])),
        "offering": trades.open_offers(party).filter(asker__in=context.guests).exists(),
    }
    return frozenset(tag for tag, holds in holding.items() if holds)


def _last_giver(context: MessageContext) -> str:
    change = changes.last(context)
    givers = (
        [str(new.guest) for name, _old, new in changes.differences(change) if name == "gift"]
        if change
        else []
    )
    return next((key for key in reversed(givers) if any(key == guest.key for guest in context.guests)), "")
