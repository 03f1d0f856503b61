"""What Twilio holds about our sender: whether the account owns it, and where texts to it are passed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import requests
from django.utils.translation import gettext as _
from twilio.base.exceptions import TwilioException

from notifications.channels.twilio import api, config, numbers

# Each costs a request, and a check should take seconds.
_MOST_RECORDS = 20


class WrongSender(Exception):
    def __init__(self, field: str, summary: str, remedy: str) -> None:
        super().__init__(summary)
        self.field, self.summary, self.remedy = field, summary, remedy


class NotTold(Exception):
    """Twilio did not answer the question."""


@dataclass(frozen=True)
class Hook:
    """One place in Twilio that decides where incoming texts go."""

    owner: str
    """For a person: a number, or a Messaging Service."""
    url: str
    method: str
    point_at: Callable[[str], object]
    """Changes it in Twilio. Call it within `asking`."""


@contextmanager
def asking() -> Iterator[None]:
    try:
        yield
    except (TwilioException, requests.RequestException, ValueError):
        raise NotTold from None


def hooks(account: config.TwilioAccount) -> list[Hook]:
    """Those in force for our sender; none for a short code. Raises `WrongSender` or `NotTold`."""
    client = api.resources(account)
    with asking():
        if not account.number.startswith("+"):
            return _of_service_alone(client, account.service) if account.service else []
        number = _owned(client, account.number)
        service = _service_of(client, number, account.service)
        if service and not service.use_inbound_webhook_on_number:
            return [_of_service(service)]
        return [_of_number(client, number)]


def _owned(client: Any, wanted: str) -> Any:
    forms = numbers.variants(wanted)
    # The filter matches any part of a number.
    listed = client.incoming_phone_numbers.list(phone_number=forms[0][-7:], limit=1000)
    number = next((each for each in listed if each.phone_number in forms), None)
    if number is None:
        summary = _("This Twilio account does not own %s.") % wanted
        raise WrongSender("number", summary, _("Give one of the active numbers in Twilio's console."))
    if (number.capabilities or {}).get("sms") is False:
        raise WrongSender("number", _("%s cannot send texts.") % wanted, _("Give a number that has SMS."))
    return number


def _service_of(client: Any, number: Any, chosen: str) -> Any:
    def holds_number(service: Any) -> bool:
        return any(each.sid == number.sid for each in service.phone_numbers.stream())

    if not chosen:
        # Registering a US number puts it in a service, which takes its texts even if we never name it.
        services = _unless_absent(lambda: client.messaging.v1.services.list(limit=_MOST_RECORDS)) or []
        return next((s for s in services if not s.use_inbound_webhook_on_number and holds_number(s)), None)
    service = _fetch_service(client, chosen)
    if not holds_number(service):
        summary = _("%s is not one of the Messaging Service's senders.") % number.phone_number
        raise WrongSender("service", summary, _("Add it to the service in Twilio, or give only one of them."))
    return service


def _of_service_alone(client: Any, sid: str) -> list[Hook]:
    # A Twilio-compatible API with no list of numbers fails here, before its 404 can pass for a wrong SID.
    client.incoming_phone_numbers.list(limit=1)
    service = _fetch_service(client, sid)
    pool = service.phone_numbers.list(limit=_MOST_RECORDS)
    if pool and not service.use_inbound_webhook_on_number:
        return [_of_service(service)]
    return [_of_number(client, client.incoming_phone_numbers(each.sid).fetch()) for each in pool]


def _fetch_service(client: Any, sid: str) -> Any:
    if service := _unless_absent(client.messaging.v1.services(sid).fetch):
        return service
    summary = _("This Twilio account has no such Messaging Service.")
    raise WrongSender("service", summary, _("Copy its SID from Twilio's console, or give only a number."))


def _unless_absent(fetch: Callable[[], Any]) -> Any:
    try:
        return fetch()
    except TwilioException as error:
        if api.status_of(error) != 404:
            raise
        return None


def _of_service(service: Any) -> Hook:
    return Hook(
        _("the Messaging Service “%s”") % (service.friendly_name or service.sid),
        service.inbound_request_url or "",
        service.inbound_method or "POST",
        lambda url: service.update(inbound_request_url=url, inbound_method="POST"),
    )


def _of_number(client: Any, number: Any) -> Hook:
    owner, source = number.phone_number, number
    if number.sms_application_sid:
        # An app's webhook overrides the number's. It may serve others, so it is detached and never changed.
        owner = _("%s (through a TwiML App)") % owner
        source = client.applications(number.sms_application_sid).fetch()
    return Hook(
        owner,
        source.sms_url or "",
        source.sms_method or "POST",
        lambda url: number.update(sms_url=url, sms_method="POST", sms_application_sid=""),
    )
