"""A message that asks for a language, and says nothing else: "español por favor", "in Korean?"."""

import re
from dataclasses import dataclass
from functools import cache

from babel import Locale

from partyhost.languages import LANGUAGES, active
from partyhost.languages.language import Language
from partyhost.languages.naming import plain

LONGEST = 140

# Languages that a guest is likely to ask for in vain, with what their speakers call them.
_OTHERS = {
    "ar": "العربية|عربي",
    "bn": "বাংলা",
    "ca": "català",
    "cs": "čeština",
    "da": "dansk",
    "de": "Deutsch",
    "el": "ελληνικά",
    "fa": "فارسی|Farsi",
    "fi": "suomi",
    "fil": "Tagalog",
    "fr": "français",
    "he": "עברית",
    "hi": "हिन्दी|हिंदी",
    "ht": "kreyòl|Creole",
    "hu": "magyar",
    "hy": "հայերեն",
    "id": "Bahasa",
    "it": "italiano",
    "ja": "日本語",
    "nl": "Nederlands",
    "no": "norsk",
    "pa": "ਪੰਜਾਬੀ",
    "pl": "polski",
    "pt": "português",
    "ro": "română",
    "ru": "русский",
    "sv": "svenska",
    "sw": "Kiswahili",
    "ta": "தமிழ்",
    "th": "ไทย",
    "tr": "Türkçe",
    "uk": "українська",
    "ur": "اردو",
    "vi": "Tiếng Việt",
    "yue": "粵語",
    "zh": "中文|Mandarin",
}
# Commas stay, since the "in" of "IN, Spanish please" is an answer. Lone Hangul letters are laughs and tears.
_NOISE = re.compile(r"[^\w§,]+|[_\u1100-\u11ff]+")


@dataclass(frozen=True)
class Request:
    language: Language | None  # None for one that we lack, or when it names none
    name: str = ""  # as it was typed, made plain
    is_unmistakable: bool = True  # False when the name might be that of a thing, as in "Korean please"


def request_in(text: str) -> Request | None:
    if len(text) > LONGEST or "§" in text:
        return None
    names, finder = _names()
    typed = finder.findall(text := plain(text))
    marked = " ".join(_NOISE.sub(" ", finder.sub(" § ", text)).replace(",", " , ").split())
    if not typed:
        return Request(None) if any(word.fullmatch(marked) for word in _words("itself")) else None
    marked, typed, fallback = _without_refusal(marked, typed)
    if len({names[name] for name in typed}) > 1 or not (typed or fallback):
        return None
    if not _is_made_of(marked, "itself", "telling", "courtesies", "fillers"):
        return None
    is_told = bool(fallback or any(word.search(marked) for word in _words("itself", "telling")))
    if not (is_told or _is_made_of(marked, "courtesies")):
        return None
    if not typed:
        return Request(fallback)
    language = LANGUAGES.get(names[typed[0]])
    # Nobody calls a gift by a language's name in that language, unless they read it already.
    is_its_own = bool(language and language != active() and typed[0] == plain(language.name))
    return Request(language, typed[0], is_told or is_its_own)


def _without_refusal(marked: str, typed: list[str]) -> tuple[str, list[str], Language | None]:
    """Whoever turns down the language that they get ("no hablo inglés") wants the one they say it in."""
    for language in LANGUAGES.values():
        if language.asking.refusals and (
            found := re.search(rf"(?<![a-z])(?:{language.asking.refusals})", marked)
        ):
            place = marked[: found.start()].count("§")
            is_ours = _names()[0][typed[place]] == active().code != language.code
            rest = f"{marked[: found.start()]} {marked[found.end() :]}"
            return rest, typed[:place] + typed[place + 1 :], language if is_ours else None
    return marked, typed, None


def _is_made_of(text: str, *kinds: str) -> bool:
    """Whether it has only words of these kinds. One pattern for the whole text would backtrack badly."""
    reached = {0}
    for start in range(len(text)):
        if start in reached and text[start] in " ,§":
            reached.add(start + 1)
        elif start in reached:
            reached.update(found.end() for word in _words(*kinds) if (found := word.match(text, start)))
    return len(text) in reached


@cache
def _words(*kinds: str) -> list[re.Pattern[str]]:
    every = [
        word
        for language in LANGUAGES.values()
        for kind in kinds
        for word in _alternatives(getattr(language.asking, kind))
    ]
    return [re.compile(rf"(?<![a-z])(?:{word})(?![a-z])") for word in every]


def _alternatives(pattern: str) -> list[str]:
    """Cut at the bars that are outside brackets, which are never nested more than two deep."""
    return re.findall(r"(?:\((?:[^()]|\([^()]*\))*\)|[^|()])+", pattern)


@cache
def _names() -> tuple[dict[str, str], re.Pattern[str]]:
    """The code that goes with each name, and a pattern that finds them."""
    found = {name: code for code, own in _OTHERS.items() for name in own.split("|")}
    for language in LANGUAGES.values():
        known = Locale.parse(language.code).languages
        found |= {known[code]: code for code in _OTHERS if code in known}
    for language in LANGUAGES.values():
        found |= dict.fromkeys((language.name, *language.asked_for_as), language.code)
    names = {plain(name): code for name, code in found.items()}
    longest_first = sorted(map(re.escape, names), key=len, reverse=True)
    return names, re.compile(rf"(?<![a-z])(?:{'|'.join(longest_first)})(?![a-z])")
