"""The forms that only a draw has. What is refused stays in its box, beside the reason."""

from collections.abc import Callable
from dataclasses import dataclass

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from partyhost.conversation.after import last_changes
from partyhost.conversation.host import needs_you
from partyhost.conversation.santa import notes, stand_ins, telling
from partyhost.parties.guests import wards_of
from partyhost.parties.models import Guest
from partyhost.parties.parsing.links import read_link
from partyhost.parties.parsing.text import tidy
from partyhost.parties.problems import Problem, Stale, fingerprint
from partyhost.parties.santa import wishes
from partyhost.web.console.actions import posted_number
from partyhost.web.editing import once
from partyhost.web.guest.access import View, acting, any_guest_view
from partyhost.web.guest.page import render_page
from partyhost.web.santa import matches, page


@dataclass
class Mendable(Exception):
    """A refusal of a form that is still on the page. Sending `sure` back overrules it."""

    form: str
    why: str
    sure: str = ""


def _form(change: Callable[[HttpRequest, Guest], str]) -> View:
    """`change` runs under the lock and says what it did, without naming a match."""

    def view(request: HttpRequest, guest: Guest) -> HttpResponse:
        if not guest.party.is_draw:
            raise Http404
        try:
            if request.method == "POST":
                with acting(guest) as fresh:
                    done = change(request, fresh)
                    last_changes.forget(fresh.party, {fresh.pk})
                messages.success(request, done)
        except Mendable as refused:
            return render_page(request, guest, refused=refused, typed=request.POST)
        except Problem as problem:
            messages.error(request, matches.with_what_was_typed(request, problem))
        return redirect(guest.path)

    return any_guest_view(view)


@_form
def confirm(request: HttpRequest, guest: Guest) -> str:
    telling.confirm([matches.posted(request, guest)])
    return _("Thank you! Now keep it a secret.")


@_form
def bought(request: HttpRequest, guest: Guest) -> str:
    is_bought = request.POST.get("bought") == "yes"
    telling.set_bought(matches.posted(request, guest), is_bought)
    return _("Wonderful! It is marked as bought.") if is_bought else _("Undone: it is not bought yet.")


@_form
def add_wish(request: HttpRequest, guest: Guest) -> str:
    owner, text, link = (
        _list_owner(request, guest),
        request.POST.get("text", ""),
        request.POST.get("link", ""),
    )
    try:
        if not tidy(text + link):
            raise Problem(_("Type a wish or paste a link first."))
        added = wishes.add(owner, [f"<{read_link(link)}> {text}" if tidy(link) else text])
    except Problem as problem:
        raise Mendable(page.wish_form(owner), str(problem)) from None
    return _("The wish is on the list.") if added else _("That wish was already on the list.")


@_form
def remove_wish(request: HttpRequest, guest: Guest) -> str:
    (gone,) = wishes.remove(_list_owner(request, guest), [posted_number(request, "wish")])
    return _("Taken off the list: %(wish)s") % {"wish": gone}


@_form
def write_note(request: HttpRequest, guest: Guest) -> str:
    from_santa = "match" in request.POST
    pairing = matches.posted(request, guest) if from_santa else matches.awaited(guest)
    form = page.note_form(request.POST.get("match", ""))
    try:
        text = notes.checked(pairing, request.POST.get("text", ""), from_santa=from_santa)
    except Problem as problem:
        raise Mendable(form, str(problem)) from None
    if from_santa and notes.gives_away(guest, text) and request.POST.get("sure") != fingerprint(text):
        why = _("Not sent yet: this holds your name, email or number, so it may give you away.")
        raise Mendable(form, why, fingerprint(text))
    once(request, lambda: str(notes.write(pairing, text, from_santa=from_santa).pk))
    return _("We will pass your note on.")


@_form
def take_note_back(request: HttpRequest, guest: Guest) -> str:
    notes.take_back(guest, posted_number(request, "note"))
    return _("Your note is taken back. Nobody has read it.")


@_form
def mute_notes(request: HttpRequest, guest: Guest) -> str:
    is_muted = request.POST.get("muted") == "yes"
    notes.mute(guest, is_muted)
    return _("Your Secret Santa cannot write to you now.") if is_muted else _("Notes are on again.")


@_form
def never_came(request: HttpRequest, guest: Guest) -> str:
    if matches.awaited(guest).gift.received_at:
        raise Stale(_("Your gift is marked as arrived. If it has not, undo that first."))
    return needs_you.report_missing_gift(guest)


@_form
def volunteer(request: HttpRequest, guest: Guest) -> str:
    stand_ins.volunteer(guest)
    return _("Thank you for standing in! Your second match is on this page.")


def _list_owner(request: HttpRequest, guest: Guest) -> Guest:
    for owner in (guest, *wards_of(guest)):
        if owner.key == request.POST.get("owner", guest.key) and page.keeps_wishes(owner):
            return owner
    raise Stale(_("That list cannot be changed from this page any more."))
