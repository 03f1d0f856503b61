"""What a host can do to a game under way."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games import matches
from games.engine.types import Move, Refused, Source
from games.models import Move as StoredMove
from partyhost.conversation.after import deliveries
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.play import deadlines, moves, questions, stickers
from partyhost.conversation.play.asking import tell
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.wording.text import sentences
from partyhost.languages.formats import listed
from partyhost.parties import seating
from partyhost.parties.models import Guest, Party, Table
from partyhost.parties.problems import Problem, Stale


def pause(party: Party) -> None:
    _change_status(party, Party.Status.PLAYING, Party.Status.PAUSED)
    party.checks.update(state="")
    asked = questions.with_guests(party)
    story = gettext_lazy("The host has paused the game. We will ask you again when it goes on.")
    tell(party, [Note(q.guest, story, passing=True) for q in asked if not q.queued])
    reset_clocks(party)


def resume(party: Party) -> None:
    _change_status(party, Party.Status.PAUSED, Party.Status.PLAYING)
    story = gettext_lazy("The game is on again!")
    tell(
        party,
        [
            Note(q.guest, story, question=q, passing=True)
            for q in questions.with_guests(party)
            if not q.queued
        ],
    )
    reset_clocks(party)


def reset_clocks(party: Party, only: Collection[Guest] | None = None) -> None:
    """Restart the clock of each open question that has been sent, or has no contact to be sent to."""
    asked = [q for q in questions.with_guests(party) if q.asked_at or not q.contact_id]
    if only is not None:
        only = set(only)
        asked = [question for question in asked if question.guest in only]
    now = timezone.now()
    for question in asked:
        deadlines.start_clock(question, question.guest, now)
    Question.objects.bulk_update(asked, deadlines.FIELDS)


def more_time(party: Party, *question_ids: int) -> None:
    """Add one more turn's worth of time to each of these open questions."""
    asked = [question for question in questions.with_guests(party) if question.pk in question_ids]
    if len(asked) < len(question_ids):
        raise Stale(_("That question has already been answered."))
    for question in asked:
        deadlines.extend_clock(question, question.guest, timedelta(seconds=party.turn_seconds))
    Question.objects.bulk_update(asked, deadlines.FIELDS)


def skip(party: Party, question: Question) -> None:
    """Play the safe answer for its guest, and for whatever else their turn then asks."""
    moves.answer(party, question.pk, question.ask.safe, Source.HOST)
    theirs = party.questions.filter(state=Question.State.OPEN, guest=question.guest_id)
    while (following := theirs.first()) and following.ask.continues_turn:
        moves.answer(party, following.pk, following.ask.safe, Source.SAFE)


def undo(party: Party, table_id: int, last_move_id: int, *, back_to: int | None = None) -> str:
    """Take back the table's last move, which must be the one that the host was looking at.

    With `back_to`, a move's id, all the moves from that one on are taken back.
    Returns what the host must know of her own changes that went with them, if any.
    """
    table = LoadedTable.at(party, table_id)
    if latest_move_id(table) != last_move_id:
        raise Stale(_("The game has moved on since this page was drawn. Nothing was undone."))
    was_ended, had_parcels = _was_ended(table), party.parcels.exists()
    if table.match.finished:
        deliveries.call_off(party)
    taken = _undo_at(party, table, back_to, was_ended=was_ended, had_parcels=had_parcels)
    # Ending early ended every table, so it is taken back at them all.
    for other in LoadedTable.all(party) if was_ended else ():
        if _was_ended(other):
            _undo_at(party, other, None, was_ended=True, had_parcels=had_parcels)
    return _changes_undone(LoadedTable(party, table.row), taken)


def _changes_undone(table: LoadedTable, taken: list[Move]) -> str:
    """Tell the host which of her removals and set-aside prizes the undo has reversed.

    Otherwise a gift that never came would be back in play without her knowing. `taken` has the latest move
    first.
    """
    words = {
        "remove": _("%(name)s is back in the game."),
        "set_aside": _("%(name)s's prize is no longer set aside."),
        "put_back": _("%(name)s's prize is set aside again."),
    }
    earliest = {move.player: move.action for move in taken if move.action in words}
    return sentences(*(words[action] % {"name": table.guests[key].name} for key, action in earliest.items()))


