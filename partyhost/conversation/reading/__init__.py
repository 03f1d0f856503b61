"""What a guest's text means. Pure functions that are generous with wording and say when they are not sure."""

from .addressing import addressed_to
from .automatic import is_automatic
from .keywords import with_english_keywords
from .moves.answers import understand
from .moves.likely import likely_option
from .moves.outcomes import Ambiguous, Illegal, Reading, Understood, Unreadable
from .remarks import remark_in
from .talk.meanings import Said, Situation, Standing
from .talk.message import answer_to_check, asks_of_arrangements, language_written_in, may_spoil, read_message
from .talk.stopping import keyword_of, language_of_stop
from .talk.wording import Wording
from .wrapping import unwrap

__all__ = [
    "Ambiguous",
    "Illegal",
    "Reading",
    "Said",
    "Situation",
    "Standing",
    "Understood",
    "Unreadable",
    "Wording",
    "addressed_to",
    "answer_to_check",
    "asks_of_arrangements",
    "is_automatic",
    "keyword_of",
    "language_of_stop",
    "language_written_in",
    "likely_option",
    "may_spoil",
    "read_message",
    "remark_in",
    "understand",
    "unwrap",
    "with_english_keywords",
]
