"""The host's view of the gifts: each guest's, and the host's own spares."""

from dataclasses import dataclass

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from partyhost.conversation.host.edits import editing
from partyhost.languages.formats import show_price
from partyhost.parties import gifts
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.problems import Problem
from partyhost.web import access
from partyhost.web.editing import once, posted, problems_shown_on
from partyhost.web.gift_form import GiftForm


@dataclass(frozen=True)
class Entry:
    """A line of the page. A secret gift is left out of it altogether."""

    guest: Guest | None
    entered: bool
    in_play: bool
    secret: bool = False
    gift: Gift | None = None
    price: str = ""
    warning: str = ""


def _hides(request: HttpRequest, party: Party) -> bool:
    return party.status != Party.Status.FINISHED and access.hides_spoilers(request, party)


def _is_anothers(request: HttpRequest, gift: Gift) -> bool:
    return bool(gift.pk and gift.bringer and gift.bringer.user_id != request.user.pk)


def _entry(party: Party, guest: Guest | None, gift: Gift | None, *, secret: bool) -> Entry:
    entered, in_play = gifts.is_entered(gift), bool(gift and gift.table_id)
    if not gift or secret:
        # A gift is named as it is opened, so whose has a name would tell who brought it.
        return Entry(guest, entered or in_play, in_play, secret=bool(gift))
    price = "" if gift.price is None else show_price(gift.price, party.currency, party.region)
    return Entry(
        guest, entered, in_play, gift=gift, price=price, warning=gifts.price_warning(party, gift.price)
    )


@access.host_view
def gift_list(request: HttpRequest, party: Party) -> HttpResponse:
    hides, entered = _hides(request, party), list(party.gifts.all())
    brought = {gift.bringer_id: gift for gift in entered}
    coming = party.guests.filter(approved=True).exclude(rsvp=Guest.Rsvp.OUT)
    context = {
        "party": party,
        "brought": [
            _entry(party, guest, brought.get(guest.pk), secret=hides and guest.user_id != request.user.pk)
            for guest in coming
            if guest.table_id or not guest.erased_at
        ],
        "spares": [_entry(party, None, gift, secret=False) for gift in entered if not gift.bringer_id],
    }
    return render(request, "web/planning/gifts.html", context)


@access.host_view
def edit_guests_gift(request: HttpRequest, party: Party, guest_id: int) -> HttpResponse:
    return _edit(request, party, gifts.gift_of(get_object_or_404(party.guests, pk=guest_id, erased_at=None)))


@access.host_view
def edit_spare(request: HttpRequest, party: Party, gift_id: int | None = None) -> HttpResponse:
    gift = Gift(party=party) if gift_id is None else get_object_or_404(party.gifts, pk=gift_id, bringer=None)
    return _edit(request, party, gift)


def _edit(request: HttpRequest, party: Party, gift: Gift) -> HttpResponse:
    if _is_anothers(request, gift) and _hides(request, party):
        messages.warning(request, _("That gift is a surprise for you. Show spoilers to open it."))
        return redirect("party_gifts", party.pk)
    form = GiftForm(party, gift, posted(request), request.FILES)

    def save() -> str:
        with editing(party.pk):
            return form.save()

    if form.is_valid():
        with problems_shown_on(form):
            if warning := once(request, save):
                messages.warning(request, _("Gift saved. %(warning)s") % {"warning": warning})
            else:
                messages.success(request, _("Gift saved."))
            return redirect("party_gifts", party.pk)
    return render(request, "web/planning/gift.html", {"party": party, "gift": gift, "form": form})


@require_POST
@access.host_view
def remove_gift(request: HttpRequest, party: Party, gift_id: int) -> HttpResponse:
    try:
        with editing(party.pk) as party:
            if gift := party.gifts.filter(pk=gift_id).first():
                gifts.remove_gift(gift)
                messages.success(request, _("Gift removed."))
    except Problem as problem:
        messages.error(request, str(problem))
    return redirect("party_gifts", party.pk)


@access.host_view
def photo(request: HttpRequest, party: Party, gift_id: int) -> FileResponse:
    gift = get_object_or_404(party.gifts.exclude(photo=""), pk=gift_id)
    if _is_anothers(request, gift) and _hides(request, party):
        raise Http404
    try:
        return FileResponse(gift.photo.open("rb"), content_type="image/jpeg")
    except FileNotFoundError:
        raise Http404 from None
