"""Which of a guest's parties a message names."""

import re
from collections.abc import Mapping

_LEAD_IN = r"(?:(?:for|to|at|about|re)\W+)?(?:the\s+)?"


def party_named(text: str, names: Mapping[int, tuple[str, str]], *, only_in_front: bool) -> int | None:
    """The one party that it names, by its name or else its host's. `names` has both for each party.

    Pass `only_in_front` during a turn, when a name further on may be a player's.
    """
    found = [
        key for key, (name, _host) in names.items() if re.match(rf"\W*{_pattern(name)}\s*[:,)]", text, re.I)
    ]
    if not (found or only_in_front):
        found = [key for key, (name, _host) in names.items() if re.search(_pattern(name), text, re.I)]
    if not (found or only_in_front):
        found = [key for key, (_name, host) in names.items() if host and re.search(_pattern(host), text)]
    return found[0] if len(found) == 1 else None


def without_party(text: str, name: str) -> str:
    return re.sub(
        rf"(?i)^\W*{_pattern(name)}[\s:,)]*(?=\S)|\s+(?:for|to)\s+{_pattern(name)}(?=\W*$)", "", text
    )


def _pattern(name: str) -> str:
    return rf"(?<!\w){_LEAD_IN}{re.escape(name)}(?!\w)"
