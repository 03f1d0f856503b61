"""What a host takes away: the results as a spreadsheet, the party as a file, and the rules on paper."""

import codecs
import csv

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from partyhost.conversation.games.registry import GAMES
from partyhost.parties.files.partyfile_export import party_file
from partyhost.parties.models import Party
from partyhost.web import access
from partyhost.web.board.scene import Scene

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


@access.host_view
def results_csv(request: HttpRequest, party: Party) -> HttpResponse:
    if party.status != Party.Status.FINISHED:
        messages.error(request, _("The results can be downloaded once the game is over."))
        return redirect("party", party.pk)
    # Excel reads UTF-8 only after a byte order mark.
    response = HttpResponse(codecs.BOM_UTF8, content_type="text/csv; charset=utf-8")
    rows = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    gifts, scores = party.uses_real_gifts, GAMES[party.game].has_points
    rows.writerow(
        [_("Table"), _("Player"), *[_("Gift"), _("From")] * gifts, *[_("Score"), _("Winner")] * scores]
    )
    for table in party.tables.select_related("match"):
        for place in Scene(party, table).places_in_order:
            got = [_text(place.thing.name), _text(place.thing.bringer)] if place.thing else ["", ""]
            scored = [place.seat.score, _("yes") if place.winner else ""]
            rows.writerow([table.number, _text(place.name), *got * gifts, *scored * scores])
    return _as_download(response, party, "-results.csv")


@access.host_view
def download_party_file(request: HttpRequest, party: Party) -> HttpResponse:
    if access.hides_spoilers(request, party):
        messages.error(request, _("The party file lists every gift and price. Show spoilers first."))
        return redirect("party", party.pk)
    response = JsonResponse(party_file(party), json_dumps_params={"indent": 2, "ensure_ascii": False})
    return _as_download(response, party, ".json")


@access.host_view
def cheat_sheet(request: HttpRequest, party: Party) -> HttpResponse:
    game = GAMES[party.game]
    context = {"party": party, "game": game, "sections": game.cheat_sheet(party.game_options)}
    return render(request, "web/console/cheat_sheet.html", context)


def _text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(FORMULA_STARTS) else cell


def _as_download(response: HttpResponse, party: Party, ending: str) -> HttpResponse:
    name = (slugify(party.name, allow_unicode=True) or "party") + ending
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response
