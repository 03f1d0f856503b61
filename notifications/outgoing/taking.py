"""Taking due messages from the outbox. Those that may not go are failed, dropped or put off on the way."""

from collections.abc import Iterator

from notifications import outages
from notifications.channels.registry import TRANSPORTS
from notifications.logs import log_fault
from notifications.models import Outgoing
from notifications.outgoing import budgets, claims, holding, order, retries, status

# From this many segments a second, the sender is nearly always free, so texts are claimed several at a time.
_BRISK_RATE = 200


def take(channel: str, most: int, *, paced: bool = True) -> Iterator[list[Outgoing]]:
    """Claim up to this many messages, giving those of each transaction in turn. Raises `budgets.TooSoon`."""
    rate = TRANSPORTS[channel].segments_per_second() if paced else None
    slow_rate = rate if rate and rate < _BRISK_RATE else None
    while most > 0:
        if not (due := order.due(channel, 1 if slow_rate else most, in_turns=bool(slow_rate))):
            return
        allowed = [message for message in due if _is_allowed(message)]
        if allowed and slow_rate:
            budgets.check_pace(slow_rate)
        taken = 0
        for batch in _by_topic(allowed):
            for claimed in _claim(batch, paced=paced):
                taken += len(claimed)
                yield claimed
        if taken == len(due) and not slow_rate:
            return
        most -= taken


def _by_topic(messages: list[Outgoing]) -> list[list[Outgoing]]:
    """A transaction is for one topic, since the listener may lock whatever that stands for."""
    batches: dict[int | Outgoing, list[Outgoing]] = {}
    for message in messages:
        topic = message.topic_id if status.is_listeners(message) else None
        batches.setdefault(topic or message, []).append(message)
    return list(batches.values())


def _is_allowed(message: Outgoing) -> bool:
    if not (error_code := claims.obstacle(message)):
        return True
    try:
        status.fail(message, error_code)
    except Exception as error:
        log_fault(f"failing {message}", error)
        _try_later(message)
    return False


def _claim(batch: list[Outgoing], *, paced: bool) -> Iterator[list[Outgoing]]:
    try:
        claimed = claims.claim(batch, paced=paced)
    except budgets.TooSoon:
        raise
    except Exception as error:
        claimed = []
        if len(batch) == 1:
            _deal_with_refusal(batch[0], error)
        else:
            # One at a time, so that what stops one message does not stop the others.
            for message in order.still_due([each.pk for each in batch]):
                if _is_allowed(message):
                    yield from _claim([message], paced=paced)
    if claimed:
        yield claimed


def _deal_with_refusal(message: Outgoing, error: Exception) -> None:
    if isinstance(error, claims.Taken):
        return
    if not isinstance(error, budgets.OverBudget):
        log_fault(f"claiming {message}", error)
        _try_later(message)
    elif error.error_code == budgets.OVER_DAILY_BUDGET:
        outages.note(message.channel, outages.Way.OUT, error.error_code)
    elif _is_still_waiting(message):
        holding.hold_for_budget(message, error.error_code)


def _try_later(message: Outgoing) -> None:
    if _is_still_waiting(message):
        retries.retry(message, "fault")


def _is_still_waiting(message: Outgoing) -> bool:
    """Reads it again, since what we changed in memory was never committed."""
    message.refresh_from_db()
    return message.state == Outgoing.State.WAITING
