"""A piece of an address, put into the one that we hold."""

import re
from collections.abc import Sequence

from partyhost.conversation.reading.english import details, talk
from partyhost.conversation.reading.lexicon import Lexicon
from partyhost.conversation.reading.talk.cues import uncommon_words
from partyhost.conversation.reading.talk.meanings import Said, Situation
from partyhost.conversation.reading.talk.parts import Part
from partyhost.conversation.reading.talk.tokens import CODE

from .places import TYPED_POSTCODE, is_place


def take_amendment(parts: Sequence[Part], situation: Situation) -> tuple[list[Said], list[Part]]:
    """A flat, a postcode or one wrong word, which must never replace the rest of the address."""
    guest = next((part.guest for part in parts if part.guest), "")
    held = situation.guests[guest or situation.owner].address
    if not held or not parts or any(CODE in part.words for part in parts):
        return [], list(parts)
    lexicon = parts[0].lexicon
    amended, sure, used = held, True, []
    wrong = next(
        filter(None, (pattern.search(parts[0].source) for pattern in lexicon[details.INSTEAD])), None
    )
    named = lexicon[details.UNIT_WORD].search(parts[0].source)
    if details.LONE_UNIT.fullmatch(parts[-1].words[-1]) and any(map(details.CORRECTS.match, parts)):
        named = named or lexicon[details.UNIT_WORD].search(held)
    if named and not lexicon[details.UNIT].search(parts[0].source):
        for part in parts:
            if unit := lexicon[details.UNIT].fullmatch(
                f"{named[0]} {part.source[part.tokens[-1].start : part.end]}"
            ):
                return [Said("address", _with_unit(held, unit, lexicon), guest=guest, sure=False)], []
    for part in parts:
        unit, code = lexicon[details.UNIT].search(part.typed), TYPED_POSTCODE.search(" " + part.typed)
        is_old = part.words[0] in lexicon[talk.NEGATIONS] - {"never"}
        if unit and "finished" in situation.tags(guest) and details.ABOUT_A_PARCEL.match(part):
            continue
        if unit and not is_old and ("playing" not in situation.tags(guest) or unit[0][0] != "#"):
            amended, sure = _with_unit(amended, unit, lexicon), sure and not part.asked and unit[0][0] != "#"
            sure &= not uncommon_words(
                part.typed.replace(unit[0], ""), lexicon
            ) and not details.ABOUT_A_PARCEL.match(part)
        elif code and not is_old and (any(map(details.ZIP.match, parts)) or is_place(part)):
            is_town = is_place(part) and not TYPED_POSTCODE.search(held) and not details.ZIP.match(part)
            amended, sure = f"{amended}, {part.typed}" if is_town else _with_postcode(amended, code[0]), False
        else:
            continue
        used.append(part)
    if not used and wrong and (old := re.search(rf"\b{re.escape(wrong['old'])}\b", held, re.IGNORECASE)):
        if wrong["old"].isdecimal() != wrong["new"].isdecimal():
            return [], list(parts)
        amended, sure = held[: old.start()] + wrong["new"] + held[old.end() :], False
        used = [part for part in parts if part.end > wrong.start() and part.start < wrong.end()]
    if not used:
        return [], list(parts)
    return [Said("address", amended, guest=guest, sure=sure)], [part for part in parts if part not in used]


def amend(held: str, typed: str, lexicon: Lexicon) -> str:
    """The address that we hold with this piece of one put in, or "" when it stands on its own."""
    if not held:
        return ""
    if unit := lexicon[details.UNIT].fullmatch(typed):
        return _with_unit(held, unit, lexicon)
    if TYPED_POSTCODE.fullmatch(" " + typed, 1):
        return _with_postcode(held, typed)
    if is_only_a_town(typed, lexicon):
        unit = lexicon[details.UNIT].search(held, len(_street_line(held)))
        return ", ".join(filter(None, [_street_line(held), unit and unit[0], typed]))
    street, comma, town = held.replace("\n", ", ").partition(",")
    same_street = street.casefold().split()[1:2] == typed.casefold().split()[1:2]
    is_one_line = not re.search(
        r"[,\n]", lexicon[details.UNIT].sub("", typed).strip(" ,")
    ) and not TYPED_POSTCODE.search(typed)
    names_town = town.split() and town.split()[0].casefold().strip(",") in typed.casefold()
    return typed + comma + town if comma and same_street and is_one_line and not names_town else ""


def is_only_a_town(typed: str, lexicon: Lexicon) -> bool:
    town = TYPED_POSTCODE.sub("", typed)
    names_a_street = re.search(rf"(?i)\d|\b(?:{lexicon[details.STREETS]}|cottage|house|farm)\b", town)
    return (
        town != typed and not names_a_street and len(town.partition(",")[2].split()) < 2 and "\n" not in typed
    )


def _with_unit(address: str, unit: re.Match[str], lexicon: Lexicon) -> str:
    typed = lexicon[details.UNIT_FILLERS].sub("", unit[0])
    kind = re.compile(r"floor|bldg|building", re.IGNORECASE)
    for old in lexicon[details.UNIT].finditer(address):
        if bool(kind.search(old[0])) == bool(kind.search(typed)):
            return address[: old.start()] + typed + address[old.end() :]
    street = _street_line(address)
    rest = address[len(street) :]
    return f"{street}, {typed}{',' if rest[:1] == ' ' else ''}{rest}"


def _street_line(address: str) -> str:
    """As far as the first comma, or without one as far as the word for street."""
    line = re.split(r"[,\n]", address)[0]
    street = re.match(rf"(?i)\S+ \S+.*? (?:{details.STREETS})\b\.?", line) if line == address else None
    return street[0] if street else line


def _with_postcode(address: str, code: str) -> str:
    amended, count = TYPED_POSTCODE.subn(code, address, count=1)
    return amended if count else f"{address} {code}"
