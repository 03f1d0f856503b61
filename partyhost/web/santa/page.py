"""What a guest's page shows of a draw. Until the reveal, none of it depends on who their Santa is."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from partyhost.conversation.host import needs_you
from partyhost.conversation.models import SantaNote
from partyhost.conversation.outgoing.invitation import spend
from partyhost.conversation.santa import notes, stand_ins, wording
from partyhost.parties import shipping
from partyhost.parties.countries import country_name
from partyhost.parties.models import Guest, Pairing, Party
from partyhost.parties.santa import pairings, timing, wishes
from partyhost.web.santa import matches


@dataclass(frozen=True)
class Note:
    """It has no time, which could give a Santa away, and an id only while its writer may take it back."""

    text: str
    is_own: bool
    waiting_id: int | None


@dataclass(frozen=True)
class Thread:
    key: str  # of its form
    notes: list[Note]
    why_not: str


def live_part(guest: Guest, wards: list[Guest]) -> dict[str, Any]:
    party = guest.party
    # Loading a pairing is slow, and every open page is rendered again after each change.
    own = pairings.given_to(party, guest) if party.gifts_assigned else None
    given = pairings.given_by(party, [guest]) if party.gifts_assigned else []
    is_calling = own and party.pairings.filter(needs_stand_in=True).exists()
    return {
        "in_draw": bool(own),
        "lacks_address": wording.needs_address(guest),
        "matches": [_match(each) for each in given],
        "awaited": _awaited(own) if own else None,
        "stand_in_wanted": bool(is_calling and stand_ins.open_to(guest)),
        "wish_lists": [_wish_list(each) for each in (guest, *wards) if keeps_wishes(each)],
        "is_delayed": timing.is_delayed(party),
        "limits": {
            "wishes": wishes.MOST_WISHES,
            "wish": wishes.LONGEST_WISH,
            "note": notes.LONGEST_NOTE,
            "notes": notes.MOST_IN_A_DAY,
            "soonest": timing.LEAST_MINUTES,
            "latest": timing.MOST_MINUTES,
        },
    }


def keeps_wishes(guest: Guest) -> bool:
    party = guest.party
    if not (guest.approved and party.keeps_addresses):
        return False
    may_join = party.status != Party.Status.FINISHED and guest.rsvp != Guest.Rsvp.OUT
    return may_join or party.pairings.filter(recipient=guest).exists()


def wish_form(guest: Guest) -> str:
    return f"wish-{guest.pk}"


def note_form(match: str) -> str:
    return f"note-{match or 'santa'}"


def _wish_list(guest: Guest) -> dict[str, Any]:
    listed = [{"wish": wish, "site": _site(wish.link)} for wish in guest.wishes.all()]
    return {"owner": guest, "key": wish_form(guest), "rows": listed}


def _site(link: str) -> str:
    """As the browser will look it up, so that a look-alike letter shows."""
    host = (urlsplit(link).hostname or "").removeprefix("www.")
    try:
        return host.encode("idna").decode()
    except UnicodeError:
        return host


def _match(pairing: Pairing) -> dict[str, Any]:
    gift, mark = pairing.gift, matches.mark(pairing)
    written = _notes(notes.seen_by_santa(pairing), gift.party, by_santa=True)
    return {
        "pairing": pairing,
        "mark": mark,
        "why_changed": "" if pairing.seen_at else wording.why_changed(pairing),
        "spend": spend(gift.party),
        "date": wording.date(gift.party, pairing.santa),
        "wishes": _wish_list(pairing.recipient)["rows"],
        "address": shipping.destination(gift),
        "abroad": country_name(shipping.abroad(gift)),
        "thread": Thread(note_form(mark), written, notes.why_not(pairing, from_santa=True)),
    }


def _awaited(pairing: Pairing) -> dict[str, Any]:
    """Plain values alone, so that no template can reach the Santa."""
    gift, guest, parcel = pairing.gift, pairing.recipient, pairing.gift.parcel
    party = gift.party
    written = _notes(notes.seen_by_recipient(guest), party, by_santa=False)
    found = {
        "has_come": bool(gift.received_at),
        # The thanks of a guest whose Santa has been erased are not kept, which would show who that was.
        "thanks": "" if party.hides_givers else gift.thanks,
        "host_knows": guest.pk in needs_you.missing_gifts(party),
        "santa": "" if party.hides_givers else wording.santa_name(pairing),
        "thread": Thread(note_form(""), written, notes.why_not(pairing, from_santa=False)),
    }
    if gift.received_at or not (parcel and parcel.sent_at and timing.delay_is_over(party, parcel.sent_at)):
        return found
    return found | {"is_sent": True, "tracking": parcel.tracking, "elsewhere": shipping.went_elsewhere(gift)}


def _notes(listed: Iterable[SantaNote], party: Party, *, by_santa: bool) -> list[Note]:
    found = []
    for note in listed:
        is_own = note.from_santa == by_santa
        # Were a recipient shown the moment that it leaves, they could watch whose phone buzzes.
        may_wait = note.due_at or (not by_santa and timing.may_be_waiting(party, note.written_at))
        found.append(Note(note.text, is_own, note.pk if is_own and may_wait else None))
    return found
