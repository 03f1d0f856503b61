"""SQLite, with this process's transactions taking turns.

SQLite's own waiting is a sleep and a retry, so under load some writers starve for seconds.
"""

import threading

from django.db.backends.sqlite3 import base

_one_writer = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def _start_transaction_under_autocommit(self) -> None:
        # After the time-out SQLite's own lock decides, so a fault here cannot hang the process.
        self._has_turn = _one_writer.acquire(timeout=20)
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._give_up_turn()
            raise

    def commit(self) -> None:
        super().commit()
        self._give_up_turn()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._give_up_turn()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._give_up_turn()

    def _give_up_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _one_writer.release()
