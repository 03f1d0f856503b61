"""What a channel declares about itself, so that no other code has to know it by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from notifications import segments
from notifications.channels.results import Receipt
from notifications.checks import Finding
from notifications.listener import listener
from notifications.models import Incoming, Outgoing


@dataclass(frozen=True)
class Poll:
    """Something to fetch from the provider, again and again."""

    function: str
    """The dotted path of a function without arguments. It raises `SendError` if the provider is down.

    It is named and not imported, since it uses the inbox, which uses the transports.
    """
    every: float
    """In seconds."""
    while_awaited: float | None = None
    """The seconds while an answer is awaited, for the one poll that brings replies.

    That poll must save the channel's `Cursor` when it is complete, since time-outs wait for that.
    """


class Transport:
    """A channel must give the first five attributes, `is_live` and `send`. Replies go to `inbox.receive`."""

    key: str
    """Stored in `channel` columns, so at most 10 characters and never changed."""
    name: Promise | str
    """One message, for a host: "Text"."""
    reached_by: Promise | str
    """How a guest is reached, for a host: "By text"."""
    source: str
    """The source recorded for a move that is made by a message on this channel."""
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

    senders = 1
    """How many of its messages one worker may have under way at once."""
    back_off: tuple[float, float] = (0.5, 15)
    """The shortest and longest wait between tries during an outage, in seconds."""
    outage_errors: frozenset[str] = frozenset({"outage", "busy"})
    """The error codes that every message would meet, and so are the installation's fault."""
    passing_errors: frozenset[str] = frozenset({"outage", "busy"})
    """Those of them that usually pass within moments."""
    doubtful_errors: frozenset[str] = frozenset()
    """Those of them that can also be about one recipient, which shows when others' messages pass."""
    longest_transit = 0
    """The seconds that a message may take between the provider and a person, each way."""
    listing_lag = 0
    """The seconds by which a poll or a look-up may be behind what the provider has."""
    out_of_reach_errors: frozenset[str] = frozenset()
    """The error codes that are about one recipient and may pass, so a second try is worth its cost."""
    contact_errors: frozenset[str] = frozenset()
    """The error codes that hold for every message to a contact, and so are noted on it."""
    urls = ""
    """The dotted path of a module whose `urlpatterns` are served under /hooks/."""
    applications: Mapping[str, str] = {}
    """Hooks too frequent for a Django view: the start of a path, and an ASGI application's dotted path."""
    provider = "the provider"
    """Who is recorded as having reported an opt-out."""
    delivered: Promise | str = _("Delivered")
    """A message that has arrived, for a host."""
    live_notice: Promise | str = ""
    """Tells an operator that its messages really leave."""
    unset_notice: Promise | str = ""
    """Tells an operator that they do not."""

    def is_live(self) -> bool:
        """Whether it is set up, so that its messages really leave."""
        raise NotImplementedError

    def why_unanswerable(self) -> str:
        """Why nobody can answer its messages as it is set up just now, for a host; "" if they can."""
        return ""

    def refusal(self, address: str) -> str:
        """Why the operator's settings forbid writing to this address, as an error code; "" if they do not."""
        return ""

    def is_one_way(self, address: str) -> bool:
        """Whether our messages reach this address, but its answers cannot reach us."""
        return False

    def normalize(self, address: str) -> str:
        """The address as it is stored."""
        return address

    def forms(self, address: str) -> list[str]:
        """Every way in which this address may be stored, in the same order whichever of them is given."""
        return [self.normalize(address)]

    def send(self, message: Outgoing) -> Receipt:
        """Hand it to the provider, outside any transaction. Raises a kind of `SendError`."""
        raise NotImplementedError

    def look_up(self, message: Outgoing) -> Receipt | None:
        """The provider's record of an attempt of unknown outcome; None to send again. Raises `Unknown`."""
        return None

    def segments_per_second(self) -> float | None:
        """The pace that all workers together keep to, if it costs money."""
        return None

    def explain(self, error_code: str) -> str:
        """The cause and remedy of one of its own error codes, for a host; "" for any other code."""
        return ""

    def warm_up(self) -> None:
        """Do, when a worker starts, what would slow the first message."""

    def polls(self) -> list[Poll]:
        """What is to be fetched, as it is set up just now."""
        return []

    def answers_itself(self, body: str) -> bool:
        """Whether this is a reserved word that the provider replies to, so that we must not."""
        return False

    def fetch_media(self, message: Incoming) -> None:
        """Fill in `message.unfetched()`. Raises `Temporary` while a failure is still worth another try."""

    def problems(self) -> list[str]:
        """Its settings that are malformed or half given, each with its remedy."""
        return []

    def checks(self) -> dict[str, Callable[[], Finding]]:
        """Trials of its settings against the real services, by title. They send nothing."""
        return {}


def final_text(message: Outgoing) -> str:
    """What a text's provider is given, and charges for."""
    return listener().proofread(segments.as_sent(message.body, message.drops_accents))
