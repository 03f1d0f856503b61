"""Looking after one player: arriving late, leaving, clothes, bots and messages that went astray."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from games import matches
from games.engine.types import Move, Source
from notifications import contacts
from notifications.channels.registry import TRANSPORTS
from notifications.outgoing import outbox
from partyhost.conversation.games.registry import exchange
from partyhost.conversation.host import controls, invitations, reach, starting
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.play import moves
from partyhost.conversation.play.asking import tell
from partyhost.conversation.play.news import greetings
from partyhost.conversation.play.rerouting import asked_again, reroute
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties import guests, seating, table_plans
from partyhost.parties.models import Guest, Party, Table
from partyhost.parties.problems import Problem, Stale
from partyhost.parties.santa import pairings


def add_latecomer(party: Party, guest: Guest, table_id: int | None = None) -> None:
    """Seat them at that table, or at the smallest still playing: of their country, if tables go by it."""
    if guest.table_id:
        raise Stale(_("%(name)s already has a seat.") % {"name": guest.name})
    tables = [table for table in LoadedTable.all(party) if table_id in (None, table.pk)]
    if not (playing := [table for table in tables if _has_room(table)]):
        if table_id and takes_latecomers(party):
            raise Problem(_("It is too late to join that table. Choose another."))
        raise Problem(too_late() if party.under_way else _("There is no game under way to join."))
    if party.tables_by_country:
        table = min(playing, key=lambda t: (table_plans.remoteness(guest, t.guests.values()), len(t.guests)))
    else:
        table = min(playing, key=lambda table: len(table.guests))
    move = seating.seat_latecomer(table.row, guest)
    table = LoadedTable.at(party, table.pk)
    events = moves.record(table, move, Source.HOST)
    starting.welcome(party, [(table, table.guests[guest.key])])
    moves.carry_on(table, events)
    set_wearing(party, guest, guest.wearing)


def applicants(party: Party, listed: Collection[Guest]) -> list[Guest]:
    """Those who wait for the host to let them in, or to seat them in mid-game."""
    if party.status == Party.Status.DRAWN:
        return [guest for guest in pairings.waiting(party).joining if guest in listed]
    waiting = [guest for guest in listed if not guest.approved or is_waiting_for_seat(guest)]
    has_room = any(guest.approved for guest in waiting) and takes_latecomers(party)
    return [guest for guest in waiting if has_room or not guest.approved]


def turn_away(guest: Guest) -> bool:
    """Returns whether they stay on the guest list, as one does who only asked for a seat."""
    if guest.approved and is_waiting_for_seat(guest):
        guests.set_rsvp(guest, Guest.Rsvp.OUT)
        return True
    if guest.approved:
        raise Stale(_("%(name)s has already been approved.") % {"name": guest.name})
    guests.remove_guest(guest)
    return False


def takes_latecomers(party: Party) -> bool:
    return party.under_way and any(map(_has_room, LoadedTable.all(party)))


def tables_with_room(party: Party) -> list[Table]:
    return [table.row for table in LoadedTable.all(party) if _has_room(table)] if party.under_way else []


def too_late() -> str:
    return _("It is too late to join this game.")


def _has_room(table: LoadedTable) -> bool:
    return not matches.why_not(table.match, Move("a latecomer", "join", "their gift"))


def is_waiting_for_seat(guest: Guest) -> bool:
    """Once the game has begun, saying yes only asks the host for a seat."""
    return guest.party.under_way and not guest.table_id and guest.rsvp == Guest.Rsvp.IN


def set_wearing(party: Party, guest: Guest, wearing: str) -> None:
    if guest.table_id and guest.wearing and not wearing:
        raise Problem(_("Once the game knows what they wear, choose another colour or Neither."), "wearing")
    guests.update_guest(guest, wearing=wearing)
    if wearing and guest.table_id and exchange(party.game).has_clothes:
        table = LoadedTable.at(party, guest.table_id)
        if not table.match.finished:
            move = Move(guest.key, "wear", " ".join(seating.colours_of(guest)))
            moves.record(table, move, "guest")


def let_leave(party: Party, guest: Guest) -> None:
    """They keep their seat, play the safe answers, and hear only their result."""
    _set_autoplay(party, guest, Guest.Autoplay.LEFT.value)


def come_back(party: Party, guest: Guest) -> None:
    _set_autoplay(party, guest, "")


def set_bots(party: Party, listed: Collection[Guest], on: bool) -> None:
    party.guests.filter(pk__in=[guest.pk for guest in listed]).update(
        autoplay=Guest.Autoplay.BOT if on else ""
    )
    controls.reset_clocks(party, listed)


def resend(party: Party, guest: Guest) -> bool:
    """Lift any mark on their contacts, and `catch_up`. Returns whether a message went.

    If there is no mark and nothing can be sent, a Problem says why.
    """
    lifted = contacts.lift_marks(reach.marked_contacts(routing.Directory(party, [guest]), guest))
    directory = routing.Directory(party, [guest])
    if can_resend(directory, guest):
        catch_up(party, guest)
        return True
    if lifted:
        return False
    why = reach.why_missed(directory, guest, invitation=True)
    if party.started_at and not guest.table_id:
        why = _("They have no seat in the game.")
    raise Problem(_("Nothing was sent to %(name)s. %(why)s") % {"name": guest.name, "why": why})


def can_resend(directory: routing.Directory, guest: Guest) -> bool:
    invitable = reach.gets_through(directory, guest, invitation=True)
    if guest.table_id:
        return invitable or reach.gets_through(directory, guest)
    return invitable and not directory.party.started_at


def catch_up(party: Party, guest: Guest) -> None:
    """After a contact is mended: their open question again, or how they stand, or their invitation."""
    if not guest.table_id:
        invitations.invite(party, [guest], again=True)
        return
    invitations.ask_consent(party, [guest])
    _introduce(party, guest)
    notes = asked_again(party, [guest])
    if all(note.guest != guest for note in notes):
        table = LoadedTable.at(party, guest.table_id)
        notes.append(Note(table.guests[guest.key], later(lambda: f"{party.name}: {table.standing(guest)}")))
    tell(party, notes)


def _introduce(party: Party, guest: Guest) -> None:
    """The first text to a number must say who writes, and how to stop it."""
    contact = routing.Directory(party, [guest]).route(guest)
    if not (contact and party.under_way and TRANSPORTS[contact.channel].needs_consent):
        return
    if guest.table_id and not contact.outgoing.filter(topic=party.topic_id).exists():
        outbox.enqueue([greetings.greeting(contact, {guest: LoadedTable.at(party, guest.table_id)})])


def _set_autoplay(party: Party, guest: Guest, autoplay: str) -> None:
    guest.autoplay = autoplay
    guest.save(update_fields=["autoplay"])
    reroute(party, [guest])
