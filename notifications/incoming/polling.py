"""When Twilio and the mailbox are polled: quickly while an answer is awaited, and otherwise slowly."""

import logging
import math
import threading
import time
from collections.abc import Callable

from notifications import background, config
from notifications.channels.email import mailbox
from notifications.channels.results import SendError
from notifications.channels.twilio import listing
from notifications.listener import listener
from notifications.models import Channel

logger = logging.getLogger(__name__)

_THOROUGH_SECONDS = 20
_SECONDS_AFTER_FAILURE = 3
# The sweep comes about once a second, and a poll that is nearly due should not wait for the next.
_NEARLY = 0.2


class Poller:
    def __init__(self, name: str, poll: Callable[[], None]) -> None:
        self.name, self._poll = f"polling {name}", poll
        self._began = -math.inf
        self._failing = False
        self._busy = threading.Lock()

    def is_due(self, seconds: float) -> bool:
        wait = max(seconds, _SECONDS_AFTER_FAILURE) if self._failing else seconds
        return time.monotonic() - self._began >= wait - _NEARLY

    def start_if_due(self, *, slow: float, quick: float = math.inf, channel: str = "") -> bool:
        """Returns whether it polled because an answer is awaited."""
        hurried = self.is_due(quick) and listener().awaiting(channel) if channel else False
        if hurried or self.is_due(slow):
            background.start(self.name, self.run)
        return hurried and not self._failing

    def run(self) -> None:
        if not self._busy.acquire(blocking=False):
            return
        was_failing, self._failing, self._began = self._failing, True, time.monotonic()
        try:
            self._poll()
            self._failing = False
        except SendError as error:
            if not was_failing:
                logger.warning("Trouble %s (%s); it will be tried again", self.name, error.error_code)
        finally:
            self._busy.release()


class _Texts:
    """Polls for texts, reading further back now and then."""

    thorough_at = -math.inf

    def __call__(self) -> None:
        thorough = time.monotonic() - self.thorough_at >= _THOROUGH_SECONDS
        listing.poll(thorough=thorough)
        if thorough:
            self.thorough_at = time.monotonic()


texts = Poller("Twilio", _Texts())
reports = Poller("delivery reports", listing.poll_reports)
mail = Poller("the mailbox", mailbox.poll)


def start_due() -> None:
    if config.live(Channel.SMS) and not config.uses_webhooks():
        if texts.start_if_due(slow=10, quick=0.5, channel=Channel.SMS):
            background.later("polling between sweeps", 0.5, texts.run)
        reports.start_if_due(slow=20)
    elif config.live(Channel.SMS):
        # For texts whose webhook never came. A time-out waits for this, so it cannot always be slow.
        texts.start_if_due(slow=_THOROUGH_SECONDS + 1, quick=3, channel=Channel.SMS)
    if config.reads_mail():
        mail.start_if_due(slow=20, quick=2, channel=Channel.EMAIL)
