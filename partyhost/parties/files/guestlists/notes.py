"""Finds the other people whom a note names, as in "bringing husband Karl", so that nobody is lost with it."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists.couples import split_names, surname_of
from partyhost.parties.files.guestlists.entries import Entry
from partyhost.parties.files.guestlists.values.answers import GONE, is_place, read_remark
from partyhost.parties.files.guestlists.values.contacts import is_label
from partyhost.parties.files.guestlists.values.given_names import is_everyday_word, names_a_person
from partyhost.parties.files.guestlists.values.names import RELATION, ROLES
from partyhost.parties.files.guestlists.vocabulary import PARTICLES, fold, phrases
from partyhost.parties.parsing.text import quote, tidy

_LONGEST_NOTE = 1000
_WORD = r"[^\W\d_]+(?:['’-][^\W\d_]+)*"
_NAME = rf"(?P<name>{_WORD}(?: {_WORD}){{0,3}})"
_JOINER = r"(?:\b(?:and|with|plus|also|und|mit|et|avec|y|con) |\bw/ ?|[&+] ?)"
_CUE = rf"(?:{_JOINER}|\b(?:bring(?:s|ing)?(?: along)?|accompanied by|guest|plus[ -]one):? )"
_LEADING = re.compile(rf"\(?{_JOINER}+", re.IGNORECASE)
_RELATED = re.compile(rf"\b{RELATION}(?:[:,]| is| named| [-–])? \(?(?={_NAME})", re.IGNORECASE)
_CUED = re.compile(rf"{_CUE}(?={_NAME})", re.IGNORECASE)
_NAMELESS = re.compile(
    rf"{_CUE}(?:\d |two |three )?{RELATION}(?!['’])"
    r"|^(?:and|[&+]) \w+$|(?:\+ ?|\bplus[ -])(?:\d|one)\b(?![ .(-]*\d)",
    re.IGNORECASE,
)
_COMES_TOO = re.compile(
    r" (?:(?:is |are |will |will be |may |might )?(?:also )?(?:com(?:es?|ing)|join(?:s|ing)?)|too|as well)\b"
)
# What a short note is most often about: diets, dishes, teams and arrangements.
NO_NAMES = ROLES | phrases(
    "vegan vegetarian veggie pescatarian kosher halal gluten dairy nut nuts allergy allergies free none "
    "dessert salad drinks wine beer snacks chips dip cookies cake pie bread chicken beef fish "
    "sales marketing finance accounting engineering design support legal operations manager team "
    "late early paid unpaid driving adult child new neighbor neighbour cousin table bringing"
)


def take_subject(text: str, note: str) -> tuple[str, bool] | None:
    """Whom an answer is about, in "but Karl" before "can't come": a name or "", and whether that is sure.

    None if it names nobody. After "and", the answer may be for both.
    """
    found = re.fullmatch(rf"(?:(?P<and>{_JOINER})|but )?(?:(?P<kin>{RELATION}) ?)?{_NAME}?", text[:200], re.I)
    if not found or not (found["kin"] or found["name"]) or read_remark(f"{text} {note}"):
        return None
    name = found["name"] or ""
    is_person = found["kin"] or names_a_person(name)
    if _capitalised(name) != name or not (
        is_person or (_may_be_a_name(name, set()) and not is_everyday_word(name))
    ):
        return None
    return name, bool(is_person and not found["and"])


def take_companions(text: str) -> list[str]:
    """The people in "and Karl Roe" or "with wife Olga". Empty if it says more, or may be about a thing."""
    text = tidy(text[:_LONGEST_NOTE]).rstrip(".!")
    if not (leading := _LEADING.match(text)):
        return []
    names = []
    for part in split_names(text[leading.end() :].removesuffix(")")):
        related = _RELATED.match(part)
        name = part[related.end() :] if related else part
        is_name = re.fullmatch(_NAME, name) and _capitalised(name) == name
        if not is_name or not (related or names_a_person(name)):
            return []
        names.append(name)
    return names


def starts_with_company(text: str) -> bool:
    """Whether it opens by naming a companion, as "and Karl" and "wife Olga" do."""
    return bool(_LEADING.match(text) or _RELATED.match(text)) and _brings_someone(text)


def says_what_is_brought(text: str) -> bool:
    return bool(re.match(r"\(?bring(?:s|ing) ", text, re.IGNORECASE))


def point_out_names(entries: list[Entry]) -> None:
    """Warns of anyone who is named only in a note, since notes are not kept."""
    entries = [entry for entry in entries if not entry.skipped]
    names = {fold(entry.name) for entry in entries}
    words = {word for name in names for word in name.split()}
    told = set()
    # A capitalised word on most lines is a team or a town.
    bare = [
        entry for entry in entries if any(_may_be_a_name(tidy(n), words) for n in [entry.aside, *entry.notes])
    ]
    is_a_column = len(bare) > max(1, len(entries) / 2)
    for entry in (entry for entry in entries if entry.answer != GONE):
        surname = surname_of(entry.name)
        is_noted = dict.fromkeys([*entry.details, entry.address], False)
        is_noted |= dict.fromkeys([entry.aside, *entry.notes], not entry.reason)
        for written, is_note in is_noted.items():
            text = tidy(written[:_LONGEST_NOTE])
            if not text or (entry.sheet, entry.number, text) in told:
                continue
            brought = list(_brought(text, is_note=is_note))
            # Another family's Karl is not the one whom Jan brings, but may be the one she mentions.
            new = [name for name in brought if not {fold(name), fold(f"{name} {surname}")} & names]
            if is_note:
                new += [name for name in _mentioned(text, surname) if not set(fold(name).split()) <= words]
            if is_note and not (new or brought or is_a_column) and _may_be_a_name(text, words):
                new = [text]
            if new or (not brought and _NAMELESS.search(text)):
                told.add((entry.sheet, entry.number, text))
                shown = _showing(text, new[0]) if new else text
                entry.doubts = [*entry.doubts, left_out(shown) if is_note else _may_name(shown)]


def left_out(text: str) -> str:
    message = _('"%(text)s" was left out. If that is another guest, give them a line of their own.')
    return message % {"text": quote(text)}


def _may_name(text: str) -> str:
    message = _('"%(text)s" may be about another guest. If so, give them a line of their own.')
    return message % {"text": quote(text)}


def _showing(text: str, name: str) -> str:
    """A long note is quoted from just before the name."""
    before, _name, after = text.partition(name)
    return text if name in quote(text) else " ".join(["...", *before.split()[-3:], name + after])


def _brings_someone(text: str) -> bool:
    return any(_brought(text, is_note=True)) or bool(_NAMELESS.search(text))


def _brought(text: str, *, is_note: bool) -> Iterator[str]:
    """Whoever is said to come along. Outside a note a capital is not enough, as in "Sales and Marketing"."""
    cued = (found for found in _CUED.finditer(text) if not re.match(RELATION, found["name"]))
    for found in (*_RELATED.finditer(text), *cued):
        if name := (is_note and _capitalised(found["name"])) or _known_name(found["name"]):
            yield name
    for clause in text.split(", ") if is_note else []:
        if re.fullmatch(rf"{_WORD}(?: [A-Z]\S+)?", clause) and (name := _known_name(clause)):
            yield name
    for found in re.finditer(_WORD, text):
        if _COMES_TOO.match(text, found.end()) and names_a_person(found[0]) and fold(found[0]) != "will":
            yield found[0]


def _mentioned(text: str, surname: str) -> Iterator[str]:
    """The first names that stand anywhere in a note."""
    for found in re.finditer(_WORD, text):
        word, after = found[0], text[found.end() :]
        if not _capitalised(word) or fold(word) == fold(surname):
            continue
        is_coming = _COMES_TOO.match(after)
        # "Will be late" and "May bring a pie" only start with a capital.
        starts_a_sentence = not re.search(r"\w $", text[: found.start()]) and re.match(" [a-z]", after)
        if is_everyday_word(word) and (starts_a_sentence or word.isupper()) and not after.startswith(" is "):
            continue
        is_kin = surname and after.startswith(f" {surname}")
        is_subject = is_coming and re.search(r"\b(?:too|also|as well|instead)\b", after[:40])
        if names_a_person(word) or (not is_everyday_word(word) and (is_kin or is_subject)):
            yield word


def _may_be_a_name(note: str, listed: set[str]) -> bool:
    """It is capitalised like a name, and is no word that we know. `listed` has the words of guests' names."""
    note = note.strip(" -–—()")
    if not re.fullmatch(_NAME, note[:_LONGEST_NOTE]) or _capitalised(note) != note or note.isupper():
        return False
    words = set(fold(note).split())
    is_known = (
        read_remark(note, bare=True) or is_place(note) or is_label(note) or re.fullmatch(RELATION, note)
    )
    return not (is_known or words & NO_NAMES or words <= listed)


def _capitalised(text: str) -> str:
    """The words at the start that are written as a name is."""
    words: list[str] = []
    for word in text.split():
        is_capital = word[0].isupper() and not re.search(r"^I$|['’](?:s|m|ll|d|ve|re)$", word)
        if not is_capital and not (words and word in PARTICLES):
            break
        words.append(word)
    return " ".join(words)


def _known_name(text: str) -> str:
    """The common first name that the text starts with, in any case, or "". "will be late" has none."""
    first, _space, rest = text.partition(" ")
    is_plain = not rest[:1].islower() or not is_everyday_word(first) or _COMES_TOO.match(f" {rest}")
    return (_capitalised(text) or first) if names_a_person(first) and is_plain else ""