def _was_ended(table: LoadedTable) -> bool:
    """Whether the table's last move is the host's early end."""
    return undoable(table).values_list("action", flat=True).first() == StoredMove.END


def _undo_at(
    party: Party, table: LoadedTable, back_to: int | None, *, was_ended: bool, had_parcels: bool
) -> list[Move]:
    """Undo at one table, ask its questions afresh and tell those affected. Returns the moves undone."""
    was_finished, before = table.match.finished, _holdings(table)
    taken = _take_back(table, back_to)
    movers, restored = {move.player for move in taken}, [m.player for m in taken if m.action == "remove"]
    if restored or table.match.moves.filter(action="remove").exists():
        seating.follow_undo(table.row, restored)
        table = LoadedTable(party, table.row)
    if was_finished:
        seating.record_winners([table.row])
        if party.status == Party.Status.FINISHED:
            party.status, party.finished_at = Party.Status.PLAYING, None
            party.save(update_fields=["status", "finished_at"])
    _standing, overtaken, fresh = questions.renew(table, afresh=True)
    asked = {question.guest.key: question for question in fresh}
    after = _holdings(table)
    affected = {*movers, *asked, *(question.ask.player for question in overtaken)}
    notes = []
    for key, guest in table.guests.items():
        if was_finished or key in affected or before.get(key) != after.get(key):
            story = later(_undone, table, guest, restored, was_ended, was_finished, had_parcels)
            notes.append(Note(guest, story, question=asked.get(key), takes_back_result=True))
    tell(party, notes, closed=overtaken)
    return taken


def latest_move_id(table: LoadedTable) -> int:
    """What an undo button carries, so that a double click undoes one move. 0 with nothing to undo."""
    return undoable(table).values_list("pk", flat=True).first() or 0


def undoable(table: LoadedTable) -> QuerySet[StoredMove]:
    return matches.undoable_in(seating.staying_out(table.party, [table.match]))


def undoable_at(party: Party, tables: Collection[Table]) -> dict[Table, list[StoredMove]]:
    """Each table's `undoable` moves, in the same few queries for any number of tables."""
    by_match: dict[int, list[StoredMove]] = {table.match_id: [] for table in tables}
    for move in matches.undoable_in(seating.staying_out(party, [table.match for table in tables])):
        by_match[move.match_id].append(move)
    return {table: by_match[table.match_id] for table in tables}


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


def _take_back(table: LoadedTable, back_to: int | None) -> list[Move]:
    """Undo to the last choice that somebody made or missed, past the safe answers played after it."""
    taken: list[Move] = []
    staying_out = seating.staying_out(table.party, [table.match])[table.match]
    rows = list(matches.undoable(table.match, staying_out).values_list("pk", "source"))
    if not rows or (back_to and back_to not in dict(rows)):
        raise Problem(_("There is no move to undo."))
    is_far_enough = False
    for pk, source in rows:
        try:
            taken += matches.undo(table.match, staying_out)
        except Refused:
            raise Problem(_("That move cannot be undone, because of who has come or gone since.")) from None
        is_far_enough = is_far_enough or pk == back_to or (not back_to and source != Source.SAFE)
        if is_far_enough and not table.match.rules.spoils_earlier_move(table.match.position, taken[-1]):
            break
    return taken


def _undone(
    table: LoadedTable,
    guest: Guest,
    restored: list[str],
    was_ended: bool,
    was_finished: bool,
    had_parcels: bool,
) -> str:
    if was_ended:
        what = _("The host has reopened the game.")
    elif guest.key in restored:
        what = _("The host has put you back in the game.")
    elif restored:
        names = listed([table.guests[key].name for key in restored])
        what = _("The host has put %(names)s back in the game.") % {"names": names}
    else:
        what = _("The host took back the last move.")
    reopened = _("The game is not over after all.") if was_finished and not was_ended else ""
    hold = _("Do not post anything yet.") if was_finished and had_parcels else ""
    return sentences(what, reopened, hold, table.standing(guest), stickers.which_to_hold(table, guest))


def _holdings(table: LoadedTable) -> dict[str, tuple[str | None, int | None]]:
    """Each player's gift, and the number written on the real one in their hands."""
    numbers = stickers.in_hands(table)
    return {seat.player: (seat.gift, numbers.get(seat.player)) for seat in table.view(None).seats}
