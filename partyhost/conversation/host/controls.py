"""What a host can do to a game under way. The caller holds the party's lock."""

from collections.abc import Collection
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games import matches
from games.engine.rules import ASIDES
from games.engine.types import Move
from partyhost.conversation import wording
from partyhost.conversation.after import deliveries
from partyhost.conversation.host import invitations
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.game_messages import Note, tell
from partyhost.conversation.play import deadlines, moves, questions
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties import guests, seating
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem, Stale


def pause(party: Party) -> None:
    _change_status(party, Party.Status.PLAYING, Party.Status.PAUSED)
    asked = _open_questions(party)
    story = _("The host has paused the game. We will ask you again when it goes on.")
    tell(party, [Note(q.guest, story, passing=True) for q in asked if q.asked_at])
    reset_clocks(party)


def resume(party: Party) -> None:
    _change_status(party, Party.Status.PAUSED, Party.Status.PLAYING)
    story = _("The game is on again!")
    tell(
        party,
        [Note(q.guest, story, question=q, passing=True) for q in _open_questions(party) if not q.queued],
    )
    reset_clocks(party)


def reset_clocks(party: Party, only: Collection[Guest] | None = None) -> None:
    """Give each question that has been put, or that nothing can carry, its whole time again."""
    for question in _open_questions(party):
        if (question.asked_at or not question.contact_id) and (only is None or question.guest in only):
            deadlines.start_clock(question, question.guest, timezone.now())
            question.save(update_fields=deadlines.FIELDS)


def more_time(party: Party, question_id: int) -> None:
    """Add one more turn's worth of time."""
    question = next((q for q in _open_questions(party) if q.pk == question_id), None)
    if not question:
        raise Stale(_("That question has already been answered."))
    deadlines.extend_clock(question, question.guest, timedelta(seconds=party.turn_seconds))
    question.save(update_fields=deadlines.FIELDS)


def undo(party: Party, table_id: int, last_move_id: int) -> None:
    """Take back the table's last move, which must be the one that the host was looking at."""
    table = LoadedTable.at(party, table_id)
    if latest_move_id(table) != last_move_id:
        raise Stale(_("The game has moved on since this page was drawn. Nothing was undone."))
    was_finished, before = table.match.finished, _holdings(table)
    movers = {move.player for move in _take_back(table)}
    if was_finished:
        deliveries.call_off(party)
        seating.record_winners(table.row)
        if party.status == Party.Status.FINISHED:
            party.status, party.finished_at = Party.Status.PLAYING, None
            party.save(update_fields=["status", "finished_at"])
    _elsewhere, overtaken, fresh = questions.renew(table, afresh=True)
    asked = {question.guest.key: question for question in fresh}
    after = _holdings(table)
    affected = {*movers, *asked, *(question.ask.player for question in overtaken)}
    notes = []
    for key, guest in table.guests.items():
        if was_finished or key in affected or before.get(key) != after.get(key):
            story = _("The host took back the last move.")
            if was_finished:
                story += " " + _("The game is not over after all.")
            story += " " + _standing(table, guest)
            notes.append(Note(guest, story, question=asked.get(key), takes_back_result=True))
    tell(party, notes, closed=overtaken)


def latest_move_id(table: LoadedTable) -> int:
    """What an undo button carries, so that a double click undoes one move. 0 before the first move."""
    return table.match.moves.order_by("-number").values_list("pk", flat=True).first() or 0


def add_latecomer(party: Party, guest: Guest, table_id: int | None = None) -> None:
    """Seat them at that table, or at the smallest that is still playing."""
    if guest.table_id:
        raise Stale(_("%(name)s already has a seat.") % {"name": guest.name})
    playing = [s for s in LoadedTable.all(party) if not s.match.finished and table_id in (None, s.pk)]
    if not playing:
        raise Problem(_("There is no game under way to join."))
    table = min(playing, key=lambda table: len(table.guests))
    move = seating.seat_latecomer(table.row, guest)
    table = LoadedTable.at(party, table.pk)
    events = moves.record(table, move, "host")
    moves.welcome(party, [(table, table.guests[guest.key])])
    moves.carry_on(table, events)
    set_wearing(party, guest, guest.wearing)


