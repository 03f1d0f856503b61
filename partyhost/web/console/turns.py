"""During the game: one table at a time, with whoever it is waiting for."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest

from games import matches
from notifications import outages
from partyhost.conversation.host import controls
from partyhost.conversation.host.reach import Reach, reach_of
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import routing
from partyhost.conversation.play import stickers
from partyhost.conversation.play.tables import LoadedTable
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
class Opened:
    """A gift that the room has seen, and who holds it."""

    thing: Thing
    holder: str


def context(
    request: HttpRequest, party: Party, directory: routing.Directory, hide: bool, me: Guest | None
) -> dict[str, Any]:
    tables = list(party.tables.select_related("match"))
    table = _chosen(tables, number_in(request.GET, "table"))
    scene = Scene(party, table)
    loaded = scene.loaded
    asked = list(Question.objects.open().filter(party=party).select_related("guest", "contact"))
    # A move may land between reading the match and its questions. The page then refreshes, so such questions
    # are just left out.
    asks = matches.asks(table.match)
    turns, down = [], {outage.channel for outage in outages.lasting()}
    for question in asked:
        if question.table_id == table.pk and question.ask in asks:
            guest = loaded.guests[question.ask.player]
            may_see = not hide or guest.user_id == request.user.pk
            reach = None if guest.erased_at else reach_of(directory, guest)
            is_cut_off = bool(question.contact and question.contact.channel in down)
            turns.append(Turn(question, guest, reach, choices_for(scene, question, may_see), is_cut_off))
    return {
        "scene": scene,
        "turns": turns,
        "at_table": f"?table={table.number}" if len(tables) > 1 else "",
        "tables": [(each, [q.guest.name for q in asked if q.table_id == each.pk]) for each in tables],
        "players": sorted(loaded.guests.values(), key=lambda guest: guest.name.casefold()),
        "earlier": scene.story[::-1][:MOST_EARLIER_LINES],
        **naming([scene]),
        "stickers": stickers.listed(loaded),
        "far_away": stickers.far_away(loaded),
        "own_sticker": _own_sticker(loaded, me),
        "last_move": controls.latest_move_id(loaded),
        "budget_warnings": costs.budget_warnings(party),
    }


def naming(scenes: list[Scene]) -> dict[str, list[Opened]]:
    """The opened gifts, as those that the host may name and those whose name the host may correct."""
    found: dict[str, list[Opened]] = {"unnamed": [], "named": []}
    for opened in (each for scene in scenes for each in _opened_gifts(scene)):
        found["named" if opened.thing.gift and opened.thing.gift.name else "unnamed"].append(opened)
    return found


def _opened_gifts(scene: Scene) -> list[Opened]:
    """The one that was opened last comes first. Not an erased guest's, nor a prize that never came."""
    first_seen: dict[str | None, int] = {}
    for place, event in enumerate(scene.events):
        for fact in ("gift", "got"):
            first_seen.setdefault(event.facts.get(fact), place)
    shown = [(place.thing, place.name) for place in scene.places.values()]
    shown += [(thing, "") for thing in scene.pile.values()]
    left_out = scene.set_aside | {guest.key for guest in scene.loaded.guests.values() if guest.erased_at}
    found = [
        (first_seen.get(thing.gift.key, len(scene.events)), Opened(thing, holder))
        for thing, holder in shown
        if thing and thing.gift and str(thing.gift.bringer_id) not in left_out
    ]
    return [opened for _place, opened in sorted(found, key=lambda pair: -pair[0])]


def _own_sticker(shown: LoadedTable, me: Guest | None) -> str:
    """The number that a host who plays must write on their own gift, whichever table is shown."""
    if not (me and me.table_id):
        return ""
    own = shown if me.table_id == shown.row.pk else LoadedTable.at(shown.party, me.table_id)
    return stickers.what_to_write(own, me)


def _chosen(tables: list[Table], number: int | None) -> Table:
    """The table that was asked for, else the first that is still playing."""
    return min(tables, key=lambda table: (table.number != number, table.match.finished))
