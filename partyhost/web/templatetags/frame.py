"""The parts that pages share."""

from collections.abc import Callable
from datetime import datetime, tzinfo
from typing import Any

from django import template
from django.conf import settings
from django.template import RequestContext
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from notifications.channels import registry
from partyhost.installation.invocation import command
from partyhost.languages import formats
from partyhost.parties.models import Party
from partyhost.web import access, faults
from partyhost.web.draws.routes import serves
from partyhost.web.links import absolute_url

register = template.Library()

TABS = {
    "party": _("Party"),
    "party_guests": _("Guests"),
    "draw_exclusions": _("Exclusions"),
    "draw_wishes": _("Wish lists"),
    "party_gifts": _("Gifts"),
    "party_seats": _("Seats"),
    "party_messages": _("Messages"),
    "party_phones": _("Phones"),
    "party_parcels": _("Parcels"),
    "party_edit": _("Settings"),
    "party_privacy": _("Privacy"),
}
MOMENT_FORMATS: dict[str, Callable[[datetime], str]] = {
    "datetime": formats.show_moment,
    "date": lambda moment: formats.show_date(moment, "short weekday"),
    "time": formats.show_clock,
}


@register.simple_tag(takes_context=True)
def party_tabs(context: RequestContext, party: Party) -> list[dict[str, Any]]:
    """The current tab is the one with the longest address that this page's address starts with."""
    routes = {reverse(route, args=[party.pk]): route for route in TABS}
    current = max(filter(context.request.path.startswith, routes), key=len, default="")
    return [
        {"url": url, "label": TABS[route], "current": url == current}
        for url, route in routes.items()
        if url == current or _applies(route, party)
    ]


def _applies(route: str, party: Party) -> bool:
    if not serves(route, party):
        return False
    finished = party.status == Party.Status.FINISHED
    match route:
        case "party_gifts":
            return party.uses_real_gifts
        case "party_seats":
            return not finished
        case "party_phones":
            return party.rehearsal or not registry.reaches_everyone()
        case "party_parcels":
            # One room has nothing to post, but its trades are recorded there.
            return party.uses_real_gifts and (finished or party.place != Party.Place.ROOM)
    return True


@register.inclusion_tag("web/includes/practice_banner.html", takes_context=True)
def practice_banner(context: RequestContext, party: Party | None = None) -> dict[str, Any]:
    return {
        "party": party,
        "rehearsal": party and party.rehearsal,
        "reaches_everyone": registry.reaches_everyone(),
        "some_live": bool(registry.live()),
        "notice": registry.sending_notice,
        "operator": context.request.user.is_superuser,
        "here": context.request.path,
    }


@register.inclusion_tag("web/includes/faults.html", takes_context=True)
def installation_faults(context: RequestContext) -> dict[str, Any]:
    present, down = faults.present(), faults.channels_down()
    return {
        "faults": present,
        "outages": down.values(),
        "shown": faults.summary(present, down),
        "operator": context["user"].is_superuser,
        "worker": command("worker"),
        "folder": settings.DATA_DIR,
    }


@register.inclusion_tag("web/includes/spoilers.html", takes_context=True)
def spoilers_switch(context: RequestContext, party: Party) -> dict[str, Any]:
    request = context.request
    return {
        "party": party,
        "has_spoilers": access.has_spoilers(request, party),
        "hidden": access.hides_spoilers(request, party),
        "next": request.get_full_path(),
    }


@register.simple_tag
def moment(when: datetime, zone: tzinfo, kind: str = "datetime") -> str:
    """A <time> in `zone`, which site.js turns to the reader's own."""
    local = when.astimezone(zone)
    words = MOMENT_FORMATS[kind](local)
    return format_html('<time datetime="{}" data-format="{}">{}</time>', local.isoformat(), kind, words)


@register.simple_tag(takes_context=True)
def absolute(context: RequestContext, path: str) -> str:
    return absolute_url(context.request, path)
