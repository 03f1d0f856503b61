"""A host who opens a guest's link would learn their match, so the page is kept from them until they ask."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from partyhost.parties.models import Guest, Party
from partyhost.web import access


def is_kept_from(party: Party, user_id: int | None) -> bool:
    """Whether they host a draw that is still a secret. A rehearsal has none."""
    if not (user_id and party.hides_givers) or party.rehearsal:
        return False
    return Party.objects.hosted_by(user_id).filter(pk=party.pk).exists()


def is_onlooker(request: HttpRequest, guest: Guest) -> bool:
    """A host, while the draw is a secret, at a page that is neither their own nor a ward's."""
    if not is_kept_from(guest.party, request.user.pk):
        return False
    host, owner = access.host_of(request), guest.spoken_for_by
    if access.plays(request, guest.party):
        return host.pk not in (guest.user_id, owner.user_id)
    # The host may be a guest without having said so. A page whose link came to their mailbox is theirs.
    return not (host.email and host.email.casefold() == owner.email.casefold())


def stopped(request: HttpRequest, guest: Guest) -> HttpResponse | None:
    """What an onlooker gets in place of any guest route. Once spoilers are shown, they may only read."""
    if not is_onlooker(request, guest):
        return None
    if access.hides_spoilers(request, guest.party):
        return render(request, "web/santa/spoiler.html", {"guest": guest, "party": guest.party}, status=403)
    if request.method in ("GET", "HEAD"):
        return None
    words = _("Nothing was changed: you are only looking, and this page is for %(name)s to use.")
    messages.error(request, words % {"name": guest.name})
    return redirect(guest.path)
