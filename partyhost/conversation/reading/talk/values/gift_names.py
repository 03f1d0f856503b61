"""The phrase in a part that may be a gift's name, and how plainly it is given as one."""

import re
from collections.abc import Sequence
from enum import IntEnum
from itertools import chain
from typing import NamedTuple

from partyhost.conversation.reading.english import details, keywords, talk
from partyhost.conversation.reading.talk.parts import Part
from partyhost.conversation.reading.talk.tokens import CODE, LINK, MONEY, NAMED
from partyhost.conversation.reading.words import Pause

_MOST_WORDS = 12
_LONGEST_NAME = 60


class Given(IntEnum):
    """The weights of `details.GIFT_LEADS` are these."""

    MENTIONED = 1  # "they will fight over this teapot"
    BARE = 2  # "teapot"
    OFFERED = 3  # "a teapot"
    LED = 4  # "I found a teapot"
    CORRECTED = 5  # "make that a teapot"
    ANNOUNCED = 6  # "I am bringing a teapot"
    KEYWORD = 7


class GiftName(NamedTuple):
    name: str
    given: Given
    places: range  # of its parts


def name_at(parts: Sequence[Part], known: Sequence[bool], first: int) -> GiftName | None:
    """`known` parts already mean something else."""
    part, last = parts[first], first
    if named := next((token for token in part.tokens if token.text == NAMED), None):
        return GiftName(part.source[named.start : named.end], Given.KEYWORD, range(first, first + 1))
    given, start = _lead(part)
    tails = (cue.weight for cue in chain(*part.versions(details.GIFT_TAILS)) if cue.find(part))
    given = max(given, Given(next(tails, given)))
    if part.words[-1] == "gift" and parts[first + 1 : first + 2] and NAMED in parts[first + 1].words:
        return None
    own = part.cut(start)
    if not own and given >= Given.LED and last + 1 < len(parts) and not part.marked:
        last += 1
        own = parts[last]
    if not own or own.marked or details.GAVE_UP.match(part) or (part.asked and given < Given.ANNOUNCED):
        return None
    if known[last] and (last > first or (given <= Given.LED and MONEY not in own.words)):
        return None
    lead = part.cut(0, start)
    thing = _trimmed(own, bought=bool(lead and details.BUYING.match(lead)))
    if thing and given >= Given.LED and (shorter := _before_talk(thing)):
        thing, given = shorter, Given.LED
    if thing and given < Given.KEYWORD and _ends_in_a_price(thing):
        thing, given = thing.cut(0, -1), min(given, Given.OFFERED)
    if not thing or not _is_thing(thing):
        return None if given >= Given.ANNOUNCED else _mentioned(part, first)
    end = thing.end
    while end == parts[last].end and (more := _more_of_the_name(parts, known, last + 1, thing.start)):
        last, end = last + 1, more.end
    if given == Given.BARE and (thing.start > own.start or part.guest or part.words[-1] in (MONEY, LINK)):
        given = Given.OFFERED
    if part.asked or {*thing.words} & part.lexicon[talk.TALK]:
        given = min(given, Given.LED)
    return GiftName(_typed(part.source, thing.start, end), given, range(first, last + 1))


def _lead(part: Part) -> tuple[Given, int]:
    """How plainly the part's first words announce a gift, and how many they are."""
    # A guest's name in front has become "i", as in "Tim lego".
    is_named = (
        part.words[2:3] not in (("a",), ("an",))
        and part.words[0] == "i"
        and not re.match(r"(?i)i(?:\b|m\b|ve\b|ll\b)", part.typed)
    )
    if is_named and any(
        part.lexicon.is_strange(word) and not word.endswith(("s", "ed")) for word in part.words[1:2]
    ):
        return Given.OFFERED, 1
    for cue in chain(*part.versions(details.GIFT_LEADS)):
        if at := cue.find(part):
            if part.lexicon[talk.NEGATIONS] & {*part.words[: at.start]}:
                break
            is_in_name = (
                part.words[at.stop - 1] == "gift"
                and {*part.words[at.stop : at.stop + 1]} & part.lexicon[keywords.AFTER_GIFT]
            )
            if is_in_name and not re.match(
                r"GIFT \W*\w?[a-z]", part.source[part.tokens[at.stop - 1].start :]
            ):
                return Given.LED, at.stop - 1
            return Given(cue.weight), at.stop
    return Given.BARE, 0


def _mentioned(part: Part, place: int) -> GiftName | None:
    at = details.MENTION.match(part)
    phrase = part.cut(at.stop - 1) if at and not details.NO_MENTION.match(part) else None
    thing = phrase and _trimmed(phrase, bought=True)
    thing = thing and (_before_talk(thing) or thing)
    if not thing or not _is_thing(thing):
        return None
    return GiftName(
        _typed(part.source, thing.start, thing.end),
        Given.MENTIONED,
        range(place, place + 1),
    )


