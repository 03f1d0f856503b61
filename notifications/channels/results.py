"""The four ways in which an attempt to send can end."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Receipt:
    """The provider has the message."""

    provider_id: str = ""
    provider_time: datetime | None = None
    delivered: bool = False


class SendError(Exception):
    def __init__(self, error_code: str) -> None:
        super().__init__(error_code)
        self.error_code = error_code


class Permanent(SendError):
    """Refused, and it would be again."""


class Temporary(SendError):
    """Surely not taken, but worth another try."""


class Unknown(SendError):
    """It may or may not have been taken."""
