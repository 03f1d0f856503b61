"""Works out who lives together from the addresses of a list's rows."""

import re
from collections import defaultdict

from partyhost.parties.files.guestlists.couples import household_of, surname_of, title_for
from partyhost.parties.files.guestlists.entries import Entry
from partyhost.parties.files.guestlists.vocabulary import fold, phrases

_DITTO = phrases("same same_as_above as_above see_above same_address ditto")
# A spreadsheet takes a ZIP code for a number, and these states' begin with a zero.
_SHORT_ZIP = re.compile(r"\b((?:CT|MA|ME|NH|NJ|PR|RI|VT)[,\s]+)(\d{3,4})\b(?=(?:-\d{4})?\s*(?:$|[,\n]\s*US))")


def settle_homes(entries: list[Entry]) -> None:
    """An address alone may be an office's, so those who make a household share a surname too."""
    above, sharing = "", defaultdict(list)
    for entry in (entry for entry in entries if not entry.skipped):
        if above and (fold(entry.address) in _DITTO or entry.address.strip() in ('"', "〃")):
            entry.address = above
        above = entry.address = _SHORT_ZIP.sub(lambda found: found[1] + found[2].zfill(5), entry.address)
        if above and (surname := surname_of(entry.name)) and not entry.reason:
            sharing[fold(above), fold(surname)].append(entry)
    for together in sharing.values():
        names = list(dict.fromkeys(entry.name for entry in together))
        homes = {entry.household for entry in together} - {""}
        if len(names) > 1 and len(homes) < 2:
            home = homes.pop() if homes else household_of(names, together[0].address, title_for(names))
            for entry in together:
                entry.household = home
