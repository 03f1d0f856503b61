"""During the game: one table at a time, with whoever it is waiting for."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest

from games import matches
from games.engine.types import Event
from notifications import outages
from partyhost.conversation.host import controls
from partyhost.conversation.host.reach import Reach, reach_of
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import routing
from partyhost.conversation.play import stickers
from partyhost.parties.models import Guest, Party, Table
from partyhost.web.board.scene import Scene, Thing
from partyhost.web.console import costs
from partyhost.web.console.actions import number_in
from partyhost.web.console.choices import Choices, choices_for

MOST_EARLIER_LINES = 12


@dataclass(frozen=True)
class Turn:
    question: Question
    guest: Guest
    reach: Reach | None
    choices: Choices
    is_cut_off: bool


@dataclass(frozen=True)
class Unnamed:
    """An opened gift that nobody has named, and who holds it."""

    thing: Thing
    holder: str


def context(request: HttpRequest, party: Party, directory: routing.Directory, hide: bool) -> dict[str, Any]:
    tables = list(party.tables.select_related("match"))
    table = _chosen(tables, number_in(request.GET, "table"))
    scene = Scene(party, table)
    loaded, events = scene.loaded, scene.events
    asked = list(Question.objects.open().filter(party=party).select_related("guest"))
    # A move made while this page was being read brings another drawing straight after.
    asks = matches.asks(table.match)
    turns, down = [], {outage.channel for outage in outages.lasting()}
    for question in asked:
        if question.table_id == table.pk and question.ask in asks:
            guest = loaded.guests[question.ask.player]
            may_see = not hide or guest.user_id == request.user.pk
            reach = None if guest.erased_at else reach_of(directory, guest)
            is_cut_off = bool(question.contact and question.contact.channel in down) if down else False
            turns.append(Turn(question, guest, reach, choices_for(scene, question, may_see), is_cut_off))
    return {
        "scene": scene,
        "turns": turns,
        "at_table": f"?table={table.number}" if len(tables) > 1 else "",
        "tables": [(each, [q.guest.name for q in asked if q.table_id == each.pk]) for each in tables],
        "players": sorted(loaded.guests.values(), key=lambda guest: guest.name.casefold()),
        "earlier": scene.story[::-1][:MOST_EARLIER_LINES],
        "unnamed": unnamed_gifts(scene, events),
        "stickers": stickers.listed(loaded),
        "last_move": controls.latest_move_id(loaded),
        "budget_warnings": costs.budget_warnings(party),
    }


def unnamed_gifts(scene: Scene, events: list[Event]) -> list[Unnamed]:
    """The one that was opened last comes first."""
    first_seen: dict[str | None, int] = {}
    for place, event in enumerate(events):
        for fact in ("gift", "got"):
            first_seen.setdefault(event.facts.get(fact), place)
    shown = [(place.thing, place.name) for place in scene.places.values()]
    shown += [(thing, "") for thing in scene.pile.values()]
    erased = {guest.pk for guest in scene.loaded.guests.values() if guest.erased_at}
    found = [
        (first_seen.get(thing.gift.key, len(events)), Unnamed(thing, holder))
        for thing, holder in shown
        if thing and thing.gift and not thing.gift.name and thing.gift.bringer_id not in erased
    ]
    return [unnamed for _place, unnamed in sorted(found, key=lambda pair: -pair[0])]


def _chosen(tables: list[Table], number: int | None) -> Table:
    """The table that was asked for, else the first that is still playing."""
    return min(tables, key=lambda table: (table.number != number, table.match.finished))
