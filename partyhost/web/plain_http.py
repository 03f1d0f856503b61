"""Plain http on an installation whose address is https.

Everyone is sent to that address, except that someone at this computer can still sign in and change it.
"""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from partyhost.web.visitors import asks_for_this_computer, is_at_this_computer
from partyhost.web.webhook_shortcut import Responder

# Browsers may have cached release 0.1.0's permanent redirect for /setup/, but not for this address.
WAY_BACK = "/setup/?here"


def leave_a_way_back(get_response: Responder) -> Responder:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not settings.SECURE_SSL_REDIRECT or request.is_secure() or _among(request, settings.OPEN_TO_HTTP):
            return get_response(request)
        here = is_at_this_computer(request)
        if here and _among(request, settings.OPEN_TO_HTTP_HERE):
            response = get_response(request)
            for cookie in response.cookies.values():
                cookie["secure"] = False
            if request.get_full_path() == WAY_BACK:
                response["Clear-Site-Data"] = '"cache"'
            return response
        if asks_for_this_computer(request) and "text/html" in request.headers.get("Accept", ""):
            context = {"onward": settings.PUBLIC_URL + request.get_full_path(), "way_back": here and WAY_BACK}
            page = render_to_string("web/plain_http.html", {"address": settings.PUBLIC_URL, **context})
            response = HttpResponse(page, status=200 if request.method == "GET" else 403)
        else:
            response = HttpResponsePermanentRedirect(settings.PUBLIC_URL + request.get_full_path())
        # The address may be a mistake, and a browser must not remember it.
        add_never_cache_headers(response)
        return response

    return middleware


def _among(request: HttpRequest, patterns: list[str]) -> bool:
    return any(re.search(pattern, request.path.lstrip("/")) for pattern in patterns)