def _before_talk(thing: Part) -> Part | None:
    """Such as "wool scarf", when more talk follows it with no comma."""
    end = next((place for place, word in enumerate(thing.words) if word in thing.lexicon[talk.TALK]), 0)
    shorter = thing.cut(0, thing.start_of_word(end)) if not _is_thing(thing) else None
    shorter = shorter and _trimmed(shorter, bought=False)
    return shorter if shorter and shorter.words[-1] not in thing.lexicon[talk.COMMON] else None


def _trimmed(part: Part, *, bought: bool) -> Part | None:
    """Without an article, a price, a link or a remark."""
    start = 0
    while start < len(part.words) - 1 and _is_padding(part, start):
        start += 1
    trimmed = part.cut(start)
    cues = [details.GIFT_ENDS, details.SHOP] if bought else [details.GIFT_ENDS]
    while trimmed:
        stops = [_start_of_amount(trimmed, kind) for kind in (MONEY, LINK, CODE) if kind in trimmed.words]
        rest = trimmed.cut(1)
        stops += [at.start + 1 for cue in cues if rest and (at := cue.match(rest))]
        if not stops:
            break
        trimmed = trimmed.cut(0, min(stops))
    return trimmed


def _start_of_amount(part: Part, kind: str) -> int:
    place = part.words.index(kind)
    while place and part.words[place - 1] in part.lexicon[details.PRICE_WORDS] - {"set", "gift"}:
        place -= 1
    return place


def _is_padding(part: Part, place: int) -> bool:
    word, token = part.words[place], part.tokens[place]
    typed, following = part.source[token.start : token.end], part.source[token.end : token.end + 3]
    # "A Christmas Carol" keeps its article.
    is_title = typed.istitle() and following.strip().istitle() and (place > 0 or part.pause == Pause.NONE)
    return word in (MONEY, LINK) or (word in part.lexicon[details.BEFORE_A_NAME] and not is_title)


def _is_thing(part: Part) -> bool:
    head = part.words[
        : next(
            (n for n, word in enumerate(part.words) if n and word in part.lexicon[details.DESCRIBES]), None
        )
    ]
    has_content = any(
        part.lexicon.is_strange(word) or word in part.lexicon[details.COMMON_THINGS] for word in head
    )
    # We cannot tell a name from a sentence in a language that we do not know.
    if len(head) > 1 and not re.search(f"[a-zA-Z{part.lexicon.script}]", part.typed):
        return False
    is_talk = (
        {*head} & (part.lexicon[talk.TALK] - {"can"})
        or details.NO_GIFT.match(part)
        or details.UNDECIDED.match(part)
    )
    return has_content and not is_talk and len(head) <= _MOST_WORDS


def _ends_in_a_price(thing: Part) -> bool:
    """Such as "candle 15". It is always checked, since it may be "Catch 22"."""
    return len(thing.words) > 1 and bool(re.fullmatch(r"[1-9]\d(?:\.\d\d)?|\d\.\d\d", thing.words[-1]))


def _more_of_the_name(parts: Sequence[Part], known: Sequence[bool], place: int, start: int) -> Part | None:
    """What follows a comma in "red, white and blue socks", or a full stop in "Dr. Seuss book"."""
    if place >= len(parts) or known[place] or parts[place].guest != parts[place - 1].guest:
        return None
    part, before = parts[place], parts[place - 1]
    more = _trimmed(part, bought=False)
    if not more or part.end - start > _LONGEST_NAME or not _is_thing(more):
        return None
    if part.source[before.end : part.start] == ". " and len(before.words[-1]) < 3:
        return more
    is_list = len(before.source[start : before.end].split(",")[-1].split()) == 1 or "and" in more.words[1:]
    is_bare = more.start == part.start and _lead(part)[0] == Given.BARE and not details.REMARK.match(part)
    is_keyword = "GIFT " in part.source[:start]
    return (
        more
        if part.pause == Pause.COMMA and is_bare and (is_keyword or (is_list and len(more.words) > 1))
        else None
    )


def _typed(source: str, start: int, end: int) -> str:
    """The name as it was typed, with the quotation marks and brackets that belong to it."""
    start -= bool(start and source[start - 1] in '"“‘#')
    name = source[start:end]
    for opening, closing in ("()", "“”", '""'):
        is_open = name.count(opening) % 2 if opening == closing else name.count(opening) > name.count(closing)
        name += closing if is_open else ""
    signs = re.match(r"[+#%]+", source[end:])
    name += signs[0] if signs else ""
    return name[1:-1] if re.fullmatch(r'["“][^"“”]*["”]', name) else name
