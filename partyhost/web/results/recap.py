"""The recap: who got what and the story of how, as a page and as text to share."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.conversation.games.registry import GAMES
from partyhost.parties.models import Party
from partyhost.web import access
from partyhost.web.board.scene import Place, every_scene
from partyhost.web.results.highlights import highlights


@access.host_view
def recap(request: HttpRequest, party: Party) -> HttpResponse:
    if party.status != Party.Status.FINISHED:
        return redirect("party", party.pk)
    game, tables = GAMES[party.game], [(scene, highlights(scene)) for scene in every_scene(party)]
    lines = [f"{party.name}: {game.title}"]
    for scene, found in tables:
        if len(tables) > 1:
            lines += ["", _("Table %(number)d") % {"number": scene.table.number}]
        lines += ["", *(f"{each.title}: {each.subject} ({each.detail})" for each in found)]
        lines += ["", *map(_result_line, scene.places_in_order)]
    context = {"party": party, "game": game, "tables": tables, "text": "\n".join(lines)}
    return render(request, "web/results/recap.html", context)


def _result_line(place: Place) -> str:
    parts = []
    if (score := place.seat.score) is not None:
        parts.append(ngettext("%d point", "%d points", score) % score)
    if thing := place.thing:
        parts += [thing.name, _("from %(name)s") % {"name": thing.bringer}] if thing.bringer else [thing.name]
    return f"{place.name}: {', '.join(parts)}"
