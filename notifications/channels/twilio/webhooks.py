"""What Twilio posts to us."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseForbidden
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from twilio.request_validator import RequestValidator

from notifications.channels.twilio import config, media, reports
from notifications.config import public_url
from notifications.incoming import inbox

View = Callable[..., HttpResponse]


def _from_twilio(view: View) -> View:
    @csrf_exempt
    @require_POST
    @wraps(view)
    def checked(request: HttpRequest, **kwargs: str) -> HttpResponse:
        account, base = config.twilio_account(), public_url()
        # Twilio signs the address that it was given, which a proxy's headers cannot be trusted to rebuild.
        url = base + request.get_full_path_info() if base else request.build_absolute_uri()
        signature = request.headers.get("X-Twilio-Signature", "")
        if not (account and RequestValidator(account.token).validate(url, request.POST, signature)):
            return HttpResponseForbidden("The signature is missing or wrong.", content_type="text/plain")
        return view(request, **kwargs)

    return checked


@_from_twilio
def incoming_text(request: HttpRequest) -> HttpResponse:
    form = request.POST
    sid, sender = form.get("MessageSid", ""), form.get("From", "")
    if not (0 < len(sid) <= 64 and 0 < len(sender) <= 64 and (sid + sender).isprintable()):
        return HttpResponseBadRequest("MessageSid and From are needed.", content_type="text/plain")
    body, meaning = form.get("Body", ""), form.get("OptOutType", "")
    # Twilio has matched one of the sender's own keywords and answered it. YES is also an answer in a game.
    if meaning in ("STOP", "START", "HELP") and body.strip().upper() != "YES":
        body = meaning
    pictures = [
        media.promised(form.get(f"MediaUrl{n}", ""), form.get(f"MediaContentType{n}", ""))
        for n in range(media.MOST_FILES)
        if f"MediaUrl{n}" in form
    ]
    inbox.receive(config.CHANNEL, sender, body, provider_id=sid, attachments=pictures)
    return HttpResponse('<?xml version="1.0" encoding="UTF-8"?><Response/>', content_type="text/xml")


@_from_twilio
def delivery_report(request: HttpRequest, token: str) -> HttpResponse:
    form = request.POST
    sid, status = form.get("MessageSid", ""), form.get("MessageStatus", "")
    if not (0 < len(sid) <= 64 and sid.isprintable() and status):
        return HttpResponseBadRequest("MessageSid and MessageStatus are needed.", content_type="text/plain")
    reports.apply(token, sid, status, form.get("ErrorCode"))
    return HttpResponse(status=204)


urlpatterns = [
    path("twilio/sms", incoming_text, name="twilio-sms"),
    path("twilio/status/<slug:token>", delivery_report, name="twilio-status"),
]
