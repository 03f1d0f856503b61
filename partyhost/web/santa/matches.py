"""Which match a form was shown for, and what to say when that has changed."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from partyhost.parties.models import Guest, Pairing
from partyhost.parties.problems import Problem, Stale, fingerprint
from partyhost.parties.santa import pairings

TYPED = ("text", "link", "thanks", "tracking", "sent_to")


def mark(pairing: Pairing) -> str:
    """What a Santa's forms carry. Any change to their match alters it, even one back to an earlier name."""
    return fingerprint(pairing.pk, pairing.santa.pk)


def posted(request: HttpRequest, guest: Guest) -> Pairing:
    for pairing in pairings.given_by(guest.party, [guest]):
        if mark(pairing) == request.POST.get("match"):
            return pairing
    raise Stale(
        _("Your match has changed since this page was drawn, so nothing was done. Please look again.")
    )


def awaited(guest: Guest) -> Pairing:
    """A recipient's forms carry no mark, since one that went stale would show that their Santa changed."""
    if not (pairing := pairings.given_to(guest.party, guest)):
        raise Stale(_("You are not in the draw, so nothing was done."))
    return pairing


def with_what_was_typed(request: HttpRequest, problem: Problem) -> str:
    """For a refusal whose form may be gone from the page."""
    typed = " ".join(filter(None, (request.POST.get(name, "").strip() for name in TYPED)))
    return f"{problem} " + _("You wrote: “%(words)s”") % {"words": typed} if typed else str(problem)
