"""Keeping stored questions in step with a match, one at a time for each contact."""

from collections.abc import Iterable

import msgspec
from django.utils import timezone

from games import matches
from games.rules.engine import Ask
from notifications.models import Contact
from partyhost.conversation import deadlines, wording
from partyhost.conversation.models import Question
from partyhost.conversation.sitting import Sitting
from partyhost.parties.models import Guest

PLACEMENT = ["contact", "queued", "story", "message", "left_at", "last_left_at", "wary", "automatic"]


def close(question: Question, state: str, answer: str = "") -> bool:
    """False when something else closed it first: a reply and its time-out can land together."""
    question.state, question.closed_at, question.answer = state, timezone.now(), answer[:100]
    still_open = Question.objects.open().filter(pk=question.pk)
    return bool(still_open.update(state=state, closed_at=question.closed_at, answer=question.answer))


def renew(sitting: Sitting, *, afresh: bool = False) -> tuple[list[Question], list[Question]]:
    """Close the questions whose legal moves have changed, or all of them `afresh`.

    Returns those, and the unsaved questions that the match now needs.
    """
    asks = {ask.player: ask for ask in matches.asks(sitting.match)}
    overtaken = []
    for question in Question.objects.open().filter(party=sitting.party, table=sitting.table):
        if not afresh and asks.get(question.ask.player) == question.ask:
            del asks[question.ask.player]
        else:
            close(question, Question.State.OVERTAKEN)
            overtaken.append(question)
    return overtaken, [
        Question(
            party=sitting.party,
            table=sitting.table,
            guest=sitting.guests[player],
            wary=afresh,
            stored_ask=msgspec.to_builtins(ask),
            stored_prompt=_worded(sitting, ask),
        )
        for player, ask in asks.items()
    ]


def reword(sitting: Sitting) -> None:
    """Put today's names into the open questions. Their options and numbers stay as they were sent."""
    for question in Question.objects.open().filter(party=sitting.party, table=sitting.table):
        question.stored_prompt = _worded(sitting, question.ask)
        question.save(update_fields=["stored_prompt"])


def place(question: Question, guest: Guest, contact: Contact | None, *, opted_out: bool) -> None:
    """Give the question its contact. With none, its clock starts at once."""
    moved = question.pk is None or question.contact_id != (contact and contact.pk)
    # Someone who opted out and has never used their page would otherwise stall a game with no clock.
    automatic = guest.autoplay == Guest.Autoplay.LEFT or (opted_out and not contact and not guest.claimed_at)
    if not moved and automatic == question.automatic and (contact or question.deadline):
        return
    question.contact, question.automatic, question.queued = contact, automatic, False
    question.message = question.left_at = question.last_left_at = None
    deadlines.stop_clock(question)
    if not contact:
        deadlines.start_clock(question, guest, timezone.now())


def save(changed: Iterable[Question]) -> None:
    new = []
    for question in changed:
        if question.pk:
            question.save(update_fields=PLACEMENT + deadlines.FIELDS)
        else:
            new.append(question)
    Question.objects.bulk_create(new)


def _worded(sitting: Sitting, ask: Ask) -> object:
    return msgspec.to_builtins(wording.pose(sitting.match.game, sitting.view(ask.player), ask, sitting.cast))
