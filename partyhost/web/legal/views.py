"""The two public pages that US carriers ask for before they let a number send texts."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from partyhost.languages import LANGUAGES
from partyhost.parties import privacy
from partyhost.web import page_language

TITLES = {"privacy": _("Privacy policy"), "sms-terms": _("Text message terms")}


def document(request: HttpRequest, name: str, as_file: bool = False) -> HttpResponse:
    """As a file it stands alone, for an operator with no public address to put on any web host."""
    if (language := request.GET.get("language", "")) in LANGUAGES:
        page_language.show_in(language)
    context = {
        "title": TITLES[name],
        "as_file": as_file,
        "kept_days": privacy.KEPT_AFTER_DELIVERY.days,
        "unconfirmed_days": privacy.KEPT_WHEN_UNCONFIRMED.days,
        "text": f"web/legal/{name}.html",
        "operator": settings.ENVIRONMENT.get("PARTYHOST_OPERATOR") or _("the person who runs this site"),
        "contact": settings.ENVIRONMENT.get("PARTYHOST_CONTACT") or _("your host"),
    }
    response = render(request, "web/legal/file.html" if as_file else "web/legal/page.html", context)
    if as_file:
        response["Content-Disposition"] = f'attachment; filename="{name}.html"'
    return response
