"""Draws a party's board once per version, however many screens show it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from partyhost.conversation.games.registry import exchange
from partyhost.conversation.models import Question
from partyhost.parties.models import Guest, Party
from partyhost.web.board import finale, moments
from partyhost.web.board.per_version import deadlines, once_per_version, scenes_of
from partyhost.web.board.scene import Scene
from partyhost.web.santa import board as santa_board

MOST_IN_LOBBY = 150


@dataclass(frozen=True)
class Panel:
    """One table's part of the board."""

    scene: Scene
    deadline: datetime | None
    stopped: str  # why no clock runs
    moments: list[moments.Moment]


def draw_board(party: Party, only: int = 0) -> SafeString:
    """The lobby, every table, or `only` the table with that number."""
    with translation.override(party.language):
        tables = once_per_version(party, "tables", lambda: dict(party.tables.values_list("number", "pk")))
        only = only if only in tables else 0
        return once_per_version(party, f"board {only}", lambda: _draw(party, tables, only))


def _draw(party: Party, tables: dict[int, int], only: int) -> SafeString:
    scenes = scenes_of(party, [pk for number, pk in tables.items() if only in (0, number)])
    clocks, stopped = deadlines(party), _stopped_clocks(party, tables.values())
    panels = [
        Panel(scene, clocks.get(pk), stopped.get(pk, ""), moments.recent(scene) + finale.moments(scene))
        for pk, scene in scenes.items()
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
