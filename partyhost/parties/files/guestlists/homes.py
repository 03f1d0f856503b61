"""Works out who lives together, and who shares a phone or mailbox, from a list's rows."""

import re
from collections import defaultdict
from itertools import pairwise

from partyhost.parties.files.guestlists.couples import household_of, surname_of, title_for
from partyhost.parties.files.guestlists.entries import Entry, Record
from partyhost.parties.files.guestlists.names import LONGEST_NAME
from partyhost.parties.files.guestlists.vocabulary import DITTO_MARKS, fold, phrases
from partyhost.parties.parsing.text import tidy

_DITTO = phrases("same same_as_above as_above see_above same_address ditto")
_SAME_ADDRESS = re.compile(r"\bsame (?:address|house)(?: as above)?$")
_SAME_PHONE = re.compile(r"(?:on )?(?:the )?same (?:number|phone|cell|mobile)(?: number)?(?: as above)?")
_SAME_EMAIL = re.compile(r"(?:on )?(?:the )?same e ?mail(?: address)?(?: as above)?")
_FAMILY_HEADING = re.compile(r"(the \S+s|.+ (?:family|household)):", re.IGNORECASE)
# A spreadsheet takes a ZIP code for a number, and these states' begin with a zero.
_SHORT_ZIP = re.compile(r"\b((?:CT|MA|ME|NH|NJ|PR|RI|VT)[,\s]+)(\d{3,4})\b(?=(?:-\d{4})?\s*(?:$|[,\n]\s*US))")


def settle_homes(entries: list[Entry]) -> None:
    """An address alone may be an office's, so those who make a household share a surname too."""
    above, sharing = "", defaultdict(list)
    for entry in (entry for entry in entries if not entry.skipped):
        if above and _has_the_address_above(entry):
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


def share_contacts(entries: list[Entry]) -> None:
    """A note or a cell may say that a number or an email is the same as the row above has."""
    for above, entry in pairwise(entry for entry in entries if not entry.skipped):
        if above.phones and _is_as_above(entry, [phone.text for phone in entry.phones], _SAME_PHONE):
            entry.phones = list(above.phones)
        if above.emails and _is_as_above(entry, entry.emails, _SAME_EMAIL):
            entry.emails = list(above.emails)


def _is_as_above(entry: Entry, own: list[str], same: re.Pattern[str]) -> bool:
    if own:
        return all(fold(text) in _DITTO or same.fullmatch(fold(text)) for text in own)
    return any(same.fullmatch(fold(note)) for note in (entry.aside, *entry.notes))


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


def _has_the_address_above(entry: Entry) -> bool:
    if entry.address:
        return fold(entry.address) in _DITTO or entry.address.strip() in DITTO_MARKS
    return any(_SAME_ADDRESS.search(fold(note)) for note in (entry.aside, *entry.notes))
