"""A gift's name, price and link among the parts of a message."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from partyhost.conversation.reading import numbers
from partyhost.conversation.reading.english import details, talk
from partyhost.conversation.reading.words import Pause

from .cues import LIKELY, SURE, is_strange
from .meanings import Said, Situation
from .parts import Part
from .tokens import CODE, LINK, MONEY

_MOST_WORDS = 12
_LONGEST_NAME = 60
_WITH_A_PRICE = 3  # a thing with a price beside it is seldom anything but a gift
_KEYWORD = 12


@dataclass
class _Gift:
    name: str = ""
    points: int = 0
    prices: list[str] = field(default_factory=list)
    link: str = ""
    doubted: bool = False


def take_gifts(
    parts: Sequence[Part], known: Sequence[bool], situation: Situation
) -> tuple[list[Said], set[int]]:
    """The gifts that the parts give, and those parts' places. `known` parts already mean something else."""
    corrects = any(map(details.CORRECTS.match, parts))
    gifts: dict[str, _Gift] = {}
    used: set[int] = set()
    for place, part in enumerate(parts):
        guest = part.guest or _giver(situation, part, corrects, named=any(other.guest for other in parts))
        gift = gifts.setdefault(guest, _Gift())
        if place not in used:
            name, points, places = _name_at(parts, known, place, situation, corrects)
            # A correction comes after what it corrects.
            if name and (
                points > gift.points or (corrects and (points > LIKELY + 1 or points == gift.points))
            ):
                gift.doubted, gift.name, gift.points = bool(gift.name), name, points
                used |= places
        if (
            "planning" in situation.tags(guest)
            or gift.points >= _KEYWORD
            or ("gift" in part.words[:1] and not part.words[-1].isdecimal())
        ):
            used |= {place} if _take_price_and_link(gift, part, place in used, situation) else set()
    hedged = any(details.HEDGES.match(parts[place]) for place in used)
    said = [_said(guest, gift, hedged, corrects, situation) for guest, gift in gifts.items()]
    return [each for each in said if each.rest or each.price], used


def _giver(situation: Situation, part: Part, corrects: bool, *, named: bool) -> str:
    """Whose gift it is on a shared phone, when it does not say: "" if we cannot tell."""
    if len(situation.guests) == 1:
        return ""
    if named or talk.FIRST_PERSON & {*part.words}:
        return situation.owner
    adds = {*part.words} <= {MONEY, LINK} | details.PRICE_WORDS
    if (corrects or adds) and situation.last_giver:
        return situation.last_giver
    return next((key for key, standing in situation.guests.items() if "gift" in standing.tags), "")


def _said(guest: str, gift: _Gift, hedged: bool, corrects: bool, situation: Situation) -> Said:
    standing = situation.guests[guest or situation.owner]
    points = gift.points + (_WITH_A_PRICE if gift.prices and gift.points > LIKELY + 1 else 0)
    if gift.name and gift.points < _KEYWORD:
        replaces = standing.gift and not corrects
        sure = points >= SURE and not (hedged or replaces or ("rsvp" in standing.tags and points < SURE + 1))
    else:
        sure = bool(gift.name) or "rsvp" not in standing.tags
    rest = f"{gift.name} {gift.link}".strip()
    sure = sure and not gift.doubted and len(gift.prices) < 2
    return Said("gift", rest, gift.prices[-1] if gift.prices else "", guest, sure)


