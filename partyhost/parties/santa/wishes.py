"""Wish lists."""

from collections.abc import Collection, Iterable

from django.utils import timezone
from django.utils.translation import gettext as _

from partyhost.parties.models import Guest, Pairing, Wish
from partyhost.parties.parsing.links import take_link
from partyhost.parties.parsing.text import quote, tidy
from partyhost.parties.problems import Problem, Stale
from partyhost.parties.santa import timing

MOST_WISHES, LONGEST_WISH = 20, 200


def add(guest: Guest, typed: Iterable[str]) -> list[Wish]:
    """Each may hold a link. Returns those that are new, or raises a Problem and adds none."""
    if not (typed := list(filter(tidy, typed))):
        return []
    fresh = new_wishes(guest, typed, guest.wishes.all())
    _changed(guest)
    return Wish.objects.bulk_create(fresh)


def new_wishes(guest: Guest, typed: Iterable[str], listed: Iterable[Wish] = ()) -> list[Wish]:
    """Those that are not `listed` already, checked but unsaved."""
    wanted = [_read(guest, text) for text in typed if tidy(text)]
    if not guest.party.keeps_addresses:
        raise Problem(_("This party is over, and keeps no wish lists any more."), "wishes")
    present = {str(wish).casefold() for wish in listed}
    fresh = {str(wish).casefold(): wish for wish in wanted if str(wish).casefold() not in present}
    if len(present) + len(fresh) > MOST_WISHES:
        words = _("A list can have at most %(most)d wishes. Take one off first.")
        raise Problem(words % {"most": MOST_WISHES}, "wishes")
    return list(fresh.values())


def remove(guest: Guest, ids: Collection[int]) -> list[Wish]:
    if not (gone := list(guest.wishes.filter(pk__in=ids))):
        raise Stale(_("That wish is no longer on the list."))
    guest.wishes.filter(pk__in=ids).delete()
    _changed(guest)
    return gone


def _read(guest: Guest, typed: str) -> Wish:
    try:
        text, link = take_link(tidy(typed))
    except Problem as problem:
        raise Problem(problem, "wishes") from None
    if len(text) > LONGEST_WISH:
        words = _('A wish can be at most %(most)d characters, besides its link. "%(wish)s" has %(count)d.')
        raise Problem(words % {"most": LONGEST_WISH, "wish": quote(text), "count": len(text)}, "wishes")
    return Wish(party=guest.party, guest=guest, text=text, link=link)


def _changed(guest: Guest) -> None:
    """Put off telling their Santa, so that a run of edits makes one message."""
    due = timezone.now() + timing.wish_delay(guest.party)
    Pairing.objects.filter(recipient=guest).update(wishes_due_at=due)
