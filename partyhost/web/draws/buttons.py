"""The buttons of a draw that ask for no confirmation. No answer of theirs depends on who has whom."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from partyhost.conversation.santa import notes, stand_ins, telling
from partyhost.parties import planning
from partyhost.parties.models import Guest, Party
from partyhost.web.console.actions import Done, guest_of


def remind(request: HttpRequest, party: Party) -> Done:
    telling.remind(party)
    return Done(_("Those who have yet to confirm their match, or to buy a gift, are being reminded."))


def switch_notes(request: HttpRequest, party: Party) -> Done:
    planning.update_party(party, passes_notes=_is_on(request))
    return Done(_("Notes are on.") if party.passes_notes else _("Notes are off for everyone."))


def switch_notes_for(request: HttpRequest, party: Party, guest_id: int) -> Done:
    guest, is_on = guest_of(party, guest_id), _is_on(request)
    notes.end_for(guest, not is_on)
    if is_on:
        return _about(guest, _("You no longer stop notes between %(name)s and their Secret Santa."))
    return _about(guest, _("No more notes will pass between %(name)s and their Secret Santa."))


def stand_in(request: HttpRequest, party: Party, guest_id: int) -> Done:
    guest = guest_of(party, guest_id)
    if _is_on(request):
        stand_ins.ask(party, guest)
        return _about(
            guest, _("We are asking for a stand-in. Only the volunteer hears that it is for %(name)s.")
        )
    stand_ins.stop_asking(party, guest)
    return _about(guest, _("We are no longer looking for a stand-in for %(name)s."))


def mark_arrived(request: HttpRequest, party: Party, guest_id: int) -> Done:
    guest = guest_of(party, guest_id)
    stand_ins.mark_arrived(party, guest)
    return Done(_("Noted that %(name)s has their gift.") % {"name": guest.name})


def _is_on(request: HttpRequest) -> bool:
    return request.POST.get("on") == "yes"


def _about(guest: Guest, words: str) -> Done:
    return Done(words % {"name": guest.name}, reverse("player", args=[guest.party_id, guest.pk]))
