"""Opening one message under "Needs you", which may name a match."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from partyhost.conversation.host import needs_you
from partyhost.parties.models import Party
from partyhost.web.access import host_view
from partyhost.web.console.actions import number_in
from partyhost.web.console.needs_you import ReplyForm


@host_view
def read(request: HttpRequest, party: Party) -> HttpResponse:
    """It takes a POST, so that no link, history or prefetch opens it."""
    if request.method != "POST":
        return redirect("party", party.pk)
    message = needs_you.waiting(party).filter(pk=number_in(request.POST, "message") or 0).first()
    if not message:
        messages.error(request, _("That message has already been dealt with."))
        return redirect("party", party.pk)
    context = {"party": party, "said": message, "form": ReplyForm(initial={"last": message.pk})}
    return render(request, "web/draws/read.html", context)
