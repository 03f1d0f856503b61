"""Each guest's gift, from the names, prices and links among the parts of a message."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from partyhost.conversation.reading.english import details, talk
from partyhost.conversation.reading.talk.meanings import Said, Situation, Standing
from partyhost.conversation.reading.talk.parts import Part
from partyhost.conversation.reading.talk.tokens import LINK, MONEY
from partyhost.conversation.reading.words import Pause

from .gift_names import GiftName, Given, name_at
from .prices import prices_in


def take_gifts(
    parts: Sequence[Part], known: Sequence[bool], situation: Situation, *, meanings: Collection[str]
) -> tuple[list[Said], set[int]]:
    """The gifts, and the places of the parts that gave them.

    `known` says which parts already mean something else, and `meanings` has the keys of what they mean.
    """
    by_guest: dict[str, list[int]] = defaultdict(list)
    for place, part in enumerate(parts):
        by_guest[part.guest or _giver(parts, situation)].append(place)
    said, used = [], set()
    for guest, places in by_guest.items():
        standing = situation.guests[guest or situation.owner]
        found = _names(parts, known, places)
        wanted = [
            name for name in found if name.given >= _least_believed(parts, known, name, standing, meanings)
        ]
        name = _chosen(wanted, parts)
        gift, taken = _with_price_and_link(
            name, [(place, parts[place]) for place in places], standing, situation
        )
        # A price beside words that we could not place may be for a gift that we missed.
        is_stray = not name and any(
            not known[n] and n not in taken and details.MENTION.match(parts[n]) for n in places
        )
        if (gift.rest or gift.price) and not (is_stray and gift.price):
            sure = gift.sure and (not name or (len(wanted) == 1 and _is_sure(name, gift, parts, standing)))
            said.append(Said("gift", gift.rest, gift.price, guest, sure))
            used |= taken | {place for each in wanted for place in each.places}
    return said, used


def _giver(parts: Sequence[Part], situation: Situation) -> str:
    """Whose gift it is on a shared phone, when it does not say: "" if we cannot tell."""
    words = {word for part in parts for word in part.words}
    if len(situation.guests) == 1:
        return ""
    if any(not part.guest and details.ANOTHERS.match(part) for part in parts):
        return ""
    if any(part.guest for part in parts) or parts[0].lexicon[talk.FIRST_PERSON] & words:
        return situation.owner
    adds = words <= {MONEY, LINK} | parts[0].lexicon[details.PRICE_WORDS]
    if (adds or _corrects(parts)) and situation.last_giver:
        return situation.last_giver
    return next((key for key, standing in situation.guests.items() if "gift" in standing.tags), "")


def _corrects(parts: Sequence[Part]) -> bool:
    return any(map(details.CORRECTS.match, parts))


def _names(parts: Sequence[Part], known: Sequence[bool], places: Sequence[int]) -> list[GiftName]:
    found: list[GiftName] = []
    for place in places:
        if not (found and place in found[-1].places) and (name := name_at(parts, known, place)):
            found.append(name)
    return found


def _least_believed(
    parts: Sequence[Part],
    known: Sequence[bool],
    name: GiftName,
    standing: Standing,
    meanings: Collection[str],
) -> Given:
    """The less a gift is expected, the more plainly it must be given."""
    has_price = any(MONEY in part.words for part in parts)
    if "planning" not in standing.tags:
        return Given.KEYWORD
    if {"out", "maybe"} & {*meanings}:
        return Given.ANNOUNCED
    if "gift" not in standing.tags:
        replaces = any(details.REPLACES.match(part) for part in parts)
        return Given.OFFERED if replaces and "address" not in meanings else Given.CORRECTED
    if "rsvp" in standing.tags:
        says_yes = {"in", "yes"} & {*meanings}
        calls_it_one = any(map(details.FOR_GIVING.match, parts))
        if says_yes and calls_it_one:
            return Given.OFFERED
        if says_yes and has_price:
            return Given.BARE
        return Given.LED if has_price or calls_it_one else Given.ANNOUNCED
    is_all = all(
        known[place] or place in name.places or MONEY in part.words for place, part in enumerate(parts)
    )
    is_first = name.places.start == 0 and len(name.name.split()) > 1
    is_sentence = is_first or (
        name.places.start == 0 and all(part.pause >= Pause.SENTENCE for part in parts[name.places.stop :][:1])
    )
    if {*meanings} - {"chat", "yes", "no"}:
        return Given.BARE if is_sentence or has_price else Given.OFFERED
    return Given.MENTIONED if is_all or is_sentence or name.given == Given.MENTIONED else Given.OFFERED


def _chosen(names: Sequence[GiftName], parts: Sequence[Part]) -> GiftName | None:
    """The plainest, but only of those that follow the last change of mind."""
    turns = [
        place
        for place, part in enumerate(parts)
        if details.SECOND_THOUGHTS.match(part) and not _is_amount(part)
    ]
    later = [name for name in names if not turns or name.places.start >= turns[-1]]
    plain = [name for name in names if name.given >= Given.ANNOUNCED]
    return max(later or plain, key=lambda name: name.given, default=None)


def _is_amount(part: Part) -> bool:
    return part.words[-1] == MONEY or part.words[-1][0].isdecimal()


def _is_sure(name: GiftName, gift: Said, parts: Sequence[Part], standing: Standing) -> bool:
    if name.given == Given.KEYWORD:
        return True
    if any(details.HEDGES.match(parts[place]) for place in name.places) or (
        standing.gift and not _corrects(parts)
    ):
        return False
    return name.given == Given.ANNOUNCED or (
        name.given >= Given.LED and bool(gift.price) and "rsvp" not in standing.tags
    )


def _with_price_and_link(
    name: GiftName | None, parts: Sequence[tuple[int, Part]], standing: Standing, situation: Situation
) -> tuple[Said, set[int]]:
    prices, link, taken = [], "", set()
    sure = bool(name) or ("rsvp" not in standing.tags and (bool(standing.gift) or len(parts) == 1))
    for place, part in parts:
        names_it = bool(name and place in name.places)
        is_keyword = part.words[0] == "gift" and not part.words[-1].isdecimal()
        if not ("planning" in standing.tags or name or is_keyword):
            continue
        found = prices_in(part, name.name if name else standing.gift, names_it=names_it)
        links = [part.source[token.start : token.end] for token in part.tokens if token.text == LINK]
        if (links := [each for each in links if each != situation.call_link]) and not part.asked:
            link = links[0] if "://" in links[0] else f"https://{links[0]}"
            sure &= bool(name) or not any(map(part.lexicon.is_strange, {*part.words} - {LINK}))
            taken.add(place)
        prices += found
        taken |= {place} if found else set()
    sure &= len(prices) < 2 and all(price.sure or name for price in prices)
    rest = f"{name.name if name else ''} {link}".strip()
    return Said("gift", rest, prices[-1].typed if prices else "", sure=sure), taken
