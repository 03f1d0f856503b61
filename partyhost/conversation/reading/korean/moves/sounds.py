"""Whether Hangul and Latin letters may spell the same name, as 클레오 and Cleo do, or 민수 and Minsoo."""

import re
from collections.abc import Iterator

from partyhost.conversation.reading.korean import forms


def _table(listed: str) -> dict[str, tuple[str, ...]]:
    rows = (row.split() for row in re.split(r"[|\n]", listed) if row.strip())
    return {letter: tuple(each.strip("0") for each in ways) for letters, *ways in rows for letter in letters}


# The Latin spellings that each letter may stand for, with 0 for none: in English, in Spanish, and as
# Koreans write their own names.
_INITIALS = _table("""
    ㄱ g k gh gu | ㄲㅋ k c ch ck q qu | ㄴ n kn gn | ㄷ d th | ㄸㅌ t th | ㄹ r l rh wr | ㅁ m | ㅂ b v
    ㅃㅍ p f ph | ㅅㅆ s sh c th z ch sch | ㅇ 0 h | ㅈㅉ j g z s dg ge | ㅊ ch tch ts c | ㅎ h j wh g
""")
_VOWELS = _table("""
    ㅏ a ah ar aa o | ㅐ a ae ai e | ㅓ u o a e eo ou er ir ur or ar | ㅔ e a ea ae ai ay
    ㅗ o oh oa oe or ow au aw | ㅜ u oo ou ue ew woo w | ㅡ 0 e eu u | ㅣ i e y ee ea ei ey ie yi
    ㅑㅒ ya ia a ar ja | ㅕ yeo you yu yo eo o a e er | ㅖ ye yeh e ae | ㅛ yo io o aw ea | ㅠ yu yoo you u ew
    ㅘ wa ua oa | ㅙㅚㅞ we wa wae oe oi ue | ㅝ wo wa wu uo | ㅟ wi we wee ui | ㅢ ui eui ee i
""")
_FINALS = _table("""
    ㄱ k c ck g ke | ㄴ n ne | ㄹ l le | ㅁ m me | ㅂ b p v | ㅅ t | ㅇ ng n
""")
_SCHWA = ("e", "ae", "o", "a", "i", "u", "eu", "")  # 마이클, 스티븐
_LONG_I = ("a", "i", "y")  # 마이크
_DOUBLED = re.compile(r"([^aeiou])\1")
_TITLES = "|".join((*forms.HONORIFICS, *forms.KIN_TITLES))
_OWNING = "|".join((*forms.BELONGINGS, "걸", "껄", "선물", "의", "한테", "에게", "가 가진"))

# The group `owns` is what could hardly follow anything but a name.
AFTER_A_NAME = re.compile(
    rf"(?P<owns>이? ?(?:(?:{_TITLES}) ?)?(?:{_OWNING}))| ?(?:{_TITLES})"
    r"|(?:이?[요랑]|[을를와과가로]|으로|하고)?(?![가-힣])"
)


def sounds_like(hangul: str, latin: str) -> bool:
    """`latin` is in small letters, without accents."""
    latin = _DOUBLED.sub(r"\1", latin.replace("x", "ks"))
    ends = {0}
    for ways in _spellings(hangul):
        ends = {end + len(way) for end in ends for way in ways if latin.startswith(way, end)}
        if not ends:
            return False
    return len(latin) in ends


def _spellings(hangul: str) -> Iterator[tuple[str, ...]]:
    last_vowel = last_final = ""
    for place, syllable in enumerate(hangul):
        initial, vowel, final = forms.letters_of(syllable)
        # One Latin letter may end a syllable and start the next, or be both vowels of 에이 or 아이.
        yield _INITIALS[initial] + ("",) * (initial == last_final)
        if vowel == "ㅡ" and final:
            yield _SCHWA
        elif vowel == "ㅣ" and initial == "ㅇ" and last_vowel in ("ㅏ", "ㅔ") and not last_final:
            yield (*_VOWELS[vowel], "")
        else:
            following = hangul[place + 1 : place + 2]
            is_long_i = vowel == "ㅏ" and following and forms.letters_of(following)[:2] == ("ㅇ", "ㅣ")
            yield _LONG_I if is_long_i else _VOWELS[vowel]
        if final:
            yield _FINALS.get(final, ())
        last_vowel, last_final = vowel, final
