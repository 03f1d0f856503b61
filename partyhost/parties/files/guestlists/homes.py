"""Works out who lives together from a list's rows."""

import re
from collections import defaultdict

from partyhost.parties.files.guestlists.couples import household_of, surname_of, title_for
from partyhost.parties.files.guestlists.entries import Entry, Record
from partyhost.parties.files.guestlists.values.names import LONGEST_NAME
from partyhost.parties.files.guestlists.vocabulary import fold
from partyhost.parties.parsing.text import tidy

_FAMILY_HEADING = re.compile(r"(the \S+s|.+ (?:family|household)):", re.IGNORECASE)
# A spreadsheet takes a ZIP code for a number, and these states' begin with a zero.
_SHORT_ZIP = re.compile(r"\b((?:CT|MA|ME|NH|NJ|PR|RI|VT)[,\s]+)(\d{3,4})\b(?=(?:-\d{4})?\s*(?:$|[,\n]\s*US))")


def settle_homes(entries: list[Entry]) -> None:
    """Make a household of those who share an address and a surname. An address alone may be an office's."""
    sharing = defaultdict(list)
    for entry in (entry for entry in entries if not entry.skipped):
        entry.address = _SHORT_ZIP.sub(lambda found: found[1] + found[2].zfill(5), entry.address)
        if entry.address and (surname := surname_of(entry.name)) and not entry.reason:
            sharing[fold(entry.address), fold(surname)].append(entry)
    for together in sharing.values():
        names = list(dict.fromkeys(entry.name for entry in together))
        homes = {entry.household for entry in together} - {""}
        if len(names) > 1 and len(homes) < 2:
            home = homes.pop() if homes else household_of(names, together[0].address, title_for(names))
            for entry in together:
                entry.household = home


def settle_family_blocks(entries: list[Entry], records: list[Record]) -> None:
    """Under a heading such as "The Lees:", an address below the last name is that of them all."""
    lines = {record.number: tidy(" ".join(record.cells)) for record in records}
    for start, line in lines.items():
        if not (heading := _FAMILY_HEADING.fullmatch(line[:200])):
            continue
        end = start
        while lines.get(end + 1) and not lines[end + 1].endswith(":"):
            end += 1
        family = [entry for entry in entries if start < entry.number <= end]
        housed = [entry for entry in family if entry.address or entry.household]
        if family[1:] and housed == family[-1:] and family[-1].address and family[-1].number < end:
            for entry in family:
                entry.address, entry.household = family[-1].address, heading[1][:LONGEST_NAME]
