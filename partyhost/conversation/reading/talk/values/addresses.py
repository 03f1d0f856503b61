"""An address among the parts of a message."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from partyhost.conversation.reading.english import details, requests, talk
from partyhost.conversation.reading.lexicon import Lexicon
from partyhost.conversation.reading.talk.meanings import Said, Situation
from partyhost.conversation.reading.talk.parts import Part
from partyhost.conversation.reading.talk.tokens import MONEY, PLACE, POSTCODE, ROAD
from partyhost.conversation.reading.words import Pause

from .amendments import amend, is_only_a_town, take_amendment
from .places import TYPED_POSTCODE, end_of_place, has_address_marks, is_place, is_talk


class _Found(NamedTuple):
    first: int  # the places of its first and last parts
    last: int
    start: int  # in the first part's tokens
    led: bool  # its own words say that it is an address
    guessed: bool = False  # only our question says so


def take_address(parts: Sequence[Part], situation: Situation) -> tuple[list[Said], list[Part]]:
    """The address that the parts give, and the parts that are left."""
    for part in parts:
        if token := next((token for token in part.tokens if token.text == PLACE), None):
            said = _given(part.source[token.start : token.end], part, situation, sure=True)
            return [said], [other for other in parts if other is not part]
    parts = [((at := details.MOVED_FROM.match(part)) and part.cut(at.stop)) or part for part in parts]
    starts = list(filter(None, (_starting_at(parts, place, situation) for place in range(len(parts)))))
    found, doubted = _the_one_meant(starts, parts)
    if starts and not found:
        return [Said("address")], []
    if not found:
        return take_amendment(parts, situation)
    first, last = parts[found.first], parts[found.last]
    end = end_of_place(last, found.start if first is last else 0)
    typed = first.source[first.tokens[found.start].start : last.tokens[end - 1].end]
    typed += ")" * (typed.count("(") > typed.count(")"))
    lead, tail = first.cut(0, found.start), last.cut(end)
    before = [*parts[: found.first], *filter(None, [lead])]
    if found.led and before and (at := details.ADDRESS_LEAD.match(before[-1])):
        before[-1:] = filter(
            None, [before[-1].cut(0, at.start)] if at.start > 2 and MONEY in before[-1].words else []
        )
    elif lead and len(lead.words) < 3 and not lead.strange_words:
        before.pop()
    rest = [*before, *filter(None, [tail]), *parts[found.last + 1 :]]
    rest = [part for part in rest if not (doubted and details.STREET.match(part))]
    wonders = any(part.marked and "address" in part.words for part in parts[: found.first]) and not lead
    is_elsewhere = lead and (
        details.SENT_THERE.match(lead) or (not found.led and (lead.asked or details.NOT_HOME.match(lead)))
    )
    if is_elsewhere or (wonders and "address" not in situation.tags(first.guest)):
        return [], list(parts)
    is_whole = found.last > found.first or bool(
        {POSTCODE, ROAD} & {*last.words} or TYPED_POSTCODE.search(typed)
    )
    if "address" in situation.tags(first.guest):
        is_plain = found.led or is_whole
    else:
        is_plain = any(map(details.OWN_ADDRESS.match, [*parts[: found.first], *filter(None, [lead])]))
    sure = is_plain and not (
        doubted or found.guessed or last.marked or (lead and details.NOT_HOME.match(lead))
    )
    return [_given(typed, first, situation, sure=sure)], rest


def _given(typed: str, part: Part, situation: Situation, *, sure: bool) -> Said:
    """A piece of an address goes into the one that we hold, and is never saved on its own."""
    guest, lexicon = part.guest, part.lexicon
    held = situation.guests[guest or situation.owner].address
    if complaint := lexicon[details.COMPLAINT].match(typed):
        typed = typed[complaint.end() :]
    is_unit = bool(lexicon[details.UNIT].fullmatch(typed))
    if amended := amend(held, typed, lexicon):
        return Said("address", amended, guest=guest, sure=is_unit)
    is_whole = bool(TYPED_POSTCODE.search(typed) or _names_a_street(typed, lexicon) or not typed.isascii())
    is_remark = not lexicon[details.MAY_BE_AN_ADDRESS].search(typed)
    if is_unit or is_remark or is_only_a_town(typed, lexicon) or (complaint and not is_whole):
        return Said("address", guest=guest)
    # What may be a remark about their address replaces it only after a check.
    sure = sure and (is_whole or not held or not typed[:1].islower())
    return Said("address", re.sub(r"\s*\n\s*", "\n", typed), guest=guest, sure=sure)


def _names_a_street(typed: str, lexicon: Lexicon) -> bool:
    return bool(re.search(rf"(?i)\b(?:{lexicon[details.STREETS]}|box)\b", typed))


def _the_one_meant(starts: Sequence[_Found], parts: Sequence[Part]) -> tuple[_Found | None, bool]:
    """Of two addresses, the one after a correction or not called old. It also says whether there were two."""
    whole = [found for found in starts if not any(one.first < found.first <= one.last for one in starts)]
    whole = list({found.first: found for found in reversed(whole)}.values())[::-1]
    if len(whole) < 2:
        return next(iter(whole), None), False
    current = [found for found in whole if not details.FORMER.match(parts[found.first])]
    if len(current) == 1:
        return current[0], True
    between = parts[whole[-2].last + 1 : whole[-1].first + 1]
    return whole[-1] if any(map(details.CORRECTS.match, between)) else None, True


def _starting_at(parts: Sequence[Part], place: int, situation: Situation) -> _Found | None:
    part, before = parts[place], parts[place - 1] if place else None
    if part.words[0] in ("gift", "sent", "got") and not details.STREET.match(part):
        return None
    keyword = details.ADDRESS_KEYWORD.match(part)
    announced = bool(before and (at := details.ADDRESS_LEAD.match(before)) and at.stop == len(before.words))
    announced = announced or bool(before and details.ADDRESS_KEYWORD.match(before) and len(before.words) < 6)
    if street := details.STREET.match(part):
        start = street.start
        while (
            start and not {part.words[start - 1]} & part.lexicon[talk.COMMON] and details.BUILDING.match(part)
        ):
            start -= 1
        start -= bool(start and part.words[start - 1][0].isdecimal() and details.BUILDING.match(part))
        if any(is_talk(part, place) for place in street):
            return None
    elif keyword and keyword.stop < len(part.words):
        start = keyword.stop
    elif (
        announced
        or part.lexicon[details.EASTERN_STREET].search(part.typed)
        or _leads_to_a_postcode(parts, place)
    ) or _is_street_by_context(parts, place, situation):
        start = 0
    else:
        return None
    lead, own = part.cut(0, start), part.cut(start)
    if not own or not (street or is_place(own, whole=False)):
        return None
    last = place
    while last + 1 < len(parts) and _goes_on(parts[last], parts[last + 1], start if last == place else 0):
        last += 1
    typed = part.source[own.start : parts[last].end]
    if not street and (part.marked or not has_address_marks(typed)):
        return None
    if (
        before
        and not start
        and part.pause != Pause.NONE
        and (flat := part.lexicon[details.UNIT].search(before.typed))
    ):
        # "It's Flat 2, 37 Mill Road."
        first = next(n for n, token in enumerate(before.tokens) if token.end > before.start + flat.start())
        if flat.end() == len(before.typed):
            lead = before.cut(0, first)
            return _Found(place - 1, last, first, bool(lead and details.ADDRESS_LEAD.match(lead)))
    led = announced or bool(lead and details.ADDRESS_LEAD.match(lead))
    guessed = not (street or led or TYPED_POSTCODE.search(typed)) and details.UNNAMED_STREET.match(own)
    return _Found(place, last, start, led, bool(guessed))


def _is_street_by_context(parts: Sequence[Part], place: int, situation: Situation) -> bool:
    """ "Corrientes 1234, Rosario", when an address is all that we are waiting for."""
    part, owed = parts[place], situation.tags(parts[place].guest) & {"rsvp", "gift", "address"}
    has_a_town = place + 1 < len(parts) and _goes_on(part, parts[place + 1], 0)
    return owed == {"address"} and bool(details.UNNAMED_STREET.match(part)) and is_place(part) and has_a_town


def _leads_to_a_postcode(parts: Sequence[Part], place: int) -> bool:
    """For a flat or a house's name before its street, and for streets that are not called one."""
    part = parts[place]
    if not (details.BUILDING.match(part) or re.search(r"\d", part.typed)) or not is_place(part):
        return False
    if part.source[part.end :].startswith(":"):
        return False
    for later in parts[place : place + 5]:
        if not is_place(later, whole=False):
            return False
        if POSTCODE in later.words or TYPED_POSTCODE.search(
            " " + later.typed if later is not part else later.typed
        ):
            return len(part.words) > 1
        if later is not part and details.STREET.match(later):
            return bool(details.BUILDING.match(part))
    return False


