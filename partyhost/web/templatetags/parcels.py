from typing import Any

from django import template
from django.template import RequestContext

from partyhost.parties import shipping
from partyhost.parties.models import Guest, Party

register = template.Library()


@register.inclusion_tag("web/parcels/guest.html", takes_context=True)
def guest_parcels(context: RequestContext, guest: Guest) -> dict[str, Any]:
    """This guest's own part of the delivery plan: the only address in it is the one they send to."""
    party = guest.party
    gifts = shipping.load_won_gifts(party) if party.status == Party.Status.FINISHED else []
    moving = [gift for gift in gifts if gift.bringer != gift.winner]
    leaving = next((gift for gift in moving if gift.bringer == guest), None)
    posted = leaving if leaving and leaving.parcel else None
    return {
        "csrf_token": context.get("csrf_token"),
        "guest": guest,
        "party": party,
        "arriving": next((gift for gift in moving if gift.winner == guest), None),
        "leaving": leaving,
        "address": shipping.destination(posted) if posted else "",
        "company": [gift for gift in gifts if posted and gift.parcel == posted.parcel and gift != posted],
    }
