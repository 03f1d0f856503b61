"""Sums of money that are spelt out, wholly or in part."""

import re

_DIGITS = str.maketrans("일이삼사오육칠팔구", "123456789", " ,")
_POWERS = {"십": 10, "백": 100, "천": 1000, "": 1}


def in_digits(price: str) -> str:
    """15000원 for 만오천 원 and for 1만5천원. Any other price is left as it is."""
    found = re.fullmatch(r"(?:([\d십백천]*)만)?([\d십백천]*)(원|불|달러|딸라|유로)", price.translate(_DIGITS))
    if not found:
        return price
    myriads = 0 if found[1] is None else _below_a_myriad(found[1]) or 1
    return f"{myriads * 10_000 + _below_a_myriad(found[2])}{found[3].replace('유로', '€')}"


def _below_a_myriad(number: str) -> int:
    groups = re.findall(r"(?=.)(\d*)([십백천]?)", number)
    return sum(int(digits or 1) * _POWERS[power] for digits, power in groups)
