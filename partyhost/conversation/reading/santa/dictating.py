"""Notes and wishes: a guest's own words, which are found before anything in them can be read as a command."""

import re
from collections.abc import Collection, Iterator
from itertools import islice

from msgspec.structs import replace

from partyhost.conversation.reading.english import wrappers
from partyhost.conversation.reading.english.santa import openings
from partyhost.conversation.reading.languages import first_found, in_any_language, lexicon_of
from partyhost.conversation.reading.lexicon import Lexicon
from partyhost.conversation.reading.santa.noting import note_in
from partyhost.conversation.reading.santa.typed import (
    STRANGERS,
    Circle,
    after,
    called,
    starts,
    with_any_accents,
)
from partyhost.conversation.reading.santa.wishing import wish_in
from partyhost.conversation.reading.talk.meanings import Said
from partyhost.conversation.reading.words import LONGEST_TEXT, fold, is_shouted, tightened, without_footer
from partyhost.conversation.reading.wrapping import are_initials
from partyhost.languages import LANGUAGES, finding


def _spelt(keywords: str) -> str:
    """A pattern for these English keywords, and for every other language's words for them."""
    words = (word for each in LANGUAGES.values() for key in keywords.split() for word in each.words_for(key))
    return f"(?:{'|'.join(map(with_any_accents, dict.fromkeys(words)))})"


_OWN = rf"(?:\w+: ?)?{_spelt('ASK SANTA WISH UNWISH')}\b"
_PLAIN = (
    rf"{_spelt('ADDRESS')}\b(?=.*\d)|{_spelt('SEEN BOUGHT SENT IN')}[.! ]*$"
    rf"|{_spelt('SENT')} \w*\d"
)
_WISH = rf"(?i:{_spelt('WISH')})\b"
_AND = in_any_language(openings.AND)
_ON_A_LINE = re.compile(rf"\n\s*(?=(?P<plain>{_PLAIN})|{_OWN}|{_WISH})", re.MULTILINE)
_ANYWHERE = re.compile(
    rf"(?:\n\s*|(?<=[.!?;])\s+|(?P<weak>,?\s+and\s+|,\s*|\s+))(?=(?P<plain>{_PLAIN})|{_OWN}|(?<=\n){_WISH})",
    re.MULTILINE,
)
_A_SECOND_KEYWORD = re.compile(rf"[.!?;]\s+{_spelt('ASK WISH ADDRESS')}\b")
_BETWEEN_CLAUSES = re.compile(rf"[.!?,;\n]\s*(?:(?:{_AND})\s+)*|\s+(?:{_AND})\s+", re.I)
_TAKES_ALL = re.compile(rf"\W*{_spelt('HOST GOT')}\b")
_IN_ENGLISH = re.compile(r"\s*(?:ask|santa|wish|unwish)\b", re.IGNORECASE)
_SANTA = in_any_language(openings.SANTA)
_CLOSINGS = "|".join(map(in_any_language, (wrappers.FORMAL, wrappers.WARM, wrappers.THANKS)))
_SIGN_OFF = rf"{in_any_language(openings.SIGN_OFF)}|\W*(?:{_CLOSINGS})\b"
_MOST_PIECES = 20


def dictated(text: str, circle: Circle = STRANGERS) -> Said | None:
    """The note or wish that the text opens with."""
    text = tightened(text)
    for key, name in circle.sharers.items():
        if rest := after(rf"{called(name)}(?=:)", text):
            said = dictated(rest, replace(circle, sharers={}))
            return said and replace(said, guest=key)

    def read(lexicon: Lexicon) -> Said | None:
        return wish_in(text, circle, lexicon) or note_in(text, circle, lexicon)

    # After an English keyword, only the language of its words can say whether it is one.
    return read(lexicon_of(text)) if _IN_ENGLISH.match(text) else first_found(text, read)


