"""A question's clock. These functions change the row, and the caller saves it."""

from datetime import datetime, timedelta

from partyhost.conversation.models import Question
from partyhost.parties.hours import after_waking_time
from partyhost.parties.models import Guest, Party

FIELDS = ["clock_started_at", "nudge_at", "deadline"]
BOT_THINKS = timedelta(seconds=1)
SHORTEST_TURN_WITH_A_NUDGE = timedelta(seconds=20)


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
    question.clock_started_at = question.nudge_at = question.deadline = None


def extend_clock(question: Question, guest: Guest, extra: timedelta) -> None:
    if question.deadline:
        question.deadline = after_waking_time(guest, question.deadline, extra)
    if question.nudge_at:
        question.nudge_at = after_waking_time(guest, question.nudge_at, extra)
