"""A draw on the board: counts while it is a secret, and then the reveal, timed to end before its texts."""

from dataclasses import dataclass
from datetime import timedelta
from math import ceil
from typing import Any

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from partyhost.conversation.santa import drawing
from partyhost.parties.guests import name_key
from partyhost.parties.models import Party
from partyhost.parties.santa import pairings, progress

# In milliseconds. The opening has a little to spare, for a slow screen.
OPENING, SHORTEST_STEP, LONGEST_DRUMROLL = 3000, 4000, 3500
_MS = timedelta(milliseconds=1)


@dataclass(frozen=True)
class Link:
    recipient: str
    santa: str
    ends_chain: bool


@dataclass(frozen=True)
class Show:
    """Each step is a drumroll and then its links: one, or several in a crowd."""

    steps: list[list[Link]]
    drumroll_ms: int
    stay_ms: int

    @property
    def by_name(self) -> list[Link]:
        return sorted(
            (link for step in self.steps for link in step), key=lambda link: name_key(link.recipient)
        )


def context(party: Party) -> dict[str, Any]:
    """For a party whose names are drawn."""
    if party.revealed_at:
        return {"show": show_of(party), "shown_until": party.revealed_at + drawing.LONGEST_SHOW}
    if party.status == Party.Status.FINISHED:
        return {}
    # Not how many are posted or sent: a guest could move those counts, and so learn where their Santa is.
    counts = progress.of(party)
    rows = [
        (_("have seen their match"), counts.seen),
        (_("have found a gift"), counts.bought),
        (_("have their gift"), counts.arrived),
    ]
    return {"drawn": counts.guests, "counts": rows}


def chain(party: Party) -> list[Link]:
    """Each guest's Santa, and then that Santa's, until it comes round and another chain begins."""
    listed = sorted(pairings.of(party), key=lambda each: name_key(each.recipient.name))
    untold, links = {each.recipient_id: each for each in listed}, []
    for first in listed:
        pairing = untold.pop(first.recipient_id, None)
        while pairing:
            following = untold.pop(pairing.santa.pk, None)
            links.append(Link(pairing.recipient.name, pairing.santa.name, not following))
            pairing = following
    return links


def show_of(party: Party) -> Show:
    links = chain(party)
    length = drawing.show_length(len(links)) // _MS - OPENING
    is_crowd = len(links) * SHORTEST_STEP > length
    at_once = ceil(len(links) / (drawing.LONGEST_SHOW // drawing.SHOW_FOR_EACH)) if is_crowd else 1
    steps = [links[start : start + at_once] for start in range(0, len(links), at_once)]
    each = min(length // len(steps), drawing.SHOW_FOR_EACH // _MS)
    drumroll = min(each // (5 if is_crowd else 2), LONGEST_DRUMROLL)
    return Show(steps, drumroll, each - drumroll)


def without_scripts(request: HttpRequest, party: Party, show: Show) -> dict[str, Any]:
    """The step that is due, for a board that reloads itself. `since` replays it, and 0 skips it."""
    assert party.revealed_at
    now, since = int(timezone.now().timestamp()), request.GET.get("since", "")
    start = int(since) if since.isdecimal() and len(since) < 12 else int(party.revealed_at.timestamp())
    due = max(0, now - start) * 1000 // (show.drumroll_ms + show.stay_ms)
    return {
        "now": now,
        "step": show.steps[due] if due < len(show.steps) else None,
        "before": show.steps[due - 1][-1] if 0 < due < len(show.steps) else None,
    }
