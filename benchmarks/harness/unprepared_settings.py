"""The real settings, in a server that builds every query afresh: what we would have without `prepared`."""

from collections.abc import Callable
from typing import Any

import prepared
from partyhost.settings import *  # noqa: F403


def _select(build: Callable[..., Any]) -> Callable[..., list[Any]]:
    return lambda *arguments: [] if [] in arguments else list(build(*arguments))


def _update(build: Callable[..., prepared.Change]) -> Callable[..., int]:
    def run(*arguments: Any) -> int:
        rows, values = build(*arguments)
        return rows.update(**values)

    return run


vars(prepared).update(select=_select, update=_update)
