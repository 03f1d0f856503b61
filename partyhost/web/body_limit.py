"""Reads each request's body, within its limit, before Django sees the request.

Django runs on a few threads. If they did the reading, a few slow uploads would hold up every webhook.
"""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from partyhost.installation import disk

Scope = MutableMapping[str, Any]
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]

KB, MB = 1024, 1024 * 1024
HOOK_LIMIT, FORM_LIMIT, UPLOAD_LIMIT = 64 * KB, 6 * MB, 25 * MB
SILENT_SECONDS = 30


class BodyLimit:
    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers: dict[bytes, bytes] = dict(scope["headers"])
        if b"content-length" not in headers and b"transfer-encoding" not in headers:
            return await self.application(scope, receive, send)
        limit = _limit(scope["path"], headers.get(b"content-type", b""))
        if int(headers.get(b"content-length", 0)) > limit:
            return await _refuse_size(send, limit, headers)
        with SpooledTemporaryFile(max_size=256 * KB) as body:
            more = True
            while more:
                try:
                    async with asyncio.timeout(SILENT_SECONDS):
                        message = await receive()
                except TimeoutError:
                    with _for_browser(headers):
                        return await _refuse(send, 408, _("The rest of the request never came. Try again."))
                if message["type"] == "http.disconnect":
                    return None
                try:
                    body.write(message.get("body", b""))
                    body.flush()
                except OSError as error:
                    if not disk.caused(error):
                        raise
                    # Closing tries to write the rest again.
                    with suppress(OSError):
                        body.close()
                    with _for_browser(headers):
                        return await _refuse(send, 507, _("This site's disk is full, so nothing was saved."))
                if body.tell() > limit:
                    return await _refuse_size(send, limit, headers)
                more = message.get("more_body", False)
            framing = (b"content-length", b"transfer-encoding")
            kept = [header for header in scope["headers"] if header[0] not in framing]
            measured = {**scope, "headers": [*kept, (b"content-length", b"%d" % body.tell())]}
            return await self.application(measured, _replay(body), send)


def _limit(path: str, content_type: bytes) -> int:
    if path.startswith("/hooks/"):
        return HOOK_LIMIT
    return UPLOAD_LIMIT if content_type.lower().startswith(b"multipart/form-data") else FORM_LIMIT


def _replay(body: IO[bytes]) -> Receive:
    size = body.tell()
    body.seek(0)

    async def receive() -> Message:
        return {"type": "http.request", "body": body.read(256 * KB), "more_body": body.tell() < size}

    return receive


async def _refuse_size(send: Send, limit: int, headers: dict[bytes, bytes]) -> None:
    named = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} kB"
    with _for_browser(headers):
        if b"text/html" in headers.get(b"accept", b""):
            await _refuse(send, 413, render_to_string("413.html", {"limit": named}), b"text/html")
            return
        text = _("That is too large: the limit is %(limit)s. Nothing was saved. Go back and send less.")
        await _refuse(send, 413, text % {"limit": named})


def _for_browser(headers: dict[bytes, bytes]) -> translation.override:
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", b"").decode("latin-1")
    return translation.override(translation.get_language_from_request(request))


async def _refuse(send: Send, status: int, text: str, kind: bytes = b"text/plain") -> None:
    body = f"{text}\n".encode()
    headers = [(b"content-type", kind + b"; charset=utf-8"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
