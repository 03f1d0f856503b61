"""Reads guest lists as people really have them. Nothing here touches the database."""

from partyhost.parties.guestlists.checking import GuestList, Row
from partyhost.parties.guestlists.limits import MAX_BYTES, MAX_GUESTS
from partyhost.parties.guestlists.reading import read_guest_list

__all__ = ["MAX_BYTES", "MAX_GUESTS", "GuestList", "Row", "read_guest_list"]
