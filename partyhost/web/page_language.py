"""Which language a page is in: its browser's, unless the view knows better who reads it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from partyhost import languages
from partyhost.languages import LANGUAGES
from partyhost.languages.proofreading import proofread_page
from partyhost.parties.models import Party
from partyhost.web.webhook_shortcut import Responder


def follow_the_browser(get_response: Responder) -> Responder:
    """Django's LocaleMiddleware leaves its language active for whatever the thread does next."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with translation.override(translation.get_language_from_request(request)):
            response = get_response(request)
            if response.get("Content-Type", "").startswith("text/html"):
                response.setdefault("Content-Language", languages.active().code)
                patch_vary_headers(response, ["Accept-Language"])
        return response

    return middleware


def proofread_pages(get_response: Responder) -> Responder:
    """It must be the last middleware, so that Content-Length is that of the corrected page."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not response.streaming and response.get("Content-Type", "").startswith("text/html"):
            response.content = proofread_page(response.content.decode(response.charset))
        return response

    return middleware


def show_in(language: str) -> None:
    """For the rest of the request, so that an error page is in it too."""
    translation.activate(language)


def of_browser(request: HttpRequest) -> str:
    """The first of our languages that the browser asks for, or "" where Django would fall back on English."""
    found = translation.get_language_from_request(request)
    asked = (each.strip().lower() for each in request.headers.get("Accept-Language", "").split(","))
    return found if any(each.startswith(found) for each in asked) else ""


def to_print(request: HttpRequest, party: Party) -> dict[str, Any]:
    """For a page that is printed for guests: the language to print in, and those that any of them reads."""
    asked = request.GET.get("language", "")
    chosen = asked if asked in LANGUAGES else party.language
    read = {chosen, party.language, *party.guests.values_list("language", flat=True)}
    return {"printed_in": chosen, "printable": [each for code, each in LANGUAGES.items() if code in read]}
