"""Whether there is room to save anything."""

import errno
import shutil
import sqlite3

from django.conf import settings

LEAST_FREE_MB = 200
# With less than this free, even one photo may not fit.
_FULL_MB = 5
_POSTGRES_DISK_FULL = "53100"


def free_mb() -> int:
    return shutil.disk_usage(settings.DATA_DIR).free // 10**6


def is_full() -> bool:
    return free_mb() < _FULL_MB


def caused(error: BaseException | None) -> bool:
    """Whether this error, or one that led to it, came from a full disk."""
    if error is None:
        return False
    sqlite_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return (
        (isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT))
        or getattr(error, "sqlstate", None) == _POSTGRES_DISK_FULL
        or sqlite_code == sqlite3.SQLITE_FULL
        # SQLite says no more than this when it has no room for the files beside the database.
        or (sqlite_code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN) and is_full())
        or caused(error.__cause__ or error.__context__)
    )
