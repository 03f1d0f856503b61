"""Notes and wishes: a guest's own words, which are found before anything in them can be read as a command."""

import re
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from partyhost.conversation.reading.english import wrappers
from partyhost.conversation.reading.english.santa import openings
from partyhost.conversation.reading.santa.noting import note_in
from partyhost.conversation.reading.santa.typed import STRANGERS, Circle, after, called, starts
from partyhost.conversation.reading.santa.wishing import wish_in
from partyhost.conversation.reading.talk.meanings import Said
from partyhost.conversation.reading.words import LONGEST_TEXT, without_footer
from partyhost.conversation.reading.wrapping import are_initials

_OWN = r"(?:\w+: ?)?(?:ASK|SANTA|WISH|UNWISH)\b"
_PLAIN = r"ADDRESS\b(?=.*\d)|(?:SEEN|BOUGHT|SENT|IN)[.! ]*$|SENT \w*\d"
_ON_A_LINE = re.compile(rf"\n\s*(?=(?P<plain>{_PLAIN})|{_OWN}|(?i:wish)\b)", re.MULTILINE)
_ANYWHERE = re.compile(
    rf"(?:\n\s*|(?<=[.!?;])\s+|(?P<weak>,?\s+and\s+|,\s*|\s+))(?=(?P<plain>{_PLAIN})|{_OWN}|(?<=\n)(?i:wish)\b)",
    re.MULTILINE,
)
_A_SECOND_KEYWORD = re.compile(r"[.!?;]\s+(?:ASK|WISH|ADDRESS)\b")
_BETWEEN_CLAUSES = re.compile(r"[.!?,;\n]\s*(?:(?:and|but|also|plus)\s+)*|\s+(?:and|but|also|plus)\s+", re.I)
_TAKES_ALL = re.compile(r"\W*(?:HOST|GOT)\b")
_MOST_PIECES = 20


def dictated(text: str, circle: Circle = STRANGERS) -> Said | None:
    """The note or wish that the text opens with."""
    for key, name in circle.sharers.items():
        if rest := after(rf"{called(name)}(?=:)", text):
            said = dictated(rest, replace(circle, sharers={}))
            return said and replace(said, guest=key)
    return wish_in(text, circle) or note_in(text, circle)


def take_dictated(text: str, circle: Circle) -> tuple[list[Said], str]:
    """Each note and wish that has its keyword, and what is left of the message."""
    found: list[Said] = []
    left = []
    for piece in _pieces(text, circle):
        if not (said := dictated(piece, circle)):
            left.append(piece)
        elif found and said.word == found[-1].word == "wish" and said.guest == found[-1].guest:
            found[-1] = replace(found[-1], rest=f"{found[-1].rest}\n{said.rest}")
        else:
            # Where all is in capitals, we cannot tell a second keyword from their words.
            is_tangled = text.isupper() and _A_SECOND_KEYWORD.search(said.rest)
            found.append(replace(said, sure=False) if is_tangled else said)
    return found, "\n".join(left)


def clauses(text: str) -> Iterator[tuple[str, str]]:
    """Each way to part it into a start and a last clause, which may be a note or a wish."""
    yield "", text
    if not _TAKES_ALL.match(text):
        for gap in list(_BETWEEN_CLAUSES.finditer(text))[:_MOST_PIECES]:
            if not starts(openings.SANTA, text[gap.end() :]):
                yield text[: gap.start()] + gap[0][0].strip(", \n"), text[gap.end() :]


def doubtful_ending(typed: str, words: str, names: Collection[str]) -> str:
    """What was taken off `typed` as a signature, if it may be more of their words, as "mom jeans" is."""
    typed = without_footer(typed[:LONGEST_TEXT].replace("\r", ""))
    _before, last, ending = typed.rpartition(words.rpartition("\n")[2] or "\0")
    first_line = ending.strip().partition("\n")[0]
    own = {word for name in names for word in re.findall(r"\w{2,}", name.casefold())}
    is_signature = (
        starts(openings.SIGN_OFF, ending)
        or own & {*re.findall(r"\w+", first_line.casefold())}
        or any(are_initials(first_line, name) for name in names)
        or wrappers.LEGAL.match(ending)
    )
    goes_on = starts(openings.GOES_ON, ending) and words[-1:].isalnum()
    return ending.rstrip() if last and (goes_on or not is_signature) and re.search(r"\w", ending) else ""


def is_own_words(text: str) -> bool:
    """Then it was typed by a person, even if it says that they are away."""
    said = dictated(text)
    return bool(said and said.sure and said.rest)


def opens_with_keyword(text: str) -> bool:
    """In capitals, so that it is surely a guest's own words, even if they include "stop"."""
    said = dictated(text)
    return bool(said and said.rest and re.match(rf"\s*{_OWN}", text))


def _pieces(text: str, circle: Circle) -> list[str]:
    """Cut before each keyword that stands out. Inside a note or a wish, it must start a sentence."""
    if _TAKES_ALL.match(text):
        return [text]
    pieces, start = [], 0
    for gap in list((_ON_A_LINE if text.isupper() else _ANYWHERE).finditer(text))[:_MOST_PIECES]:
        piece, rest = text[start : gap.start()], text[gap.end() :]
        is_inside, following = dictated(piece, circle), dictated(rest, circle)
        is_weak = bool(gap.groupdict().get("weak"))
        if gap["plain"]:
            cuts = bool(is_inside) and not is_weak
        else:
            is_own = bool(following and following.sure and following.rest)
            # After a bare space, it ends no more than a word or two: "seen ASK what size?"
            is_midway = is_weak and (is_inside or (gap[0].isspace() and not starts(r"\w+(?: \w+)?$", piece)))
            cuts = is_own and not is_midway
        if cuts and piece:
            pieces.append(piece)
            start = gap.end()
    return [*pieces, text[start:]]
