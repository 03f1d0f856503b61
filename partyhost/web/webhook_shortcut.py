"""Twilio's webhooks skip the other middleware.

They have no session, cookie or page, their signature covers the address, and each reply brings several.
"""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.urls import resolve

Responder = Callable[[HttpRequest], HttpResponse]


def straight_to_the_view(get_response: Responder) -> Responder:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith("/hooks/twilio/"):
            return get_response(request)
        found = resolve(request.path_info)
        response: HttpResponse = found.func(request, **found.kwargs)
        return response

    return middleware
