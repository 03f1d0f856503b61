"""The same guest in a party's rehearsals, its rematches and its copies for other years."""

from collections.abc import Iterable
from hashlib import sha256

from django.db.models import Q

from partyhost.parties import guests
from partyhost.parties.models import DueErasure, Guest, Party


def elsewhere(guest: Guest) -> tuple[list[Guest], list[Guest]]:
    """The same person's rows in other parties: those to erase along with this one, and those that stay.

    Erased too are their rows in rehearsals, in later copies that they have not heard of, and in other games
    of the same series, unless such a game has parcels, which erasing them would strand.
    """
    if guest.party.rehearsal:
        return [], []
    origin = guest.origin or guest.pk
    rows = Guest.objects.filter(Q(pk=origin) | Q(origin=origin), erased_at=None).exclude(party=guest.party_id)
    same = [row for row in rows.select_related("party").order_by("pk") if _is_still(guest, row)]
    games = [game for game in series(guest.party) if game != guest.party and not game.parcels.exists()]
    going = [
        row
        for row in same
        if row.party.rehearsal or row.party in games or (row.pk > guest.pk and _is_unaware(row))
    ]
    return going, [row for row in same if row not in going]


def erase_later(listed: Iterable[Guest]) -> None:
    DueErasure.objects.bulk_create([DueErasure(guest=guest) for guest in listed], ignore_conflicts=True)


def rematch_of(party: Party) -> Party | None:
    return Party.objects.filter(rematch_of=party).first()


def series(party: Party) -> list[Party]:
    """The first game and each of its rematches, in order. Most parties are alone in theirs."""
    games = [party]
    while earlier := games[0].rematch_of:
        games.insert(0, earlier)
    while later := rematch_of(games[-1]):
        games.append(later)
    return games


def rematch_token(token: str) -> str:
    """A link's token in the rematch. It is derived, not stored, so replacing either link parts the two."""
    return sha256(f"rematch {token}".encode()).hexdigest()[: len(token)]


def next_page(guest: Guest) -> Guest | None:
    """The same guest in the rematch, if their link leads there."""
    found = Guest.objects.filter(
        token=rematch_token(guest.token), party__rematch_of=guest.party_id, erased_at=None
    )
    return found.select_related("party").first()


def previous_page(guest: Guest) -> Guest | None:
    """The same guest in the game before this rematch, if their link came from there."""
    if not (party := guest.party.rematch_of):
        return None
    return next(
        (old for old in party.guests.filter(erased_at=None) if rematch_token(old.token) == guest.token), None
    )


def next_board(party: Party) -> Party | None:
    """The rematch, if this board's link leads to its board."""
    if party.status != Party.Status.FINISHED:
        return None
    return Party.objects.filter(board_token=rematch_token(party.board_token), rematch_of=party).first()


def _is_still(guest: Guest, row: Guest) -> bool:
    """Whether the copy is still the same person. A host may have typed somebody else over it."""
    shares_a_contact = ({guest.phone, guest.email} & {row.phone, row.email}) - {""}
    same_name = guests.name_key(guest.name) == guests.name_key(row.name)
    return bool(same_name or shares_a_contact or row.party.rehearsal_of_id == guest.party_id)


def _is_unaware(row: Guest) -> bool:
    has_heard = row.invited_at or row.claimed_at or row.rsvp != Guest.Rsvp.UNKNOWN
    return row.party.status == Party.Status.PLANNING and not has_heard
