"""Texts, through Twilio's Messages API."""

import json
import logging
import threading
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

import requests
from twilio.base.exceptions import TwilioException, TwilioRestException
from urllib3.exceptions import MaxRetryError

from notifications.channels.results import Outage, Permanent, Receipt, SendError, Temporary, Unknown
from notifications.channels.transport import final_text
from notifications.channels.twilio import config, errors
from notifications.config import LOOPBACK, public_url
from notifications.models import Outgoing

TIMEOUT = 10
_MESSAGES = "/2010-04-01/Accounts/%s/Messages.json"
# How far our clock may be ahead of Twilio's when a text is looked up.
_CLOCK_SLACK = timedelta(minutes=10)
_LONGEST_VALIDITY = 36_000
_TRIAL_PREFIX = "Sent from your Twilio trial account - "

# The library logs addresses that hold phone numbers.
_silent = logging.Logger("twilio", logging.CRITICAL)
_thread = threading.local()


class Text(NamedTuple):
    """What we use of Twilio's Message resource."""

    sid: str
    status: str
    direction: str
    from_: str
    to: str
    body: str
    num_media: int
    error_code: int | None
    messaging_service_sid: str | None
    date_created: datetime
    date_updated: datetime | None
    date_sent: datetime | None

    @classmethod
    def from_json(cls, given: dict[str, Any]) -> "Text":
        values: dict[str, Any] = {name: given.get(name.rstrip("_")) for name in cls._fields}
        values |= {name: parsedate_to_datetime(at) for name, at in values.items() if at and "date_" in name}
        values |= {"body": values["body"] or "", "num_media": int(values["num_media"] or 0)}
        return cls(**values)


def resources(account: config.TwilioAccount) -> Any:
    """The client, for its numbers, services and media. They take 10 MB, so texts go through `_request`."""
    made = client(account)
    if account.api_url != config.TWILIOS_URL:
        made.api.base_url = made.messaging.base_url = account.api_url
    return made


def client(account: config.TwilioAccount) -> Any:
    """This thread's own, since a client is not safe to share."""
    if getattr(_thread, "account", None) != account:
        # Imported here because it is slow to load, and most commands never text.
        from twilio.http.http_client import TwilioHttpClient
        from twilio.rest import Client

        http = TwilioHttpClient(timeout=TIMEOUT, logger=_silent)
        made = Client(account.sid, account.token, http_client=http)
        if account.api_url != config.TWILIOS_URL:
            made.edge = made.region = None
            http.session.trust_env = urlsplit(account.api_url).hostname not in LOOPBACK
        _thread.client, _thread.account = made, account
    return _thread.client


def send(message: Outgoing) -> Receipt:
    account = config.twilio_account()
    if account is None:
        raise Permanent("not_set_up")
    fields: dict[str, object] = {"To": message.contact.address, "Body": final_text(message)}
    if account.number:
        fields["From"] = account.number
    if account.service:
        fields["MessagingServiceSid"] = account.service
    if config.uses_webhooks():
        fields["StatusCallback"] = public_url() + config.REPORTS_PATH + message.token
    if message.valid_seconds:
        fields["ValidityPeriod"] = min(message.valid_seconds, _LONGEST_VALIDITY)
    try:
        text = Text.from_json(_request(account, "POST", _MESSAGES % account.sid, data=fields))
    except TwilioRestException as error:
        raise _refusal(error.status, error.code) from None
    except requests.RequestException as error:
        # urllib3 wraps only a failure to connect in this, and then nothing was sent.
        unconnected = bool(error.args) and isinstance(error.args[0], MaxRetryError)
        unsent = unconnected and not isinstance(error, requests.exceptions.SSLError)
        raise (Outage if unsent else Unknown)("outage") from None
    return Receipt(text.sid, text.date_created)


def _request(account: config.TwilioAccount, method: str, path: str, **fields: object) -> Any:
    response = client(account).request(method, account.api_url + path, **fields)
    if 200 <= response.status_code < 300:
        return json.loads(response.text)
    code = None
    with suppress(ValueError, AttributeError):  # A proxy's refusal is not Twilio's JSON.
        code = json.loads(response.text).get("code")
    raise TwilioRestException(response.status_code, path, code=code)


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


def listing(page_size: int, *, to: str = "", sender: str = "") -> Iterator[Text]:
    """Twilio's texts, newest first, a page at a time as they are asked for."""
    account = config.twilio_account()
    if account is None:
        raise Unknown("not_set_up")
    filters = {name: value for name, value in {"To": to, "From": sender}.items() if value}
    path = f"{_MESSAGES % account.sid}?{urlencode({**filters, 'PageSize': page_size})}"
    try:
        while path:
            page = _request(account, "GET", path)
            yield from map(Text.from_json, page["messages"])
            path = page.get("next_page_uri")
    except TwilioRestException as error:
        raise Unknown("twilio_login" if error.status in (401, 403, 404) else "outage") from None
    except (requests.RequestException, ValueError, KeyError):
        raise Unknown("outage") from None


def look_up(message: Outgoing) -> Receipt | None:
    """Twilio's record of this message, if its last attempt got through. Raises `Unknown`."""
    since = (message.tried_at or message.created_at) - _CLOCK_SLACK
    # Each sid is checked against the other rows, since a contact can be sent the same words twice.
    others = Outgoing.objects.filter(contact=message.contact_id).exclude(pk=message.pk)
    for text in islice(listing(100, to=message.contact.address), 1000):
        same = text.body.removeprefix(_TRIAL_PREFIX).split() == final_text(message).split()
        recent = text.direction != "inbound" and text.date_created >= since
        if same and recent and not others.filter(provider_id=text.sid).exists():
            return Receipt(text.sid, text.date_created)
    return None
