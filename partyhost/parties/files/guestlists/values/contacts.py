"""Finds what was meant as a phone number or an email address, whether or not it is a good one."""

import re
from collections.abc import Iterator

from partyhost.parties.files.guestlists import vocabulary
from partyhost.parties.files.guestlists.entries import Entry, Phone
from partyhost.parties.files.guestlists.vocabulary import fold, mentions
from partyhost.parties.parsing.phones import EXTENSION
from partyhost.parties.parsing.text import flatten, tidy

LONGEST_CELL = 1000
DATE = r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d|\d\d?/\d\d?/\d\d"

_DASHES = "\\-‐-―−－"
_AROUND_EMAIL = r"\s<>()\[\],;:\"“”|"
_AT = r" @ (?!\d)| [@＠](?=\w+\.)|[@＠] (?=\w+\.\w)|[@＠]"
_GAP = rf"[ ()（）./{_DASHES}]{{0,2}}|[ )][{_DASHES}] "
_ZIP_BEFORE_A_NUMBER = (
    r"(?-i:(?<=\b[A-Z]{2} ))\d{5}"
    rf"(?= (?:[{_DASHES}/] )?(?:1[ .-])?\(?\d{{3}}\)?[ .-]?\d{{3}}[ .-]?\d{{4}}\b)"
)
_FINDER = re.compile(
    rf"(?P<email>(?:mailto:)?(?<![^{_AROUND_EMAIL}])[^{_AROUND_EMAIL}@＠]++(?:{_AT})[^{_AROUND_EMAIL}/]*)"
    # Dates, links and ZIP+4 codes are matched only so that they are not taken for phone numbers.
    rf"|(?P<other>(?<!\d)(?:{DATE})(?![\d{_DASHES}.])(?:[ T]\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?)?|https?://\S+"
    rf"|(?<=[A-Z]{{2}} )\d{{5}}-\d{{4}}(?![\d-])|{_ZIP_BEFORE_A_NUMBER})"
    rf"|(?P<phone>\d[.,]\d{{1,15}}E\+?\d\d?"
    rf"|[(（]?(?:[+＋] ?\(?)?\d(?:(?:{_GAP})\d){{6,}}(?:{EXTENSION.pattern})?)",
    re.IGNORECASE,
)
_PLACEHOLDERS = frozenset(
    {"", "n a", "na", "none", "null", "nil", "nan", "no", "tbd", "tba", "unknown", "x", "0", "keine"}
    | {"anonymous", "not provided", "info requested"}
    | {"no phone", "no cell", "no email", "없음"}
)
_WHERE_FROM = re.compile(r"\S (?:from|at)$")
_WHICH_NUMBER = re.compile(rf"[ (](?:{'|'.join(sorted(vocabulary.FORMER | vocabulary.CURRENT))})$")
_EDGES = " \t,;:|/-–—"


def is_blank(cell: str) -> bool:
    """Empty, or one of the ways that people say "has none"."""
    return fold(cell) in _PLACEHOLDERS and "##" not in cell


def holds_contact(text: str) -> bool:
    return any(_find(tidy(text[:LONGEST_CELL])))


def pick_apart(text: str, number: int) -> tuple[list[str], Entry]:
    """The text around the contacts, piece by piece, and an entry for row `number` that holds the contacts.

    The first piece is what stood before any contact. Labels such as "cell:" are left out.
    """
    text = tidy(text[:LONGEST_CELL])
    found = list(_find(text))
    if not found:
        return [text], Entry(number)
    edges = [0, *(edge for match in found for edge in match.span()), len(text)]
    between = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    entry = Entry(number)
    for place, match in enumerate(found):
        if match.lastgroup == "email":
            entry.emails.append(match[0].strip("'‘’"))
        else:
            entry.phones += _phones(match[0], between, place)
        # As with labels, names either all lead their contacts or all follow them.
        entry.beside[match[0]] = between[place if fold(between[0]) else place + 1]
    return [_without_labels(stretch, place < len(found)) for place, stretch in enumerate(between)], entry


