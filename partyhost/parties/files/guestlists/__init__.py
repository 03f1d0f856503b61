"""Reads guest lists as people really have them. Nothing here touches the database."""

from partyhost.parties.files.guestlists.checking import GuestList, Row
from partyhost.parties.files.guestlists.limits import MAX_BYTES, MAX_GUESTS
from partyhost.parties.files.guestlists.reading import read_guest_list

__all__ = ["MAX_BYTES", "MAX_GUESTS", "GuestList", "Row", "read_guest_list"]
