"""Lengths of time, as typed."""

import re

MINUTES_IN = {"m": 1, "h": 60, "d": 24 * 60, "w": 7 * 24 * 60}
AMOUNTS = {
    **dict.fromkeys(["half an", "half a", "a half", "half"], 0.5),
    **dict.fromkeys(["a couple of", "a couple"], 2),
    **{"an": 1, "a": 1, "forty five": 45, "forty-five": 45, "fifteen": 15, "twenty": 20, "thirty": 30},
    **{"nine": 9, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90},
    **{"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "ten": 10},
}
UNIT = r"m(?:ins?|inutes?)?|h(?:rs?|ours?)?|d(?:ays?)?|w(?:ks?|eeks?)?"
LENGTH = re.compile(
    rf"(?<![\d.,])(?P<amount>[0-9]{{1,6}}(?:[.,][0-9]+)?|\b(?:{'|'.join(AMOUNTS)})\b)(?P<half> and a half)?"
    rf"(?:\s*(?P<unit>{UNIT})(?![a-z]))?(?P<half_after> and a half)?"
)
