"""After the game: who got what, and the story of how."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.conversation.games.highlights import Highlight
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.host import controls
from partyhost.conversation.play import stickers
from partyhost.parties import shipping
from partyhost.parties.models import Party, Table
from partyhost.web import access
from partyhost.web.board.scene import Place, Scene
from partyhost.web.console.turns import naming
from partyhost.web.results.highlights import highlights


@dataclass(frozen=True)
class Outcome:
    scene: Scene
    highlights: list[Highlight]
    moves: list[str]
    last_move: int


def context(request: HttpRequest, party: Party) -> dict[str, Any]:
    outcomes = _outcomes(party)
    return {
        "outcomes": outcomes,
        **naming([outcome.scene for outcome in outcomes]),
        "to_collect": [each for outcome in outcomes for each in stickers.to_collect(outcome.scene.loaded)],
        "still_to_collect": any(o.scene.game.has_points or o.scene.ended_early for o in outcomes),
        "ships": party.uses_real_gifts and party.place != Party.Place.ROOM,
        "all_arrived": _all_arrived(party),
        "may_copy": access.may_create_parties(access.host_of(request)),
    }


def _all_arrived(party: Party) -> bool:
    gifts = shipping.load_won_gifts(party) if party.place != Party.Place.ROOM else []
    parcels = [gift.parcel for gift in gifts if gift.parcel]
    is_settled = not any(map(shipping.is_stranded, gifts))
    return bool(parcels) and is_settled and all(parcel.received_at for parcel in parcels)


@access.host_view
def recap(request: HttpRequest, party: Party) -> HttpResponse:
    if party.status != Party.Status.FINISHED:
        return redirect("party", party.pk)
    outcomes, game = _outcomes(party), GAMES[party.game]
    lines = [f"{party.name}: {game.title}"]
    for outcome in outcomes:
        if len(outcomes) > 1:
            lines += ["", _("Table %(number)d") % {"number": outcome.scene.table.number}]
        lines += ["", *(f"{each.title}: {each.subject} ({each.detail})" for each in outcome.highlights)]
        lines += ["", *map(_result_line, outcome.scene.places_in_order)]
    shown = {"party": party, "game": game, "outcomes": outcomes, "text": "\n".join(lines)}
    return render(request, "web/results/recap.html", shown)


def _outcomes(party: Party) -> list[Outcome]:
    return [_outcome(party, table) for table in party.tables.select_related("match")]


def _outcome(party: Party, table: Table) -> Outcome:
    scene = Scene(party, table)
    return Outcome(
        scene,
        highlights(scene),
        scene.story,
        controls.latest_move_id(scene.loaded),
    )


def _result_line(place: Place) -> str:
    parts = []
    if (score := place.seat.score) is not None:
        parts.append(ngettext("%d point", "%d points", score) % score)
    if thing := place.thing:
        parts += [thing.name, _("from %(name)s") % {"name": thing.bringer}] if thing.bringer else [thing.name]
    return f"{place.name}: {', '.join(parts)}"
