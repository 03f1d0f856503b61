"""The page behind the QR code: tap your name, or add it."""

from datetime import timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from partyhost import languages
from partyhost.parties.locking import changing
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem
from partyhost.rate_limits import count
from partyhost.web import page_language
from partyhost.web.editing import once, problems_shown_on
from partyhost.web.join import admission, stray_gifts, this_phone
from partyhost.web.join.forms import NewcomerForm
from partyhost.web.join.this_phone import Taken
from partyhost.web.visitors import client_address

# Generous, since a whole room shares one IP address.
MOST_TRIES, WINDOW = 300, timedelta(minutes=10)


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    party = Party.objects.filter(join_token=token).first()
    if not party:
        return render(request, "web/guest/ended.html", status=404)
    picked = request.POST.get("show_in") or request.POST.get("picked", "")
    picked = picked if picked in languages.LANGUAGES else ""
    page_language.show_in(picked or page_language.of_browser(request) or party.language)
    form, status = NewcomerForm(party, request.POST if "name" in request.POST else None), 200
    known = this_phone.names(request, party)
    own = [guest for guest in known if not this_phone.gave_up(request, guest)]
    # This browser has seen someone else's match, so it takes no other name until the host has freed that one.
    is_barred = party.hides_givers and len(own) < len(known)
    if request.method != "POST":
        if len(known) == len(own) == 1 and "another" not in request.GET:
            return redirect(own[0].path)
    elif "show_in" in request.POST:
        pass
    elif is_barred and not form.is_bound:
        status = 403
    elif count(f"join:{party.pk}:{client_address(request)}", WINDOW) > MOST_TRIES:
        messages.error(request, _("Too many people have joined from this network. Try again in ten minutes."))
        status = 429
    elif taken := _let_in(request, party, form, shares_phone=bool(known), picked=bool(picked)):
        guest = get_object_or_404(party.guests, token=taken.token)
        stray_gifts.hand_to(request, guest)
        onward = this_phone.take_back(redirect(guest.path), guest)
        return this_phone.remember(onward, party, [*(known | {guest: taken}).values()])
    context = {
        "party": party,
        "form": form,
        "languages": languages.choices(),
        "picked": picked,
        "known": own,
        "names": [] if is_barred else admission.free_names(party, request.user.pk),
        "is_barred": is_barred,
        "is_open": admission.is_open(party),
    }
    return render(request, "web/join/page.html", context, status=status)


@require_POST
def not_me(request: HttpRequest, token: str) -> HttpResponse:
    """Only the browser that took a name can free it."""
    back: HttpResponse = redirect(reverse("join", args=[token], query={"another": 1}))
    with changing(get_object_or_404(Party, join_token=token).pk) as party:
        known = this_phone.names(request, party)
        guest = next((guest for guest in known if guest.key == request.POST.get("guest")), None)
        if guest and not admission.may_release(guest):
            this_phone.give_up(back, guest)
            admission.ask_to_release(guest)
            words = _("The names are drawn, so only the host can free %(name)s’s. We have asked them to.")
            messages.warning(request, words % {"name": guest.name})
        elif guest:
            this_phone.give_up(back, guest)
            typed = admission.release(guest, known.pop(guest))
            messages.success(request, _("This phone is no longer %(name)s’s.") % {"name": guest.name})
            if typed:
                stray_gifts.keep(request, party, typed)
    return this_phone.remember(back, party, [*known.values()])


@require_POST
def me_after_all(request: HttpRequest, token: str) -> HttpResponse:
    guest = get_object_or_404(Guest, token=request.POST.get("link", ""), party__join_token=token)
    return this_phone.take_back(redirect(guest.path), guest)


def _let_in(
    request: HttpRequest, party: Party, form: NewcomerForm, *, shares_phone: bool, picked: bool
) -> Taken | None:
    """A double tap drops the first answer with its cookie, so the second must lead to the same page."""
    packed = ""

    def settled(taken: Taken) -> str:
        return str(admission.give_language(locked, taken, languages.active().code, is_picked=picked))

    if form.is_bound:
        if form.is_valid():
            with problems_shown_on(form), changing(party.pk) as locked:
                packed = once(request, lambda: settled(admission.add_self(locked, **form.details(locked))))
    else:
        key = request.POST.get("guest", "")
        try:
            with changing(party.pk) as locked:
                packed = once(
                    request,
                    lambda: settled(admission.claim(locked, key, request.user.pk, shares_phone=shares_phone)),
                )
        except Problem as problem:
            messages.error(request, str(problem))
    return Taken.read(packed) if packed else None
