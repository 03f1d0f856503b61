"""A row of a table, the effects that it may have, and what makes a table unfit to play."""

from collections.abc import Sequence

from msgspec import Struct

LONGEST_TEXT = 160
MOST_EFFECTS = 3
MOST_COPIES = 20
MOST_DRAWS = 3  # in one turn, which is why no table can go on for ever
PASSES = {f"pass {side} {seats}": (side, seats) for side in ("left", "right") for seats in range(1, 10)}
QUESTIONS = {"swap anyone": "must_swap", "may swap": "swap", "may lock": "lock", "again": "draw"}
LAST_IN_A_ROW = ("lock", "may lock", "again")
EFFECTS = (
    *("swap left", "swap right", "swap across", "swap anyone", "may swap", "neighbours swap"),
    *("unwrap", *LAST_IN_A_ROW, "nothing", *PASSES),
)


class Row(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    do: tuple[str, ...]
    count: int = 1  # copies in a deck; dice ignore it


def row(text: str, *do: str, count: int = 1) -> Row:
    return Row(text, do, count)


def gettext_noop(text: str) -> str:
    """Marks a stock row for the catalogues. Games and parties store it in English, which is its key there."""
    return text


def faults(row: Row) -> dict[str, str]:
    """What is wrong with each of its fields."""
    found = {"text": _text_fault(row.text), "do": _effects_fault(row.do)}
    if not 1 <= row.count <= MOST_COPIES:
        found["count"] = f"the number of copies must be from 1 to {MOST_COPIES}, not {row.count}"
    return {field: fault for field, fault in found.items() if fault}


def is_blank(text: str) -> bool:
    return not any(character.isprintable() for character in "".join(text.split()))


def _text_fault(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        return f"the text has {len(text)} characters, and may have {LONGEST_TEXT}"
    if is_blank(text):
        return "the text is empty"
    # PostgreSQL cannot store the first in JSON, and no message can carry the second.
    if any(character == "\0" or "\ud800" <= character <= "\udfff" for character in text):
        return "the text holds a character that cannot be sent"
    return ""


def _effects_fault(do: Sequence[str]) -> str:
    if not 1 <= len(do) <= MOST_EFFECTS:
        return f"a row does 1 to {MOST_EFFECTS} things, not {len(do)}"
    for effect in do:
        if effect not in EFFECTS:
            known = ", ".join(each for each in EFFECTS if each not in PASSES)
            return f"{effect[:40]!r} is not an effect; there are {known}, and pass left or right 1 to 9"
    for effect in do[:-1]:
        if effect in LAST_IN_A_ROW:
            return f"{effect!r} must be the last thing that a row does"
    return ""
