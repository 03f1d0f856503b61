"""A message's words in plain form, each with its place in what was typed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from partyhost.conversation.reading import spelling
from partyhost.conversation.reading.english import talk
from partyhost.conversation.reading.words import LETTER, fold

LINK, MONEY, CODE, POSTCODE, POSSESSIVE = "LINK", "MONEY", "CODE", "POSTCODE", "S"
# What followed the keywords GIFT and ADDRESS.
NAMED, PLACE = "NAMED", "PLACE"


class Token(NamedTuple):
    text: str  # in lower case, or in capitals for a kind of thing, such as MONEY
    start: int
    end: int


_AMOUNT = r"\d+(?:[.,]\d+)*"
_TOKEN = re.compile(
    rf"""(?P<LINK> (?:https?://|www\.)[^\s<>"]*(?:\([^\s<>"()]*\)|[^\s<>".,;:!?)])
        | (?<![\w@.-]) [a-z0-9][a-z0-9.-]{{0,60}}\.[a-z]{{2,4}}/[^\s<>"]*[^\s<>".,;:!?)] )
    | (?P<MONEY> (?:\b(?-i:[A-Z]{{1,2}}))?[$€£¥₩₹]\ ?{_AMOUNT}(?:\ ?(?:{talk.MONEY_WORDS})\b)?
        | \b(?:usd|eur|gbp|cad|aud|rs\.?)\ ?{_AMOUNT}
        | \b{_AMOUNT}\ ?(?:[$€£¥₩₹](?!\ ?\d)|(?:{talk.MONEY_WORDS})\b)
        | \b(?:{talk.AMOUNT_WORDS})\ (?:{talk.MONEY_WORDS})\b )
    | (?P<CODE> \b(?: 1Z(?:\ ?[0-9A-Z]){{16}} | [A-Z]{{2}}(?:\ ?\d){{9}}\ ?[A-Z]{{2}}
        | \d{{4}}(?:[\ -]\d{{2,4}}){{2,8}} | (?=(?:[A-Z]{{0,5}}\d){{8}})[0-9A-Z]{{10,40}} )\b )
    | (?P<POSTCODE> \b(?: (?:{talk.STATES})\.?,?\ {{1,2}}\d{{5}}(?:-\d{{4}})?
        | [A-Z]{{1,2}}\d[A-Z\d]?\ \d(?!st|nd|rd|th|[ap]m)[A-Z]{{2}} | [A-Z]\d[A-Z]\ ?\d[A-Z]\d
        | (?:NSW|VIC|QLD|WA|SA|TAS|ACT|NT)\ \d{{4}} )\b )
    | (?P<sign> [{"".join(talk.SIGNS)}] )
    | \d+(?:[.:/-]\d+)+{LETTER}* | {LETTER}+(?:['’‘`]{LETTER}+)*""",
    re.IGNORECASE | re.VERBOSE,
)


def tokenize(text: str) -> list[Token]:
    found = list(_TOKEN.finditer(text))
    typed = [re.sub("[’‘`]", "'", fold(match[0])) for match in found]
    tokens: list[Token] = []
    for match, word, following in zip(found, typed, [*typed[1:], ""], strict=False):
        if match.lastgroup:
            words = [talk.SIGNS.get(match[0], match.lastgroup)]
        else:
            words = list(_plain(word, tokens[-1].text if tokens else "", following))
        tokens += [Token(plain, *match.span()) for plain in words if plain]
    return tokens


def _plain(word: str, before: str, after: str) -> Iterator[str]:
    """Without contractions, texting spellings or slips, and with "be" and "have" in one form."""
    if len(word) == 1 and before and after in talk.STREET_WORDS:
        yield word.upper()  # "12 K St"
        return
    if (meant := talk.BY_NEIGHBOUR.get(word)) and re.fullmatch(meant[0], f"{before}_{after}"):
        word = meant[1]
    stem, _apostrophe, ending = word.rpartition("'")
    bare = word.replace("'", "")
    if stem and ending in talk.ENDINGS and bare not in talk.WHOLE_CONTRACTIONS:
        yield from talk.SPELLINGS.get(stem, stem).split()
        if ending == "d" and stem in talk.WH_WORDS:
            yield "did"
            return
        yield POSSESSIVE if ending == "s" and stem not in talk.SAYS_IS else talk.ENDINGS[ending]
        return
    bare = _mended(bare)
    yield from talk.SPELLINGS.get(bare, bare).split()


def _mended(word: str) -> str:
    if word in talk.COMMON or word in talk.SPELLINGS or not (word.isascii() and word.isalpha()):
        return word
    if re.fullmatch(talk.LAUGHTER, word):
        return "lol"
    if re.search(r"(.)\1\1|..([^eolf])\2$", word):
        for shorter in (
            re.sub(r"(.)\1+$", r"\1", word),
            *(re.sub(r"(.)\1{2,}", r"\1" * n, word) for n in (1, 2)),
        ):
            if shorter in talk.COMMON or shorter in talk.SPELLINGS:
                return shorter
    near = spelling.meant(word, talk.OFTEN_MISTYPED, talk.NOT_MISTYPED) if len(word) > 4 else []
    return near[0] if len(near) == 1 else word
