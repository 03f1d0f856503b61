"""A guest's page and its forms. No GET changes anything, since mail scanners open links."""

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from partyhost.conversation.after import parcel_steps
from partyhost.conversation.host import edits
from partyhost.conversation.play.tables import LoadedTable
from partyhost.languages import LANGUAGES
from partyhost.parties import copies, gifts, guests
from partyhost.parties.guests import why_no_addresses
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.problems import Problem, Stale
from partyhost.web.board.views import send_photo
from partyhost.web.editing import problems_shown_on
from partyhost.web.gift_form import GiftForm
from partyhost.web.guest import page
from partyhost.web.guest.access import acting, any_guest_view, guest_view
from partyhost.web.guest.forms import AddressForm, PreferencesForm, needs_address
from partyhost.web.join import this_phone
from partyhost.web.live.refreshing import unless_current


@require_safe
@any_guest_view
def guest_page(request: HttpRequest, guest: Guest) -> HttpResponse:
    if "earlier" not in request.GET and (later := _in_rematch(guest)):
        return redirect(later.path)
    return page.render_page(request, guest, suggested=request.GET.get("rsvp"))


@require_safe
@any_guest_view
def guest_now(request: HttpRequest, guest: Guest) -> HttpResponse:
    return unless_current(request, guest.party, lambda: page.render_live_part(request, guest))


@require_safe
@guest_view
def own_photo(request: HttpRequest, guest: Guest) -> FileResponse:
    return send_photo(gifts.gift_of(guest))


@guest_view
def enter_gift(request: HttpRequest, guest: Guest) -> HttpResponse:
    if request.method != "POST":
        return redirect(guest.path)
    form = GiftForm(guest.party, gifts.gift_of(guest), request.POST, request.FILES)
    if form.is_valid():
        with problems_shown_on(form), acting(guest) as fresh:
            if not page.may_enter_gift(fresh, gifts.gift_of(fresh)):
                raise Stale(_("Your gift cannot be entered or changed any more."))
            warning = form.save(may_be_mistaken=this_phone.found_a_gift(request, fresh), by_its_bringer=True)
        if not form.errors:
            if gifts.is_entered(form.gift) and form.gift.table_id:
                messages.success(request, _("Your gift is saved."))  # It may be open already.
            elif gifts.is_entered(form.gift):
                messages.success(request, _("Your gift is saved. It stays a secret until it is opened."))
            else:
                messages.warning(
                    request, _("Saved so far. Add its name, a photo or a link to say what it is.")
                )
            if warning:
                messages.warning(request, warning)
            return redirect(guest.path)
    return page.render_page(request, guest, gift_form=form)


@any_guest_view
def give_address(request: HttpRequest, guest: Guest) -> HttpResponse:
    if why := why_no_addresses(guest.party):
        messages.error(request, why)
        return redirect(guest.path)
    if not needs_address(guest):
        raise Http404
    before = guest.home_address
    response = _edit(request, guest, AddressForm, "address_form", _("Your address is saved."))
    moved = guests.of(guest.party).filter(pk=guest.pk).first()
    if moved and moved.home_address != before:
        for warning in parcel_steps.already_sent(guest.party, moved, guests.housemates_of(moved)):
            messages.warning(request, warning)
    return response


@any_guest_view
def set_preferences(request: HttpRequest, guest: Guest) -> HttpResponse:
    return _edit(request, guest, PreferencesForm, "preferences_form", _("Your preferences are saved."))


@require_POST
@any_guest_view
def set_language(request: HttpRequest, guest: Guest) -> HttpResponse:
    if (language := request.POST.get("language", "")) in LANGUAGES:
        with acting(guest) as fresh:
            edits.set_language(fresh.party, [fresh], language)
    return redirect(guest.path + ("?earlier=1" if _in_rematch(guest) else ""))


def _edit(
    request: HttpRequest, guest: Guest, kind: type[AddressForm | PreferencesForm], name: str, done: str
) -> HttpResponse:
    if request.method != "POST":
        return redirect(guest.path)
    form = kind(guest, request.POST)
    if form.is_valid():
        with problems_shown_on(form), acting(guest) as fresh:
            form.save(fresh)
    if form.errors:
        return page.render_page(request, guest, **{name: form})
    messages.success(request, done)
    return redirect(guest.path)


@guest_view
def name_gift(request: HttpRequest, guest: Guest, gift_id: int) -> HttpResponse:
    if request.method == "POST":
        try:
            with acting(guest) as guest:
                gift, name = _held_unnamed(guest, gift_id), request.POST.get("name", "")
                gifts.save_gift(gift, name=name)
                if not gift.name:
                    raise Problem(_("Type what the gift is first."))
        except Problem as problem:
            messages.error(request, str(problem))
    return redirect(guest.path)


def _in_rematch(guest: Guest) -> Guest | None:
    """The same guest in a rematch that has not ended. None while this party has parcels on their way."""
    later = guest
    while later.party.status == Party.Status.FINISHED:
        if not (following := copies.next_page(later)):
            return None
        later = following
    return None if later == guest or guest.party.parcels.filter(received_at=None).exists() else later


def _held_unnamed(guest: Guest, gift_id: int) -> Gift:
    table = LoadedTable.at(guest.party, guest.table_id) if guest.table_id else None
    seat = table.view(None).seat(guest.key) if table else None
    gift = table.gifts.get(seat.gift or "") if table and seat else None
    if not gift or gift.pk != gift_id:
        raise Stale(_("That gift has moved on. Whoever holds it can name it."))
    if gift.name:
        raise Stale(_("That gift is already called %(name)s.") % {"name": gift.name})
    return gift
