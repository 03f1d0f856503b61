from typing import Any

from django import template
from django.template import RequestContext

from partyhost.parties import shipping
from partyhost.parties.countries import country_name
from partyhost.parties.models import Guest, Party

register = template.Library()


@register.inclusion_tag("web/parcels/guest.html", takes_context=True)
def guest_parcels(context: RequestContext, guest: Guest) -> dict[str, Any]:
    """This guest's own part of the delivery plan: the only address in it is the one they send to."""
    party = guest.party
    parts = shipping.parts(party) if party.status == Party.Status.FINISHED and not party.purged_at else {}
    part = parts.get(guest, shipping.Part())
    return {
        "csrf_token": context.get("csrf_token"),
        "guest": guest,
        "party": party,
        "arriving": part.arriving if part.arriving and part.arriving.bringer != guest else None,
        "leaving": part.leaving,
        "address": shipping.destination(part.leaving) if part.leaving else "",
        "company": part.company,
        "abroad": country_name(shipping.abroad(part.leaving)) if part.leaving else "",
        "went_elsewhere": shipping.went_elsewhere(part.arriving) if part.arriving else "",
        "arriving_is_stranded": part.arriving and shipping.is_stranded(part.arriving),
        "leaving_is_stranded": part.leaving and shipping.is_stranded(part.leaving),
    }
