"""Lengths of time in Korean."""

import re

_NATIVE = ("한", "두", "세", "네", "다섯", "여섯")
_DIGITS = ("", "일", "이", "삼", "사", "오", "육", "칠", "팔", "구")
_DAYS = {"하루": 1, "이틀": 2, "사흘": 3, "나흘": 4, "닷새": 5, "열흘": 10, "보름": 15}

MINUTES_IN = {"분": 1, "시간": 60, "일": 24 * 60, "주": 7 * 24 * 60, "": 24 * 60}
AMOUNTS = {
    **{
        (f"{_DIGITS[tens] if tens > 1 else ''}십" if tens else "") + _DIGITS[units]: 10 * tens + units
        for tens in range(9, -1, -1)
        for units in range(9, -1, -1)
        if tens or units
    },
    **{word: count for count, word in enumerate(_NATIVE, 1)},
    **_DAYS,
    "반": 0.5,
}
UNIT = r"분|시간|일|주일?"
# A word for some days is its own unit.
LENGTH = re.compile(
    rf"(?<![\d.,])(?P<amount>[0-9]{{1,6}}(?:[.,][0-9]+)?"
    rf"|{'|'.join(sorted(AMOUNTS, key=len, reverse=True))})(?P<half>(?!))?"
    rf"(?:\s*(?P<unit>{UNIT}|(?<={'|'.join(_DAYS)})))?(?P<half_after>\s*반)?"
)
