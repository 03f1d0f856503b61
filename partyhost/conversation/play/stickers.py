"""The numbers on real gifts in one room. Nothing else outside the rules reads who holds a wrapped gift."""

from games import matches
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties.models import Gift, Guest, Party


def to_write(table: LoadedTable) -> list[tuple[str, int | None]] | None:
    """For the host: the number to write on each gift, where players ask for them by number."""
    if table.party.place != Party.Place.ROOM or not matches.hand_out(table.match).from_pile:
        return None
    known = [(_known_as(table, gift), gift.number) for gift in table.gifts.values()]
    return sorted(sticker for sticker in known if sticker[0])


def to_hand_out(table: LoadedTable) -> list[tuple[str, str]] | None:
    """For the host, before the first move: who starts with each gift, where they are dealt."""
    holding = matches.hand_out(table.match).holding
    if table.party.place != Party.Place.ROOM or table.match.move_count or not holding:
        return None
    dealt = [(_known_as(table, table.gifts[gift]), table.guests[key].name) for key, gift in holding.items()]
    return sorted(handout for handout in dealt if handout[0])


def in_hand(table: LoadedTable, guest: Guest) -> int | None:
    """Which wrapped gift they should be holding. Its number is no secret to them: it is on the paper."""
    seat = table.view(None).seat(guest.key) if table.party.place == Party.Place.ROOM else None
    if not seat or not seat.wrapped:
        return None
    return table.gifts[(matches.result(table.match).holds or {})[guest.key]].number


def _known_as(table: LoadedTable, gift: Gift) -> str:
    """By its bringer, or by its name when the host supplied it."""
    bringer = table.guests.get(str(gift.bringer_id))
    return bringer.name if bringer else gift.name
