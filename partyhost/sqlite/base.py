"""SQLite, with this process's transactions taking turns and its threads sharing connections.

SQLite's own waiting is a sleep and a retry, so under load some writers starve for seconds.
"""

import threading
from collections import defaultdict
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from django.db.backends.sqlite3 import base

_one_writer = threading.Lock()
# By database file. A connection's prepared statements grow to over a megabyte, and a server has some thirty
# threads. The last one put back is the next one taken, so only a few grow.
_idle: defaultdict[str, list[Connection]] = defaultdict(list)


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        try:
            return self._idle_connections().pop()
        except IndexError:
            return super().get_new_connection(conn_params)

    def close_if_unusable_or_obsolete(self) -> None:
        """Called between requests and between tasks, when the connection can go to another thread."""
        super().close_if_unusable_or_obsolete()
        if self.connection and not (self.in_atomic_block or self.connection.in_transaction):
            spare, self.connection = self.connection, None
            self._idle_connections().append(spare)

    def _idle_connections(self) -> list[Connection]:
        return _idle[str(self.settings_dict["NAME"])]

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
            with suppress(IndexError):
                while True:
                    self._idle_connections().pop().close()
        finally:
            self._give_up_turn()

    def _give_up_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _one_writer.release()
