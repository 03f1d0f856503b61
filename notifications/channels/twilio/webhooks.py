"""Where Twilio posts incoming texts."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseForbidden
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from twilio.request_validator import RequestValidator

from notifications.channels.twilio import config, media
from notifications.config import public_url
from notifications.incoming import inbox


def is_from_twilio(url: str, form: Mapping[str, object], signature: str) -> bool:
    account = config.twilio_account()
    return bool(account and RequestValidator(account.token).validate(url, form, signature))


@csrf_exempt
@require_POST
def incoming_text(request: HttpRequest) -> HttpResponse:
    form, base = request.POST, public_url()
    # Twilio signs the address that it was given, which a proxy's headers cannot be trusted to rebuild.
    url = base + request.get_full_path_info() if base else request.build_absolute_uri()
    if not is_from_twilio(url, form, request.headers.get("X-Twilio-Signature", "")):
        return HttpResponseForbidden("The signature is missing or wrong.", content_type="text/plain")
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


urlpatterns = [path("twilio/sms", incoming_text, name="twilio-sms")]
