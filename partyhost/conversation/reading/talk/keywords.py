"""What follows a plain GIFT, ADDRESS or SENT is kept as it was typed, as one token, whatever its words."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache

from partyhost.conversation.reading.english import details, keywords, talk
from partyhost.conversation.reading.lexicon import Lexicon

from .tokens import CODE, LINK, MONEY, NAMED, PLACE, POSTCODE, Token, tokenize
from .values.places import has_address_marks

_STREET = re.compile(rf"(?i)[\s,]+\d+\w? (?:\w+ ){{1,3}}(?:{details.STREETS})\b")
_MOST_TRACKING_WORDS = 8


def tokenize_with_keywords(text: str, names: Sequence[str], lexicon: Lexicon) -> list[Token]:
    """`names` are those of the guests who use the contact."""
    tokens = tokenize(text, lexicon)
    return _with_values(tokens, _values(text, tuple(names), lexicon))


@lru_cache(maxsize=16)  # One message is read several times over.
def _values(text: str, names: tuple[str, ...], lexicon: Lexicon) -> Sequence[Token]:
    values: list[Token] = []
    for found in keywords.KEYWORD.finditer(text):
        is_inside = values and found.start() < values[-1].end
        if not is_inside and (value := _value_after(found, names, lexicon)):
            values.append(value)
    return values


def _with_values(tokens: list[Token], values: Sequence[Token]) -> list[Token]:
    """Each value takes the place of the tokens that it overlaps."""
    for value in values:
        first = bisect_right(tokens, value.start, key=lambda token: token.end)
        tokens[first : bisect_left(tokens, value.end, key=lambda token: token.start)] = [value]
    return tokens


def _value_after(found: re.Match[str], names: Sequence[str], lexicon: Lexicon) -> Token | None:
    sharers = [name.split()[0] for name in names] if len(names) > 1 else []
    text, word = found.string, found["word"].casefold()
    before = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
    is_marked = (found["word"].isupper() and not (text.isupper() and text.isascii())) or ":" in found["gap"]
    last = tokenize(before[-40:], lexicon)[-1:] if is_marked and re.fullmatch(r"\w ", before[-2:]) else []
    is_marked &= all(talk.keyword_may_follow(token.text, lexicon[talk.COMMON]) for token in last)
    is_first = keywords.LABEL.fullmatch(before) or before.strip().casefold() in map(str.casefold, sharers)
    if not (is_marked or is_first) or (
        lexicon[keywords.PROSE].match(text, found.end()) and not _names_a_thing(found, is_marked)
    ):
        return None
    start = found.end()
    if word == "sent" and (lead := lexicon[keywords.BEFORE_TRACKING].match(text, start)):
        start = lead.end()
    if word == "address":
        start += next((len(name) + 1 for name in names if text.startswith(f"{name}\n", start)), 0)
    is_marked |= found["word"] == "SENT"
    ends = [lexicon[keywords.TALK_RESUMES].search(text, start + 1)]
    ends += [
        re.compile(
            rf"(?i)[\s,.]+(?:and |for |from |love,? )?{re.escape(name)}(?:['’]s\b|:| is\b|\W*$)"
        ).search(text, start)
        for name in sharers
    ]
    end = min((each.start() for each in ends if each), default=len(text))
    if lexicon[keywords.SECOND_THOUGHTS].search(text, start, end + 10):
        return None
    value = {"gift": _gift, "address": _address, "sent": _tracking}[word](
        text, start, end, is_marked, lexicon
    )
    if value and _is_a_sentence(text[value.start : value.end], lexicon):
        return None
    if value:
        value = value._replace(end=value.start + len(text[value.start : value.end].rstrip(" \n.,;:!-")))
    is_asked = (
        value and re.match(r"[^\n.!]{0,3}\?", text[value.end - 1 : value.end + 3] + " ") and word != "sent"
    )
    return value if value and value.end > value.start and not is_asked else None


def _is_a_sentence(typed: str, lexicon: Lexicon) -> bool:
    """Whether it has a verb's ending. If so it is read as talk, which cuts the value from that ending."""
    if not (endings := lexicon[talk.ENDINGS_OF_TALK]):
        return False
    words = [token for token in tokenize(typed, lexicon) if token.text not in (MONEY, LINK)]
    return any(last.text in endings and not re.match("['\"’”」>]", typed[last.end :]) for last in words[-1:])


