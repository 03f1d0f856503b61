"""SENT and GOT as a whole message has them: with a tracking number, a thank-you, or something wrong."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from partyhost.conversation.reading.english import details, parcels
from partyhost.conversation.reading.talk.meanings import Said, Situation
from partyhost.conversation.reading.talk.parts import Part
from partyhost.conversation.reading.talk.tokens import CODE, LINK, MONEY, POSTCODE
from partyhost.conversation.reading.talk.values.repacking import Read, with_corrections, with_naming
from partyhost.conversation.reading.words import Pause

_PHONE_DIGITS = 11
_SENDING = ("ordered", "sent")


def with_parcels(read: Read, situation: Situation) -> Read:
    if "finished" not in situation.tags(""):
        return read
    read = with_corrections(read, situation)
    return with_naming(_with_arrival(_with_tracking(read, situation), situation))


def _with_tracking(read: Read, situation: Situation) -> Read:
    parts = [part for part, _said in read]
    found = [each for _part, meanings in read for each in meanings if each.word in _SENDING]
    said = min(found, key=lambda each: _SENDING.index(each.word), default=None)
    part, code = next(_codes(parts, situation, is_sent=bool(said)), (None, ""))
    if not part or not (said or {"to_send", "has_sent"} & situation.tags(part.guest)):
        return read
    if said:
        # A number shows that something has gone, but not that a shop sent it.
        said = replace(said, rest=code, sure=said.sure or said.word == "sent")
    else:
        labelled = any(map(parcels.TRACKING.match, parts))
        if part.asked or (parcels.NOT_TRACKING.match(part) and not labelled):
            return read
        is_long = len(code) > _PHONE_DIGITS
        doubted = any(map(parcels.NOT_TRACKING.match, parts)) or (len(part.words) > 1 and not labelled)
        said = Said("sent", code, guest=part.guest, sure=(is_long or labelled) and not doubted)
    dropped = (*_SENDING, "parcel")
    return [
        (
            each,
            [said, *(m for m in meanings if m.word == "send apart")]
            if each is part
            else [m for m in meanings if m.word not in dropped] or _chat(meanings),
        )
        for each, meanings in read
    ]


def _chat(meanings: Sequence[Said]) -> list[Said]:
    return [Said("chat")] if meanings else []


def _codes(parts: Sequence[Part], situation: Situation, *, is_sent: bool) -> Iterator[tuple[Part, str]]:
    """Each tracking number or link, with its part, except that of a parcel which is coming to them."""
    theirs = [re.sub(r"\W", "", tracking).casefold() for tracking in situation.tracking]
    for part in parts:
        for token in part.tokens:
            typed = part.source[token.start : token.end]
            is_link = token.text == LINK and (
                "tracking" in part.words or re.search(r"(?i)track|\d{10}", typed)
            )
            if is_sent and parcels.NOT_TRACKING.match(part) and not parcels.TRACKING.match(part):
                continue
            if (token.text == CODE or is_link) and not any(
                re.sub(r"\W", "", typed).casefold() in t for t in theirs
            ):
                yield part, typed


def _with_arrival(read: Read, situation: Situation) -> Read:
    tags = situation.tags("")
    # A gift that was not in the box casts no doubt on the box.
    apart = [part for part, meanings in read if any(each.word == "send apart" for each in meanings)]
    worried = [part for part, _said in read if not (parcels.UNHARMED.match(part) or part in apart)]
    damaged = [part for part in worried if parcels.DAMAGED.match(part, tags)]
    missing = [part for part in worried if part not in damaged and parcels.MISSING.match(part, tags)]
    found = [each for _part, meanings in read for each in meanings if each.word == "got"]
    got = max(found, key=lambda said: said.sure, default=None)
    if read and _is_keyword(read[0][0]) and all(each.word != "sent" for each in read[0][1]):
        got = Said("got", guest=read[0][0].guest)
    elif got and len(found) > 1 and "on_its_way" in tags:
        got = replace(got, sure=True)
    is_sending = any(each.word in _SENDING and each.rest for _part, meanings in read for each in meanings)
    if damaged and not (got or is_sending) and "on_its_way" in tags and not damaged[0].asked:
        got = Said("got", guest=damaged[0].guest, sure=False)
    if got and not damaged and any(parcels.SECOND_THOUGHTS.match(part) for part, _said in read):
        got = replace(got, sure=False)
    if missing and got:
        got = replace(got, sure=False) if got.sure else None
    if got:
        got = replace(got, trouble=True) if damaged or missing else replace(got, rest=_thanks(read))
    elif (
        "to_thank" in tags and not (damaged or missing or _denies_arrival(read)) and (thanks := _thanks(read))
    ):
        got = Said(
            "got", thanks, guest=read[0][0].guest, sure=any(parcels.RELAY.match(part) for part, _said in read)
        )
    result: Read = []
    for part, meanings in read:
        dropped = {"got", "sent"} if (damaged or missing) and "on_its_way" in tags else {"got"}
        kept = [
            each for each in meanings if each.word not in dropped or (each.word == "sent" and each.sure)
        ] or _chat(meanings)
        result.append((part, [*kept, Said("for host")] if part in damaged or part in missing else kept))
    return [(result[0][0], [got, *result[0][1]]), *result[1:]] if got else result


def _denies_arrival(read: Read) -> bool:
    return any(each.word == "not got" for _part, meanings in read for each in meanings)


def _is_keyword(part: Part) -> bool:
    if part.words[0] != "got" or part.marked or parcels.NOT_GOT.match(part):
        return False
    is_shouted = part.typed.startswith("GOT") and not (part.source.isupper() and part.source.isascii())
    return is_shouted or part.words[1:2] in (("thanks",), ("thank",))


def _thanks(read: Read) -> str:
    """The kind words and what follows them, which go to the sender. A price or an address never does."""
    is_keyword = bool(re.match(r"(?i)got(?: it)?\b(?! (?:the|my)\b)", read[0][0].typed))
    kept: list[Part] = []
    for place, (part, meanings) in enumerate(read):
        words = {each.word for each in meanings}
        is_private = {MONEY, POSTCODE, CODE, LINK} & {*part.words} or details.STREET.match(part)
        if is_private or parcels.PRIVATE.match(part) or part.asked or words - {"got", "chat", "yes"}:
            continue
        own: Part | None = part
        if not place and is_keyword:
            own = part.cut(2 if part.words[1:2] == ("it",) else 1)
        elif relay := parcels.RELAY.match(part):
            own = part.cut(relay.stop)
        # A sentence that is kept is not cut where it has no pause.
        runs_on = part.pause == Pause.NONE and kept and kept[-1].end == read[place - 1][0].end
        # Once the thanks have begun, what means nothing else to us is part of them.
        goes_on = kept and not meanings
        is_kind = own and (is_keyword or runs_on or goes_on or parcels.THANKS.match(own))
        if own and is_kind and not parcels.UNKIND.match(own):
            kept.append(own)
    if is_keyword and len(read) == 1 and read[0][0].words == ("got",):
        return read[0][0].source[read[0][0].end :].strip(" .,!:")  # Only an emoji, if anything.
    pieces = []
    for part, following in zip(kept, [*kept[1:], None], strict=False):
        between = part.source[part.end : following.start if following else None]
        marks = re.match(r"[^\w\n]*", between)
        pieces.append(part.typed + (marks[0] if marks else "") + (" " if following else ""))
    return " ".join("".join(pieces).split()).rstrip(",-(:$ ").removeprefix("and ")