def _goes_on(part: Part, following: Part, start: int) -> bool:
    if end_of_place(part, start) < len(part.words) or following.guest != part.guest or part.marked:
        return False
    # In some languages "I have moved" comes after the address.
    lead = details.ADDRESS_LEAD.match(following)
    if following.pause == Pause.NONE or (lead and POSTCODE not in following.words[: lead.start]):
        return False
    if details.CORRECTS.match(following) and following.words[0] != "new":
        return False
    if details.STREET.match(part) and (street := details.STREET.match(following)) and len(street) > 2:
        return False
    if part.lexicon[details.UNIT].fullmatch(following.typed) or details.COUNTRY.match(following):
        return True
    if POSTCODE in part.words or re.search(r"\D \d{5,6}(?:-\d{4})?$|^\d{5,6}$", part.typed):
        is_town = details.AFTER_POSTCODE.match(following) and POSTCODE not in part.words
        if not is_town or following.pause == Pause.SENTENCE:
            return False
    if re.fullmatch(talk.STATES, following.typed) and following.pause == Pause.COMMA:
        return True
    gap = part.source[part.end : following.start]
    is_new_sentence = following.pause == Pause.SENTENCE and (len(part.words[-1]) > 4 or "." not in gap)
    has_postcode = POSTCODE in following.words or TYPED_POSTCODE.search(" " + following.typed)
    if has_postcode:
        return is_place(following, whole=False)
    # Elsewhere towns have pleasant names, such as Valle Hermoso.
    is_a_name = not following.may_be_english and following.strange_words and following.typed.istitle()
    is_chat = requests.CHAT.score(following, ()).points and not is_a_name
    return not is_new_sentence and is_place(following) and not is_chat
