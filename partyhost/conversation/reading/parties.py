"""Which of a guest's parties a message names."""

import re
from collections.abc import Mapping

_LEAD_IN = r"(?:(?:for|to|at|about|re)\W+)?(?:the\s+)?"


def party_named(text: str, names: Mapping[int, tuple[str, str]], *, only_in_front: bool) -> int | None:
    """`names` has each party's name and its host's. In a turn, a name further on may be a player's."""
    for found in (
        [
            key
            for key, (name, _host) in names.items()
            if re.match(rf"\W*{_pattern(name)}\s*[:,)]", text, re.I)
        ],
        [
            key
            for key, (name, _host) in names.items()
            if not only_in_front and re.search(_pattern(name), text, re.I)
        ],
        [
            key
            for key, (_name, host) in names.items()
            if host and not only_in_front and re.search(_pattern(host), text)
        ],
    ):
        if found:
            return found[0] if len(found) == 1 else None
    return None


def without_party(text: str, name: str) -> str:
    return re.sub(
        rf"(?i)^\W*{_pattern(name)}[\s:,)]*(?=\S)|\s+(?:for|to)\s+{_pattern(name)}(?=\W*$)", "", text
    )


def _pattern(name: str) -> str:
    return rf"(?<!\w){_LEAD_IN}{re.escape(name)}(?!\w)"
