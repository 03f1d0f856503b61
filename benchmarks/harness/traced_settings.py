"""The real settings, in a server that also writes each SQL statement to `statements.jsonl`."""

import json
import threading
import time
from collections.abc import Callable
from typing import Any

from django.db.backends.signals import connection_created

from partyhost.settings import *  # noqa: F403
from partyhost.settings import DATA_DIR

_log = (DATA_DIR / "statements.jsonl").open("ab", buffering=0)


def _record(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    at = time.time()
    try:
        return execute(sql, *rest)
    finally:
        _log.write(json.dumps([at, time.time() - at, threading.current_thread().name, sql]).encode() + b"\n")


def _trace(connection: Any, **details: Any) -> None:
    if _record not in connection.execute_wrappers:
        connection.execute_wrappers.append(_record)


connection_created.connect(_trace)
