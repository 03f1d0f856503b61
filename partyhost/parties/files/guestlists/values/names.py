"""People's names: in which order they are written, and when two spellings are one name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from partyhost.parties.files.guestlists.entries import Entry
from partyhost.parties.files.guestlists.values.given_names import names_a_person
from partyhost.parties.files.guestlists.vocabulary import KIN, PARTICLES, fold, phrases
from partyhost.parties.parsing.text import tidy

LONGEST_NAME = 60
SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv|ph\.?d|m\.?d|esq|dds|rn)\.?", re.IGNORECASE)
# Such as "her son" or "the kids", with or without a name after it.
RELATION = (
    r"(?i:(?:(?:his|her|their|my|our|the|a) )?(?:(?:new|little|baby|older|younger) )?"
    r"(?:wife|husband|hubby|spouse|partner|fianc[eé]e?|(?:boy|girl)?friends?|[bg]f|date|roommate|colleague"
    r"|(?:grand|step)?(?:sons?|daughters?|kids?|child(?:ren)?)|(?:brother|sister|mother|father)s?(?:-in-law)?"
    r"|parents|nieces?|nephews?|twins|family|guests?)(?![\w-]))"
)
# "Her mum" and "her good friend Sue" are people, and "her famous dip" is not.
_KIN = "|".join(sorted(KIN | {"mom", "mum", "dad"}))
_THEIR_PERSON = rf"(?:his|her|their|my) (?:[a-z]+ ){{0,2}}(?:[A-ZÀ-Þ]|{RELATION}|(?:{_KIN})\b)"
AND = re.compile(
    r"\s*&\s*(?=\w\w)|,? (?:and|AND|And|und|et|y|\+|&) |(?<=[^\W\d]{2}) ?/ ?(?=[^\W\d]{2})"
    rf"| (?i:w/ ?|with |plus (?!one\b))(?=[A-ZÀ-Þ]|{RELATION}|{_THEIR_PERSON})"
)
_LINKS = "|".join(sorted(PARTICLES | {"and", "one"}))
# What is in brackets that hold more guests, unlike "(and running late)".
_MORE_GUESTS = (
    rf"(?:and|plus|with|[+&]) (?>(?:[^a-z\s()][^\s()]*|{RELATION}|(?:{_LINKS})\b),? ?)+\)"
    r"|(?:and|[+&]) \w+\)|[+&]\S"
)
_WITH_A_THING = rf" (?:with|w/) (?!{RELATION}|{_THEIR_PERSON})[a-z\d]"
_ASIDE = re.compile(
    rf"(?P<name>[^(]*?\w\.?)(?: \((?!{_MORE_GUESTS})(?P<bracketed>[^()]+)\)?(?P<after> [a-z][^()]*)?"
    rf"|(?: [-–—]|:|(?: is)?(?= (?i:bringing|brings) )|(?={_WITH_A_THING})) (?P<dashed>.+))"
)
ROLES = phrases("host cohost co_host organizer organiser guest external admin optional me you")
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


def rejoin_suffixes(parts: Iterable[str]) -> list[str]:
    """Put "Jr." back on the name that a cut at commas took it from."""
    joined: list[str] = []
    for part in parts:
        if joined and SUFFIX.fullmatch(part):
            joined[-1] += f", {part}"
        else:
            joined.append(part)
    return joined


def first_name_first(name: str) -> str:
    """ "Lee, Ann" is Ann Lee, but "Ann Lee, Jr." is himself."""
    last, *rest = (part.strip() for part in name.split(","))
    if not rest or SUFFIX.fullmatch(rest[0]) or not all(map(SUFFIX.fullmatch, rest[1:])):
        return name
    first, bracket, aside = rest[0].partition("(")
    return tidy(", ".join([f"{first} {last} {bracket}{aside}".strip(), *rest[1:]]))


def turn_names(entries: list[Entry]) -> None:
    """Turns "Lee, Ann" round. "Ann, Bob & Cleo" has a comma too, so unclear cases follow most of the list."""
    named = [entry for entry in entries if entry.name and not entry.skipped]
    turnable = [entry for entry in named if _may_be_surname_first(entry.name)]
    is_the_rule = len(turnable) > len(named) / 2
    for entry in turnable:
        last, first = (part.split() for part in entry.name.split(",")[:2])
        is_plain = min(len(last), len(first)) == 1 and not AND.search(entry.name)
        if is_the_rule or (is_plain and entry.has_contact):
            entry.name = first_name_first(entry.name)


def take_aside(name: str) -> tuple[str, str]:
    """Splits "Kate (bringing dessert)" into name and aside. A nickname, as in "Robert (Bob)", stays."""
    found = _ASIDE.fullmatch(tidy(name[:200]))
    if not found:
        return name, ""
    aside = found["dashed"] or found["bracketed"] + (found["after"] or "")
    has_small_word = any(word.islower() for word in aside.split())
    is_aside = has_small_word or aside[0].isdigit() or not fold(aside) or fold(aside) in ROLES
    is_aside = is_aside or bool(re.match(rf"(?:{RELATION}:?|Bringing|With) ", aside))
    is_aside = is_aside or bool(found["dashed"] and aside[0].isalpha() and names_a_person(found["name"]))
    return (found["name"], aside) if is_aside and not AND.match(found["after"] or "") else (name, "")


def tell_namesakes_apart(entries: list[Entry]) -> None:
    """Gives a name its aside back where that is what tells two guests apart."""
    namesakes = defaultdict(list)
    for entry in entries:
        if entry.name and not entry.skipped:
            namesakes[spelling_key(entry.name)].append(entry)
    for alike in namesakes.values():
        if len({entry.aside for entry in alike}) > 1:
            for entry in alike:
                entry.name += f" ({entry.aside})" if entry.aside else ""


def _may_be_surname_first(name: str) -> bool:
    before, _comma, after = name.partition(",")
    ends_in_a_surname = AND.search(after) and " " in AND.split(after)[-1].strip()
    return first_name_first(name) != name and not ends_in_a_surname and not re.search("[(:&]", before)
