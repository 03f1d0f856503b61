"""Users' text, made cheap to send and unable to pass for a part of a question."""

import re
import unicodedata

from django.utils.translation import gettext as _

from partyhost.languages import finding

_STRAIGHT = str.maketrans(
    {
        **dict.fromkeys([*range(0x09), *range(0x0E, 0x20), 0x7F, 0xAD, 0x200B, 0xFEFF], ""),
        **dict.fromkeys(map(ord, "‘’‚‛′`´"), "'"),
        **dict.fromkeys(map(ord, "“”„‟″«»"), '"'),
        **dict.fromkeys(map(ord, "‐‑‒–—―−"), "-"),
        **dict.fromkeys([0x09, 0xA0, *range(0x2000, 0x200B), 0x202F], " "),
        ord("…"): "...",
    }
)
_RESERVED_START = re.compile(
    rf"\s*(?:{finding.line_start('Reply')}|{finding.line_start('Result')}|\d+[)）])", re.IGNORECASE
)


def straighten(text: str) -> str:
    """Straighten the punctuation that would push a text out of GSM-7. Letters of any script stay."""
    return unicodedata.normalize("NFC", text).translate(_STRAIGHT)


def one_line(text: str) -> str:
    return " ".join(straighten(text).split())


def defuse(text: str) -> str:
    """Plain text in which no line starts as an answer, a Reply line or a Result line does."""
    lines = straighten(text).splitlines()
    return "\n".join(f"- {line.lstrip()}" if _RESERVED_START.match(line) else line for line in lines)


def sentences(*parts: str) -> str:
    """Joins the parts that are not empty."""
    return " ".join(part for part in parts if part)


def without(text: str, sentence: str) -> str:
    """The text with that sentence taken out. A longer sentence that ends with the same words stays whole."""
    return re.sub(rf"(?<!\w)(?<!\w ){re.escape(sentence)} ?", "", text).strip() if sentence else text.strip()


def on_one_line(address: str) -> str:
    """A postal address, with commas for its line breaks."""
    return ", ".join(line.strip(" ,") for line in address.splitlines() if line.strip()).rstrip(".")


def ending(text: str, length: int) -> str:
    """The end of the text, cut to `length` after "(Cut short.)", from the start of a sentence if possible."""
    if len(text) <= length:
        return text
    lead = _("(Cut short.)")
    end = text[len(text) - max(length - len(lead) - 1, 0) :]
    return sentences(lead, re.split(r"(?<=[.!?]) ", end, maxsplit=1)[-1])
