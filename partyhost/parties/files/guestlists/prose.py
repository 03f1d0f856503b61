"""Tells names from the sentences round them, in a list that came in a message or a page of notes."""

import re

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists.entries import Entry
from partyhost.parties.files.guestlists.values.given_names import names_a_person
from partyhost.parties.files.guestlists.values.names import ROLES
from partyhost.parties.files.guestlists.vocabulary import HONORIFICS, PARTICLES, fold, phrases
from partyhost.parties.parsing.text import quote

_OPENERS = phrases(
    "hi hello hey dear thanks thank let lets please pls here heres this that these those there it its i im "
    "we so also ok okay and but if dont do remember need still sent see can could everyone anyone oh"
)
_SIGN_OFFS = phrases(
    "thanks thank_you many_thanks thx cheers best regards best_regards kind_regards love xoxo"
)
_LONGEST_SIGNATURE = 4
_PRICE_OR_TIME = re.compile(r"[$€£]\d|\d ?[ap]m\b|\d:\d\d")


def find_sign_off(lines: list[str]) -> int:
    """The place of the "Thanks," that ends a message, or the number of lines."""
    last = range(max(len(lines) - 1 - _LONGEST_SIGNATURE, 1), len(lines))
    signed = (n for n in last if lines[n].rstrip().endswith((",", "!")) and fold(lines[n]) in _SIGN_OFFS)
    return next(signed, len(lines))


def names_in_sentences(line: str) -> str:
    """Turns "We have Ann and Bob. Cleo can't come." into "Ann and Bob, Cleo can't come"."""
    if len(line) > 2000 or not re.search(", | and ", line):
        return line
    sentences: list[str] = []
    for part in re.split(r"(?<=[a-z]{2}[.!]) +(?=[A-Z])", line.strip()):
        if sentences and fold(sentences[-1].split()[-1]) in HONORIFICS:
            sentences[-1] += f" {part}"
        else:
            sentences.append(part)
    named = [_from_first_name(sentence) for sentence in sentences]
    return line if named == [line.strip()] else ", ".join(sentence.rstrip(".!") for sentence in named)


def set_notes_aside(entries: list[Entry]) -> None:
    """Skips entries whose name is plainly a sentence, and warns of those where it may be one."""
    named = [entry for entry in entries if entry.name.strip() and not entry.skipped]
    uses_capitals = sum(entry.name[0].isupper() for entry in named) > len(named) / 2
    is_mixed_case = sum(not entry.name.isupper() for entry in named) > len(named) / 2
    for entry in named:
        if entry.reason or entry.address or (entry.has_contact and fold(entry.name) not in ROLES):
            continue
        words = entry.name.split()
        small = [word for word in words if word.islower() and fold(word) not in PARTICLES]
        is_person = any(map(names_a_person, words))
        is_jotted = uses_capitals and words[0] in small and len(words) > 1 and not is_person
        is_jotted = is_jotted and not re.match(r"my |our |the |\S+['’]s ", entry.name)
        is_said = len(words) > 1 and _opens_a_sentence(words[0]) and (small or names_a_person(words[1]))
        is_wordy = len(small) > (3 if not uses_capitals else 1 if is_person else 0) and len(words) > 1
        is_shouted = is_mixed_case and not is_person and re.fullmatch("[A-Z][A-Z ]{3,}", entry.name)
        is_role = fold(entry.name) in ROLES - {"me", "you"}
        if (is_jotted or is_said) and not entry.answer:
            entry.skipped, entry.reason = True, _("This looks like a title, a total or a note.")
        elif is_wordy or is_shouted or is_role or _PRICE_OR_TIME.search(entry.name):
            message = _('"%(text)s" may be a note and not a name. Mend it, or untick it.')
            entry.doubts = [*entry.doubts, message % {"text": quote(entry.name)}]


def _opens_a_sentence(word: str) -> bool:
    return fold(re.sub("['’]", "", word)) in _OPENERS


def _from_first_name(sentence: str) -> str:
    """Drops the opening words of a sentence such as "We have Ann and Bob"."""
    words = sentence.split()
    if not words or not _opens_a_sentence(words[0]):
        return sentence
    starts = (n for n in range(2, len(words)) if words[n].istitle() and not _opens_a_sentence(words[n]))
    start = next(starts, 0)
    return " ".join(words[start:]) if any(map(names_a_person, words[start : start + 3])) else sentence
