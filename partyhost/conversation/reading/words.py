"""Turn a text into plain words: no case, accents, emoji or signature, but with its pauses."""

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

LONGEST_TEXT = 1600  # the most that one SMS can hold

Phrase = tuple[str, ...]


class Pause(IntEnum):
    NONE = 0
    COMMA = 1
    SENTENCE = 2
    LINE = 3


class Word(NamedTuple):
    text: str
    typed: str
    pause: Pause  # before the word
    possessive: bool = False
    asked: bool = False  # a question mark follows


_FOOTER = re.compile(
    r"\b(?:sent (?:from|via|with|using) (?:my|yahoo|mail|outlook|gmail|aol|samsung|proton|siri|the all)"
    r"|get outlook for|envoyé de mon|von meinem \w+ gesendet|obtener outlook para"
    r"|enviado desde (?:mi(?! (?:casa|trabajo|oficina|pueblo|ciudad))|outlook|yahoo|correo para|gmail)"
    r"|(?:나의 |내 )?(?:iphone|ipad|galaxy|아이폰|갤럭시)에서 (?:보냄|보낸 메[일시]지?|보냈습니다))\b"
    r"|^(?:-- ?$|>|_{5})",
    re.IGNORECASE | re.MULTILINE,
)
_EMOTICON = re.compile(r"</?3+|(?<!\w)[:;=]-?[DPpOo3](?!\w)|[:;=]-?[()]+")
_NUMBER_SIGN = re.compile(r"\bno\.\s*(?=\d)", re.IGNORECASE)
_SUIT_SIGN = re.compile(r"(?<!\w)(10|[2-9AKQJakqj])([♠♣♥♦])")
_SUIT_LETTERS = {"♠": "S", "♣": "C", "♥": "H", "♦": "D"}
_SIGNS = str.maketrans(
    dict.fromkeys("’‘ʼ`´", "'")
    | dict.fromkeys("👎❌🚫⛔🙅✖❎", " not ")
    | dict.fromkeys("❓❔¿؟🤔🤷", "?")
    | {"🔟": " 10 ", "…": ",", "。": ".", "−": "-", "&": " and ", "\r": "\n", "\u2028": "\n"}
)
_SPELT_AS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "ı": "i", "þ": "th"})
# Beside \w, the vowel signs of the scripts from Devanagari to Khmer, which are marks and not letters.
_VOWEL_SIGN = r"[\u0900-\u0963\u0966-\u17d3]"
LETTER = rf"(?:[^\W_]|{_VOWEL_SIGN})"
LETTERS = rf"(?>(?:[^\W_]+|{_VOWEL_SIGN})+)"
# Times, sums, ranges and fractions stay whole, so that no part of one is taken for a choice.
_WORD = re.compile(rf"(?:(?<!\w)[-+$£€.]\d+|\d+(?=[-.,:/⁄+]\d|%))[-.,:/⁄+%\d]*|{LETTERS}(?:'{LETTERS})*")
_LONG_GAP = re.compile(r"[\s,:.]{20,}|[\s,:]{7,}")
_MAY_BE_A_LONG_GAP = re.compile(r"[\s,:.][\s,:.]{6}")  # much quicker to rule out
_MAY_FOLD = re.compile("[^\0-\x7f가-힣]")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_FOREIGN_DIGIT = re.compile(r"[^\D0-9]")
_CONTRACTED = {"let", "it", "that", "what", "who", "he", "she", "there", "here", "how", "where", "when"}


def fold(text: str) -> str:
    """Without case or accents, and with the digits of any script as 0-9."""
    if text.isascii() or not _MAY_FOLD.search(text):
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_SPELT_AS))
    kept = _FOREIGN_DIGIT.sub(lambda found: str(unicodedata.decimal(found[0])), _ACCENT.sub("", letters))
    return unicodedata.normalize("NFC", kept).casefold()


def visible(text: str) -> str:
    """The start of the text, in ordinary characters and without invisible ones."""
    text = unicodedata.normalize("NFKC", text[:LONGEST_TEXT].translate(_SIGNS))[:LONGEST_TEXT]
    hidden = [ord(c) for c in set(text) if unicodedata.category(c) == "Cf" or "\ufe00" <= c <= "\ufe0f"]
    return text.translate(dict.fromkeys(hidden)) if hidden else text


def tightened(text: str) -> str:
    """With long runs of spaces and commas shortened, since patterns would backtrack over them."""
    return _LONG_GAP.sub(_short_gap, text) if _MAY_BE_A_LONG_GAP.search(text) else text


def _short_gap(found: re.Match[str]) -> str:
    return found[0].strip()[:1] + ("\n" * min(found[0].count("\n"), 2) or " ")


def is_shouted(text: str) -> bool:
    """Whether every letter is a capital, so that a keyword cannot stand out. Hangul counts as small."""
    return text.isupper() and all(letter.isupper() for letter in text if letter.isalpha())


def split(text: str) -> list[Word]:
    text = visible(text)
    found = list(_WORD.finditer(text))
    words = []
    for place, match in enumerate(found):
        before = text[found[place - 1].end() : match.start()] if place else "\n"
        after = text[match.end() : found[place + 1].start() if place + 1 < len(found) else None]
        typed = match[0]
        possessive = typed[-2:].lower() == "'s" and typed[:-2].lower() not in _CONTRACTED
        typed = typed[:-2] if possessive else typed
        words.append(Word(fold(typed).replace("'", ""), typed, _pause(before), possessive, "?" in after))
    return words


def without_footer(text: str) -> str:
    """Without what a phone or a mail program adds below."""
    return _FOOTER.split(text, maxsplit=1)[0]


def split_reply(text: str) -> list[Word]:
    """The words that the guest meant to send."""
    text = without_footer(visible(text))
    text = _SUIT_SIGN.sub(lambda card: card[1].upper() + _SUIT_LETTERS[card[2]], text)
    return split(_NUMBER_SIGN.sub("#", _EMOTICON.sub(" ", text)))


def texts_of(words: Iterable[Word]) -> Phrase:
    return tuple([word.text for word in words])


@lru_cache(maxsize=4096)
def words_of_name(name: str) -> Phrase:
    """A guest's or a gift's name in plain words. Reading one reply asks for each name many times."""
    return texts_of(split(name))


@cache
def phrases(listed: str) -> frozenset[Phrase]:
    """A comma-separated list of words and phrases, as `texts_of` would give them."""
    return frozenset(texts_of(split(phrase)) for phrase in listed.split(",") if phrase.strip())


def _pause(gap: str) -> Pause:
    if "\n" in gap:
        return Pause.LINE
    if any(mark in gap for mark in ".!?;"):
        return Pause.SENTENCE
    if gap != "-" and any(mark in gap for mark in ",:-–—~()"):
        return Pause.COMMA
    return Pause.NONE
