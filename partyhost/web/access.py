"""Who may see a party's pages, and how much of them."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from partyhost.parties.models import Party

View = Callable[..., HttpResponseBase]
SPOILED = "spoiled_parties"


def host_of(request: HttpRequest) -> User:
    """The signed-in host, in a view that requires one."""
    return cast(User, request.user)


def host_view(view: View) -> View:
    """Requires sign-in, and turns the URL's `party_id` into a `party` that this host owns or co-hosts."""

    @wraps(view)
    def checked(request: HttpRequest, party_id: int, **kwargs: Any) -> HttpResponseBase:
        hosted = Party.objects.hosted_by(host_of(request).pk).select_related("topic")
        party = get_object_or_404(hosted, pk=party_id)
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


def hides_spoilers(request: HttpRequest, party: Party) -> bool:
    """True for a host who plays, until they ask to see."""
    return party.pk not in request.session.get(SPOILED, []) and plays(request, party)


@require_POST
@host_view
def choose_spoilers(request: HttpRequest, party: Party) -> HttpResponseBase:
    others = [pk for pk in request.session.get(SPOILED, []) if pk != party.pk]
    request.session[SPOILED] = [*others, party.pk] if request.POST.get("show") == "yes" else others
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back) if is_ours else redirect("party_gifts", party.pk)
