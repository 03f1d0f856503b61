"""What follows a command's keyword. It is stored or passed on, so talk that only starts alike is refused."""

import re

from .commands import Said
from .words import split_reply, texts_of

_QUESTION = re.compile(r"\?(\s|$)")
_NOT_YET = re.compile(r"(nothing|not|none|never|yet|tomorrow|later|soon)\b", re.IGNORECASE)
_ONLY_OUR_MESSAGE = re.compile(r"(the|your|this|that)\s+(message|text|e-?mail|address|reminder)\b", re.I)
# A number, several parts, or a script that has no need of either.
_ADDRESS_LIKE = re.compile(r"[\d,\n\u0370-\u1fff\u2e80-\ud7ff]")
_NEITHER = {"neither", "none", "nothing"}
_OTHER_COLOURS = {"blue", "green", "white", "grey", "gray", "yellow", "brown", "pink", "purple", "orange"}


def _colours(texts: tuple[str, ...]) -> str:
    said = set(texts)
    worn = [colour for colour in ("red", "black") if colour in said or "both" in said]
    if said & {"no", "not", "nor", "or", "neither", "maybe"}:
        denies_both = (
            len(worn) == 2 and texts[0] in ("neither", "no", "not") and not said & {"but", "just", "only"}
        )
        return "neither" if (denies_both and said & {"or", "nor"}) or (not worn and said & _NEITHER) else ""
    return " ".join(worn) or ("neither" if said & (_NEITHER | _OTHER_COLOURS) else "")


def gift(gap: str, rest: str) -> Said:
    return Said("gift", "" if _wonders(gap, rest) else rest)


def address(gap: str, rest: str) -> Said:
    return Said("address", rest if _ADDRESS_LIKE.search(rest) and not _wonders(gap, rest) else "")


def clothes(gap: str, rest: str) -> Said:
    return Said("wear", _colours(texts_of(split_reply(rest))))


def sent(gap: str, rest: str) -> Said | None:
    first_line = rest.partition("\n")[0]
    is_tracking = "\n" not in gap and re.search(r"\d{3}|https?://", first_line)
    return (
        None
        if _wonders(gap, rest) or _NOT_YET.match(rest)
        else Said("sent", first_line if is_tracking else "")
    )


def got(gap: str, rest: str) -> Said | None:
    if "?" in gap or _NOT_YET.match(rest):
        return None
    if _ONLY_OUR_MESSAGE.match(rest):
        return Said("thanks")
    return Said("got", "" if re.search(r"\n\s*\n", gap) else rest)


def _wonders(gap: str, rest: str) -> bool:
    return "?" in gap or bool(_QUESTION.search(rest.partition("\n")[0]))
