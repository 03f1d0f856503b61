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
    """Those among `listed` who wait for the host to let them in, or to seat them in mid-game."""
    if party.status == Party.Status.DRAWN:
        return [guest for guest in pairings.waiting(party).joining if guest in listed]
    waiting = [guest for guest in listed if not guest.approved or _is_waiting_for_seat(guest)]
    has_room = any(guest.approved for guest in waiting) and takes_latecomers(party)
    return [guest for guest in waiting if has_room or not guest.approved]


def turn_away(guest: Guest) -> bool:
    """Refuse an applicant. Returns whether they stay on the list, as one who only wanted a seat does."""
    if guest.approved and _is_waiting_for_seat(guest):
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


def _is_waiting_for_seat(guest: Guest) -> bool:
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


def resend(party: Party, *listed: Guest) -> bool:
    """Clear any error that bars their contacts, and `catch_up`. Returns whether each was sent a message.

    Raises a Problem for a guest who cannot be reached and had no error to clear.
    """
    directory = routing.Directory(party, listed)
    marked = {guest: reach.marked_contacts(directory, guest) for guest in listed}
    contacts.lift_marks([contact for found in marked.values() for contact in found])
    directory = routing.Directory(party, listed)
    reached = []
    for guest in listed:
        if can_resend(directory, guest):
            reached.append(guest)
        elif not marked[guest]:
            why = reach.why_missed(directory, guest, invitation=True)
            if party.started_at and not guest.table_id:
                why = _("They have no seat in the game.")
            raise Problem(_("Nothing was sent to %(name)s. %(why)s") % {"name": guest.name, "why": why})
    catch_up(party, reached)
    return len(reached) == len(listed)


def can_resend(directory: routing.Directory, guest: Guest) -> bool:
    invitable = reach.gets_through(directory, guest, invitation=True)
    if guest.table_id:
        return invitable or reach.gets_through(directory, guest)
    return invitable and not directory.party.started_at


def catch_up(party: Party, listed: Collection[Guest]) -> None:
    """After their contacts are mended: send their open question again, how they stand or their invitation."""
    if unseated := [guest for guest in listed if not guest.table_id]:
        invitations.invite(party, unseated, again=True)
    if not (seated := [guest for guest in listed if guest.table_id]):
        return
    invitations.ask_consent(party, seated)
    _introduce(party, seated)
    notes = asked_again(party, seated)
    asked = {note.guest for note in notes}
    tell(party, [*notes, *(_standing(party, guest) for guest in seated if guest not in asked)])


def _standing(party: Party, guest: Guest) -> Note:
    assert guest.table_id
    table = LoadedTable.at(party, guest.table_id)
    return Note(table.guests[guest.key], later(lambda: f"{party.name}: {table.standing(guest)}"))


def _introduce(party: Party, seated: Collection[Guest]) -> None:
    """Welcome each number that the party has not texted: a first text says who writes, and how to stop it."""
    if not party.under_way:
        return
    routes = routing.routes(party, seated)
    texted = {contact for contact in routes.values() if contact and TRANSPORTS[contact.channel].needs_consent}
    sent = party.topic.outgoing.filter(contact__in=texted)
    known = set(sent.order_by().values_list("contact", flat=True).distinct())
    for guest in seated:
        if guest.table_id and (contact := routes[guest.pk]) and contact in texted and contact.pk not in known:
            outbox.enqueue([greetings.greeting(contact, {guest: LoadedTable.at(party, guest.table_id)})])
            known.add(contact.pk)


def _set_autoplay(party: Party, guest: Guest, autoplay: str) -> None:
    guest.autoplay = autoplay
    guest.save(update_fields=["autoplay"])
    reroute(party, [guest])
