"""A remark's words: as they are kept, and as the one line that a message carries."""

import re
import unicodedata

from django.utils.translation import gettext as _

from notifications.segments import is_gsm
from partyhost.conversation.remarks import emoji
from partyhost.conversation.remarks.reactions import REACTIONS
from partyhost.conversation.wording import imitations
from partyhost.conversation.wording.text import defuse, one_line, sentences
from partyhost.parties.parsing.text import tidy

LONGEST = 100  # characters

_JOINERS = "\u200c\u200d"  # They shape Persian and Indic words, and emoji.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and signs that show nothing.
_MOST_MARKS = 3  # on one letter; a pile of them spills over the lines around it
_MOST_EMOJI = 4  # that are put into words
_JOINED_ON = re.compile("\u200d[\u2600-\u2bff\U0001f000-\U0001faff]")  # the later parts of one emoji
_OPEN, _SHUT = "\x01", "\x02"  # They stand for an emoji's brackets, so that neighbours can share a pair.
_LINK = re.compile(r"(?:[a-z]+://|\bwww\.)\S+", re.IGNORECASE)
_DOT_OF_A_DOMAIN = re.compile(r"(?<=\w)[.。．](?=[^\W\d]{2})")
_QUOTES = re.compile("[\"'‹›「」『』〝〞〟＂❝❞ʺ˝]+")


def cleaned(typed: str) -> str:
    """The text on one line, without invisible characters. "" when that leaves nothing."""
    kept, marks = [], 0
    for character in tidy(typed):
        kind = unicodedata.category(character)
        if character in _BLANKS or (kind in ("Cc", "Cf", "Co") and character not in _JOINERS):
            continue
        marks = marks + 1 if kind in ("Mn", "Me", "Cf") else 0
        if marks <= _MOST_MARKS:
            kept.append(character)
    shows = any(unicodedata.category(character)[0] in "LNPS" for character in kept)
    return tidy("".join(kept)) if shows else ""


def cut(text: str) -> str:
    """Shorten it to `LONGEST`, at the end of a word if one is near."""
    if len(text) <= LONGEST:
        return text
    return re.sub(r" \S{0,12}$", "", text[: LONGEST - 2])[: LONGEST - 3].rstrip(" ,.") + "..."


def line_of(
    name: str, text: str, reaction: str = "", *, cheap: bool = False, is_old: bool = False, table: int = 0
) -> str:
    """The line that passes on a remark or a reaction in a message.

    A `cheap` one keeps to GSM-7 wherever its script allows. `table` is given if it is not the reader's.
    """
    name, text = (_enclosed(_in_gsm(each) if cheap else each) for each in (name, text))
    warning = _("(Only table talk)") if imitations.imitates(text) else ""
    name, text = imitations.disarmed(name), imitations.disarmed(text)
    if table:
        name = _("%(name)s at table %(table)d") % {"name": name, "table": table}
    words = _('%(name)s said earlier: "%(text)s"') if is_old else _('%(name)s says: "%(text)s"')
    line = REACTIONS[reaction].told if reaction else words
    return defuse(sentences(warning, line % {"name": name, "text": text}))


def quoted(text: str, *, cheap: bool) -> str:
    """For showing a remark to its writer."""
    return f'"{imitations.disarmed(_enclosed(_in_gsm(text) if cheap else text))}"'


def _enclosed(text: str) -> str:
    """Make text safe to quote: it cannot close the quotation marks, or become a link."""
    text = _DOT_OF_A_DOMAIN.sub(". ", _LINK.sub(_("(link)"), one_line(text)))
    return _QUOTES.sub("'", text)


def _in_gsm(text: str) -> str:
    """Without the ornaments and accents that GSM-7 lacks, and with its emoji in words.

    Text with a letter or sign that has no GSM-7 form is returned unchanged.
    """
    kept, named = [], []
    for character in _JOINED_ON.sub("", one_line(text)):
        kind = unicodedata.category(character)
        plain = "".join(c for c in unicodedata.normalize("NFKD", character) if not unicodedata.combining(c))
        if is_gsm(character):
            kept.append(character)
        elif kind[0] in "LN" and not (plain and is_gsm(plain)):
            return text
        elif kind[0] in "LN":
            kept.append(plain)
        elif kind in ("So", "Cn") and (word := emoji.in_words(character)) not in named:
            named.append(word)
            said = word if len(named) <= _MOST_EMOJI else "..." if len(named) == _MOST_EMOJI + 1 else ""
            kept.append(f"{_OPEN}{said}{_SHUT}" if said else " ")
        elif kind in ("So", "Cn", "Po"):
            kept.append(" ")
        elif kind[0] in "PS" and kind != "Sk":
            return text
    marked = re.sub(f"{_SHUT} *{_OPEN}", ", ", "".join(kept))
    words = re.sub(f"{_SHUT} *(?=[.,!?])", ")", marked).replace(_OPEN, " (").replace(_SHUT, ") ")
    return one_line(words) or ("..." if text else "")
