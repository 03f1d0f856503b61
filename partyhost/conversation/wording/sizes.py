"""How long a text may be, by what it will really cost."""

from notifications import segments
from partyhost import languages


def allowance(text: str, usual: int, drops_accents: bool = False) -> int:
    """How many segments the text may fill: `usual`, plus its language's extra if it is outside GSM-7."""
    is_wide = not segments.is_gsm(segments.as_sent(text, drops_accents))
    return usual + languages.active().extra_segments * is_wide


def fits(text: str, usual: int, drops_accents: bool = False) -> bool:
    return segments.count(text, drops_accents) <= allowance(text, usual, drops_accents)
