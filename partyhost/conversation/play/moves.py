"""The one path by which a game moves and ends. The caller holds the party's lock."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games import matches
from games.engine.types import Event, Move, Refused, Source
from notifications.models import Contact
from partyhost.conversation.after import deliveries
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing.game_messages import Note
from partyhost.conversation.outgoing.readers import render
from partyhost.conversation.play import questions
from partyhost.conversation.play.asking import tell
from partyhost.conversation.play.narration import narrate
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.wording.text import sentences
from partyhost.parties import seating
from partyhost.parties.models import Party
from partyhost.parties.problems import Problem, Stale


def answer(party: Party, question_id: int, move: Move, source: str) -> None:
    """Answer by button. Raises Stale when that question is over, and Problem when the move is refused."""
    question = Question.objects.open().filter(party=party, pk=question_id).first()
    if not question:
        raise Stale(_("That question has already been answered."))
    make_move(LoadedTable.at(party, question.table_id), question, move, source)


def make_move(
    table: LoadedTable,
    question: Question,
    move: Move,
    source: str,
    *,
    typed: str = "",
    lead: str = "",
    wrote: Contact | None = None,
) -> None:
    """Texts, emails, buttons, bots and time-outs (source "clock") all come through here.

    `lead` goes before the mover's story.
    """
    if table.party.status == Party.Status.PAUSED:
        raise Problem(_("The game is paused."))
    if move not in question.ask.moves:
        raise Problem(_("That is not one of the choices."))
    timed_out = source == Source.CLOCK
    if not questions.close(
        question, Question.State.TIMED_OUT if timed_out else Question.State.ANSWERED, typed
    ):
        raise Stale(_("That question has already been answered."))
    events = record(table, move, source)
    lead = sentences(lead, question.story)
    if timed_out:
        events += _finish_turn_safely(table, move.player)
        lead = render(gettext_lazy("Time ran out, so we played for you."), table.guests[move.player])
    elif source == Source.HOST:
        lead = sentences(render(gettext_lazy("The host played for you."), table.guests[move.player]), lead)
    carry_on(table, events, answered=[question], leads={move.player: lead}, wrote=wrote)


def record(table: LoadedTable, move: Move, source: str) -> list[Event]:
    try:
        return matches.move(table.match, move, source)
    except Refused as refused:
        raise Problem(table.game.refusal(refused.reason, table.cast, move)) from None


def carry_on(
    table: LoadedTable,
    events: Sequence[Event],
    *,
    answered: Sequence[Question] = (),
    leads: Mapping[str, str] | None = None,
    wrote: Contact | None = None,
) -> None:
    """Ask the next questions and tell of the events. `leads` go before the stories of some players."""
    standing, overtaken, fresh = questions.renew(table)
    notes = {note.guest.key: note for note in narrate(table, events, fresh)}
    for player, lead in (leads or {}).items():
        if lead:
            note = notes.get(player, Note(table.guests[player]))
            notes[player] = replace(
                note, story=f"{lead} {note.story}".strip(), news_only=False, if_free=False
            )
    # The mover comes first, so that on a shared phone their turn goes on before another's begins.
    ordered = sorted(notes.values(), key=lambda note: note.guest.key not in (leads or {}))
    closed = [*answered, *overtaken]
    tell(table.party, ordered, closed=closed, wrote=wrote, table=table, standing=standing)
    if table.match.finished:
        finish(table.party, [table])


def finish(party: Party, ended: Sequence[LoadedTable]) -> None:
    """Record what these finished tables won, and end the party once no table is playing."""
    if party.uses_real_gifts:
        seating.record_winners([table.row for table in ended])
    if not party.tables.filter(match__finished=False).exists():
        party.status, party.finished_at = Party.Status.FINISHED, timezone.now()
        party.save(update_fields=["status", "finished_at"])
        if party.uses_real_gifts:
            deliveries.begin(party)


def _finish_turn_safely(table: LoadedTable, player: str) -> list[Event]:
    events: list[Event] = []
    while ask := next((ask for ask in matches.asks(table.match) if ask.player == player), None):
        if not ask.continues_turn:
            break
        events += record(table, ask.safe, Source.SAFE)
    return events
