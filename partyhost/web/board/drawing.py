"""Draws a party's board once per version, however many screens show it."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any, TypeVar, cast

from django.db.models import Min
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from partyhost.conversation.games.registry import exchange
from partyhost.conversation.models import Question
from partyhost.parties.models import Guest, Party
from partyhost.web.board import finale, moments
from partyhost.web.board.scene import Scene
from partyhost.web.santa import board as santa_board

MOST_IN_LOBBY = 150
Made = TypeVar("Made")


@dataclass(frozen=True)
class Panel:
    """One table's part of the board."""

    scene: Scene
    deadline: datetime | None
    stopped: str  # why no clock runs
    moments: list[moments.Moment]


@lru_cache(maxsize=128)
def _shelf(board_token: str, version: int, language: str) -> tuple[threading.RLock, dict[str, Any]]:
    return threading.RLock(), {}


def once_per_version(party: Party, name: str, make: Callable[[], Made]) -> Made:
    """Everyone asks in the same instant after a move, so the rest wait for the first one's answer.

    What is made may hold words, so each language has its own.
    """
    lock, made = _shelf(party.board_token, party.version, translation.get_language())
    with lock:
        if name not in made:
            made[name] = make()
        return cast(Made, made[name])


def scene_of(party: Party, table_id: int) -> Scene | None:
    """None when the game was reset a moment ago."""
    tables = party.tables.select_related("match").filter(pk=table_id)
    return once_per_version(party, f"scene {table_id}", lambda: next((Scene(party, t) for t in tables), None))


def deadlines(party: Party) -> dict[int, datetime | None]:
    """When each table's clock runs out. No clock runs in a pause."""
    if party.status != Party.Status.PLAYING or not party.turn_seconds:
        return {}
    asked = Question.objects.open().filter(table__party=party).order_by()
    return once_per_version(
        party, "deadlines", lambda: dict(asked.values_list("table").annotate(Min("deadline")))
    )


def draw_board(party: Party, only: int = 0) -> SafeString:
    """The lobby, every table, or `only` the table with that number."""
    with translation.override(party.language):
        tables = once_per_version(party, "tables", lambda: dict(party.tables.values_list("number", "pk")))
        only = only if only in tables else 0
        return once_per_version(party, f"board {only}", lambda: _draw(party, tables, only))


def _draw(party: Party, tables: dict[int, int], only: int) -> SafeString:
    scenes = [scene_of(party, pk) for number, pk in tables.items() if only in (0, number)]
    clocks, stopped = deadlines(party), _stopped_clocks(party, tables.values())
    panels = [
        Panel(s, clocks.get(s.table.pk), stopped.get(s.table.pk, ""), moments.recent(s) + finale.moments(s))
        for s in scenes
        if s
    ]
    context = {
        "party": party,
        "game": exchange(party.game),
        "panels": panels,
        "numbered": len(tables) > 1,
        "only": only,
        "talking_at": panels[0].scene.table if only and panels else None,
    }
    if party.is_draw and party.gifts_assigned:
        context |= santa_board.context(party)
    elif not tables:
        context |= _lobby(party)
    return render_to_string("web/board/now.html", context)


def _stopped_clocks(party: Party, table_ids: Iterable[int]) -> dict[int, str]:
    if not party.turn_seconds:
        return {}
    if party.status == Party.Status.PAUSED:
        return dict.fromkeys(table_ids, _("Clock stopped: the host has paused"))
    held = Question.objects.open().filter(table__party=party, time_left__isnull=False)
    return dict.fromkeys(held.values_list("table", flat=True), _("Clock stopped: replies cannot reach us"))


def _lobby(party: Party) -> dict[str, Any]:
    listed = party.guests.filter(approved=True, erased_at=None).exclude(rsvp=Guest.Rsvp.OUT)
    here: list[Guest] = []
    expected: list[Guest] = []
    for guest in listed.only("name", "rsvp", "party"):
        (here if guest.rsvp == Guest.Rsvp.IN else expected).append(guest)
    return {
        "count": len(here),
        "here": here[:MOST_IN_LOBBY],
        "expected": expected[: max(0, MOST_IN_LOBBY - len(here))],
    }
