"""Server-sent events at /live/<board token>/, as plain ASGI: a Django view would hold a thread for each.

Each event's data is `{"version": N, "now": milliseconds}`. A `beat` event fills a silence, so that both
ends can tell a quiet party from a dead connection. With `?board=TABLE` (0 for all) or `?guest=TOKEN`, a
change also carries what feeds.py makes for that page.
"""

import asyncio
import re
import time
from contextlib import suppress

from django.utils.translation import gettext as _

from partyhost.web.body_limit import Receive, Scope, Send
from partyhost.web.live.feeds import BoardFeed, Feed, GuestFeed, News
from partyhost.web.live.hub import Hub, Watch

# Per process. A page that is refused polls instead.
MOST_STREAMS = 2000
MOST_STREAMS_PER_PARTY = 1200
BEAT_SECONDS = 15.0
FIRST_POLL_SECONDS = 5.0
STUCK_READER_SECONDS = 30.0

PATH = re.compile(r"/live/([0-9a-f]{24})/")
BOARD = re.compile(rb"board=(\d{1,4})")
GUEST = re.compile(rb"guest=([0-9a-f]{24})")
HEADERS = [(b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")]
STREAM_HEADERS = [*HEADERS, (b"content-type", b"text/event-stream"), (b"x-accel-buffering", b"no")]

hub = Hub()


def close_streams() -> None:
    """Ends every open stream, so that the server can stop at once."""
    hub.close()


async def stream(scope: Scope, receive: Receive, send: Send) -> None:
    path = PATH.fullmatch(scope["path"])
    if not path:
        return await _refuse(send, 404, _("No party has this link."))
    if scope["method"] != "GET":
        return await _refuse(send, 405, _("A live stream can only be read."), (b"allow", b"GET"))
    token = path[1]
    if hub.open_streams >= MOST_STREAMS or hub.streams_of(token) >= MOST_STREAMS_PER_PARTY:
        return await _refuse(send, 503, _("Too many live pages are open."), (b"retry-after", b"30"))

    changed = asyncio.Event()
    with hub.watching(token, changed) as watch:
        await _wait(changed, FIRST_POLL_SECONDS)
        if watch.version is None and watch.ended:
            return await _refuse(send, 404, _("No party has this link."))
        if watch.version is None:
            return await _refuse(send, 503, _("The database is not answering."), (b"retry-after", b"5"))
        await send({"type": "http.response.start", "status": 200, "headers": STREAM_HEADERS})
        reader = asyncio.create_task(_until_hung_up(receive))
        reader.add_done_callback(lambda _reader: changed.set())
        feed = _feed(watch, scope["query_string"])
        try:
            with suppress(TimeoutError, OSError):
                await _send_events(send, feed, changed, reader)
        finally:
            feed.close()
            reader.cancel()
        return None


def _feed(watch: Watch, query: bytes) -> Feed:
    if board := BOARD.fullmatch(query):
        return BoardFeed(hub, watch, int(board[1]))
    if guest := GUEST.fullmatch(query):
        return GuestFeed(hub, watch, guest[1].decode())
    return Feed(hub, watch)


async def _send_events(send: Send, feed: Feed, changed: asyncio.Event, reader: asyncio.Task[None]) -> None:
    watch, told = feed.watch, None
    while not (watch.ended or reader.done()):
        changed.clear()
        is_news, told = watch.version != told, watch.version or 0
        news = await feed.news(told) if is_news else News(told)
        data = b'data: {"version": %d, "now": %d%s}\n\n' % (news.version, time.time() * 1000, news.more_json)
        event = data if is_news else b"event: beat\n" + data
        async with asyncio.timeout(STUCK_READER_SECONDS):
            await send({"type": "http.response.body", "body": event, "more_body": True})
        await _wait(changed, BEAT_SECONDS)
    await send({"type": "http.response.body", "body": b""})


async def _wait(changed: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await changed.wait()


async def _until_hung_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _refuse(send: Send, status: int, why: str, *headers: tuple[bytes, bytes]) -> None:
    plain = (b"content-type", b"text/plain; charset=utf-8")
    await send({"type": "http.response.start", "status": status, "headers": [*HEADERS, plain, *headers]})
    await send({"type": "http.response.body", "body": why.encode()})
