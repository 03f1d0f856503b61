"""Hangul's letters and syllables, and how a verb is conjugated.

Both Korean readers build their tables from these: `moves/` lists every form of a few game verbs, and
`grammar/` finds the stem and ending of any word in talk.
"""

import re
import unicodedata
from collections.abc import Iterable

_FIRST_SYLLABLE = ord("가")
_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
OPEN_SYLLABLES = "".join(map(chr, range(_FIRST_SYLLABLE, ord("힣") + 1, len(_FINALS))))
_CONTRACTED = {"ㅗ": "ㅘ", "ㅜ": "ㅝ", "ㅣ": "ㅕ", "ㅚ": "ㅙ", "ㅡ": "ㅓ"}
_AFTER_A_CONSONANT = {"ㄹ": "을", "ㅂ": "습", "ㄴ": "는", "ㅁ": "음"}
# NFKC turns a bare letter into one that joins its neighbours, so that ㅋㅠ would become 큐.
_AS_TYPED = {
    ord(unicodedata.normalize("NFKC", chr(code))): chr(code) for code in range(ord("ㄱ"), ord("ㅣ") + 1)
}
_SEAM = re.compile(r"(?<=[^\Wㄱ-ㅣ])(?=[ㄱ-ㅣ])|(?<=[ㄱ-ㅎ])(?=[^\Wㄱ-ㅎ])|(?<=[ㅏ-ㅣ])(?=[^\Wㅏ-ㅣ])")
_SURNAMES = (
    "남궁|황보|제갈|선우|독고|[김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민"
    "진지엄채원천방공현함변염여추도소석선설마길연위표명기반나라왕금옥육인맹제모탁국어은편용예봉경]"
)

# What follows a noun, in this order.
HONORIFICS = ("님", "씨")
KIN_TITLES = ("언니", "오빠", "누나", "형", "이모", "삼촌", "쌤", "선생님")
BELONGINGS = ("거", "꺼", "것", "껏")
COPULAS = ("이에요", "이예요", "입니다", "예요", "에요", "이요", "이야", "요")

# Endings for `conjugate`. A leading letter joins the stem, 어 is also 아, and 으 drops after a vowel.
PRESENT = ("어", "어요", "ㅂ니다", "ㄴ다", "ㅁ")
INTENDED = (
    *("ㄹ게", "ㄹ게요", "ㄹ께", "ㄹ께요", "ㄹ래", "ㄹ래요", "겠습니다", "겠어", "겠어요", "겠다", "겠음"),
    *("ㄹ 거야", "ㄹ 거예요", "ㄹ 거에요", "ㄹ 꺼야", "ㄹ 꺼예요", "ㄹ 꺼에요", "ㄹ 겁니다", "ㄹ 거임"),
    *("으려고", "으려고요", "으려구요", "고 싶어", "고 싶어요", "고 싶습니다", "자", "죠"),
)


def readable(text: str) -> str:
    """With whole syllables, and with bare letters (ㅇㅇ, ㅠㅠ) as words that NFKC cannot join to others."""
    return _SEAM.sub(" ", unicodedata.normalize("NFC", text).translate(_AS_TYPED))


def syllables(word: str) -> list[str]:
    """Each syllable or bare letter, and each run of anything else: "Cleo", "꺼"."""
    return re.findall(r"[가-힣ㄱ-ㅣ\u1100-\u11ff]|[^가-힣ㄱ-ㅣ\u1100-\u11ff]+", word)


def given_name(name: str) -> str:
    """민수 for 김민수, and "" for what is no full name."""
    found = re.fullmatch(rf"(?:{_SURNAMES})([가-힣]{{2}})", name)
    return found[1] if found else ""


def is_past(word: str) -> bool:
    return any(_letters(each)[1] == "ㅆ" and each not in "있겠" for each in re.findall("[가-힣]", word))


def final_of(word: str) -> str:
    """The consonant that its last syllable ends in, if any."""
    return _letters(word[-1])[1].strip()


def letters_of(syllable: str) -> tuple[str, str, str]:
    """Its first consonant, its vowel and any final consonant."""
    initial = (ord(syllable) - _FIRST_SYLLABLE) // (len(_VOWELS) * len(_FINALS))
    return _INITIALS[initial], _letters(syllable)[0], final_of(syllable)


def conjugate(stems: str, endings: Iterable[str]) -> list[str]:
    """Each of the comma-separated stems with each ending: 열게요 and 뺏을게요 for "열, 뺏" and "ㄹ게요"."""
    return [_attach(stem.strip(), ending) for ending in endings for stem in stems.split(",")]


def _attach(stem: str, ending: str) -> str:
    first, rest, final = ending[0], ending[1:], _letters(stem[-1])[1]
    if first in "어었":
        joined = _infinitive(stem)
        return (joined if first == "어" else _respelled(joined, final="ㅆ")) + rest
    if final not in " ㄹ":
        return stem + _AFTER_A_CONSONANT.get(first, first) + rest
    if first in _AFTER_A_CONSONANT:
        return _respelled(stem, final="ㄻ" if (final, first) == ("ㄹ", "ㅁ") else first) + rest
    ending = ending.removeprefix("으")
    return (_respelled(stem, final=" ") if ending[0] in "는세시니나네" else stem) + ending


def _infinitive(stem: str) -> str:
    vowel, final = _letters(stem[-1])
    if stem[-1] == "하":
        return stem[:-1] + "해"
    if final != " " or vowel == "ㅟ":
        return stem + ("아" if vowel in "ㅏㅗ" else "어")
    if vowel == "ㅡ" and stem[1:]:
        stem = _respelled(stem[:-1], final="ㄹ") + "르" if stem[-1] == "르" else stem
        return _respelled(stem, vowel="ㅏ" if _letters(stem[-2])[0] in "ㅏㅗ" else "ㅓ")
    return _respelled(stem, vowel=_CONTRACTED.get(vowel, vowel))


def _letters(syllable: str) -> tuple[str, str]:
    """Its vowel, and its final consonant or a space."""
    rest, final = divmod(ord(syllable) - _FIRST_SYLLABLE, len(_FINALS))
    return _VOWELS[rest % len(_VOWELS)], _FINALS[final]


def _respelled(word: str, vowel: str = "", final: str = "") -> str:
    """With other letters in its last syllable."""
    old_vowel, old_final = _letters(word[-1])
    vowels = _VOWELS.index(vowel or old_vowel) - _VOWELS.index(old_vowel)
    finals = _FINALS.index(final or old_final) - _FINALS.index(old_final)
    return word[:-1] + chr(ord(word[-1]) + vowels * len(_FINALS) + finals)
