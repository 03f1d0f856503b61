"""Adding to a wish list, and taking from it."""

import re
from collections.abc import Sequence
from itertools import chain

from partyhost.conversation.reading.english.santa import openings
from partyhost.conversation.reading.languages import first_found, lexicon_of
from partyhost.conversation.reading.lexicon import Lexicon
from partyhost.conversation.reading.santa.typed import Circle, after, called, is_marked, naming, starts
from partyhost.conversation.reading.talk.cues import uncommon_words
from partyhost.conversation.reading.talk.meanings import Said

_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)])\s+")
_ONLY_A_LINK = re.compile(r"\s*(?:https?://|www\.)\S+\s*", re.IGNORECASE)
_ANY_CASE = re.IGNORECASE | re.DOTALL


def wish_in(text: str, circle: Circle, lexicon: Lexicon) -> Said | None:
    """A "wish" or "unwish" that names the list, or uses a keyword."""
    if (rest := after(f"{lexicon.either(openings.UNWISH)}|{openings.REMOVE_WISH}", text)) is not None:
        return _for_whom("unwish", rest, circle, lexicon)
    if re.fullmatch(lexicon.either(openings.CLEAR_LIST), text, _ANY_CASE):
        return Said("unwish", "all", sure=False)
    owners = {"": lexicon.either(openings.MY)}
    owners |= {key: naming(lexicon.either(openings.THEIRS), name) for key, name in circle.sharers.items()}
    for word, patterns in (("unwish", openings.TAKE_OFF_LIST), ("wish", openings.ADD_TO_LIST)):
        for key, whose in owners.items():
            for pattern in chain(*lexicon.versions(patterns)):
                if found := re.fullmatch(pattern.replace("{whose}", whose), text, _ANY_CASE):
                    return Said(word, found["rest"].strip(), guest=key)
    if rest := after(lexicon.either(openings.I_WISH_FOR), text):
        return Said("wish", rest, sure=not starts(lexicon.either(openings.NO_WISH), rest))
    return _after_keyword(text, circle, lexicon)


def likely_wish(text: str, circle: Circle, *, is_named: bool = False) -> Said | None:
    """A wish with no keyword, such as "I'd like socks". `is_named` says that a name in front was removed."""
    if _ONLY_A_LINK.fullmatch(text):
        return Said("wish", text.strip(), sure=False)

    def read(lexicon: Lexicon) -> Said | None:
        if found := re.fullmatch(lexicon[openings.REMOVE_NUMBERS], text.strip(), re.IGNORECASE):
            return Said("unwish", found["rest"], sure=False)
        wishers = {"": lexicon[openings.ANY_WISHER if is_named else openings.WISHER]}
        wishers |= {key: called(name) for key, name in circle.sharers.items()}
        for key, who in wishers.items():
            pattern = lexicon[openings.WOULD_LIKE].replace("{who}", who)
            if found := re.fullmatch(pattern, text.strip(), re.IGNORECASE):
                return Said("wish", found["rest"].rstrip(".! "), guest=key, sure=False)
        return None

    return first_found(text, read)


def one_more(text: str) -> str:
    """What "and a jigsaw" would add, just after a wish."""
    return (after(lexicon_of(text).either(openings.ONE_MORE), text) or "").rstrip(".! ")


def no_longer_wanted(text: str, wishes: Sequence[str]) -> list[str]:
    """Those of their wishes that the text seems to take back."""
    lexicon = lexicon_of(text)
    if not re.search(lexicon.either(openings.NO_LONGER), text, re.IGNORECASE):
        return []
    said = uncommon_words(text, lexicon) - {"LINK"}
    return [wish for wish in wishes if uncommon_words(wish, lexicon) & said]


def wishes_in(text: str) -> list[str]:
    """Parted by lines or semicolons. A comma may be inside one, and a link belongs to the one before."""
    found: list[str] = []
    for line in re.split(r"\n|;(?!\S)", text):
        wish = _BULLET.sub("", line).strip()
        if found and _ONLY_A_LINK.fullmatch(wish) and not re.search(r"://|www\.", found[-1]):
            found[-1] += f" {wish}"
        elif wish:
            found.append(wish)
    return found


def _after_keyword(text: str, circle: Circle, lexicon: Lexicon) -> Said | None:
    if not (rest := after(lexicon.either(openings.WISH), text)):
        return None
    is_plain, names = is_marked(text, rest), [*circle.recipients, *circle.others]
    # "Wish list for Ben" asks to see one, where "wish list for Tim: crayons" adds to it.
    names_only = any(starts(naming(lexicon.either(openings.SOMEBODYS), name), rest) for name in names)
    if names_only or (
        starts(lexicon.either(openings.ASKS_FOR_LIST), rest) and not (is_plain and rest.split()[1:])
    ):
        return Said("wishes")
    if not is_plain and starts(lexicon.either(openings.NO_WISH), rest):
        return None
    return _for_whom(
        "wish", rest, circle, lexicon, sure=is_plain or not starts(lexicon.either(openings.WISHFUL), rest)
    )


def _for_whom(word: str, rest: str, circle: Circle, lexicon: Lexicon, *, sure: bool = True) -> Said:
    is_for = lexicon.either(openings.FOR)
    for key, name in circle.sharers.items():
        if theirs := after(rf"{is_for}{called(name)}|{called(name)}(?=\s*[:,])", rest):
            return Said(word, theirs, guest=key, sure=sure)
        if found := re.fullmatch(rf"(.+?)\s+{is_for}{called(name)}\W*", rest, re.IGNORECASE):
            return Said(word, found[1], guest=key, sure=False)
    # With a capital, "For" starts a title.
    return Said(word, re.sub(r"^(?:for|FOR)\s+", "", rest), sure=sure)
