"""The page behind an email's unsubscribe link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from notifications import consent
from notifications.channels.email import config
from notifications.listener import listener
from notifications.models import Contact


# A mail provider's one-click POST has no cookies. The token in the address is the proof.
@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    contact = Contact.objects.filter(outgoing__token=token, channel=config.CHANNEL).first()
    if contact and request.method == "POST":
        if "resubscribe" in request.POST:
            consent.start(contact, "Subscribed again by an email's link")
        else:
            consent.stop(contact, "Unsubscribed by an email's link")
        listener().opted_out(contact)
    context = {
        "known": contact is not None,
        "stopped": contact and contact.consent == Contact.Consent.STOPPED,
    }
    language = (
        listener().language_for(contact, "") if contact else translation.get_language_from_request(request)
    )
    with translation.override(language):
        response = render(request, "notifications/unsubscribe.html", context, status=200 if contact else 404)
    response["Content-Language"] = language
    return response


urlpatterns = [path("unsubscribe/<slug:token>", unsubscribe, name="unsubscribe")]
