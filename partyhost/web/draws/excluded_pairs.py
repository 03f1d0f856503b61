"""Exclusions as a host reads them: a pair once, even when it holds both ways."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from partyhost.parties.models import Exclusion, Guest
from partyhost.parties.santa import exclusions
from partyhost.parties.santa.hat import Hitch


@dataclass
class ExcludedPair:
    giver: Guest
    recipient: Guest
    ids: list[int]

    @property
    def both_ways(self) -> bool:
        return len(self.ids) > 1


def paired(rows: Iterable[Exclusion]) -> list[ExcludedPair]:
    found: dict[frozenset[int], ExcludedPair] = {}
    for row in rows:
        pair = frozenset((row.giver_id, row.recipient_id))
        found.setdefault(pair, ExcludedPair(row.giver, row.recipient, [])).ids.append(row.pk)
    return list(found.values())


def in_the_way(hitch: Hitch | None) -> dict[str, Any]:
    """The context of parts/hitch.html: the exclusions that make a draw impossible.

    A two-way exclusion is offered as one, since lifting half of it could leave the other half in the way.
    """
    if not (hitch and hitch.never):
        return {"hitch": hitch, "in_the_way": []}
    ids = {row.pk for row in hitch.never}
    pairs = paired(exclusions.never(hitch.never[0].party))
    return {"hitch": hitch, "in_the_way": [pair for pair in pairs if ids.intersection(pair.ids)]}
