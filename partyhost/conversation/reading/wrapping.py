"""The one step that takes off a greeting, a sign-off, a signature and an app's footer, on every channel."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property, lru_cache

from .english import talk, wrappers
from .languages import all_of, in_any_language, lexicon_of
from .lexicon import Lexicon
from .talk.tokens import tokenize
from .words import LONGEST_TEXT, fold, tightened, without_footer

_GREETINGS, _EVERYBODY, _FORMAL, _WARM, _THANKS = map(
    in_any_language, (wrappers.GREETINGS, wrappers.EVERYBODY, wrappers.FORMAL, wrappers.WARM, wrappers.THANKS)
)
_KIN = all_of(wrappers.KIN)
_DECORATION = r"[^\w\n]*(?:\b(?:x+|(?:xo)+x?)\b[^\w\n]*)*"
_END = r"(?:[ \t]*[,.!:;\n–—-]|\s*$)"
_GREETING = re.compile(rf"[^\w\n]*(?:{_GREETINGS})\b(?!['’])(?:[ ,]+(?:{_EVERYBODY})\b)*", re.I)
_ADDRESSEE = re.compile(
    r"(?P<gap>[ ,]+)(?P<name>(?:(?:mr|mrs|ms|dr)\.? )?[^\W\d]+)(?P<more> [^\W\d]+)?", re.I
)
_CLOSING = rf"(?:(?:{_FORMAL}|{_WARM}|{_THANKS})\b[^\w\n]*(?:and )?){{1,3}}"
_FORMAL_LINE = re.compile(rf"\W*(?:(?:{_THANKS})\W+(?:and )?)?(?:{_FORMAL})\W*", re.I)
_CLOSING_LINE = re.compile(rf"\W*{_CLOSING}(?:from )?(?P<name>.*)", re.I)
_FRAMED_LINE = re.compile(r"\s*(?:([~*=_+])\1*.{1,40}\1|(?:~|--?|[–—]) ?[^\W\d]+\.?(?: [A-Z]\w*\.?)?)\s*")
_POSTSCRIPT = re.compile(r"\W*p\.? ?p?\.?s\b[.:,]?\s*", re.I)
_BEFORE_A_NAME = re.compile(
    rf"(?<=\S)(?:[^\w\n]+(?:{_FORMAL}|{_WARM})\b[ ,]+(?:from )?"
    rf"|(?P<thanks>[^\w\n]+(?:{_THANKS})\b)[^\w\n]+"
    r"|[ ]*[,.!?~–—-][^\w\n]*(?:(?:from|this is|it['’]?s) )?| +[^\w\s:#@&+][^\w\n]*)(?=\w)",
    re.I,
)
_NAME = re.compile(rf"\W*?(?P<name>[^\W\d]+(?:[ .'’&-]{{1,3}}[^\W\d]+){{0,3}}?){_DECORATION}")
_FULL_NAME = re.compile(r"[A-Z][\w.'-]*(?: [A-Z][\w.'-]*){1,2}")
_TOWN = re.compile(r"[^,]+, \w+ \d{4,5}\b")
_NAMES_A_THING = re.compile(r"\b(?:GIFT|WISH)\b|(?i:^(?:gift|wish)\b)")
_LONGEST_SIGN_OFF = 60
_MOST_LINES = 60  # above a signature


def unwrap(text: str, own: str = "", others: Iterable[str] = ()) -> str:
    """What the guest had to say. `own` is the writer's name, and `others` those that they might greet."""
    text = _tidied(text[:LONGEST_TEXT])
    names = _Names(own, others, lexicon_of(text))
    lines = _without_greeting(text, names).splitlines()
    places = range(1, len(lines))[:_MOST_LINES]
    end = next((place for place in places if _starts_signature(lines, place, names)), len(lines))
    body = _without_sign_off("\n".join(lines[:end]).strip(), names)
    postscripts = [line[found.end() :] for line in lines[end:] if (found := _POSTSCRIPT.match(line))]
    return "\n".join([body, *postscripts]).strip()


@lru_cache(maxsize=16)  # One message is unwrapped several times, with different names.
def _tidied(text: str) -> str:
    """Without its footer, and with what a phone or a keyboard did to it put right."""
    text = tightened(without_footer(re.sub(r"\r\n?", "\n", text)).strip())
    if re.search("[\u1100-\u11ff]", text):
        text = unicodedata.normalize("NFC", text)  # Some devices send Hangul letter by letter.
    if re.fullmatch(r"\w+(?:\.\w+){3,}\.?", text):
        text = text.replace(".", " ")  # The key for a space is hard to find on some phones.
    for mark, spoken in () if _NAMES_A_THING.search(text) else wrappers.DICTATED.items():
        text = re.sub(spoken, mark, text)
    return text


def are_initials(line: str, name: str) -> bool:
    """ "DB" or "D.B." for Dan Brooks, unless they spell a word, as Olga King's do."""
    letters, initials = re.sub(r"[\s.~–—-]", "", line), [word[0] for word in re.findall(r"\w+", fold(name))]
    is_theirs = initials[1:] and fold(letters) in ("".join(initials), initials[0] + initials[-1])
    return bool(is_theirs) and letters.isupper() and fold(letters) not in talk.COMMON


