"""Who wants to trade with whom, by a guest's name or by the gift that they have."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from partyhost.conversation.reading import spelling
from partyhost.conversation.reading.english import talk, trades
from partyhost.conversation.reading.languages import all_of, lexicon_of
from partyhost.conversation.reading.people import People
from partyhost.conversation.reading.talk.cues import uncommon_words
from partyhost.conversation.reading.talk.tokens import spaced
from partyhost.conversation.reading.words import split, texts_of

_VERBS = all_of(trades.VERBS)


class Holder(NamedTuple):
    name: str
    gift: str
    number: int | None


class Wish(NamedTuple):
    asker: str  # "" when the message does not tell
    partners: frozenset[str]  # everyone who may be meant
    sure: bool = True


def read_wish(part: str, whole: str, holders: Mapping[str, Holder], own: Sequence[str]) -> Wish:
    """`part` of the message asks for a trade. `own` are those who use the contact, with its owner first."""
    part, whole = (spaced(each, lexicon_of(whole)) for each in (part, whole))
    words = texts_of(split(whole))
    ours = [key for keys in people_in(whole, holders) if len(keys) == 1 for key in keys if key in own]
    others = {key: holder for key, holder in holders.items() if key not in own}
    asker = (
        ours[0]
        if ours
        else own[0]
        if len(own) == 1 or lexicon_of(whole)[talk.FIRST_PERSON] & {*words}
        else ""
    )
    if partners := _partners(part, holders, others):
        return Wish(asker, partners)
    if len(own) > 1 and (ours or _by_gift(part, {key: holders[key] for key in own})):
        return _within_a_phone(part, words, ours, {key: holders[key] for key in own})
    if partners := _partners(whole, holders, others):
        return Wish(asker, partners, sure=set(texts_of(split(part))) <= all_of(trades.LEAD_IN))
    names = People({key: holder.name for key, holder in others.items()}, talk.COMMON).words
    mended = [near for word in texts_of(split(part)) for near in spelling.meant(word, names, talk.COMMON)]
    return Wish(asker, _partners(" ".join(mended), others, others), sure=False)


def people_in(text: str, holders: Mapping[str, Holder]) -> list[frozenset[str]]:
    """Whom each name in it could mean, in order."""
    people = People({key: holder.name for key, holder in holders.items()}, talk.COMMON)
    words, found, place = split(text), [], 0
    while place < len(words):
        keys, size = people.named(words[place:])
        is_word = size == 1 and words[place].text in talk.COMMON | _VERBS and not words[place].possessive
        if keys and (
            not is_word or (place and words[place - 1].text in lexicon_of(text)[trades.BEFORE_A_NAME])
        ):
            found.append(keys)
        place += size or 1
    return found


def _partners(text: str, holders: Mapping[str, Holder], others: Mapping[str, Holder]) -> frozenset[str]:
    """A name and a gift that disagree give both, since "Cleo's teapot" may be the one that she brought."""
    named = {key for keys in people_in(text, holders) for key in keys if key in others}
    having = _by_gift(text, others, but=[holder for key, holder in holders.items() if key not in others])
    return frozenset(named & having or named | having)


def _by_gift(text: str, holders: Mapping[str, Holder], but: Collection[Holder] = ()) -> set[str]:
    """Those whose gift's name has most in common with the text, leaving out what is said of `but`'s."""
    line, telling = " ".join(texts_of(split(text))), uncommon_words(text, lexicon_of(text)) - _VERBS
    for holder in but:
        if (own := " ".join(texts_of(split(holder.gift)))) and own in line:
            line = line.replace(own, "", 1)
            telling &= uncommon_words(line)
    if offered := re.search(r"\bmy (.*?) (?:for|with)\b(.*)", line):
        telling &= uncommon_words(offered[2])
    numbers = {int(number) for number in re.findall(r"(?:gift|number|#) ?#?(\d{1,4})\b", text, re.I)}
    scores = {}
    for key, holder in holders.items():
        name = " ".join(texts_of(split(holder.gift)))
        is_whole = f" {name} " in f" {line} " if name else holder.number in numbers
        scores[key] = len(telling & uncommon_words(holder.gift)) + (is_whole and name not in _VERBS)
    best = max(scores.values(), default=0)
    return {key for key, score in scores.items() if best and score == best}


def _within_a_phone(part: str, words: Sequence[str], ours: Sequence[str], own: Mapping[str, Holder]) -> Wish:
    if len(set(ours)) > 1:
        return Wish(ours[0], frozenset(ours[1:]) - {ours[0]})
    # "Tim: trade" is from Tim, and "would Tim trade with me" is not.
    if ours and people_in(words[0], own) and "me" not in words:
        return Wish(ours[0], frozenset(_by_gift(part, own) - {ours[0]}))
    partners = frozenset(ours or _by_gift(part, own))
    askers = [key for key in own if key not in partners]
    is_plain = len(askers) == 1 or (askers and askers[0] == next(iter(own)))
    return Wish(askers[0] if is_plain else "", partners, sure=bool(ours))
