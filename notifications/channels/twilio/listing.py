"""Fetching replies from Twilio's list, for when no webhook brings them."""

import math
import time
from datetime import timedelta
from itertools import islice, takewhile
from typing import Any

from django.db import transaction
from django.utils import timezone

from notifications.channels.twilio import api, config, media, numbers
from notifications.incoming import inbox
from notifications.models import Contact, Cursor, Incoming, Outgoing

# A text can be listed late, behind newer ones, so each poll reads back this many seconds.
_OVERLAP, _THOROUGH_OVERLAP = config.LISTING_LAG + 2, 120
_PAGE = 50

_thorough_at = -math.inf


def poll_lightly() -> None:
    """Poll, reading far back only now and then."""
    global _thorough_at
    thorough = time.monotonic() - _thorough_at >= config.SECONDS_BETWEEN_THOROUGH_POLLS
    poll(thorough=thorough)
    if thorough:
        _thorough_at = time.monotonic()


def poll(*, thorough: bool = True) -> None:
    """Store and handle the texts that are new since the last poll. Raises `Unknown` if Twilio is down.

    The cursor's position is in seconds by Twilio's clock: `newest` is the latest stamp seen, and nothing
    before `floor` is wanted. `seen_at` is when, by our clock, `newest` last moved.
    """
    account = config.twilio_account()
    if account is None:
        return
    began = timezone.now()
    to = "" if account.service else account.number
    cursor = Cursor.objects.filter(channel=config.CHANNEL).first()
    position = dict(cursor.position) if cursor else _first_position(to)
    since = max(position["floor"], position["newest"] - (_THOROUGH_OVERLAP if thorough else _OVERLAP))

    inbound = (text for text in api.listing(_PAGE, to=to) if _ends_paging(text, since))
    texts = list(takewhile(lambda text: _stamp(text) >= since, inbound))
    sids = [text.sid for text in texts]
    known = set(position["history"])
    for start in range(0, len(sids), 500):
        stored = Incoming.objects.filter(provider_id__in=sids[start : start + 500])
        known.update(stored.values_list("provider_id", flat=True))
    arriving = [text for text in texts if text.status == "receiving"]
    texts.reverse()  # so that texts stamped in the same second keep their order
    for text in sorted(texts, key=_stamp):
        if text.sid not in known and text.status == "received" and _is_for_us(text, account):
            inbox.receive(
                config.CHANNEL,
                text.from_,
                text.body,
                provider_id=text.sid,
                provider_time=text.date_created,
                sent_after=cursor.polled_at if cursor else began,
                attachments=media.listed(text.num_media),
            )

    if (newest := max(map(_stamp, texts), default=0)) > position["newest"]:
        position.update(newest=newest, seen_at=began.timestamp())
    elif thorough and not arriving and began.timestamp() - position["seen_at"] > _THOROUGH_OVERLAP:
        # Nothing has come for a while, so the floor moves past the last texts. They would otherwise be
        # fetched again once their rows are purged.
        position.update(floor=position["newest"] + 1, history=[])
    with transaction.atomic():
        Cursor(channel=config.CHANNEL, position=position, polled_at=began).save()


def _stamp(text: api.Text) -> int:
    return int(text.date_created.timestamp())


def _ends_paging(text: api.Text, since: int) -> bool:
    """Whether to look at this text: a reply, or one so old that no reply can be listed after it."""
    sent = text.date_sent and text.date_sent.timestamp()
    return bool(text.direction == "inbound" or (sent and sent < since))


def _first_position(to: str) -> dict[str, Any]:
    history = list(islice(api.listing(_PAGE, to=to), _PAGE))
    # Read after the list, so that the text behind any reply in it is found here.
    ours = (
        Outgoing.objects.filter(channel=config.CHANNEL, first_tried_at__isnull=False)
        .order_by("first_tried_at")
        .first()
    )
    if ours and ours.first_tried_at:
        floor, history = (
            int((ours.provider_time or ours.first_tried_at - timedelta(minutes=1)).timestamp()),
            [],
        )
    else:
        floor = max(map(_stamp, history), default=0)
    return {
        "floor": floor,
        "newest": floor,
        "seen_at": timezone.now().timestamp(),
        "history": [text.sid for text in history if _stamp(text) == floor],
    }


def _is_for_us(text: api.Text, account: config.TwilioAccount) -> bool:
    """With a Messaging Service the whole account is listed, and it may have other uses."""
    if not account.service or text.to == account.number:
        return True
    if text.messaging_service_sid:
        return bool(text.messaging_service_sid == account.service)
    return Contact.objects.filter(channel=config.CHANNEL, address__in=numbers.variants(text.from_)).exists()
