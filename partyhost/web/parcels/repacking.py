"""The buttons that take a gift out of a shared parcel or put it back, for a host or a guest."""

from collections.abc import Collection, Iterable

from django.http import HttpRequest
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from partyhost.conversation.after import deliveries
from partyhost.parties import shipping
from partyhost.parties.models import Gift, Guest, Party
from partyhost.web.parcels.refusals import plan_changed


def as_drawn(gift: Gift, other: Gift | None = None) -> str:
    """A button's value. It goes stale if the gift is traded, or if the parcel that it concerns is posted."""
    return f"{shipping.as_held(gift)}:{shipping.has_gone(other or gift):d}"


def apply(request: HttpRequest, party: Party, allowed: Iterable[Gift], *, by: Collection[Guest] = ()) -> str:
    gifts = shipping.load_won_gifts(party)
    for gift in allowed:
        facts = {"gift": deliveries.gift_words(gift, by)}
        if request.POST.get("out") == as_drawn(gift):
            deliveries.take_out(party, [gift], but=by)
            return str(capfirst(_("%(gift)s now has a parcel of its own, which is yet to be sent.") % facts))
        if request.POST.get("back") == as_drawn(gift, shipping.could_rejoin(gift, gifts)):
            deliveries.put_back(party, gift, but=by)
            return str(capfirst(_("%(gift)s is back in the shared parcel.") % facts))
    raise plan_changed()