class _Names:
    def __init__(self, own: str, others: Iterable[str], lexicon: Lexicon) -> None:
        self.lexicon, self.common = lexicon, lexicon[talk.COMMON]
        self.writer = own
        self.own, self._others = _words([own]), others
        self._first = next(iter(re.findall(r"\w+", fold(own))), "")

    @cached_property
    def others(self) -> set[str]:
        return _words(self._others)

    def is_writer(self, text: str) -> bool:
        """Their name, with any initials or a longer first name, or what their family calls them."""
        found = _NAME.fullmatch(text)
        words = re.findall(r"\w+", fold(found["name"])) if found else []
        if not words or {*words[1:]} & self.lexicon[talk.TALK] or words[-1] == "s":
            return False
        if words[0] in _KIN:
            # "Mom and Dad" signs a message, where "mom is sick" is part of it.
            plain = {
                token.text for token in tokenize(" ".join(word for word in words if word[1:]), self.lexicon)
            }
            is_sentence = (plain & self.common) - _KIN - self.own - {"and"}
            return not (is_sentence or {*words} & (self.others - self.own))
        if len(words) == 1:
            return bool(words[0] == self._first)
        # "Jessica Hart" is Jess Hart, but "Hartford" is a town.
        is_longer = len(words) > 1 and any(words[0].startswith(own) for own in self.own)
        rest = words[1:] if is_longer else words
        return bool(self.own & {*rest}) and all(word in self.own or len(word) == 1 for word in rest)


def _words(names: Iterable[str]) -> set[str]:
    return set(re.findall(r"\w+", fold(" ".join(names))))


def _without_greeting(text: str, names: _Names) -> str:
    first, _newline, below = text.partition("\n")
    if below.strip() and first.strip().endswith((",", ":")) and {*_words([first])} <= names.others:
        return below.strip() if first.strip().endswith(",") else text
    for _greeting in range(2):
        if not (found := _GREETING.match(text)):
            break
        text = text[_addressee_end(text, found.end(), names) :].lstrip(" \t\n,.!?:;–—-")
    return text


def _addressee_end(text: str, start: int, names: _Names) -> int:
    if not (found := _ADDRESSEE.match(text, start)):
        return start
    for end in (found.end(), found.end("name")):
        words = _words([text[found.start("name") : end]]) - {"mr", "mrs", "ms", "dr"}
        is_set_off = re.match(_END, text[end:])
        if words <= names.others | _KIN:
            if is_set_off or ("," not in found["gap"] and text[end : end + 1] not in "'’"):
                return end
        elif "," not in found["gap"] and re.match(r" *[,!]\s+\S|,? *\n", text[end:]):
            typed = text[found.start("name") : end]
            if typed.istitle() and not words & names.common:
                return end
    return start


def _starts_signature(lines: list[str], place: int, names: _Names) -> bool:
    line = lines[place].strip()
    below = list(filter(None, map(str.strip, lines[place + 1 : place + _MOST_LINES])))
    if _FORMAL_LINE.fullmatch(line) or _POSTSCRIPT.match(line):
        return True
    is_paragraph = bool(line) and not lines[place - 1].strip()
    if is_paragraph and (
        are_initials(line, names.writer) or names.lexicon[wrappers.LEGAL].match(" ".join([line, *below]))
    ):
        return True
    if closing := _CLOSING_LINE.fullmatch(line):
        name = closing["name"] or (below[0] if below else "")
        is_signed = name.istitle() and len(name.split()) <= 3 and not _words([name]) & names.common
        signs = not closing["name"] and is_signed and (line.endswith(",") or len(below) == 1)
        signs = signs or are_initials(name, names.writer)
        return names.is_writer(re.split(r"[,|]", name)[0]) or signs or (not name and line.endswith(","))
    if _FRAMED_LINE.fullmatch(line) and not below and not _words([line]) & names.others:
        return not lines[place - 1].lstrip().startswith("-") and not lines[place - 1].rstrip().endswith(":")
    # A paragraph that starts with a name and a title.
    is_card = (
        not lines[place - 1].strip()
        and bool(below)
        and _FULL_NAME.fullmatch(line)
        and not _words([line]) & names.common
    )
    is_card = is_card and (
        _words([line.split()[0]]) <= names.own or (len(below) > 1 and not re.search(r"\d", below[0]))
    )
    if not (is_card or names.is_writer(re.split(r"[,|(]", line)[0])) or _TOWN.match(line):
        return False
    # A name may also head an address.
    above = " ".join(lines[:place]).strip()
    return not (below and names.lexicon[wrappers.ADDRESS_FOLLOWS].search(above))


def _without_sign_off(text: str, names: _Names) -> str:
    start = max(len(text) - _LONGEST_SIGN_OFF, text.rfind("\n") + 1)
    for found in _BEFORE_A_NAME.finditer(text, start):
        name = text[found.end() :]
        is_signed = re.search(r"[.!]\s+\w[\w ]*, $", found[0]) and name.istitle() and len(name.split()) <= 2
        if names.is_writer(name) or (is_signed and not _words([name]) & (names.others | names.common)):
            mark = re.match(r"[.!?]*", text[found.start() :])
            return text[
                : found.end("thanks") if found["thanks"] else found.start() + len(mark[0] if mark else "")
            ]
    return re.sub(r"(?<=\S) +~[^~\n]{1,30}~$", "", text)
