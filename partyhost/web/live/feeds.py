"""What a stream says when its party has changed, which depends on the kind of page that reads it."""

import asyncio
import json
import logging
from collections.abc import Callable, Collection
from typing import NamedTuple, TypeVar

from partyhost.languages.proofreading import proofread_page
from partyhost.parties.models import Party
from partyhost.web.board.drawing import draw_board
from partyhost.web.guest import snapshots
from partyhost.web.guest.snapshots import Snapshot
from partyhost.web.live.hub import Hub, Watch

log = logging.getLogger(__name__)
Drawn = TypeVar("Drawn")


class News(NamedTuple):
    version: int
    more_json: bytes = b""  # further members of the event's object, each after a comma


class Taken(NamedTuple):
    snapshots: dict[str, Snapshot]
    # A change may commit while snapshots are taken. They would then be ahead of a page that shows their
    # version, and the next patch would leave the change out. So a page that gets no patch must reach this.
    version_afterwards: int


class Feed:
    """Only the version, so the page fetches its content for itself."""

    def __init__(self, hub: Hub, watch: Watch) -> None:
        self.hub, self.watch = hub, watch

    async def news(self, version: int) -> News:
        return News(version)

    def close(self) -> None:
        """Called when the stream ends."""

    def _start(self, draw: Callable[[Party], Drawn]) -> asyncio.Task[Drawn | None]:
        """The task gives None if the drawing fails or the party has gone, which leaves pages to fetch."""

        def for_the_party() -> Drawn | None:
            party = Party.objects.filter(board_token=self.watch.token).first()
            return draw(party) if party else None

        async def logging_failure() -> Drawn | None:
            try:
                return await self.hub.read(for_the_party)
            except Exception:
                log.exception("A live page could not be drawn")
                return None

        return asyncio.create_task(logging_failure())


class BoardFeed(Feed):
    """The whole board as `"html"`, since hundreds of screens fetching it would keep the last one waiting."""

    def __init__(self, hub: Hub, watch: Watch, table: int) -> None:
        super().__init__(hub, watch)
        self.table = table

    async def news(self, version: int) -> News:
        if self.table not in self.watch.boards:
            self.watch.boards[self.table] = self._start(self._draw)
        board = await asyncio.shield(self.watch.boards[self.table])
        return News(version, board or b"")

    def _draw(self, party: Party) -> bytes:
        return b', "html": ' + json.dumps(proofread_page(draw_board(party, self.table))).encode()


class GuestFeed(Feed):
    """`"patch": {"from": version, "to": version, "parts": {CSS selector: HTML}}`, where that is enough."""

    def __init__(self, hub: Hub, watch: Watch, token: str) -> None:
        super().__init__(hub, watch)
        self.token = token
        self.last: Snapshot | None = None
        watch.guest_tokens.append(token)

    def close(self) -> None:
        self.watch.guest_tokens.remove(self.token)

    async def news(self, version: int) -> News:
        watch = self.watch
        if self.token not in watch.snapshots:
            tokens = set(watch.guest_tokens) - watch.snapshots.keys()
            watch.snapshots |= dict.fromkeys(tokens, self._start(lambda party: _take(party, tokens)))
        taken: Taken | None = await asyncio.shield(watch.snapshots[self.token])
        latest = taken.version_afterwards if taken else version
        earlier, now = self.last, taken.snapshots.get(self.token) if taken else None
        if earlier and now and earlier.version == now.version:
            # The last snapshot was already of this version, having been taken before the hub polled it.
            return News(latest)
        self.last = now
        if not (earlier and now) or (parts := now.changes_since(earlier)) is None:
            return News(latest)
        patch = {"from": earlier.version, "to": now.version, "parts": parts}
        return News(latest, b', "patch": ' + json.dumps(patch).encode())


def _take(party: Party, tokens: Collection[str]) -> Taken:
    taken = snapshots.take(party, tokens)
    version = Party.objects.filter(pk=party.pk).values_list("version", flat=True).first()
    return Taken(taken, version or party.version)
