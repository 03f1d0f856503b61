"""Polling the mailbox that replies reach: which mails are new, and which have to be asked for again."""

import threading
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from imap_tools import AND, BaseMailBox
from imap_tools.errors import MailboxUidsError

from notifications.channels.email import arrivals, config, imap, position
from notifications.channels.email.position import Folder, Refusal
from notifications.channels.results import Outage
from notifications.models import Cursor, Outgoing

_BATCH = 250
# How many reports, and how many refused mails, one poll fetches. More would keep new replies waiting.
_MOST_LEFTOVERS = 50

# Kept open between polls, since providers limit how often one may sign in.
_open: dict[config.MailServer, BaseMailBox] = {}
_lock = threading.Lock()


def close() -> None:
    while _open:
        imap.hang_up(_open.popitem()[1])


def poll() -> None:
    """Store and handle the mail that is new since the last poll. Raises `Outage`."""
    server = config.imap_server()
    if server is None:
        return
    with _lock:
        if server not in _open or not imap.is_open(_open[server]):
            close()
            _open[server] = imap.connect(server)
        try:
            _Poll(_open[server], server).run()
        except imap.ERRORS:
            close()
            raise Outage("mail_busy") from None


class _Poll:
    def __init__(self, box: BaseMailBox, server: config.MailServer) -> None:
        self.box, self.server, self.began = box, server, timezone.now()
        cursor = Cursor.objects.filter(channel=config.CHANNEL).first()
        self.position = position.load(cursor.position if cursor else {})
        self.polled_at = cursor.polled_at if cursor else None
        self.sent_after = self.polled_at or _first_sent() or self.began

    def run(self) -> None:
        read, closed = {self.server.folder: self._read_new(self.server.folder)}, {}
        for name in sorted(set(imap.spam_folders(self.box)) - set(read)):
            try:
                read[name] = self._read_new(name)
            except (Outage, MailboxUidsError):
                closed[name] = self._refusal(self.position.closed.get(name))
        self.position.closed = closed
        if not closed:
            self.position.folders = {key: self.position.folders[key] for key in read.values()}
        for name, key in read.items():
            self._read_leftovers(name, key)
        self._save(self.position.complete_to(self.began))

    def _select(self, name: str) -> str:
        validity = imap.select(self.box, name)
        return arrivals.digest(f"{self.server.host} {self.server.user} {name} {validity!r}")

    def _read_new(self, name: str) -> str:
        """Returns the folder's key."""
        key = self._select(name)
        if folder := self.position.folders.get(key):
            last = folder.uid
            uids = [uid for uid in self._search(f"UID {last + 1}:*") if uid > last]
        else:
            last = max(self._search("UID *"), default=0)
            # Looked up after the folder, so that whichever of our mails a reply in it answers has been sent.
            since = self.polled_at or _first_sent()
            uids = self._search(AND(date_gte=(since - timedelta(days=1)).date())) if since else []
            folder = self.position.folders[key] = Folder(0)
        for start in range(0, len(uids), _BATCH):
            self._read(key, uids[start : start + _BATCH], reports_wait=True)
        folder.uid = max(folder.uid, last)
        return key

    def _read(self, key: str, uids: list[int], *, reports_wait: bool = False) -> None:
        folder = self.position.folders[key]
        # Each counts as refused until it has been dealt with, so a dropped connection skips none.
        folder.refused |= {uid: self._refusal(folder.refused.get(uid)) for uid in uids}
        folder.uid = max(folder.uid, *uids)
        try:
            headers = arrivals.fetch_headers(self.box, uids)
            for uid in uids:
                # One bad mail may have spoilt the answer for all.
                if uid not in headers and len(uids) > 1:
                    headers |= arrivals.fetch_headers(self.box, [uid])
                if uid in headers and self._take(key, uid, headers[uid], reports_wait=reports_wait):
                    del folder.refused[uid]
        except imap.ERRORS:
            self._save(self.sent_after)
            raise
        self._save(self.sent_after)

    def _take(self, key: str, uid: int, headers: imap.Fetched, *, reports_wait: bool) -> bool:
        folder, place = self.position.folders[key], f"mail:{key}:{uid}"
        outcome = arrivals.take(self.box, uid, headers, place, folder.refused[uid].sent_after)
        if outcome != "report":
            return outcome == "done"
        if not reports_wait:
            return arrivals.take_report(self.box, uid, place)
        folder.reports.append(uid)
        return True

    def _read_leftovers(self, name: str, key: str) -> None:
        folder = self.position.folders[key]
        due = [uid for uid, refusal in folder.refused.items() if refusal.is_due(self.began)]
        due.sort(key=lambda uid: (folder.refused[uid].last_at, uid))
        uids = due[:_MOST_LEFTOVERS] + folder.reports[-_MOST_LEFTOVERS:]
        if not uids or self._select(name) != key:
            return
        still_there = self._search(f"UID {','.join(map(str, uids))}")
        for uid in uids:
            if uid in folder.reports:
                folder.reports.remove(uid)
            if uid in still_there:
                self._read(key, [uid])
            else:
                folder.refused.pop(uid, None)

    def _refusal(self, earlier: Refusal | None) -> Refusal:
        if earlier:
            return Refusal(earlier.sent_after, earlier.first_at, self.began)
        return Refusal(self.sent_after, self.began, self.began)

    def _search(self, criteria: str | AND) -> list[int]:
        return sorted(map(int, self.box.uids(criteria)))

    def _save(self, polled_at: datetime) -> None:
        with transaction.atomic():
            Cursor(channel=config.CHANNEL, position=position.dump(self.position), polled_at=polled_at).save()


def _first_sent() -> datetime | None:
    sent = Outgoing.objects.filter(channel=config.CHANNEL, first_tried_at__isnull=False).order_by(
        "first_tried_at"
    )
    return sent.values_list("first_tried_at", flat=True).first()
