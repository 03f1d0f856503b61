"""People's names: in which order they are written, and when two spellings are one name."""

import re
import unicodedata
from collections import Counter

from partyhost.parties.files.guestlists.entries import Entry
from partyhost.parties.parsing.text import tidy

LONGEST_NAME = 60
SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv|ph\.?d|m\.?d|esq|dds|rn)\.?", re.IGNORECASE)
AND = re.compile(r"\s*&\s*(?=\w\w)|,? (?:and|AND|And|und|et|y|\+|&) |(?<=[^\W\d]{2}) ?/ ?(?=[^\W\d]{2})")
_ASIDE = re.compile(r"(?P<name>[^(]*?\w\.?)(?: \(| [-–—] |: )(?!and |plus )(?P<aside>[^()]+)\)?")
_UNSPACED_NAME = re.compile("[가-힣\u3040-\u30ff\u4e00-\u9fff]+")
_PLAIN_LETTERS = str.maketrans("øłđı", "oldi")


def spelling_key(name: str) -> str:
    """The same for names that differ only in case, accents, apostrophes, hyphens or full stops."""
    letters = unicodedata.normalize("NFKD", tidy(name).casefold()).translate(_PLAIN_LETTERS)
    letters = re.sub("[\u0300-\u036f'’‘ʼʻ`.,]", "", letters)
    # The space before an initial stays, since Ann A is not Anna.
    return re.sub(r"[-‐-―−]| (?!\w\b)", "", letters) or name


def join_name(first: str, middle: str, last: str) -> str:
    if _UNSPACED_NAME.fullmatch(first) and _UNSPACED_NAME.fullmatch(last):
        return last + first
    return tidy(f"{first} {middle} {last}")


def first_name_first(name: str) -> str:
    """ "Lee, Ann" is Ann Lee, but "Ann Lee, Jr." is himself."""
    last, *rest = (part.strip() for part in name.split(","))
    if not rest or SUFFIX.fullmatch(rest[0]) or not all(map(SUFFIX.fullmatch, rest[1:])):
        return name
    first, bracket, aside = rest[0].partition("(")
    return tidy(", ".join([f"{first} {last} {bracket}{aside}".strip(), *rest[1:]]))


def turn_names(entries: list[Entry]) -> None:
    """Puts surnames last. "Ann, Bob & Cleo" has a comma too, so the rest of the list has a say."""
    named = [entry for entry in entries if entry.name and not entry.skipped]
    turnable = [entry for entry in named if _may_be_surname_first(entry.name)]
    is_the_rule = len(turnable) > len(named) / 2
    for entry in turnable:
        last, first = (part.split() for part in entry.name.split(",")[:2])
        is_plain = min(len(last), len(first)) == 1 and not AND.search(entry.name)
        if is_the_rule or (is_plain and entry.has_contact):
            entry.name = first_name_first(entry.name)


def drop_asides(entries: list[Entry]) -> None:
    """Takes "(bringing dessert)" out of a name, unless it is all that tells two guests apart."""
    named = [entry for entry in entries if entry.name and not entry.skipped]
    bare = [_without_aside(entry.name) for entry in named]
    uses = Counter(map(spelling_key, bare))
    for entry, name in zip(named, bare, strict=True):
        if uses[spelling_key(name)] == 1:
            entry.name = name


def _without_aside(name: str) -> str:
    """A nickname, as in "Robert (Bob)", has a capital and stays."""
    found = _ASIDE.fullmatch(tidy(name[:200]))
    is_aside = found and (found["aside"][0].islower() or found["aside"][0].isdigit())
    return found["name"] if found and is_aside else name


def _may_be_surname_first(name: str) -> bool:
    before, _comma, after = name.partition(",")
    ends_in_a_surname = AND.search(after) and " " in AND.split(after)[-1].strip()
    return first_name_first(name) != name and not ends_in_a_surname and not re.search("[(:&]", before)
