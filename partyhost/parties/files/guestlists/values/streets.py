"""Where an address starts, in text that no header explains."""

import re

from partyhost.parties.files.guestlists import vocabulary
from partyhost.parties.files.guestlists.values.contacts import holds_contact
from partyhost.parties.files.guestlists.vocabulary import fold, mentions
from partyhost.parties.parsing.text import tidy

_UNIT = (
    r"(?:(?:flat|apt|apartment|unit|suite|ste|floor|room|building|bldg|block)\.? #?|# ?)"
    r"(?:\d[\w/-]{0,5}|[a-z]\d*)"
    r"|(?:\d+(?:st|nd|rd|th)|ground|first|second|top) floor(?: flat)?|(?:c/o|attn:?) [^,]{1,40}"
)
# House and Lodge are surnames too, so they need an article.
_HOUSE = (
    r"(?:[^\s,]+ ){1,3}(?:cottage|farm|farmhouse|rectory|vicarage|apartments)"
    r"|the (?:[^\s,]+ ){0,2}(?:house|lodge|barn|manor|towers?)"
)
_BEFORE_A_STREET = re.compile(f"{_UNIT}|{_HOUSE}", re.IGNORECASE)
STREET = re.compile(
    r"\d{1,5}[A-Za-z]? [^\W\d]\S* \S|p\.? ?o\.? box "
    r"|[^\W\d]\S{0,40}(?:strasse|straße|str\.|straat|weg|gatan|vej|gasse|platz) \d{1,4}\w?\b(?![-.]\d)"
    rf"|(?:{_UNIT}|{_HOUSE}), \S|(?:{_UNIT}) \d{{1,5}} [^\W\d]",
    re.IGNORECASE,
)
_ROADS = vocabulary.phrases(
    "st street ave avenue rd road ln lane dr drive ct court way blvd boulevard pl place close terrace circle "
    "crescent trail hwy highway box rue"
)
_POSTAL = re.compile(
    r"^\d{4,5} |[ ,]\d{4,5}(?:-\d{4})?$|\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z][A-Z\d]$"
    r"|^(?:Apt|Unit|Suite)\b"
)


def is_street(text: str) -> bool:
    """Unlike "2 kids coming", which starts in the same way."""
    return bool(STREET.match(text) and (mentions(fold(text), _ROADS) or _POSTAL.search(text)))


def ends_as_a_road(text: str) -> bool:
    return fold(text).rpartition(" ")[2] in _ROADS


def continues_address(text: str, address: str, below: str) -> bool:
    """Whether a line belongs to the address of the guest above it, who has `address` so far."""
    leads_on = re.fullmatch(_UNIT, text, re.IGNORECASE) and is_street(below)
    return bool(is_street(text) or leads_on or (address and _POSTAL.search(text))) and not holds_contact(text)


def with_whole_streets(cells: list[str], first: int = 1) -> list[str]:
    """Joins a flat or a house's name to the street after it. The cells before `first` name the guest."""
    joined: list[str] = []
    for cell in reversed(cells[first:]):
        text, following = tidy(cell[:200]), tidy(joined[-1][:200]) if joined else ""
        is_road = STREET.match(following) or ends_as_a_road(following)
        if is_road and _BEFORE_A_STREET.fullmatch(text) and not holds_contact(text):
            joined[-1] = f"{text}, {joined[-1].strip()}"
        else:
            joined.append(cell)
    return cells[:first] + joined[::-1]
