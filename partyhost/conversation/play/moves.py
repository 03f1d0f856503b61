"""The one path by which a game starts and moves. The caller holds the party's lock."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

import prepared
from games import matches
from games.engine.types import Event, Move, Refused
from notifications.models import Contact, Outgoing
from notifications.outgoing import outbox
from partyhost.conversation import wording
from partyhost.conversation.after import deliveries
from partyhost.conversation.host import invitations
from partyhost.conversation.models import Narration, Question
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.composing import draft, names_of
from partyhost.conversation.outgoing.game_messages import Note, tell
from partyhost.conversation.play import questions
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties import seating
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.problems import Problem, Stale

# The questions that continue a turn, where the others begin one.
LATER_IN_A_TURN = {"swap", "must_swap", "lock", "direction", "pick", "seats"}


def start_game(party: Party, *, unanswered: bool = True) -> None:
    """Seat the guests and ask the first questions. See `tables.players` for `unanswered`."""
    if party.status != Party.Status.PLANNING:
        raise Stale(_("The game has already started."))
    started = seating.start_tables(party, seating.players(party, unanswered=unanswered))
    party.status, party.started_at, party.starts_itself = Party.Status.PLAYING, timezone.now(), False
    party.save(update_fields=["status", "started_at", "starts_itself"])
    notes, seated = [], []
    for row, events in started:
        Narration.objects.create(table=row)
        table = LoadedTable(party, row)
        seated += [(table, guest) for guest in table.guests.values()]
        notes += narrate(table, events, questions.renew(table).fresh)
    welcome(party, seated)
    tell(party, notes)


def welcome(party: Party, seated: Sequence[tuple[LoadedTable, Guest]]) -> None:
    """One welcome for each contact. A number that has not agreed to texts is asked first."""
    listed = [guest for _table, guest in seated]
    invitations.ask_consent(party, listed)
    found = routing.routes(party, listed)
    inboxes: dict[Contact, list[tuple[LoadedTable, Guest]]] = defaultdict(list)
    for table, guest in seated:
        if contact := found[guest.pk]:
            inboxes[contact].append((table, guest))
    messages = []
    for contact, sharing in inboxes.items():
        table, readers = sharing[0][0], [guest for _table, guest in sharing]
        view = table.view(readers[0].key)
        text = wording.welcome(party.game, party.name, party.host_name, names_of(readers), view, table.cast)
        if contact.channel == routing.EMAIL:
            text = text.removesuffix(_("Text STOP to opt out")).strip()
        messages.append(
            draft(
                party, contact, readers, text, kind="welcome", opening=True, priority=Outgoing.Priority.NEWS
            )
        )
    outbox.enqueue(messages)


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
    wrote: Contact | None = None,
) -> None:
    """Texts, emails, buttons, bots and time-outs (source "clock") all come through here."""
    if table.party.status == Party.Status.PAUSED:
        raise Problem(_("The game is paused."))
    if move not in question.ask.moves:
        raise Problem(_("That is not one of the choices."))
    timed_out = source == "clock"
    if not questions.close(
        question, Question.State.TIMED_OUT if timed_out else Question.State.ANSWERED, typed
    ):
        raise Stale(_("That question has already been answered."))
    events = record(table, move, source)
    lead = question.story
    if timed_out:
        events += _finish_turn_safely(table, move.player)
        lead = _("Time ran out, so we played for you.")
    carry_on(table, events, answered=[question], leads={move.player: lead}, wrote=wrote)


def record(table: LoadedTable, move: Move, source: str) -> list[Event]:
    try:
        return matches.move(table.match, move, source)
    except Refused as refused:
        raise Problem(wording.refusal(refused.reason, table.cast, move)) from None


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
            notes[player] = replace(note, story=f"{lead} {note.story}".strip(), news_only=False)
    # The mover comes first, so that on a shared phone their turn goes on before another's begins.
    ordered = sorted(notes.values(), key=lambda note: note.guest.key not in (leads or {}))
    closed = [*answered, *overtaken]
    tell(table.party, ordered, closed=closed, wrote=wrote, everyone=table.everyone, standing=standing)
    if table.match.finished:
        _finish(table)


def narrate(table: LoadedTable, events: Sequence[Event], fresh: Sequence[Question]) -> list[Note]:
    asked = {question.guest.key: question for question in fresh}
    narration = table.row.narration
    levels = {key: guest.news for key, guest in table.guests.items()}
    tellings, narration.memory = wording.narrate(
        table.match.game, table.view, events, table.cast, narration.memory, levels, asked
    )
    _remember(narration.pk, narration.memory)
    held = _pictured_gifts(table)
    return [
        Note(table.guests[key], told.story, told.result, asked.get(key), told.news_only, gift=held.get(key))
        for key, told in tellings.items()
    ]


@prepared.update
def _remember(table_id: int, memory: dict[str, Any]) -> prepared.Change:
    return Narration.objects.filter(pk=table_id), {"memory": memory}


def _pictured_gifts(table: LoadedTable) -> dict[str, Gift]:
    """The opened gift that each player holds, where there is more to show than its name."""
    shown = {key: gift for key, gift in table.gifts.items() if gift.photo or gift.description or gift.link}
    seats = table.view(None).seats if shown else ()
    return {seat.player: shown[seat.gift] for seat in seats if seat.gift in shown}


def _finish_turn_safely(table: LoadedTable, player: str) -> list[Event]:
    events: list[Event] = []
    while ask := next((ask for ask in matches.asks(table.match) if ask.player == player), None):
        if ask.kind not in LATER_IN_A_TURN or table.view(None).phase == "final_swap":
            break
        events += record(table, ask.safe, "safe")
    return events


def _finish(table: LoadedTable) -> None:
    party = table.party
    if party.uses_real_gifts:
        seating.record_winners(table.row)
    if not party.tables.filter(match__finished=False).exists():
        party.status, party.finished_at = Party.Status.FINISHED, timezone.now()
        party.save(update_fields=["status", "finished_at"])
        if party.uses_real_gifts:
            deliveries.begin(party)
