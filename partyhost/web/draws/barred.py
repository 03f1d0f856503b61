"""Exclusions as a host reads them: a pair once, even when it holds both ways."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from partyhost.parties.models import Exclusion, Guest
from partyhost.parties.santa.hat import Hitch


@dataclass
class Barred:
    giver: Guest
    recipient: Guest
    ids: list[int]

    @property
    def both_ways(self) -> bool:
        return len(self.ids) > 1


def paired(rows: Iterable[Exclusion]) -> list[Barred]:
    found: dict[frozenset[int], Barred] = {}
    for row in rows:
        pair = frozenset((row.giver_id, row.recipient_id))
        found.setdefault(pair, Barred(row.giver, row.recipient, [])).ids.append(row.pk)
    return list(found.values())


def in_the_way(hitch: Hitch | None) -> dict[str, Any]:
    """For parts/hitch.html."""
    return {"hitch": hitch, "in_the_way": paired(hitch.never) if hitch else []}
