"""Every channel, by key. Of two that can reach a guest, the earlier is preferred."""

from notifications import config
from notifications.channels.email.transport import EmailTransport
from notifications.channels.practice import PracticeTransport
from notifications.channels.transport import Transport
from notifications.channels.twilio.transport import TextTransport

TRANSPORTS: dict[str, Transport] = {
    transport.key: transport for transport in (TextTransport(), EmailTransport(), PracticeTransport())
}
PRACTICE = TRANSPORTS[PracticeTransport.key]


def live() -> list[Transport]:
    """The channels that are set up to reach real people."""
    return [each for each in TRANSPORTS.values() if not each.is_practice and each.is_live()]


def reaching(address_kind: str) -> Transport | None:
    """The first live channel that writes to a "phone" or an "email"."""
    return next((each for each in live() if each.address_kind == address_kind), None)


def sending_notice() -> str:
    """Which channels really send, and which are missed since no other does their work, for an operator."""
    notices = [each.live_notice for each in live()]
    notices += [each.unset_notice for each in TRANSPORTS.values() if not reaching(each.address_kind)]
    return " ".join(str(notice) for notice in notices if notice)


def reaches_everyone() -> bool:
    """Whether phones and email each have a live channel."""
    return bool(reaching("phone") and reaching("email"))


def problems() -> list[str]:
    """Every setting for messages that is malformed or half given, each with its remedy."""
    return config.problems() + [problem for each in TRANSPORTS.values() for problem in each.problems()]
