"""Keeping stored questions in step with a match, one at a time for each contact."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import msgspec
from django.db.models import QuerySet
from django.utils import timezone

import prepared
from games import matches
from games.engine.types import Ask
from notifications.models import Contact
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing.readers import for_reader
from partyhost.conversation.play import deadlines
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.prompt import Prompt
from partyhost.parties.models import Guest, Party

PLACEMENT = ["contact", "queued", "story", "message", "asked_at", "last_asked_at", "wary", "automatic"]


class Renewal(NamedTuple):
    standing: list[Question]  # Still open at this table.
    overtaken: list[Question]
    fresh: list[Question]  # Not saved yet.


def open_in(party_id: int) -> list[Question]:
    return list(Question.objects.open().filter(party=party_id))


def open_for(party: Party, listed: Collection[Guest]) -> list[Question]:
    ids, tables = {guest.pk for guest in listed}, {guest.table_id for guest in listed if guest.table_id}
    return [each for table_id in tables for each in _open_at(party.pk, table_id) if each.guest_id in ids]


@prepared.select
def _open_at(party_id: int, table_id: int) -> QuerySet[Question]:
    return Question.objects.open().filter(party=party_id, table=table_id)


def open_at_other_tables(table: LoadedTable, contact_ids: Iterable[int]) -> list[Question]:
    """A shared phone has one question at a time, even if its guests sit apart."""
    put_to_them = Question.objects.open().filter(party=table.party, contact__in=contact_ids)
    return [each for each in put_to_them if each.table_id != table.pk]


@prepared.select
def last_sent_to(contact_id: int) -> QuerySet[Question]:
    # Several, since on a shared phone a duplicate of an answer can arrive after the next guest's whole turn.
    return Question.objects.last_sent_to(contact_id)[:4]


def with_guests(party: Party) -> list[Question]:
    """The party's open questions, each with what it takes to reach its guest."""
    found = list(Question.objects.open().filter(party=party).select_related("guest__household__carer"))
    for question in found:
        question.guest.party = party
    return found


def close(question: Question, state: str, answer: str = "") -> bool:
    """False when something else closed it first: a reply and its time-out can land together."""
    question.state, question.closed_at, question.answer = state, timezone.now(), answer[:100]
    still_open = Question.objects.open().filter(pk=question.pk)
    return bool(still_open.update(state=state, closed_at=question.closed_at, answer=question.answer))


def renew(table: LoadedTable, *, afresh: bool = False) -> Renewal:
    """Close the questions whose legal moves have changed (all, if `afresh`), and build those now due."""
    asks = {ask.player: ask for ask in matches.asks(table.match)}
    standing, overtaken = [], []
    for question in _open_at(table.party.pk, table.pk):
        if not afresh and asks.get(question.ask.player) == question.ask:
            standing.append(question)
            del asks[question.ask.player]
        else:
            close(question, Question.State.OVERTAKEN)
            overtaken.append(question)
    fresh = [
        Question(
            party=table.party,
            table=table.row,
            guest=table.guests[player],
            wary=afresh,
            stored_ask=msgspec.to_builtins(ask),
            stored_prompt=_worded(table, ask),
        )
        for player, ask in asks.items()
    ]
    return Renewal(standing, overtaken, fresh)


def reword(table: LoadedTable) -> None:
    """Put today's names and languages into the open questions. Their options and numbers stay as sent."""
    for question in Question.objects.open().filter(party=table.party, table=table.row):
        question.stored_prompt = _worded(table, question.ask)
        question.save(update_fields=["stored_prompt"])


def as_now_worded(table: LoadedTable, question: Question) -> Prompt:
    """In the active language, for a page. The table may have been read just before or after a move."""
    ask = question.ask
    if ask not in matches.asks(table.match):
        return question.prompt
    return table.game.prompt(table.view(ask.player), ask, table.cast)


def place(question: Question, guest: Guest, contact: Contact | None, *, opted_out: bool) -> None:
    """Give the question its contact. With none, its clock starts at once."""
    moved = question.pk is None or question.contact_id != (contact and contact.pk)
    # Someone who opted out and has never used their page would otherwise stall a game with no clock.
    automatic = guest.autoplay == Guest.Autoplay.LEFT or (opted_out and not contact and not guest.claimed_at)
    if not moved and automatic == question.automatic and (contact or question.deadline):
        return
    question.contact, question.automatic, question.queued = contact, automatic, False
    mark_unasked(question)
    if not contact:
        deadlines.start_clock(question, guest, timezone.now())


def mark_unasked(question: Question) -> None:
    """Its clock starts afresh with the next message that puts it. The caller saves it."""
    question.message = question.asked_at = question.last_asked_at = None
    deadlines.stop_clock(question)


def save(changed: Iterable[Question]) -> None:
    new = []
    for question in changed:
        if question.pk:
            question.save(update_fields=PLACEMENT + deadlines.FIELDS)
        else:
            new.append(question)
    Question.objects.bulk_create(new)


def _worded(table: LoadedTable, ask: Ask) -> object:
    with for_reader(table.guests[ask.player]):
        return msgspec.to_builtins(table.game.prompt(table.view(ask.player), ask, table.cast))
