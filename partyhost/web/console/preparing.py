"""The buttons before the game, and those that serve at any time."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.conversation.host import invitations, players, reminders, restarting, starting
from partyhost.parties import guests, notices
from partyhost.parties.models import Party
from partyhost.parties.models.fields import new_link_token
from partyhost.parties.problems import Problem, Stale
from partyhost.web.console.actions import Done, guest_of, numbers_in, sent_to


def invite(request: HttpRequest, party: Party) -> Done:
    audience = invitations.invite_everyone(party)
    count = len(audience.reached)
    return sent_to(
        audience, ngettext("%(count)d guest is being invited.", "%(count)d guests are being invited.", count)
    )


def remind(request: HttpRequest, party: Party) -> Done:
    audience = reminders.remind(party)
    count = len(audience.reached)
    words = ngettext("%(count)d guest is being reminded.", "%(count)d guests are being reminded.", count)
    return sent_to(audience, words)


def approve(request: HttpRequest, party: Party, guest_id: int) -> Done:
    guest = guest_of(party, guest_id)
    guests.update_guest(guest, approved=True)
    return Done(_("%(name)s is on the guest list.") % {"name": guest.name})


def decline(request: HttpRequest, party: Party, guest_id: int) -> Done:
    guest = guest_of(party, guest_id)
    if players.turn_away(guest):
        return Done(_("%(name)s was not seated, and stays on the guest list.") % {"name": guest.name})
    return Done(_("%(name)s was not added.") % {"name": guest.name})


def dismiss_notice(request: HttpRequest, party: Party) -> Done:
    """Only the notice that the page showed. A newer one stays."""
    if request.POST.get("notice") == party.notice:
        notices.clear(party)
    return Done()


def replace_link(request: HttpRequest, party: Party) -> Done:
    field = {"join": "join_token", "board": "board_token"}.get(request.POST.get("link", ""))
    if not field:
        raise Problem(_("Choose the link to replace."))
    if request.POST.get("token") != getattr(party, field):
        raise Stale(_("That link has already been replaced. The new one is below."))
    setattr(party, field, new_link_token())
    party.save(update_fields=[field])
    return Done(_("The old link no longer works. Share the new one."))


def start(request: HttpRequest, party: Party) -> Done:
    unanswered = request.POST.get("unanswered") != "leave_out"
    absent = numbers_in(request.POST, "absent")
    starting.start_game(party, unanswered=unanswered, lineup=request.POST.get("lineup"), absent=absent)
    return Done()


def back_to_before_start(request: HttpRequest, party: Party, table_id: int) -> Done:
    if request.POST.get("confirmed") != "yes":
        raise Problem(_("The game goes on, because that was not confirmed."))
    restarting.back_to_before_start(party, table_id)
    return Done(_("The game is back to before the start, and players who get messages are being told."))
