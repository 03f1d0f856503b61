"""The board: anyone with its link may watch, and nobody can change anything from it."""

from io import BytesIO

import segno
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from partyhost.parties import copies
from partyhost.parties.models import Gift, Party
from partyhost.web import page_language
from partyhost.web.board.drawing import draw_board
from partyhost.web.board.per_version import once_per_version
from partyhost.web.board.scene import is_open
from partyhost.web.links import absolute_url, reaches_others
from partyhost.web.live.refreshing import unless_current
from partyhost.web.santa import board as santa_board


@never_cache
@require_safe
def board(request: HttpRequest, token: str) -> HttpResponse:
    party, only = get_object_or_404(Party, board_token=token), _table_number(request)
    if (rematch := copies.next_board(party)) and rematch.under_way:
        return redirect("board", rematch.board_token)
    page_language.show_in(party.language)
    context = {
        "party": party,
        "only": only,
        "drawing": draw_board(party, only),
        "local": party.status == Party.Status.PLANNING and not reaches_others(absolute_url(request, "/")),
    }
    if party.revealed_at:
        show = once_per_version(party, "show", lambda: santa_board.show_of(party))
        context["unscripted"] = santa_board.without_scripts(request, party, show)
    return render(request, "web/board/page.html", context)


@never_cache
@require_safe
def board_now(request: HttpRequest, token: str) -> HttpResponse:
    party = get_object_or_404(Party, board_token=token)
    page_language.show_in(party.language)
    return unless_current(request, party, lambda: HttpResponse(draw_board(party, _table_number(request))))


@never_cache
@require_safe
def join_code(request: HttpRequest, token: str) -> HttpResponse:
    """Served apart from the board, which all screens share, since its address depends on the request."""
    party, picture = get_object_or_404(Party, board_token=token), BytesIO()
    url = absolute_url(request, reverse("join", args=[party.join_token]))
    segno.make_qr(url, error="m").save(picture, kind="svg", omitsize=True, border=3, light="#fff")
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


@require_safe
def opened_photo(request: HttpRequest, token: str, gift_id: int) -> FileResponse:
    gift = Gift.objects.filter(party__board_token=token, pk=gift_id).select_related("table__match").first()
    return send_photo(gift if gift and is_open(gift) else None)


def send_photo(gift: Gift | None) -> FileResponse:
    """A gift that the reader may not see, and one with no photo, get the same answer."""
    if not gift or not gift.photo:
        raise Http404
    try:
        response = FileResponse(gift.photo.open("rb"), content_type="image/jpeg", filename="gift.jpg")
    except FileNotFoundError:
        raise Http404 from None
    response["Cache-Control"] = "private, max-age=3600"
    return response


def _table_number(request: HttpRequest) -> int:
    number = request.GET.get("table", "")
    return int(number) if number.isdecimal() and len(number) < 5 else 0