def _name_at(
    parts: Sequence[Part], known: Sequence[bool], place: int, situation: Situation, corrects: bool
) -> tuple[str, int, set[int]]:
    part, tags = parts[place], situation.tags(parts[place].guest)
    points, start = _lead(part, tags)
    places = {place}
    if points < _KEYWORD:
        expected = "gift" in tags and ("rsvp" not in tags or points > SURE or _has_price(parts))
        if "planning" not in tags or not (expected or corrects or points > SURE):
            return "", 0, set()
        if known[place] and points < SURE and not (points > LIKELY + 1 and MONEY in part.words):
            return "", 0, set()
    own = part.cut(start)
    if not own and points and place + 1 < len(parts) and not part.marked:
        place += 1
        own, places = parts[place], {*places, place}
        if (
            known[place]
            and part.source[part.start : part.end] != "GIFT"
            and ":" not in part.source[part.end : own.start]
        ):
            return "", 0, set()
    if not own or own.marked or (part.asked and points < SURE):
        return "", 0, set()
    is_keyword = points >= _KEYWORD and _is_plain_keyword(part, start)
    thing = _trimmed(own, bought=bool(start and (lead := part.cut(0, start)) and details.BUYING.match(lead)))
    if thing and points < _KEYWORD and _ends_in_a_price(thing):
        thing, points = thing.cut(0, -1), min(points, LIKELY + 1)
    if not thing or not _is_thing(thing, any_words=is_keyword):
        return "", 0, set()
    end = thing.end
    while end == parts[place].end and (more := _more_of_the_name(parts, known, place + 1, thing.start)):
        place, end = place + 1, more.end
        places.add(place)
    is_plain = is_keyword or not {*thing.words} & talk.TALK
    points = points if is_plain and not part.asked else min(points, SURE - _WITH_A_PRICE - 1)
    return _typed(part.source, thing.start, end, keep_signs=is_keyword), points or LIKELY, places


def _lead(part: Part, tags: frozenset[str]) -> tuple[int, int]:
    """How surely the part's first words announce a gift, and how many they are."""
    for cue in details.GIFT_LEADS:
        if at := cue.match(part, tags):
            if {"not", "never"} & {*part.words[: at.start]}:
                break
            following = part.words[at.stop : at.stop + 1]
            is_name = part.words[at.stop - 1] == "gift" and {*following} & details.AFTER_GIFT
            if is_name and not re.match(r"GIFT \W*\w?[a-z]", part.source[part.tokens[at.stop - 1].start :]):
                return SURE - 2, at.stop - 1
            return cue.weight, at.stop
    return 0, 0


def _is_plain_keyword(part: Part, start: int) -> bool:
    """After GIFT or "gift:", a name may have any words, as "I love NY shirt" does."""
    token = part.tokens[start - 1]
    after = part.source[token.end : token.end + 2]
    is_shouted = part.source[token.start : token.end] == "GIFT" and not part.source.isupper()
    return token.text == "gift" and (is_shouted or ":" in after)


def _trimmed(part: Part, *, bought: bool) -> Part | None:
    """Without an article, a price, a link or a remark."""
    start = 0
    while start < len(part.words) - 1 and _is_padding(part, start):
        start += 1
    trimmed = part.cut(start)
    while trimmed:
        stops = [trimmed.words.index(kind) for kind in (MONEY, LINK, CODE) if kind in trimmed.words]
        while stops and stops[0] and trimmed.words[stops[0] - 1] in details.PRICE_WORDS - {"set", "gift"}:
            stops[0] -= 1
        cues = [details.GIFT_ENDS, details.SHOP] if bought else [details.GIFT_ENDS]
        stops += [at.start for cue in cues if (at := cue.match(trimmed)) and at.start]
        if not stops:
            break
        trimmed = trimmed.cut(0, min(stops))
    return trimmed


def _is_padding(part: Part, place: int) -> bool:
    word, token = part.words[place], part.tokens[place]
    typed = part.source[token.start : token.end]
    # "A Christmas Carol" keeps its article.
    is_title = (
        typed.istitle() and part.source[token.end : token.end + 3].strip().istitle() and token.start > 0
    )
    is_filler = word in talk.FILLERS and word not in (
        "well",
        "honey",
        "mate",
        "girl",
        "hello",
        "quick",
        "x",
        "very",
    )
    return word == MONEY or ((word in details.ARTICLES or is_filler) and not is_title)


def _is_thing(part: Part, *, any_words: bool = False) -> bool:
    head = part.words[: next((n for n, w in enumerate(part.words) if n and w in details.DESCRIBES), None)]
    has_content = any(is_strange(word) or word in ("game", "box") for word in head)
    if any_words:
        return (has_content or not {*head} & talk.TALK) and not re.search(
            r"\b(?:yet|decided|know)$", part.lines[0][0]
        )
    if not part.typed.isascii() and not re.search("[a-zA-Z]", part.typed) and len(head) > 1:
        return False
    is_talk = {*head} & (talk.TALK - {"can"}) or details.NO_GIFT.match(part)
    return has_content and not is_talk and len(head) <= _MOST_WORDS


