"""The baseline: check the signature, write the rows that a move writes, and send. It reads nothing.

A reply's body is the number of texts to send. What goes into the rows is copied, at start-up, from the
latest real move of each party, so they are as large as the product's.
"""

from dataclasses import dataclass
from itertools import count

from django.db import transaction
from django.db.models import F, Max
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils import timezone
from twilio.request_validator import RequestValidator

from games.models import Match, Move
from notifications.channels.twilio import api, config
from notifications.config import public_url
from notifications.models import Incoming, Meter, Outgoing, Topic
from partyhost import urls
from partyhost.conversation.models import Narration, Question
from partyhost.parties.models import Party

NEWS = "Ben took your Brass teapot, and you now hold the Wool socks."


@dataclass(frozen=True)
class Pattern:
    question: Question
    text: Outgoing
    move: Move
    memory: object


def _patterns() -> dict[str, Pattern]:
    latest = Question.objects.order_by().values("party").annotate(last=Max("pk")).values("last")
    found: dict[str, Pattern] = {}
    for question in Question.objects.filter(pk__in=latest).select_related("message", "party", "table"):
        move = Move.objects.filter(match=question.table.match_id).last()
        if move and question.message:
            pattern = Pattern(question, question.message, move, question.table.narration.memory)
            found |= dict.fromkeys(question.party.guests.values_list("phone", flat=True), pattern)
    return found


_account = config.twilio_account()
assert _account
ACCOUNT, URL, PATTERNS = _account, public_url(), _patterns()
_move_numbers = count(1_000_000)


def _is_signed(request: HttpRequest) -> bool:
    signature = request.headers.get("X-Twilio-Signature", "")
    return bool(RequestValidator(ACCOUNT.token).validate(URL + request.path, request.POST, signature))


def reply(request: HttpRequest) -> HttpResponse:
    if not _is_signed(request):
        return HttpResponse(status=403)
    sender, body = request.POST["From"], request.POST["Body"]
    with transaction.atomic():
        texts = _write(PATTERNS[sender], request.POST["MessageSid"], body)
    for text in texts:
        callback = f"{URL}/hooks/bare/status/{text.token}"
        sent = api.resources(ACCOUNT).messages.create(
            to=sender, from_=ACCOUNT.number, body=text.body, status_callback=callback
        )
        with transaction.atomic():
            rows = Outgoing.objects.filter(pk=text.pk)
            rows.update(state=Outgoing.State.SENT, provider_id=sent.sid, sent_at=timezone.now())
    return HttpResponse("<Response/>", content_type="text/xml")


def _write(pattern: Pattern, sid: str, body: str) -> list[Outgoing]:
    asked, move, now, number = pattern.question, pattern.move, timezone.now(), next(_move_numbers)
    whose = {"contact_id": asked.contact_id, "topic_id": asked.party.topic_id, "channel": "sms"}
    Party.objects.filter(pk=asked.party_id).update(version=F("version") + 1)
    Incoming.objects.create(**whose, provider_id=sid, body=body, state=Incoming.State.HANDLED)
    Question.objects.open().filter(party=asked.party_id).update(state="answered", closed_at=now, answer=body)
    Match.objects.filter(pk=move.match_id).update(state=move.state, move_count=number)
    Move.objects.create(
        match_id=move.match_id, number=number, action=move.action, events=move.events, state=move.state
    )
    Narration.objects.filter(pk=asked.table_id).update(memory=pattern.memory)
    bodies = [pattern.text.body, *[NEWS] * (int(body) - 1)]
    texts = Outgoing.objects.bulk_create(
        Outgoing(**whose, body=text, memo=pattern.text.memo, key=pattern.text.key) for text in bodies
    )
    Question.objects.create(
        party_id=asked.party_id,
        table_id=asked.table_id,
        guest_id=asked.guest_id,
        contact_id=asked.contact_id,
        stored_ask=asked.stored_ask,
        stored_prompt=asked.stored_prompt,
        message=texts[0],
        asked_at=now,
        last_asked_at=now,
    )
    Topic.objects.filter(pk=asked.party.topic_id).update(segments_used=F("segments_used") + len(texts))
    Meter.objects.filter(day=now.date()).update(segments=F("segments") + len(texts))
    return texts


def delivery_report(request: HttpRequest, token: str) -> HttpResponse:
    if not _is_signed(request):
        return HttpResponse(status=403)
    if request.POST["MessageStatus"] == "delivered":
        with transaction.atomic():
            Outgoing.objects.filter(token=token).update(state=Outgoing.State.DELIVERED)
    return HttpResponse(status=204)


urlpatterns = [
    path("hooks/twilio/sms", reply),
    path("hooks/bare/status/<slug:token>", delivery_report),
    *urls.urlpatterns,  # The `web` command needs these to start.
]