def take_dictated(text: str, circle: Circle) -> tuple[list[Said], str]:
    """Each note and wish that has its keyword, and what is left of the message."""
    found: list[Said] = []
    left = []
    for piece in _pieces(tightened(text), circle):
        if not (said := dictated(piece, circle)):
            left.append(piece)
        elif found and said.word == found[-1].word == "wish" and said.guest == found[-1].guest:
            found[-1] = replace(found[-1], rest=f"{found[-1].rest}\n{said.rest}")
        else:
            # Where all is in capitals, we cannot tell a second keyword from their words.
            is_tangled = is_shouted(text) and _A_SECOND_KEYWORD.search(said.rest)
            found.append(replace(said, sure=False) if is_tangled else said)
    return found, "\n".join(left)


def clauses(text: str) -> Iterator[tuple[str, str]]:
    """Each way to cut it in two at a clause, since the second half may be a note or a wish."""
    yield "", text
    if not _TAKES_ALL.match(text):
        for gap in islice(_BETWEEN_CLAUSES.finditer(text), _MOST_PIECES):
            if not starts(_SANTA, text[gap.end() :]):
                yield text[: gap.start()] + gap[0][0].strip(", \n"), text[gap.end() :]


def doubtful_ending(typed: str, words: str, names: Collection[str]) -> str:
    """What was taken off `typed` as a signature, if it may be more of their words, as "mom jeans" is."""
    typed = tightened(without_footer(typed[:LONGEST_TEXT].replace("\r", "")))
    _before, last, ending = typed.rpartition(words.rpartition("\n")[2] or "\0")
    first_line = ending.strip().partition("\n")[0]
    own = [
        form for word in re.findall(r"\w{2,}", fold(" ".join(names))) for form in finding.short_forms(word)
    ]
    is_signature = (
        starts(_SIGN_OFF, ending)
        or any(re.search(finding.as_a_word(form), fold(first_line)) for form in own)
        or any(are_initials(first_line, name) for name in names)
        or wrappers.LEGAL.match(ending)
    )
    goes_on = starts(openings.GOES_ON, ending) and words[-1:].isalnum()
    return ending.rstrip() if last and (goes_on or not is_signature) and re.search(r"\w", ending) else ""


def is_own_words(text: str, circle: Circle = STRANGERS) -> bool:
    """Whether it surely opens with a note or a wish."""
    said = dictated(text, circle)
    return bool(said and said.sure and said.rest)


def opens_with_keyword(text: str) -> bool:
    """Whether it opens with a note's or wish's keyword in capitals. A "stop" after that is no opt-out."""
    said = re.match(rf"\s*{_OWN}", text) and dictated(text)
    return bool(said and said.rest)


def _pieces(text: str, circle: Circle) -> list[str]:
    """Cut before each keyword that stands out. Inside a note or a wish, it must start a sentence."""
    if _TAKES_ALL.match(text):
        return [text]
    pieces, start = [], 0
    for gap in islice((_ON_A_LINE if is_shouted(text) else _ANYWHERE).finditer(text), _MOST_PIECES):
        piece, rest = text[start : gap.start()], text[gap.end() :]
        is_inside = dictated(piece, circle)
        is_weak = bool(gap.groupdict().get("weak"))
        if gap["plain"]:
            cuts = bool(is_inside) and not is_weak
        else:
            # After a bare space, it ends no more than a word or two: "seen ASK what size?"
            is_midway = is_weak and (is_inside or (gap[0].isspace() and not starts(r"\w+(?: \w+)?$", piece)))
            # A keyword with no capitals stands out only at the start of a line, or after a command.
            is_faint = rest[0] == rest[0].swapcase() and "\n" not in gap[0] and (is_weak or is_inside)
            cuts = not (is_midway or is_faint) and is_own_words(rest, circle)
        if cuts and piece:
            pieces.append(piece)
            start = gap.end()
    return [*pieces, text[start:]]
