"""Offering the host to tell invited guests of a change to the settings.

We keep what the guests were last told, so the offer outlasts further edits, shows to every co-host, and ends
if the change is taken back.
"""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.conversation.host import announcements
from partyhost.conversation.outgoing.readers import later, render
from partyhost.parties.models import Party
from partyhost.parties.problems import Stale
from partyhost.web.console.actions import Done, sent_to
from partyhost.web.models import UntoldChange


def note_change(party: Party, before: dict[str, str]) -> None:
    """`before` is `announcements.planned_by`, from before the edit. The caller holds the lock."""
    told, now = before | _told(party), announcements.planned_by(party)
    untold = {name: was for name, was in told.items() if now.get(name, was) != was}
    UntoldChange.objects.filter(party=party).delete()
    if announcements.concerned_by(party, untold):
        UntoldChange.objects.create(party=party, told=untold)


def offer(party: Party) -> dict[str, Any] | None:
    changed = _untold(party)
    if not (changed and (listed := announcements.concerned_by(party, changed))):
        return None
    return {
        "count": len(listed),
        "reader": listed[0],
        "text": render(later(announcements.change_text, party, changed, listed[0]), listed[0]),
    }


def answer_offer(request: HttpRequest, party: Party) -> Done:
    done = Done()
    if request.POST.get("tell") == "yes":
        if not (changed := _untold(party)):
            raise Stale(_("There is no change left to tell them of, so nothing was sent."))
        audience = announcements.announce_changes(party, changed)
        words = ngettext("Telling %(count)d guest.", "Telling %(count)d guests.", len(audience.reached))
        done = sent_to(audience, words)
    UntoldChange.objects.filter(party=party).delete()
    return done._replace(url=reverse("party_edit", args=[party.pk]))


def _untold(party: Party) -> list[str]:
    told = _told(party)
    return [name for name, now in announcements.planned_by(party).items() if told.get(name, now) != now]


def _told(party: Party) -> dict[str, str]:
    return UntoldChange.objects.filter(party=party).values_list("told", flat=True).first() or {}