def _names_a_thing(found: re.Match[str], is_marked: bool) -> bool:
    """Such as "GIFT I love NY shirt", and unlike "GIFT is a shirt"."""
    is_first_person = found.string[found.end() :].startswith("I ") and not re.match(
        r"I (?:am|have|will|got|do)", found.string[found.end() :], re.I
    )
    return found["word"].casefold() == "gift" and (
        is_first_person or (is_marked and found.string[found.end()].isupper())
    )


def _gift(text: str, start: int, end: int, is_marked: bool, lexicon: Lexicon) -> Token | None:
    """The gift's name. A price or link at its end stays in, to be parsed where the currency is known."""
    if article := lexicon[keywords.ARTICLE].match(text, start):
        start = article.end()
    stops = (
        _STREET.search(text, start + 1, end),
        lexicon[keywords.SENTENCE_END].search(text, start, end),
        re.compile("\n").search(text, start, end),
    )
    end = min((stop.start() for stop in stops if stop), default=end)
    typed = text[start:end]
    tokens = tokenize(typed, lexicon)
    words = [token.text for token in tokens if token.text != LINK]
    if MONEY in words and (
        words.index(MONEY) < len(words) - 1 or not _is_plain_price(typed, tokens, lexicon)
    ):
        return None
    if lexicon[keywords.UNDECIDED].search(typed) or re.search(r"\?(?:\s|$)", typed):
        return None
    is_common = (
        bool(words)
        and all(word in lexicon[talk.COMMON] for word in words if word != MONEY)
        and words != [MONEY]
    )
    if is_marked:
        # A script without capitals cannot mark its keyword with them.
        is_name = not (is_common and ({*words} & lexicon[talk.TALK] or lexicon.script)) or typed.istitle()
    else:
        is_title = typed[:1].isupper() and (not text.isupper() or typed.startswith("I "))
        is_talk = {*words} & lexicon[talk.TALK] or {*words[:1]} & (
            lexicon[keywords.AFTER_GIFT] | lexicon[details.NO_NAME_STARTS]
        )
        is_name = not is_common and (
            not is_talk or (is_title and words[0] not in lexicon[keywords.AFTER_GIFT])
        )
    return Token(NAMED, start, end) if is_name else None


def _is_plain_price(typed: str, tokens: Sequence[Token], lexicon: Lexicon) -> bool:
    place = [token.text for token in tokens].index(MONEY)
    is_in_words = re.search(
        rf"(?i)(?:{lexicon[talk.MONEY_WORDS]})$", typed[tokens[place].start : tokens[place].end]
    )
    return not is_in_words and not (
        place and tokens[place - 1].text in lexicon[details.PRICE_WORDS] - {"for", "set"}
    )


def _address(text: str, start: int, end: int, is_marked: bool, lexicon: Lexicon) -> Token | None:
    tokens = tokenize(text[start:end], lexicon)
    stops = [token.start for token in tokens if token.text == LINK]
    has_price = any(token.text == MONEY for token in tokens)
    for token in tokens:
        is_last = token.text == POSTCODE or re.fullmatch(r"\d{5,6}", token.text)
        stops += (
            [token.end]
            if is_last and re.match(r",? and |[.!]\s|\s*\n\s*\n", text[start + token.end : end])
            else []
        )
    typed = text[start : start + min(stops, default=end - start)]
    # What follows a blank line is a signature, unless it is the rest of the address.
    first, *others = re.split(r"\n\s*\n", typed)
    typed = typed if others and len(others) == 1 and re.search(r"\d{4}", others[0]) else first
    is_talk = tokens and tokens[0].text in lexicon[talk.TALK] and not typed[:2].istitle()
    if is_talk or (has_price and not stops) or "?" in typed or not has_address_marks(typed):
        return None
    return Token(PLACE, start, start + len(typed))


def _tracking(text: str, start: int, end: int, is_marked: bool, lexicon: Lexicon) -> Token | None:
    typed = text[start:end].partition("\n")[0]
    if not re.search(r"\d{3}|https?://", typed) or _STREET.search(" " + typed):
        return None
    words = [token.text for token in tokenize(typed, lexicon)]
    if len(words) > _MOST_TRACKING_WORDS:
        return None
    is_talk = any(word in lexicon[talk.COMMON] for word in words if word not in ("and", "mail", "post"))
    is_code = is_marked or bool(re.search(r"\d|://", typed.split()[0]))
    return Token(CODE, start, start + len(typed)) if is_code and not is_talk else None
