"""A message's words in plain form, each with its place in what was typed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from partyhost.conversation.reading import spelling
from partyhost.conversation.reading.english import talk
from partyhost.conversation.reading.lexicon import ENGLISH, Lexicon
from partyhost.conversation.reading.words import LETTER, fold

LINK, MONEY, CODE, POSTCODE, POSSESSIVE = "LINK", "MONEY", "CODE", "POSTCODE", "S"
# What followed the keywords GIFT and ADDRESS.
NAMED, PLACE = "NAMED", "PLACE"
UNREAD = "UNREAD"  # all that lies past `readable_length`
ROAD = "ROAD"  # a whole address, by `talk.STREET_ADDRESS`


class Token(NamedTuple):
    text: str  # in lower case, or in capitals for a kind of thing, such as MONEY
    start: int
    end: int


_AMOUNT = r"\d+(?:[.,]\d+)*"
_LONGEST_PHRASE = 3  # words
_MOST_SYLLABLES = 240
_TAKES_AN_ENDING = re.compile(r"[\w)'\"’”$/]")


@cache
def _token_pattern(lexicon: Lexicon) -> re.Pattern[str]:
    money = lexicon[talk.MONEY_WORDS]
    pattern = rf"""(?P<LINK> (?:https?://|www\.)[^\s<>"]*(?:\([^\s<>"()]*\)|[^\s<>".,;:!?)])
            | (?<![\w@.-]) [a-z0-9][a-z0-9.-]{{0,60}}\.[a-z]{{2,4}}/[^\s<>"]*[^\s<>".,;:!?)] )
        | (?P<MONEY> (?:\b(?-i:[A-Z]{{1,2}}))?[$€£¥₩₹]\ ?{_AMOUNT}(?:\ ?(?:{money})\b)?
            | \b(?:usd|eur|gbp|cad|aud|rs\.?)\ ?{_AMOUNT}
            | \b{_AMOUNT}\ ?(?:[$€£¥₩₹](?!\ ?\d)|(?:{money})\b)
            | \b(?:{lexicon[talk.AMOUNT_WORDS]})\ (?:{money})\b )
        | (?P<CODE> \b(?: 1Z(?:\ ?[0-9A-Z]){{16}} | [A-Z]{{2}}(?:\ ?\d){{9}}\ ?[A-Z]{{2}}
            | \d{{4}}(?:[\ -]\d{{2,4}}){{2,8}} | (?=(?:[A-Z]{{0,5}}\d){{8}})[0-9A-Z]{{10,40}} )\b )
        | (?P<POSTCODE> \b(?: (?:{talk.STATES})\.?,?\ {{1,2}}\d{{5}}(?:-\d{{4}})?
            | [A-Z]{{1,2}}\d[A-Z\d]?\ \d(?!st|nd|rd|th|[ap]m)[A-Z]{{2}} | [A-Z]\d[A-Z]\ ?\d[A-Z]\d
            | (?:NSW|VIC|QLD|WA|SA|TAS|ACT|NT)\ \d{{4}} )\b )
        | (?P<sign> [{"".join(lexicon[talk.SIGNS])}] )
        | \d+(?:[.:/-]\d+)+{LETTER}* | {LETTER}+(?:['’‘`]{LETTER}+)*"""
    if script := lexicon.script:
        # Its words may touch a number or a Latin name, which ends there all the same.
        pattern = pattern.replace(LETTER, rf"(?:(?![{script}]){LETTER})").replace(r"\b", r"(?a:\b)")
        pattern = (
            rf"(?-x:(?P<ROAD>{lexicon[talk.STREET_ADDRESS]})|(?P<own_money>{lexicon[talk.OWN_MONEY]})"
            rf"|(?P<own_word>{lexicon[talk.WORD]}))|{pattern}"
        )
    # The lookahead saves trying every kind of token at each space.
    return re.compile(rf"(?=\S)(?:{pattern})", re.IGNORECASE | re.VERBOSE)


def tokenize(text: str, lexicon: Lexicon = ENGLISH) -> list[Token]:
    return list(_tokens(text, lexicon))


@lru_cache(maxsize=64)  # One message is read several times over.
def _tokens(text: str, lexicon: Lexicon) -> Sequence[Token]:
    read = readable_length(text, lexicon)
    found = list(_token_pattern(lexicon).finditer(text, 0, read))
    typed = ["" if match.lastgroup else _folded(match[0]) for match in found]
    spellings = lexicon.own(talk.SPELLINGS) or {}
    starts = _first_words(lexicon)
    tokens: list[Token] = []
    end = 0
    for place, (match, word, following) in enumerate(zip(found, typed, [*typed[1:], ""], strict=False)):
        if match.start() < end:
            continue
        if match.lastgroup == LINK and lexicon.pieces:
            link = re.sub(lexicon.language.voice.after_a_link, "", match[0])
            tokens += [Token(LINK, match.start(), end := match.start() + len(link))]
            tokens += _pieces(text, end, match.end(), lexicon)
        elif match.lastgroup not in (None, "own_word"):
            kind = str(match.lastgroup).replace("own_money", MONEY)
            tokens.append(Token(lexicon[talk.SIGNS].get(match[0], kind), *match.span()))
        elif (word or fold(match[0])) in starts and (
            listed := _listed(text, found[place : place + _LONGEST_PHRASE], spellings)
        ):
            phrase, end = listed
            tokens += [Token(plain, match.start(), end) for plain in phrase.split()]
        elif match.lastgroup:
            tokens += _pieces(text, *match.span(), lexicon)
        else:
            words = _plain(word, tokens[-1].text if tokens else "", following, lexicon)
            tokens += [Token(plain, *match.span()) for plain in words if plain]
    return tokens + [Token(UNREAD, read, len(text))] * (read < len(text))


@lru_cache(maxsize=4096)
def _folded(word: str) -> str:
    return re.sub("[’‘`]", "'", fold(word))


def readable_length(text: str, lexicon: Lexicon) -> int:
    """How much of it is read. A script of syllables fits three times the words in, so less of that is."""
    script = lexicon.script
    most = script and re.match(
        f"(?:[^{script}]*+[{script}]){{{_MOST_SYLLABLES}}}(?=.*?[{script}])", text, re.S
    )
    return most.end() if most else len(text)


def spaced(text: str, lexicon: Lexicon) -> str:
    """With a space before each ending, so that "Cleo랑" has the name as a word."""
    starts = sorted({token.start for token in tokenize(text, lexicon)}) if lexicon.script else []
    cuts = [start for start in starts if start and text[start - 1].isalnum()]
    return " ".join(text[start:end] for start, end in pairwise([0, *cuts, len(text)]))


@cache
def _first_words(lexicon: Lexicon) -> frozenset[str]:
    return frozenset(fold(typed).split()[0] for typed in lexicon.own(talk.SPELLINGS) or ())


def _listed(
    text: str, words: Sequence[re.Match[str]], spellings: Mapping[str, str]
) -> tuple[str, int] | None:
    """The plain form and end of a phrase, or of a word whose accent matters, that is listed as it stands."""
    for last in reversed(words):
        typed = text[words[0].start() : last.end()].casefold()
        if plain := spellings.get(typed) or (" " in typed and spellings.get(fold(typed))):
            return plain, last.end()
    return None


def _pieces(text: str, start: int, end: int, lexicon: Lexicon) -> Iterator[Token]:
    """A word's stems and endings. Each has its own place, so that a value can be cut from its ending."""
    is_glued = bool(_TAKES_AN_ENDING.match(text[start - 1 : start]))
    for typed, plain in lexicon.pieces(text[start:end], is_glued) if lexicon.pieces and end > start else ():
        yield from (Token(word, start, start + len(typed)) for word in plain.split())
        start += len(typed)


def _plain(word: str, before: str, after: str, lexicon: Lexicon) -> Iterator[str]:
    """Without contractions, texting spellings or slips, and with "be" and "have" in one form."""
    if len(word) == 1 and before and after in talk.STREET_WORDS:
        yield word.upper()  # "12 K St"
        return
    if (meant := lexicon[talk.BY_NEIGHBOUR].get(word)) and re.fullmatch(meant[0], f"{before}_{after}"):
        word = meant[1]
    stem, _apostrophe, ending = word.rpartition("'")
    bare = word.replace("'", "")
    if stem and ending in talk.ENDINGS and bare not in talk.WHOLE_CONTRACTIONS:
        yield from lexicon[talk.SPELLINGS].get(stem, stem).split()
        if ending == "d" and stem in talk.WH_WORDS:
            yield "did"
            return
        yield POSSESSIVE if ending == "s" and stem not in talk.SAYS_IS else talk.ENDINGS[ending]
        return
    bare = _mended(bare, lexicon)
    yield from lexicon[talk.SPELLINGS].get(bare, bare).split()


@lru_cache(maxsize=4096)
def _mended(word: str, lexicon: Lexicon) -> str:
    if (
        word in lexicon[talk.COMMON]
        or word in lexicon[talk.SPELLINGS]
        or not (word.isascii() and word.isalpha())
    ):
        return word
    if re.fullmatch(lexicon[talk.LAUGHTER], word):
        return "lol"
    if re.search(r"(.)\1\1|..([^eolf])\2$", word):
        for shorter in (
            re.sub(r"(.)\1+$", r"\1", word),
            *(re.sub(r"(.)\1{2,}", r"\1" * n, word) for n in (1, 2)),
        ):
            if shorter in lexicon[talk.COMMON] or shorter in lexicon[talk.SPELLINGS]:
                return shorter
    near = (
        spelling.meant(word, lexicon[talk.OFTEN_MISTYPED], lexicon[talk.NOT_MISTYPED])
        if len(word) > 4
        else []
    )
    return near[0] if len(near) == 1 else word
