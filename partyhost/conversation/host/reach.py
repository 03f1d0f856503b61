"""Whether messages get to each guest, and what to do when they do not."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from notifications.channels.registry import TRANSPORTS
from notifications.models import Contact, Outgoing
from notifications.outgoing import errors
from partyhost.conversation.outgoing import memos, routing
from partyhost.conversation.outgoing.composing import names_of
from partyhost.parties.hours import show_time
from partyhost.parties.models import Guest, Party

MOST_FAILURES_READ = 200
MOST_NAMED = 5
HAS_ERROR = Q(state=Outgoing.State.FAILED) | Q(~Q(error_code=""), state=Outgoing.State.WAITING)


@dataclass(frozen=True)
class Reach:
    """How one guest is reached, as the host's pages show it."""

    words: str
    tone: str = ""
    remedy: str = ""
    channel: str = ""
    caution: str = ""
    """Set when our messages get to them, but they cannot answer."""
    is_marked: bool = False
    """A contact of theirs is marked as bad, and the host may try it again."""


@dataclass(frozen=True)
class Failure:
    """The guests whose messages are held up for one reason."""

    reason: str
    guests: list[Guest]

    @property
    def names(self) -> str:
        more = len(self.guests) - MOST_NAMED
        if more < 2:
            return names_of(self.guests)
        first = ", ".join(guest.name for guest in self.guests[:MOST_NAMED])
        return _("%(names)s and %(count)d more") % {"names": first, "count": more}


@dataclass(frozen=True)
class Audience:
    """Whom a message gets to, and whom it misses and why."""

    reached: list[Guest]
    missed: list[Failure]
    is_practice: bool
    """It goes only to practice phones."""


def reach_of(directory: routing.Directory, guest: Guest) -> Reach:
    return replace(_way_to(directory, guest), is_marked=bool(marked_contacts(directory, guest)))


def marked_contacts(directory: routing.Directory, guest: Guest) -> list[Contact]:
    """Their contacts that an error has barred. The host may try those again, but not an opt-out."""
    return [
        contact
        for contact in directory.contacts(guest)
        if contact.error_code and contact.consent != Contact.Consent.STOPPED
    ]


def gets_through(directory: routing.Directory, guest: Guest, *, invitation: bool = False) -> bool:
    """Whether a message would count as sent to them.

    Once anything is really sent, a practice phone counts only for a guest who reads it on their own page.
    """
    contact = directory.route(guest, invitation=invitation)
    if contact and TRANSPORTS[contact.channel].is_practice:
        return directory.is_practice or (bool(guest.claimed_at) and not invitation)
    return bool(contact)


def audience(directory: routing.Directory, listed: Iterable[Guest], *, invitation: bool = False) -> Audience:
    reached: list[Guest] = []
    missed: dict[str, list[Guest]] = {}
    for guest in listed:
        if gets_through(directory, guest, invitation=invitation):
            reached.append(guest)
        elif guest.approved and not guest.erased_at:
            missed.setdefault(why_missed(directory, guest, invitation=invitation), []).append(guest)
    return Audience(reached, [Failure(*each) for each in missed.items()], directory.is_practice)


def why_missed(directory: routing.Directory, guest: Guest, *, invitation: bool = False) -> str:
    obstacles = (directory.obstacle(contact, invitation=invitation) for contact in directory.contacts(guest))
    if code := next(filter(None, obstacles), ""):
        return errors.explain(code)
    if guest.spoken_for_by.phone:
        return _("Texts are not set up. Add their email address, or give them their own link.")
    if guest.spoken_for_by.email:
        return _("Email is not set up. Add their mobile number, or give them their own link.")
    return _("They have no phone or email. Add one, or give them their own link.")


def _way_to(directory: routing.Directory, guest: Guest) -> Reach:
    obstacles = (directory.obstacle(contact, invitation=True) for contact in directory.contacts(guest))
    remedy = errors.explain(next(filter(None, obstacles), ""))
    contact = directory.route(guest) or directory.route(guest, invitation=True)
    if contact and not TRANSPORTS[contact.channel].is_practice:
        words = str(TRANSPORTS[contact.channel].reached_by)
        if guest.spoken_for_by != guest:
            words = _("%(way)s, through %(name)s") % {"way": words, "name": guest.spoken_for_by.name}
        if directory.obstacle(contact, invitation=True):
            return Reach(_("%(way)s, held") % {"way": words}, "bad", remedy, contact.channel)
        if TRANSPORTS[contact.channel].is_one_way(contact.address):
            caution = _(
                "Phones in their country cannot text back to our number. "
                "They can answer by email, or on their own page: give them its link."
            )
            return Reach(_("%(way)s, one way") % {"way": words}, "", remedy, contact.channel, caution)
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
    """Guests whose messages are `held_up`, by reason. A contact that no guest still uses is left out."""
    newest = held_up(party).order_by("-pk").values_list("contact", "error_code")[:MOST_FAILURES_READ]
    codes = dict(reversed(list(newest)))
    found: dict[str, list[Guest]] = {}
    for guest in listed:
        for code in {codes[contact.pk] for contact in directory.contacts(guest) if contact.pk in codes}:
            found.setdefault(code, []).append(guest)
    return [Failure(errors.explain(code), affected) for code, affected in found.items()]


def out_of_reach(directory: routing.Directory, listed: Sequence[Guest]) -> list[Failure]:
    """As `failures`, but going by contacts alone, so that it does not show who was written to."""
    found: dict[str, list[Guest]] = {}
    for guest in listed:
        if guest.rsvp != Guest.Rsvp.OUT and (way := _way_to(directory, guest)).tone == "bad":
            found.setdefault(way.remedy, []).append(guest)
    return [Failure(*each) for each in found.items()]


def held_overnight(party: Party, directory: routing.Directory, listed: Sequence[Guest]) -> list[Failure]:
    """The guests whose texts wait for their morning, by when that is on their own clock."""
    put_off = party.topic.outgoing.filter(state=Outgoing.State.WAITING, not_before__gt=timezone.now())
    mornings = {e.contact_id: e.not_before for e in put_off.defer("body", "html") if waits_for_morning(e)}
    found: dict[str, list[Guest]] = {}
    for guest in listed:
        for morning in {mornings[each.pk] for each in directory.contacts(guest) if each.pk in mornings}:
            found.setdefault(held_until(morning, guest), []).append(guest)
    return [Failure(*each) for each in found.items()]


def waits_for_morning(message: Outgoing) -> bool:
    """Whether it is held for quiet hours, and not for a retry or the delay that hides a Santa."""
    is_put_off = message.state == Outgoing.State.WAITING and message.not_before > timezone.now()
    if not is_put_off or message.error_code or message.attempts:
        return False
    memo = memos.of(message)
    return not (isinstance(memo, memos.NoticeMemo) and memo.not_before == message.not_before)


def held_until(morning: datetime, guest: Guest) -> str:
    words = _("Held for their quiet hours, until %(time)s.")
    return words % {"time": show_time(morning, guest.spoken_for_by.zone)}


def unanswerable(directory: routing.Directory, listed: Sequence[Guest]) -> list[str]:
    """Why replies cannot be received, for each such channel by which these guests are written to."""
    routes = (directory.route(guest, invitation=True) for guest in listed)
    channels = sorted({contact.channel for contact in routes if contact})
    return [why for channel in channels if (why := TRANSPORTS[channel].why_unanswerable())]
