"""Parcels and trades, on a guest's page and the host's Parcels tab."""

from typing import Any

from django import template
from django.db.models import Q
from django.template import RequestContext

from partyhost.conversation.after import deliveries, trades
from partyhost.conversation.after.delivery_wording import gift_among
from partyhost.parties import shipping, trading
from partyhost.parties.countries import country_name
from partyhost.parties.models import Gift, Guest, Party, Trade
from partyhost.web.parcels import repacking

register = template.Library()
register.filter(gift_among)


@register.inclusion_tag("web/parcels/trading.html", takes_context=True)
def guest_parcels(context: RequestContext, guest: Guest) -> dict[str, Any]:
    """This guest's own part of the delivery plan: the only address in it is the one they send to."""
    party = guest.party
    parts = shipping.parts(party) if party.status == Party.Status.FINISHED and not party.purged_at else {}
    part = parts.get(guest, shipping.Part())
    won = [each.arriving for each in parts.values() if each.arriving]
    return {
        "csrf_token": context.get("csrf_token"),
        "guest": guest,
        "party": party,
        "arriving": part.arriving if part.arriving and part.arriving.bringer != guest else None,
        "leaving": part.leaving,
        "address": shipping.destination(part.leaving) if part.leaving else "",
        "company": part.company,
        "arrives_with": part.arrives_with,
        "kinds": Gift.Kind.choices,
        "won": won,
        "rejoinable": shipping.rejoinable(filter(None, [part.leaving, part.arriving]), won),
        "abroad": country_name(shipping.abroad(part.leaving)) if part.leaving else "",
        "went_elsewhere": shipping.went_elsewhere(part.arriving) if part.arriving else "",
        "arriving_is_stranded": part.arriving and shipping.is_stranded(part.arriving),
        "leaving_is_stranded": part.leaving and shipping.is_stranded(part.leaving),
        **(_trading(guest, part.arriving, won) if part.arriving else {}),
    }


@register.inclusion_tag("web/parcels/repack.html", takes_context=True)
def repack_buttons(context: RequestContext, gift: Gift, parcel: list[Gift], action: str) -> dict[str, Any]:
    """For the parcel that holds this gift. `parcel` has its other gifts, and the page gives `rejoinable`."""
    others = [] if gift.party.purged_at else shipping.packed_with(gift, parcel)
    has_gone, rejoins = shipping.has_gone(gift), context["rejoinable"].get(gift)
    # Before it has gone, a guest speaks only for their own gift.
    movable = [gift, *others] if has_gone or "guest" not in context else [gift]
    readers = [context["guest"]] if "guest" in context else []
    return {
        "csrf_token": context.get("csrf_token"),
        "action": action,
        "in_place": "guest" in context,
        "id": f"repack-{gift.pk}",
        "has_gone": has_gone,
        "inside": deliveries.gift_list([gift, *others], readers),
        "movable": [
            (repacking.as_drawn(each), deliveries.gift_words(each, readers)) for each in movable if others
        ],
        "back": rejoins
        and {
            "value": repacking.as_drawn(gift, rejoins),
            "other": deliveries.gift_words(rejoins, readers),
            "has_gone": shipping.has_gone(rejoins),
        },
    }


def _trading(guest: Guest, own: Gift, won: list[Gift]) -> dict[str, Any]:
    asking, waiting = trades.pending(guest.party, guest)
    tradable = trading.tradable_among(won)
    free = [gift for gift in tradable if gift != own] if own in tradable else []
    last = trading.since_the_game(guest.party).filter(Q(asker=guest) | Q(asked=guest)).last()
    # A guest whom no message reaches learns here what became of their offer.
    is_news = last and last.asker == guest and last.state not in (Trade.State.OPEN, Trade.State.WITHDRAWN)
    if last and last.state == Trade.State.LAPSED and not trading.obstacle_to(last):
        is_news = False
    return {
        "asking": asking
        and {"pk": asking.pk, "warning": trades.border_warning(asking), **trades.facts(asking)},
        "waiting": waiting and {"pk": waiting.pk, "is_queued": not waiting.asked_at, **trades.facts(waiting)},
        "own": shipping.as_held(own),
        "choices": sorted(
            ((shipping.as_held(gift), trades.picker_line(gift, won)) for gift in free),
            key=lambda choice: choice[1].casefold(),
        ),
        "outcome": trades.what_became_of(last)
        if last and is_news and not shipping.is_out_of_reach(own)
        else "",
    }
