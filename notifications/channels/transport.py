"""What a channel declares about itself, so that no other code has to know it by name."""

from typing import Literal

from django.utils.functional import Promise


class Transport:
    key: str
    """Stored in `channel` columns, so at most 10 characters and never changed."""
    name: Promise | str
    """One message, for a host: "Text"."""
    reached_by: Promise | str
    """How a guest is reached, for a host: "By text"."""
    source: str
    """What a move made on it is recorded as."""
    address_kind: Literal["phone", "email", ""]
    """Which of a guest's addresses it writes to."""

    is_practice = False
    """Nothing leaves the installation. It stands in where no real channel is set up."""
    needs_consent = False
    """An address gets one invitation, and nothing more until its owner agrees."""
    costs_money = False
    """Its messages are charged to the budgets, in segments."""
    has_quiet_hours = False
    """It would wake someone, so what can wait until morning does."""
    has_threads = False
    """A reply says which party it is for. Without threads, it answers whatever was sent last."""
    has_html = False
    """A message can carry a subject, buttons, attachments and an unsubscribe link."""
    page_segments: int | None = None
    """A list is cut to fit this many segments, and MORE brings the rest."""
    longest_body: int | None = None
    """In characters. A longer message is sent in pieces."""

    def is_live(self) -> bool:
        """Whether it is set up, so that its messages really leave."""
        raise NotImplementedError

    def refusal(self, address: str) -> str:
        """Why the operator's settings forbid writing to this address, as an error code; "" if they do not."""
        return ""