def add_cell(entry: Entry, cell: str, kind: str, label: str) -> None:
    """Add a phone or email column's cell, which may hold several values, or the other kind."""
    for value in cell[:LONGEST_CELL].split(":::")[:10]:
        if is_blank(value):
            continue
        found = pick_apart(flatten(value.replace("\n", " ; ")), entry.number)[1]
        count = len(found.phones) + len(found.emails)
        entry.beside |= found.beside | {value: " ".join(found.beside.values())}
        # A single value is kept whole, so that "ann lee@example.com" is refused and not cut short.
        if count > 1:
            entry.phones += [Phone(phone.text, phone.label or label) for phone in found.phones]
            entry.emails += found.emails
        elif found.emails or (kind == "email" and not found.phones):
            entry.emails.append(re.sub(r"(?<=\w)\s+\([^@()]*\)\s*$", "", value))
        else:
            entry.phones.append(Phone(value, label))


def rank(phone: Phone) -> int | None:
    """Lower is likelier to take texts. None is for a fax, or somebody else's line."""
    label = fold(phone.label)
    if mentions(label, vocabulary.NOT_THEIRS):
        return None
    if mentions(label, vocabulary.FORMER):
        return 5
    if mentions(label, vocabulary.MOBILE | {"c", "m"}):
        return 1 if mentions(label, vocabulary.WORK) else 0
    if mentions(label, vocabulary.WORK | {"w"}):
        return 4
    return 3 if mentions(label, vocabulary.HOME | {"h", "other", "car"}) else 2


def is_label(text: str) -> bool:
    """Whether it has only words such as "cell" or "work email", or no words at all."""
    return set(fold(text).split()) <= vocabulary.LABELS


def _find(text: str) -> Iterator[re.Match[str]]:
    return (match for match in _FINDER.finditer(text) if match.lastgroup != "other")


def _phones(run: str, between: list[str], place: int) -> list[Phone]:
    # Labels either all follow their numbers or all lead them; the end of the text tells which.
    follows = bool(fold(between[-1])) and is_label(between[-1])
    words = fold(between[place + 1]).split()[:1] if follows else fold(between[place]).split()[-2:]
    label = " ".join(word for word in words if word in vocabulary.LABELS)
    if sum(map(str.isdigit, run)) < 18 or EXTENSION.search(run):
        return [Phone(run, label)]
    # Too long for one number, so cut at the gap nearest the middle.
    gaps = [gap.start() for gap in re.finditer("/" if "/" in run else " ", run)]
    cut = min(gaps, key=lambda gap: abs(gap - len(run) / 2), default=len(run))
    return [Phone(half.strip(_EDGES), label) for half in (run[:cut], run[cut:]) if half]


def _without_labels(stretch: str, before_contact: bool) -> str:
    stretch = re.sub(r"^[>)\]'\"]+(?=\W|$)|[<(\[]+$|(?<!\S)['\"=]+$", "", stretch).strip()
    if before_contact and (last := re.search(r"(?:^|[\s(])([\w-]{1,12})([.:#) ]*)$", stretch)):
        word = fold(last[1])
        # "Ann M" and "Tom Handy" end in a name, and "Ann m:" and "Ann cell" in a label.
        certain = ":" in last[2] or word in ("cell", "mobile", "phone", "tel", "email", "at")
        certain = certain or (len(word) > 1 and last[1].islower() and not stretch.islower())
        # "Sam from work" says which Sam, and not which number.
        before = stretch[: last.start()]
        is_of_the_name = word in vocabulary.WORK | vocabulary.HOME and _WHERE_FROM.search(before)
        if word in vocabulary.LABELS and certain and not is_of_the_name:
            stretch = _WHICH_NUMBER.sub("", before)
    stretch = stretch.strip(_EDGES)
    return "" if is_label(stretch) and (fold(stretch) or stretch.isascii()) else stretch
