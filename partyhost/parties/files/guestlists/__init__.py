"""Reads guest lists as people really have them. Nothing here touches the database.

reading.py has the steps. A reader in formats/ or workbooks/ cuts the file into `Record`s, which are rows of
cells. sheets.py makes an `Entry` of each person in them, through tables/ if there is a header and
formats/loose.py if not. Passes over the whole list then part couples, notes and households. Last,
checking.py turns each entry into a checked `Row`, and misreadings.py marks the doubtful ones.
"""

from partyhost.parties.files.guestlists.checking import GuestList, Row
from partyhost.parties.files.guestlists.limits import MAX_BYTES, MAX_GUESTS
from partyhost.parties.files.guestlists.reading import read_guest_list

__all__ = ["MAX_BYTES", "MAX_GUESTS", "GuestList", "Row", "read_guest_list"]
