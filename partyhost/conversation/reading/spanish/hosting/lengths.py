"""Lengths of time in Spanish, without accents."""

import re

MINUTES_IN = {"s": 7 * 24 * 60}
AMOUNTS = {
    **{"un cuarto de": 0.25, "tres cuartos de": 0.75, "media": 0.5, "medio": 0.5, "un par de": 2},
    **{"cuarenta y cinco": 45, "veinticinco": 25, "treinta y cinco": 35, "una": 1, "un": 1, "dos": 2},
    **{"tres": 3, "cuatro": 4, "cinco": 5, "seis": 6, "siete": 7, "ocho": 8, "nueve": 9, "diez": 10},
    **{"doce": 12, "quince": 15, "veinte": 20, "treinta": 30, "cuarenta": 40, "cincuenta": 50},
    **{"sesenta": 60, "noventa": 90, "": 1},  # "hora y media" has no number
}
UNIT = r"m(?:ins?|inutos?|inutitos)?|h(?:rs?|s|oras?|oritas?)?|d(?:ias?)?|semanas?"
_NAMED = "|".join(filter(None, AMOUNTS))
LENGTH = re.compile(
    rf"(?<![\d.,])(?P<amount>[0-9]{{1,6}}(?:[.,][0-9]+)?|\b(?:{_NAMED})\b|\b(?=hora y media))(?P<half>(?!))?"
    rf"(?:\s*(?P<unit>{UNIT})(?![a-z]))?(?P<half_after> y medi[ao])?"
)
