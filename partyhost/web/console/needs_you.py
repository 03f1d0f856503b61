"""The "Needs you" list: what guests wrote for the host, and the answers."""

from collections.abc import Sequence
from dataclasses import dataclass

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from partyhost.conversation.host import announcements, needs_you, undo_requests
from partyhost.conversation.host.reach import reach_of
from partyhost.conversation.models import HostMessage
from partyhost.conversation.outgoing.routing import Directory
from partyhost.conversation.wording.text import sentences
from partyhost.parties.models import Guest, Party
from partyhost.web.access import host_view
from partyhost.web.console.actions import Done, perform, posted_number
from partyhost.web.editing import posted, problems_shown_on


@dataclass
class Thread:
    guest: Guest
    messages: list[tuple[HostMessage, bool]]  # each with whether it is folded away as a spoiler
    out_of_reach: str  # why no answer can be sent, or ""
    undo: undo_requests.UndoRequest | None = None

    @property
    def last(self) -> int:
        return self.messages[-1][0].pk


class ReplyForm(forms.Form):
    text = forms.CharField(
        label=gettext_lazy("Your answer"),
        widget=forms.Textarea({"rows": 4, "maxlength": announcements.LONGEST_ANNOUNCEMENT}),
    )
    last = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=2**31 - 1)


def threads(party: Party, listed: Sequence[Guest], directory: Directory, hide: bool) -> list[Thread]:
    found: dict[Guest, Thread] = {}
    waiting, by_id = list(needs_you.waiting(party)), {guest.pk: guest for guest in listed}
    undos = undo_requests.asked_in_each(party, waiting)
    for message in waiting:
        guest = by_id[message.guest_id]
        why = "" if directory.route(guest) else reach_of(directory, guest).words
        thread = found.setdefault(guest, Thread(guest, [], str(why)))
        is_secret = needs_you.may_name_a_match(message, party) or needs_you.spoils(message, party)
        thread.messages.append((message, hide and is_secret))
        thread.undo = undos.get(message, thread.undo)
    return list(found.values())


@host_view
def reply(request: HttpRequest, party: Party, guest_id: int) -> HttpResponse:
    """It has a page of its own only when an answer is refused, so that what was typed is kept."""
    guest, form = get_object_or_404(party.guests, pk=guest_id), ReplyForm(posted(request))
    if not form.is_bound:
        return redirect("party", party.pk)
    if form.is_valid():
        with problems_shown_on(form):
            return perform(request, party, lambda locked: _send(locked, guest_id, **form.cleaned_data))
    return render(request, "web/console/reply.html", {"party": party, "guest": guest, "form": form})


def dismiss(request: HttpRequest, party: Party, guest_id: int) -> Done:
    needs_you.dismiss(party, guest_id, posted_number(request, "last"))
    return Done()


def undo(request: HttpRequest, party: Party, guest_id: int) -> Done:
    changes = undo_requests.grant(
        party, guest_id, posted_number(request, "last"), posted_number(request, "last_move")
    )
    return Done(sentences(_("The move was taken back, and they are being asked again."), changes))


def _send(party: Party, guest_id: int, last: int, text: str) -> Done:
    guest = needs_you.reply(party, guest_id, last, text)
    return Done(_("Your answer is on its way to %(name)s.") % {"name": guest.name})
