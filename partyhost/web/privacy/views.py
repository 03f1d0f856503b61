"""Keeping, erasing and deleting."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from partyhost.conversation.host import erasure
from partyhost.parties import guests, locking, privacy
from partyhost.parties.models import Guest, Party
from partyhost.web import access
from partyhost.web.guest.access import acting, any_guest_view


@access.host_view
def overview(request: HttpRequest, party: Party) -> HttpResponse:
    context = {
        "party": party,
        "purge_time": privacy.purge_time(party),
        "days": privacy.KEPT_AFTER_DELIVERY.days,
        "days_unconfirmed": privacy.KEPT_WHEN_UNCONFIRMED.days,
        "guests": party.guests.filter(erased_at=None).order_by("name"),
        "owns": party.owner_id == request.user.pk,
    }
    return render(request, "web/privacy/host.html", context)


@require_POST
@access.host_view
def keep(request: HttpRequest, party: Party) -> HttpResponse:
    with locking.changing(party.pk) as party:
        privacy.keep_details(party, request.POST.get("keep") == "yes")
    return redirect("party_privacy", party.pk)


@access.host_view
def erase_guest(request: HttpRequest, party: Party) -> HttpResponse:
    """Opening it says what would go and what would stay."""
    hosted = set(Party.objects.hosted_by(access.host_of(request).pk).values_list("pk", flat=True))
    if request.method != "POST":
        if guest := _chosen(request, party, request.GET):
            context = {"party": party, "guest": guest, "effects": erasure.effects_of(guest), "hosted": hosted}
            return render(request, "web/privacy/erase_guest.html", context)
        return redirect("party_privacy", party.pk)
    with locking.changing(party.pk) as party:
        if guest := _chosen(request, party, request.POST):
            effects = erasure.effects_of(guest)
            allowed = {row.key for row in effects.staying if row.party_id in hosted}
            erasure.erase(party, guest, allowed.intersection(request.POST.getlist("also")))
            messages.success(request, _("Their details have been erased."))
    erasure.finish_elsewhere()
    return redirect("party_privacy", party.pk)


def _chosen(request: HttpRequest, party: Party, form: QueryDict) -> Guest | None:
    listed = {guest.key: guest for guest in guests.of(party).filter(erased_at=None)}
    if not (guest := listed.get(form.get("guest", ""))):
        messages.error(request, _("Choose a guest whose details have not been erased yet."))
    return guest


@require_POST
@access.host_view
def delete_party(request: HttpRequest, party: Party) -> HttpResponse:
    if party.owner_id != request.user.pk:
        raise PermissionDenied(_("Only the host who made this party can delete it."))
    if "sure" not in request.POST:
        messages.error(request, _("Tick the box to say that you are sure. Nothing was deleted."))
        return redirect("party_privacy", party.pk)
    with locking.changing(party.pk) as party:
        rehearsals = list(party.rehearsals.values_list("pk", flat=True))
        privacy.delete_party(party)
    privacy.delete_rehearsals(rehearsals)
    messages.success(request, _("The party has been deleted."))
    return redirect("home")


@any_guest_view
def erase_myself(request: HttpRequest, guest: Guest) -> HttpResponse:
    if request.method != "POST":
        return render(
            request, "web/privacy/guest.html", {"guest": guest, "effects": erasure.effects_of(guest)}
        )
    with acting(guest) as guest:
        wards = guests.wards_of(guest)
        erasure.erase(guest.party, guest, request.POST.getlist("also"))
    erasure.finish_elsewhere()
    return render(request, "web/privacy/guest.html", {"wards": wards})
