"""Table talk from a guest's page. What is refused stays in its box, beside the reason."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from partyhost.conversation.remarks import speaking
from partyhost.parties.models import Guest
from partyhost.parties.problems import Problem
from partyhost.web.console.actions import posted_number
from partyhost.web.guest import page
from partyhost.web.guest.access import View, acting, guest_view


def _form(change: Callable[[HttpRequest, Guest], None]) -> View:
    def view(request: HttpRequest, guest: Guest) -> HttpResponse:
        try:
            if request.method == "POST":
                with acting(guest) as fresh:
                    change(request, fresh)
        except Problem as problem:
            typed = request.POST.get("words", "")
            return page.render_page(request, guest, talk_problem=str(problem), talk_typed=typed)
        return redirect(f"{guest.path}#talk")

    return guest_view(view)


@_form
def say(request: HttpRequest, guest: Guest) -> None:
    _remark, warning = speaking.say(guest.party, guest, request.POST.get("words", ""))
    if warning:
        messages.warning(request, warning)


@_form
def react(request: HttpRequest, guest: Guest) -> None:
    speaking.react(guest.party, guest, request.POST.get("reaction", ""))


@_form
def unsay(request: HttpRequest, guest: Guest) -> None:
    speaking.take_back(guest.party, guest, posted_number(request, "remark"))