def _more_of_the_name(parts: Sequence[Part], known: Sequence[bool], place: int, start: int) -> Part | None:
    """What follows a comma in "red, white and blue socks"."""
    if place >= len(parts) or known[place] or parts[place].guest != parts[place - 1].guest:
        return None
    part = parts[place]
    gap = part.source[parts[place - 1].end : part.start]
    is_abbreviation = gap == ". " and len(parts[place - 1].words[-1]) < 3
    if (part.pause != Pause.COMMA and not is_abbreviation) or part.end - start > _LONGEST_NAME:
        return None
    more = _trimmed(part, bought=False)
    is_remark = part.words[0] in ("the", "from", "like", "about") or details.GIFT_ENDS.match(part) == range(1)
    return more if more and _is_thing(more) and not is_remark and not _lead(part, frozenset())[0] else None


def _typed(source: str, start: int, end: int, *, keep_signs: bool) -> str:
    """The name as it was typed, with the quotation marks and brackets that belong to it."""
    start -= bool(start and source[start - 1] in '"“‘#')
    name = source[start:end]
    for opening, closing in ("()", "“”", '""'):
        is_open = name.count(opening) % 2 if opening == closing else name.count(opening) > name.count(closing)
        name += closing if is_open else ""
    signs = re.match(
        r"[+#%>]+| ?[\u2600-\u27bf\U0001f000-\U0001faff]+" if keep_signs else r"[+#%]+", source[end:]
    )
    name += signs[0] if signs else ""
    return name[1:-1] if re.fullmatch(r'["“][^"“”]*["”]', name) else name


def _ends_in_a_price(thing: Part) -> bool:
    """Such as "candle 15". It is always checked, since it may be "Catch 22"."""
    return len(thing.words) > 1 and bool(re.fullmatch(r"[1-9]\d(?:\.\d\d)?|\d\.\d\d", thing.words[-1]))


def _has_price(parts: Sequence[Part]) -> bool:
    return any(MONEY in part.words for part in parts)


def _take_price_and_link(gift: _Gift, part: Part, is_gift: bool, situation: Situation) -> bool:
    if (part.asked or details.NOT_A_PRICE.match(part)) and not is_gift:
        return False
    taken = False
    has_gift = gift.name or situation.guests[part.guest or situation.owner].gift
    is_only_a_price = {*part.words} - details.PRICE_WORDS - talk.FILLERS
    for place, token in enumerate(part.tokens):
        typed = part.source[token.start : token.end]
        if token.text == LINK and typed != situation.call_link:
            gift.link, taken = typed if "://" in typed else f"https://{typed}", True
            gift.doubted |= not is_gift and any(map(is_strange, {*part.words} - {LINK}))
        elif "not" in part.words[max(place - 1, 0) : place]:
            taken |= token.text == MONEY
        elif token.text == MONEY and (is_gift or has_gift or is_only_a_price == {MONEY}):
            gift.prices.append(_in_digits(typed))
            gift.doubted |= not is_gift and is_only_a_price != {MONEY}
            taken = True
        elif (amount := re.fullmatch(r"(\d{1,4}(?:[.,]\d\d)?)(?:ish)?", typed)) and _is_bare_price(
            part, place, is_gift, gift.name
        ):
            if has_gift or "gift" in part.words:
                gift.prices.append(amount[1])
                gift.doubted |= not (
                    gift.name
                    or "." in typed
                    or "gift" in part.words
                    or re.search("cost|price|paid", part.lines[0][0])
                )
                taken = True
    return taken


def _is_bare_price(part: Part, place: int, is_gift: bool, name: str) -> bool:
    others = {*part.words[:place], *part.words[place + 1 :]}
    if not is_gift or not others:
        return others <= details.PRICE_WORDS | talk.FILLERS
    is_last = place == len(part.words) - 1
    lead = part.cut(max(place - 1, 0), place)
    is_led = bool(lead and details.PRICE_LEAD.match(lead)) or not name.endswith(part.words[place])
    return is_last and is_led and float(re.sub(r"[^\d.]", "", part.words[place]) or 0) > 8


def _in_digits(price: str) -> str:
    """ "Twenty bucks" as "20". A sign or a currency's code is left for the price's own reader."""
    words = re.split(r"[ -]", price.casefold())
    if found := numbers.cardinal(tuple(words)) if words[0].isalpha() else None:
        price = f"{found[0]} {words[-1]}"
    return re.sub(r"(?i) ?(?:dollars?|bucks?)$", "" if "$" in price else "$", price)
