"""Whether messages get to each guest, and what to do when they do not."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from notifications.channels.registry import TRANSPORTS
from notifications.models import Outgoing
from notifications.outgoing import errors
from partyhost.conversation.outgoing import routing
from partyhost.parties.models import Guest, Party

MOST_FAILURES_READ = 200
HAS_ERROR = Q(state=Outgoing.State.FAILED) | Q(~Q(error_code=""), state=Outgoing.State.WAITING)


@dataclass(frozen=True)
class Reach:
    words: str
    tone: str = ""
    remedy: str = ""
    channel: str = ""


@dataclass(frozen=True)
class Failure:
    """The guests whose messages are held up for one reason."""

    reason: str
    guests: list[Guest]


def reach_of(directory: routing.Directory, guest: Guest) -> Reach:
    obstacles = (directory.obstacle(contact, invitation=True) for contact in directory.contacts(guest))
    remedy = errors.explain(next(filter(None, obstacles), ""))
    contact = directory.route(guest) or directory.route(guest, invitation=True)
    if contact and not TRANSPORTS[contact.channel].is_practice:
        words = str(TRANSPORTS[contact.channel].reached_by)
        if guest.spoken_for_by != guest:
            words = _("%(way)s, through %(name)s") % {"way": words, "name": guest.spoken_for_by.name}
        return Reach(words, "good", remedy, contact.channel)
    if remedy:
        return Reach(_("Cannot be reached"), "bad", remedy)
    if guest.claimed_at:
        return Reach(_("On their own page"), "good")
    if directory.party.rehearsal:
        return Reach(_("Practice phone"))
    if guest.spoken_for_by.phone or guest.spoken_for_by.email:
        why = _("Texts are not set up") if guest.spoken_for_by.phone else _("Email is not set up")
        return Reach(why, "warn")
    return Reach(_("No phone or email"), "warn")


def held_up(party: Party) -> QuerySet[Outgoing]:
    """Messages that failed or are being tried again, with nothing sent to their contact since."""
    state = Outgoing.State
    arrived = Outgoing.objects.filter(
        contact=OuterRef("contact"), pk__gt=OuterRef("pk"), state__in=[state.SENT, state.DELIVERED]
    )
    return party.topic.outgoing.filter(HAS_ERROR, ~Exists(arrived))


def failures(party: Party, directory: routing.Directory, listed: Sequence[Guest]) -> list[Failure]:
    """A failure at a number or address that no guest uses any more has been mended."""
    newest = held_up(party).order_by("-pk").values_list("contact", "error_code")[:MOST_FAILURES_READ]
    codes = dict(reversed(list(newest)))
    found: dict[str, list[Guest]] = {}
    for guest in listed:
        for code in {codes[contact.pk] for contact in directory.contacts(guest) if contact.pk in codes}:
            found.setdefault(code, []).append(guest)
    return [Failure(errors.explain(code), affected) for code, affected in found.items()]