def set_wearing(party: Party, guest: Guest, wearing: str) -> None:
    if guest.table_id and guest.wearing and not wearing:
        raise Problem(_("Once the game knows what they wear, choose another colour or Neither."), "wearing")
    guests.update_guest(guest, wearing=wearing)
    if wearing and guest.table_id and party.game == "deck":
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
    reset_clocks(party, listed)


def resend(party: Party, guest: Guest) -> None:
    """After a contact is mended: their open question again, or how they stand, or their invitation."""
    if not guest.table_id:
        invitations.invite(party, [guest], again=True)
        return
    invitations.ask_consent(party, [guest])
    notes = _asked_again(party, [guest])
    if all(note.guest != guest for note in notes):
        table = LoadedTable.at(party, guest.table_id)
        notes.append(Note(table.guests[guest.key], f"{party.name}: {_standing(table, guest)}"))
    tell(party, notes)


def reroute(party: Party, listed: Collection[Guest] = ()) -> None:
    """Put these guests' open questions again, and any whose guest is now to be reached another way."""
    if notes := _asked_again(party, listed):
        tell(party, notes)


def take_in_edits(party: Party) -> None:
    """After the host changes names, contacts, households or the budget."""
    if party.under_way:
        for table in LoadedTable.all(party):
            questions.reword(table)
        reroute(party)


def end_early(party: Party) -> None:
    if not party.under_way:
        raise Stale(_("There is no game under way."))
    for table in LoadedTable.all(party):
        if not table.match.finished:
            moves.carry_on(table, matches.end(table.match))


def _change_status(party: Party, before: str, after: str) -> None:
    if party.status != before:
        raise Stale(_("The game has moved on since this page was drawn."))
    party.status = after
    party.save(update_fields=["status"])


def _open_questions(party: Party) -> list[Question]:
    found = list(Question.objects.open().filter(party=party).select_related("guest__household__carer"))
    for question in found:
        question.guest.party = party
    return found


def _asked_again(party: Party, listed: Collection[Guest]) -> list[Note]:
    asked = _open_questions(party)
    directory = routing.Directory(party, [question.guest for question in asked])

    def is_misplaced(question: Question) -> bool:
        if question.contact_id:
            return question.contact_id not in [contact.pk for contact in directory.contacts(question.guest)]
        return question.guest.autoplay != Guest.Autoplay.LEFT and bool(directory.route(question.guest))

    # The one that a shared phone is being asked stays ahead of those that are queued.
    moving = sorted((q for q in asked if q.guest in listed or is_misplaced(q)), key=lambda q: q.queued)
    return [Note(q.guest, _standing(LoadedTable.at(party, q.table_id), q.guest), question=q) for q in moving]


def _set_autoplay(party: Party, guest: Guest, autoplay: str) -> None:
    guest.autoplay = autoplay
    guest.save(update_fields=["autoplay"])
    reroute(party, [guest])


def _take_back(table: LoadedTable) -> list[Move]:
    """Undo to the last choice that somebody made or missed, past the safe answers played after it."""
    taken: list[Move] = []
    answers = table.match.moves.exclude(action__in=ASIDES).order_by("-number")
    for source in list(answers.values_list("source", flat=True)):
        taken += matches.undo(table.match)
        if source != "safe":
            break
    if not taken:
        raise Problem(_("There is no move to undo."))
    return taken


def _standing(table: LoadedTable, guest: Guest) -> str:
    return wording.look(table.match.game, table.view(guest.key), guest.key, table.cast)[0]


def _holdings(table: LoadedTable) -> dict[str, tuple[str | None, bool]]:
    return {seat.player: (seat.gift, seat.wrapped) for seat in table.view(None).seats}
