"""How a language writes what is not in its catalogue, and how our own wording is known in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

NEVER = "(?!)"


@dataclass(frozen=True)
class Style:
    """What `formats` needs beside Babel's data."""

    dates: Mapping[str, str]
    """A CLDR pattern for each kind of date. `{time}` stands for the time of day."""
    place: Callable[[int], str]
    """A place in a ranking, such as "2nd"."""
    clock: str = "short"
    """A CLDR pattern for the time of day, or the name of one of the region's."""
    conjunction: Callable[[str, str], str] = lambda joint, last: joint
    """What goes before a list's last item, from Babel's " and " or " or " and that item."""
    money: Mapping[str, str] = field(default_factory=dict)
    """For a currency that is not written as Babel would, a pattern around `{amount}`."""
    proofread: Callable[[str], str] = lambda text: text
    """Mends a finished text or page where our words do not suit a name. It leaves other languages alone."""
    has_unicode_names: bool = False
    """Whether Unicode's names for emoji are in it."""
    follows_region: bool = True
    """Whether money and times are written as in the party's region, where Babel has the language there."""


@dataclass(frozen=True)
class Voice:
    """Regular expressions. Users' text is searched with those of every language, whoever wrote it."""

    ours: str
    """What only we say, such as "your turn"."""
    to_leave: str
    """Words that opt out or leave the party."""
    send_before: str = NEVER
    """Verbs that tell a reader to send the word after them."""
    between: str = NEVER
    """Words that may come between the verb and that word."""
    either: str = NEVER
    """The word between two things that a reader may send, as in "OPEN or KEEP"."""
    not_to_send: str = NEVER
    """Capitals that may follow the verb without being a move, as in "send IT"."""
    send_after: str = NEVER
    """What tells a reader to send the word before it."""
    quoted_order: str = NEVER
    """Any other word that a reader is told to send, where capitals cannot mark it."""
    keyword_quotes: str = NEVER
    """The quotation marks around a keyword, likewise."""
    word_start: str = NEVER
    """A place between two letters where a name may start."""
    word_end: str = NEVER
    """A place between two letters where a name may end."""
    short_name: str = NEVER
    """The part of a full name, written with no space, by which friends call someone."""
    after_a_link: str = NEVER
    """What may be written on to the end of a link without being part of it."""
