"""What a host takes away: the results as a spreadsheet, the party as a file, and the rules on paper."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _

from partyhost.conversation.games.registry import exchange
from partyhost.parties.files.partyfile_export import party_file
from partyhost.parties.models import Parcel, Party
from partyhost.parties.shipping import won_gifts
from partyhost.web import access, page_language
from partyhost.web.board.scene import every_scene
from partyhost.web.downloads import as_download, csv_download
from partyhost.web.draws.party_tab import open_matches


@access.host_view
def results_csv(request: HttpRequest, party: Party) -> HttpResponse:
    if party.is_draw:
        return _matches_csv(request, party)
    if party.status != Party.Status.FINISHED:
        messages.error(request, _("The results can be downloaded once the game is over."))
        return redirect("party", party.pk)
    gifts, scores = party.uses_real_gifts, exchange(party.game).has_points
    travels = gifts and party.place != Party.Place.ROOM
    ways = {gift.winner.key: _way(gift.parcel) for gift in won_gifts(party) if gift.winner} if travels else {}
    heads = [_("Table"), _("Player"), *[_("Gift"), _("From")] * gifts, *[_("Score"), _("Winner")] * scores]
    rows: list[list[object]] = [[*heads, *[_("Delivery")] * travels]]
    for scene in every_scene(party):
        for place in scene.places_in_order:
            got = [place.thing.name, place.thing.bringer] if place.thing else ["", ""]
            scored = [place.seat.score, _("yes") if place.winner else ""]
            way = [ways.get(place.seat.player, "")]
            rows.append([scene.table.number, place.name, *got * gifts, *scored * scores, *way * travels])
    return csv_download(rows, party, "-results.csv")


def _matches_csv(request: HttpRequest, party: Party) -> HttpResponse:
    if not (matches := open_matches(party)):
        messages.error(request, _("Who drew whom can be downloaded only after the reveal."))
        return redirect("party", party.pk)
    return csv_download([(_("Secret Santa"), _("Gives to")), *matches], party, "-results.csv")


def _way(parcel: Parcel | None) -> str:
    if not parcel:
        return ""
    return _("Digital") if parcel.digital else _("From a shop") if parcel.from_shop else _("By post")


@access.host_view
def download_party_file(request: HttpRequest, party: Party) -> HttpResponse:
    # A draw is never in the file.
    if not party.is_draw and access.hides_spoilers(request, party):
        messages.error(request, _("The party file lists every gift and price. Show spoilers first."))
        return redirect("party", party.pk)
    response = JsonResponse(party_file(party), json_dumps_params={"indent": 2, "ensure_ascii": False})
    return as_download(response, party, ".json")


@access.host_view
def cheat_sheet(request: HttpRequest, party: Party) -> HttpResponse:
    game = exchange(party.game)
    context = {"party": party, "game": game, **page_language.to_print(request, party)}
    with translation.override(context["printed_in"]):
        context["sections"] = game.cheat_sheet(party.game_options)
    return render(request, "web/results/cheat_sheet.html", context)
