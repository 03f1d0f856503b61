"""A question's clock. These functions change the row, and the caller saves it."""

from datetime import datetime, timedelta

from partyhost.conversation.models import Question
from partyhost.parties.hours import after_waking_time
from partyhost.parties.models import Guest, Party

FIELDS = ["clock_started_at", "nudge_at", "deadline", "time_left"]
BOT_THINKS = timedelta(seconds=1)
SHORTEST_TURN_WITH_A_NUDGE = timedelta(seconds=20)
TIME_FOR_ANOTHER_TRY = timedelta(seconds=30)


def start_clock(question: Question, guest: Guest, now: datetime) -> None:
    stop_clock(question)
    party, length = guest.party, timedelta(seconds=guest.party.turn_seconds)
    if party.status != Party.Status.PLAYING:
        return
    if question.automatic or guest.autoplay:
        question.deadline = now + BOT_THINKS
    elif length:
        question.deadline = after_waking_time(guest, now, length)
        if length >= SHORTEST_TURN_WITH_A_NUDGE and question.contact_id:
            question.nudge_at = after_waking_time(guest, now, length / 2)
    question.clock_started_at = now if question.deadline else None


def stop_clock(question: Question) -> None:
    question.clock_started_at = question.nudge_at = question.deadline = question.time_left = None


def extend_clock(question: Question, guest: Guest, extra: timedelta) -> None:
    if question.deadline:
        question.deadline = after_waking_time(guest, question.deadline, extra)
    if question.nudge_at:
        question.nudge_at = after_waking_time(guest, question.nudge_at, extra)
    if question.time_left is not None:
        question.time_left += extra


def hold_clock(question: Question, since: datetime) -> None:
    """Stop it as it stood at that earlier moment."""
    assert question.deadline
    left = question.deadline - max(since, question.clock_started_at or since)
    stop_clock(question)
    question.time_left = max(left, timedelta())


def release_clock(question: Question, guest: Guest, now: datetime) -> None:
    """Restart it with the time that it had left, and at least enough for another try."""
    left = max(question.time_left or timedelta(), _another_try(guest))
    start_clock(question, guest, now)
    if question.deadline and (used := question.deadline - now - left) > timedelta():
        question.deadline = after_waking_time(guest, now + left, timedelta())
        nudge_at = question.nudge_at and question.nudge_at - used
        question.nudge_at = nudge_at if nudge_at and nudge_at > now else None


def allow_another_try(question: Question, guest: Guest, now: datetime) -> None:
    """We have had to ask again, which must not cost them their turn."""
    if question.deadline and not (question.automatic or guest.autoplay):
        question.deadline = max(question.deadline, now + _another_try(guest))
        if question.nudge_at and question.nudge_at < now + _another_try(guest) / 2:
            question.nudge_at = None


def _another_try(guest: Guest) -> timedelta:
    return min(TIME_FOR_ANOTHER_TRY, timedelta(seconds=guest.party.turn_seconds))
