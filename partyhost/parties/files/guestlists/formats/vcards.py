"""Reads contact cards line by line, so that one odd line never costs a whole card."""

import quopri
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from partyhost.parties.files.guestlists.entries import Entry
from partyhost.parties.files.guestlists.values.contacts import add_cell
from partyhost.parties.files.guestlists.values.names import join_name

_BEGIN = re.compile(r"^[ \t\ufeff]{0,9}BEGIN: ?VCARD", re.IGNORECASE | re.MULTILINE)
_WANTED = re.compile(r"(?:[\w-]+\.)?(?:FN|N|NICKNAME|TEL|EMAIL|ADR|BDAY|LANG|X-ABLABEL)[;:]", re.IGNORECASE)
_MOST_LINES = 50


class _Line(NamedTuple):
    name: str
    labels: str
    group: str
    fields: list[str]

    @property
    def value(self) -> str:
        return ";".join(self.fields).strip()


def holds_cards(text: str) -> bool:
    return bool(_BEGIN.search(text.replace("\r", "\n")))


def read_cards(text: str, encoding_of: Callable[[bytes], str]) -> Iterator[Entry]:
    """Entries are numbered by card. `encoding_of` is asked about encoded values that name no charset."""
    for number, card in enumerate(_BEGIN.split(re.sub("\r{1,2}\n?", "\n", text))[1:], 1):
        wanted = [line for line in _unfold(card) if _WANTED.match(line) and len(line) < 2000]
        parsed = [_parse(line, encoding_of) for line in wanted[:_MOST_LINES]]
        yield _read_card(number, [line for line in parsed if line])


def _unfold(card: str) -> list[str]:
    """Rejoin long lines, which go on after a leading space or, if quoted-printable, after a final "="."""
    lines: list[list[str]] = [[""]]
    for line in card.split("\n"):
        parts = lines[-1]
        if parts[-1].endswith("=") and "QUOTED-PRINTABLE" in parts[0][:200].upper():
            parts[-1:] = [parts[-1][:-1], line]
        elif line.startswith((" ", "\t")):
            parts.append(line[1:])
        elif line:
            lines.append([line])
    return ["".join(parts) for parts in lines]


def _parse(text: str, encoding_of: Callable[[bytes], str]) -> _Line | None:
    from vobject.base import ParseError, parseLine  # Imported on first use, to keep the server small.
    from vobject.vcard import splitFields

    try:
        name, parameters, value, group = parseLine(re.sub(r";X-CUSTOM\([^)]*\)", "", text))
        labels = " ".join(word for parameter in parameters for word in parameter).upper()
        if "QUOTED-PRINTABLE" in labels and value:
            charset = re.search(r"CHARSET (\S+)", labels)
            raw = quopri.decodestring(value.encode(errors="replace"))
            value = raw.decode(charset[1] if charset else encoding_of(raw), "replace")
    except (ParseError, LookupError, ValueError):
        return None
    fields = [
        field if isinstance(field, str) else ", ".join(map(str.strip, field))
        for field in splitFields(value.rstrip("\\"))
    ]
    return _Line(name.upper(), labels, group or "", fields)


def _read_card(number: int, lines: list[_Line]) -> Entry:
    lines = sorted((line for line in lines if any(line.fields)), key=lambda line: "PREF" not in line.labels)
    first = {line.name: line for line in reversed(lines)}
    # Apple names a line's purpose in another line of the same group.
    purposes = {line.group: line.value for line in lines if line.name == "X-ABLABEL"}
    entry = Entry(number, _name(first))
    for line in lines:
        if line.name in ("TEL", "EMAIL"):
            kind = "phone" if line.name == "TEL" else "email"
            add_cell(entry, line.value, kind, f"{line.labels} {purposes.get(line.group, '')}")
    addresses = [line for line in lines if line.name == "ADR" and "WORK" not in line.labels]
    if addresses:
        entry.address = "\n".join(addresses[0].fields)
    if "BDAY" in first:
        entry.birthday = first["BDAY"].value
    spoken = sorted((line for line in lines if line.name == "LANG"), key=_preference)
    entry.language = ", ".join(line.value for line in spoken)
    return entry


def _preference(line: _Line) -> int:
    """Lower is preferred. vCard 4 ranks from 1 to 100, and earlier versions only mark one line."""
    ranked = re.search(r"PREF (\d{1,3})\b", line.labels)
    return int(ranked[1]) if ranked else 1 if "PREF" in line.labels else 101


def _name(lines: dict[str, _Line]) -> str:
    last, first, middle = [*lines["N"].fields, "", ""][:3] if "N" in lines else ("", "", "")
    shown = lines["FN"].value if "FN" in lines else ""
    if shown and not (first and shown.startswith(f"{last}, {first}")):
        return shown
    return join_name(first, middle, last) or (lines["NICKNAME"].value if "NICKNAME" in lines else "")
