"""Who may see a party's pages, and how much of them."""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Max, QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from notifications.models import Outgoing
from partyhost.conversation.santa import telling
from partyhost.parties import guests
from partyhost.parties.models import Guest, Party
from partyhost.web.draws import routes

View = Callable[..., HttpResponseBase]
# Session keys: the games and draws whose spoilers this host has chosen to see.
SPOILED, SPOILED_DRAWS = "spoiled_parties", "spoiled_draws"


def host_of(request: HttpRequest) -> User:
    """The signed-in host, in a view that requires one."""
    return cast(User, request.user)


def host_view(view: View) -> View:
    """Requires sign-in, and turns the URL's `party_id` into a `party` that this host owns or co-hosts."""

    @wraps(view)
    def checked(request: HttpRequest, party_id: int, **kwargs: Any) -> HttpResponseBase:
        hosted = Party.objects.hosted_by(host_of(request).pk).select_related("topic")
        party = get_object_or_404(hosted, pk=party_id)
        if request.resolver_match and not routes.serves(request.resolver_match.url_name or "", party):
            words = (
                _("A Secret Santa has no such page.") if party.is_draw else _("That is for a Secret Santa.")
            )
            messages.warning(request, words)
            return redirect("party", party.pk)
        try:
            return view(request, party=party, **kwargs)
        except Party.DoesNotExist:
            # It was deleted while this request waited for its lock.
            raise Http404 from None

    return never_cache(login_required(checked))


def operator_view(view: View) -> View:
    """Requires the sign-in of a superuser."""

    @wraps(view)
    def checked(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if not host_of(request).is_superuser:
            raise PermissionDenied(_("Only the person who runs this site can open that page."))
        return view(request, **kwargs)

    return never_cache(login_required(checked))


def may_create_parties(host: User) -> bool:
    """False for someone who came in only as a co-host: the operator pays for every party's texts."""
    return host.has_perm("parties.add_party")


def plays(request: HttpRequest, party: Party) -> bool:
    return request.user.is_authenticated and party.guests.filter(user=host_of(request)).exists()


def own_guests(request: HttpRequest, party: Party) -> list[Guest]:
    """The guest that this host takes part as, and the housemates whose messages go through that guest."""
    me = guests.of(party).filter(user=host_of(request), erased_at=None).first()
    return [me, *guests.wards_of(me)] if me else []


def hides_links(request: HttpRequest, party: Party) -> bool:
    """Whether other guests' personal links are kept from this host. In a draw, each shows a secret match."""
    return party.hides_givers and hides_spoilers(request, party)


def secret_since(party: Party) -> datetime | None:
    """When a draw's secrets began, if it has any. The messages of one that was called off still count."""
    if not party.is_draw or party.rehearsal or party.revealed_at:
        return None
    first = _matches_told(party).order_by("pk").values_list("created_at", flat=True).first()
    return min(filter(None, [first, party.started_at]), default=None)


def has_spoilers(request: HttpRequest, party: Party) -> bool:
    return bool(secret_since(party)) if party.is_draw else plays(request, party)


def hides_spoilers(request: HttpRequest, party: Party) -> bool:
    """True for a host who plays a game, and for every host of a secret draw, until they ask to see."""
    if party.is_draw:
        looked_at = request.session.get(SPOILED_DRAWS, {}).get(str(party.pk))
        return has_spoilers(request, party) and looked_at != _this_draw(party)
    return party.pk not in request.session.get(SPOILED, []) and plays(request, party)


def _matches_told(party: Party) -> QuerySet[Outgoing]:
    return Outgoing.objects.filter(topic=party.topic_id, key=telling.key_for(party))


def _this_draw(party: Party) -> str:
    """Changes when names are drawn or called off, so that a new draw hides its spoilers again."""
    return str(party.started_at or _matches_told(party).aggregate(last=Max("pk"))["last"])


@require_POST
@host_view
def choose_spoilers(request: HttpRequest, party: Party) -> HttpResponseBase:
    shows = request.POST.get("show") == "yes"
    if party.is_draw:
        looked_at = {str(party.pk): _this_draw(party) if shows else ""}
        request.session[SPOILED_DRAWS] = request.session.get(SPOILED_DRAWS, {}) | looked_at
    else:
        others = [pk for pk in request.session.get(SPOILED, []) if pk != party.pk]
        request.session[SPOILED] = [*others, party.pk] if shows else others
    back = next_page(request)
    return redirect(back) if back else redirect("party" if party.is_draw else "party_gifts", party.pk)


def next_page(request: HttpRequest) -> str:
    """Where a form asks to go back to, if that is on this site."""
    back = request.POST.get("next", "")
    return back if back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None) else ""
