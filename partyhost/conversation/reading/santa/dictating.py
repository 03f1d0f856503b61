"""Notes and wishes: a guest's own words, which are found before anything in them can be read as a command."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from partyhost.conversation.reading.santa import english
from partyhost.conversation.reading.talk.meanings import Said

_GAP = r"(?![\w'’])[\s:,;!.–—-]*"
_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)])\s+")
_ONLY_A_LINK = re.compile(r"\s*(?:https?://|www\.)\S+\s*", re.IGNORECASE)


def dictated(
    text: str, names: Collection[str] = (), host: str = "", others: Collection[str] = ()
) -> Said | None:
    """An "ask", "to santa", "wish" or "unwish". `names` are those of the guests that the writer gives to."""
    said = _wish(text) or _to_santa(text) or _to_recipient(text, names, host)
    # In "ask Cleo to bring a pie", they may think that it goes to Cleo.
    is_astray = said and said.word == "ask" and any(_after(_called(name), said.rest) for name in others)
    return replace(said, sure=False) if said and is_astray else said


def opens_with_keyword(text: str) -> bool:
    """In capitals, so that it is surely a guest's own words, even if they include "stop"."""
    said = dictated(text)
    return bool(said and said.sure and said.rest and text.split()[0].isupper())


def likely_wish(text: str) -> str:
    if _ONLY_A_LINK.fullmatch(text):
        return text.strip()
    found = re.fullmatch(english.WOULD_LIKE, text.strip(), re.IGNORECASE)
    return found["rest"].rstrip(".! ") if found else ""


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


def _wish(text: str) -> Said | None:
    if (rest := _after(english.UNWISH, text)) is not None:
        return Said("unwish", rest)
    for word, patterns in (("unwish", english.TAKE_OFF_LIST), ("wish", english.ADD_TO_LIST)):
        for pattern in patterns:
            if found := re.fullmatch(pattern, text, re.IGNORECASE | re.DOTALL):
                return Said(word, found["rest"].strip())
    if not (rest := _after(english.WISH, text)) or rest == "?":
        return None
    if not _is_marked(text, rest) and re.match(english.NO_WISH, rest, re.IGNORECASE):
        return None
    return Said("wish", re.sub(r"(?i)^for\s+", "", rest))


def _to_santa(text: str) -> Said | None:
    for pattern in (english.TO_SANTA, english.NAMING_SANTA):
        if (rest := _after(pattern, text)) is not None:
            return Said("to santa", rest)
    rest = _after(english.SANTA, text)
    # "Santa is coming!" is small talk.
    is_talk = rest and not _is_marked(text, rest) and re.match(r"(?i)(?:is|claus|came|will|has)\b", rest)
    return None if rest is None else Said("to santa", rest, sure=not is_talk)


def _to_recipient(text: str, names: Collection[str], host: str) -> Said | None:
    if (rest := _after(english.TO_RECIPIENT, text)) is not None:
        return Said("ask", rest)
    relayed = _after(english.RELAYED, text) or ""
    for name in names:
        if rest := _after(_called(name), relayed):
            # "Ask Ben what he likes" was not worded for Ben to read, but "ASK Ben: tea?" was.
            is_marked = bool(re.search(r"[:,]\s*$", relayed.removesuffix(rest)))
            return Said("ask", rest, naming=name, sure=is_marked)
    if rest := _after(english.THEM, relayed):
        return Said("ask", rest, sure=False)
    if (rest := _after(english.ASK, text)) is None:
        return None
    is_for_host = host and _after(_called(host), rest) is not None
    return None if is_for_host or re.match(english.NO_NOTE, rest, re.IGNORECASE) else Said("ask", rest)


def _called(name: str) -> str:
    return "|".join(map(re.escape, (name, name.split()[0])))


def _after(opening: str, text: str) -> str | None:
    found = re.match(rf"\s*(?:{opening}){_GAP}", text, re.IGNORECASE)
    return text[found.end() :].strip() if found else None


def _is_marked(text: str, rest: str) -> bool:
    """Its keyword stands out, by capitals or a colon."""
    keyword = text.rstrip().removesuffix(rest)
    return ":" in keyword or (keyword.isupper() and not rest.isupper())
