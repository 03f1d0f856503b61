"""The one way that this app calls upward: the module named by `settings.NOTIFICATIONS_LISTENER`."""

from collections.abc import Sequence
from datetime import datetime
from importlib import import_module
from typing import Protocol, cast

from django.conf import settings

from notifications.models import Contact, Incoming, Outgoing


class Listener(Protocol):
    """`received`, `leaving`, `sent` and `failed` come first in a transaction, before any row is written
    or locked, so that the listener can take its own lock ahead of ours. Our write follows in the same
    transaction, and undoes the listener's work if another process was there first.
    """

    def keyword_in(self, message: Incoming) -> str:
        """What to compare with the carriers' words: the text less its signature, or "STOP" for a request."""

    def received(self, message: Incoming) -> None:
        """Act on a message, which has no STOP or START word. May set `message.topic`, which is saved."""

    def leaving(self, messages: Sequence[Outgoing]) -> list[bool | datetime]:
        """These messages of one topic are about to be tried.

        For each, answer True to go on, False to drop it, or a time to wait for.
        """

    def sent(self, message: Outgoing) -> None:
        """The provider has taken it. Only for a message of QUESTION priority that `starts_clock`."""

    def failed(self, message: Outgoing) -> None:
        """It will never arrive, for the reason in `message.error_code`."""

    def held(self, message: Outgoing) -> bool:
        """`message.error_code` keeps it back. Answer True to have it fail now, and False to have it wait."""

    def opted_out(self, contact: Contact) -> None:
        """The contact opted out, or (see `contact.consent`) back in. Outside a transaction; may repeat."""

    def language_for(self, contact: Contact, text: str) -> str:
        """The code of the language in which to confirm an opt-out or an opt-in. `text` may be empty."""

    def proofread(self, text: str) -> str:
        """A message's text or HTML as it is to be sent. The same each time, and with no query."""

    def awaiting(self, channel: str) -> bool:
        """Whether an answer is awaited on this channel just now, so that polling should be quick."""


def listener() -> Listener:
    return cast(Listener, import_module(settings.NOTIFICATIONS_LISTENER))
