"""What a guest's text means. Pure functions that are generous with wording and never guess."""

from .addressing import addressed_to
from .answers import understand
from .automatic import is_automatic
from .commands import Said, read_command
from .outcomes import Ambiguous, Illegal, Reading, Understood, Unreadable

__all__ = [
    "Ambiguous",
    "Illegal",
    "Reading",
    "Said",
    "Understood",
    "Unreadable",
    "addressed_to",
    "is_automatic",
    "read_command",
    "understand",
]
