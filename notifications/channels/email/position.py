"""How far each folder has been read, as it is kept in the channel's `Cursor`."""

from datetime import datetime, timedelta
from typing import Any

import msgspec

# Turns do not time out while a reply may be unread, so a mail that can never be fetched must stop counting.
LONGEST_HOLD = timedelta(hours=1)
_LONGEST_WAIT = timedelta(minutes=10)


class Refusal(msgspec.Struct):
    """A mail or folder that the server would not hand over."""

    sent_after: datetime
    first_at: datetime
    last_at: datetime

    def is_due(self, now: datetime) -> bool:
        """Whether to try again. The waits grow, since some servers hang up, and each try costs a sign-in."""
        return now - self.last_at >= min((self.last_at - self.first_at) / 2, _LONGEST_WAIT)


class Folder(msgspec.Struct):
    uid: int
    """Every mail up to this one has been dealt with, or is listed below."""
    refused: dict[int, Refusal] = {}
    reports: list[int] = []
    """Mail systems' reports, which have to be fetched whole and so wait behind replies."""


class Position(msgspec.Struct):
    folders: dict[str, Folder] = {}
    """By a digest of the account, the folder's name and its UIDVALIDITY."""
    closed: dict[str, Refusal] = {}
    """Spam folders that would not open, by name."""

    def complete_to(self, now: datetime) -> datetime:
        """The moment before which no reply is still unread, after a poll that began `now`."""
        mails = (each for folder in self.folders.values() for each in folder.refused.values())
        holding = [each for each in (*mails, *self.closed.values()) if now - each.first_at < LONGEST_HOLD]
        return min([now, *(each.sent_after for each in holding)])


def load(stored: dict[str, Any]) -> Position:
    if "folder" in stored:  # Release 0.1.0's form, for the inbox alone.
        return Position({stored["folder"]: Folder(stored["uid"])})
    return msgspec.convert(stored, Position, str_keys=True)


def dump(position: Position) -> Any:
    return msgspec.to_builtins(position, str_keys=True)
