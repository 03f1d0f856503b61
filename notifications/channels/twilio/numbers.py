"""The forms in which carriers write one phone's number."""

import re

# Carriers report these with or without one more digit: Mexico, Argentina, Brazil.
_OPTIONAL_DIGITS = [
    (re.compile(r"(\+52)1?(\d{10})"), "1"),
    (re.compile(r"(\+54)9?(\d{10})"), "9"),
    (re.compile(r"(\+55\d\d)9?([6-9]\d{7})"), "9"),
]


def variants(address: str) -> list[str]:
    """Every form of the same phone's number, the shortest first."""
    for pattern, digit in _OPTIONAL_DIGITS:
        if match := pattern.fullmatch(address):
            return [match[1] + match[2], match[1] + digit + match[2]]
    return [address]
