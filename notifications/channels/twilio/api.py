"""Texts, through Twilio's Messages API."""

import logging
import threading
from collections.abc import Iterator
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import requests
from twilio.base.exceptions import TwilioException, TwilioRestException
from urllib3.exceptions import MaxRetryError

from notifications.channels.results import Outage, Permanent, Receipt, SendError, Temporary, Unknown
from notifications.channels.transport import final_text
from notifications.channels.twilio import config, errors
from notifications.config import LOOPBACK, public_url
from notifications.models import Outgoing

TIMEOUT = 10
# How far our clock may be ahead of Twilio's when a text is looked up.
_CLOCK_SLACK = timedelta(minutes=10)
_LONGEST_VALIDITY = 36_000
_TRIAL_PREFIX = "Sent from your Twilio trial account - "

# The library logs addresses that hold phone numbers.
_silent = logging.Logger("twilio", logging.CRITICAL)
_thread = threading.local()


def messages(account: config.TwilioAccount) -> Any:
    return client(account).messages


def client(account: config.TwilioAccount) -> Any:
    """This thread's own, since a client is not safe to share."""
    if getattr(_thread, "account", None) != account:
        # Imported here because it is slow to load, and most commands never text.
        from twilio.http.http_client import TwilioHttpClient
        from twilio.rest import Client

        http = TwilioHttpClient(timeout=TIMEOUT, logger=_silent)
        made = Client(account.sid, account.token, http_client=http)
        if account.api_url != "https://api.twilio.com":
            made.edge = made.region = None
            made.api.base_url = made.messaging.base_url = account.api_url
            http.session.trust_env = urlsplit(account.api_url).hostname not in LOOPBACK
        _thread.client, _thread.account = made, account
    return _thread.client


def send(message: Outgoing) -> Receipt:
    account = config.twilio_account()
    if account is None:
        raise Permanent("not_set_up")
    fields: dict[str, object] = {"from_": account.number} if account.number else {}
    if account.service:
        fields["messaging_service_sid"] = account.service
    if config.uses_webhooks():
        fields["status_callback"] = public_url() + config.REPORTS_PATH + message.token
    if message.valid_seconds:
        fields["validity_period"] = min(message.valid_seconds, _LONGEST_VALIDITY)
    try:
        text = messages(account).create(to=message.contact.address, body=final_text(message), **fields)
    except TwilioRestException as error:
        raise _refusal(error.status, error.code) from None
    except requests.RequestException as error:
        # urllib3 wraps only a failure to connect in this, and then nothing was sent.
        unconnected = bool(error.args) and isinstance(error.args[0], MaxRetryError)
        unsent = unconnected and not isinstance(error, requests.exceptions.SSLError)
        raise (Outage if unsent else Unknown)("outage") from None
    return Receipt(text.sid, text.date_created)


def _refusal(status: int, code: int | None) -> SendError:
    if status >= 500 or status == 408:
        return Unknown("outage")
    error_code = errors.error_code_for(code or status)
    if error_code == "too_many_to_one":
        return Temporary(error_code)
    # An account that does not exist, like one that is suspended, has no Messages resource.
    error_code = {401: "twilio_login", 404: "twilio_login", 429: "busy"}.get(status, error_code)
    return (Outage if error_code in errors.OUTAGES else Permanent)(error_code)


def status_of(error: TwilioException) -> int:
    # A failed list has no code of its own, only the response among its arguments.
    status: int = getattr(error, "status", 0) or getattr(error.args[-1], "status_code", 0)
    return status


def listing(**filters: object) -> Iterator[Any]:
    """Twilio's texts, newest first, a page at a time as they are asked for."""
    account = config.twilio_account()
    if account is None:
        raise Unknown("not_set_up")
    try:
        yield from messages(account).stream(**filters)
    except TwilioException as error:
        raise Unknown("twilio_login" if status_of(error) in (401, 403, 404) else "outage") from None
    except (requests.RequestException, ValueError):
        raise Unknown("outage") from None


def look_up(message: Outgoing) -> Receipt | None:
    """Twilio's record of this message, if its last attempt got through. Raises `Unknown`."""
    since = (message.tried_at or message.created_at) - _CLOCK_SLACK
    # Each sid is checked against the other rows, since a contact can be sent the same words twice.
    others = Outgoing.objects.filter(contact=message.contact_id).exclude(pk=message.pk)
    for text in listing(to=message.contact.address, page_size=100, limit=1000):
        same = (text.body or "").removeprefix(_TRIAL_PREFIX).split() == final_text(message).split()
        recent = text.direction != "inbound" and text.date_created >= since
        if same and recent and not others.filter(provider_id=text.sid).exists():
            return Receipt(text.sid, text.date_created)
    return None
