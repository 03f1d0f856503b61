"""What people are told when the installation itself is in trouble."""

import sys

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views import defaults
from django.views.decorators.cache import never_cache

from notifications import outages
from partyhost.conversation.host.outages import words
from partyhost.installation import disk
from partyhost.installation.health import worker_is_running


def present() -> list[str]:
    # A worker on a full disk cannot say that it is running, and starting another would not help.
    if disk.is_full():
        return ["full"]
    found = {"worker": not worker_is_running(), "low": disk.free_mb() < disk.LEAST_FREE_MB}
    return [name for name, holds in found.items() if holds]


def channels_down() -> dict[str, str]:
    """A sentence for each channel and cause of an outage, under a key that changes when the sentence does."""
    causes = {(outage.channel, outage.error_code): outage.way for outage in reversed(outages.lasting())}
    return {f"{channel}-{way}-{code}": words(channel, way, code) for (channel, code), way in causes.items()}


def summary(faults: list[str], down: dict[str, str]) -> str:
    """What an open page sends back, to say which troubles it is showing."""
    return ",".join([*faults, *down])


@never_cache
@login_required
def refresh(request: HttpRequest) -> HttpResponse:
    """An open page asks every few seconds. It is redrawn only on a change, which screen readers announce."""
    if request.GET.get("shown") == summary(present(), channels_down()):
        return HttpResponse(status=204)
    return render(request, "web/includes/faults_now.html")


def server_error(request: HttpRequest) -> HttpResponse:
    return _full_disk_page(sys.exception()) or defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django takes a session that cannot be saved for a bad request."""
    return _full_disk_page(exception) or defaults.bad_request(request, exception)


def _full_disk_page(error: BaseException | None) -> HttpResponse | None:
    return HttpResponse(render_to_string("507.html"), status=507) if disk.caused(error) else None
