"""Where Twilio posts its delivery reports.

Each text brings two or three, so they are most of our requests. This plain ASGI application spares them
Django's request cycle, and stores those that come close together in one go. Each is answered once stored.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl

from asgiref.sync import sync_to_async

from notifications import wake
from notifications.channels.twilio import config, reports
from notifications.channels.twilio.webhooks import is_from_twilio
from notifications.config import public_url, snapshot
from notifications.logs import log_fault
from notifications.outgoing.sending import free_connection

Message = MutableMapping[str, Any]

GATHER_SECONDS = 0.1
_WORDS = {
    400: "MessageSid and MessageStatus are needed.",
    403: "The signature is missing or wrong.",
    404: "There is no such address.",
    405: "Delivery reports are posted.",
    500: "The report could not be stored.",
}


@dataclass
class _Batch:
    stored: asyncio.Task[bool]
    listed: list[reports.Report] = field(default_factory=list)


_gathering: _Batch | None = None


async def application(
    scope: Message, receive: Callable[[], Awaitable[Message]], send: Callable[[Message], Awaitable[None]]
) -> None:
    """The caller has limited the body to what fits in one message."""
    status = await _take(scope, (await receive()).get("body", b""))
    headers = [(b"content-type", b"text/plain")] if status in _WORDS else []
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": _WORDS.get(status, "").encode()})


async def _take(scope: Message, body: bytes) -> int:
    token = scope["path"].removeprefix(config.REPORTS_PATH)
    if not re.fullmatch(r"[\w-]+", token, re.ASCII):
        return 404
    if scope["method"] != "POST":
        return 405
    form = dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
    signature = dict(scope["headers"]).get(b"x-twilio-signature", b"").decode("latin-1")
    with snapshot():
        if not is_from_twilio(public_url() + scope["path"], form, signature):
            return 403
    sid, status = form.get("MessageSid", ""), form.get("MessageStatus", "")
    if not (0 < len(sid) <= 64 and sid.isprintable() and status):
        return 400
    return 204 if await _store(reports.Report(token, sid, status, form.get("ErrorCode"))) else 500


async def _store(report: reports.Report) -> bool:
    global _gathering
    _gathering = _gathering or _Batch(asyncio.create_task(_store_soon()))
    _gathering.listed.append(report)
    # A request that is cut off must not take the others' task with it.
    return await asyncio.shield(_gathering.stored)


async def _store_soon() -> bool:
    global _gathering
    try:
        await asyncio.sleep(GATHER_SECONDS)
    finally:
        batch, _gathering = _gathering, None
    assert batch
    stored = await sync_to_async(_apply)(batch.listed)
    # Not awaited, so that no answer waits for the broker.
    asyncio.get_running_loop().run_in_executor(None, wake.publish)
    return stored


def _apply(listed: list[reports.Report]) -> bool:
    try:
        with wake.holding_back():
            reports.apply(*listed)
    except Exception as error:
        # `reports.poll` will fetch them from Twilio's list.
        log_fault("storing delivery reports", error)
        return False
    finally:
        free_connection()
    return True
