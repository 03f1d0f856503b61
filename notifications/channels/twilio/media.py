"""Fetching the pictures that came with a text."""

import re
import time
from datetime import timedelta
from urllib.parse import urljoin

import requests
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from twilio.base.exceptions import TwilioException

from notifications.channels.results import Temporary
from notifications.channels.twilio import api, config
from notifications.models import Attachment, Incoming

LARGEST = 10 * 1024 * 1024
MOST_FILES = 10
_SECONDS = 20
# A text can be there some seconds before its pictures are.
_PATIENCE = timedelta(seconds=30)
_LISTED = "listed:"
# Where Twilio's API sends a request for media on to.
_STORES = ("https://mms.twiliocdn.com/", "https://s3-external-1.amazonaws.com/media.twiliocdn.com/")


class _Refused(Exception):
    pass


def promised(url: str, content_type: str) -> Attachment:
    """An attachment that is yet to be fetched, or the reason why it will not be."""
    if not content_type.lower().startswith("image/"):
        return Attachment(content=b"", problem=_("That file is not a picture."))
    if not _is_twilios(url):
        return Attachment(content=b"", problem=_("That picture is not stored at Twilio."))
    return Attachment(content=b"", source=url)


def listed(count: int) -> list[Attachment]:
    """The attachments of a polled text, which says only how many it has."""
    return [Attachment(content=b"", source=f"{_LISTED}{n}") for n in range(min(count, MOST_FILES))]


def _is_twilios(url: str) -> bool:
    account = config.twilio_account()
    if not account:
        return False
    messages = re.escape(f"{account.api_url}/2010-04-01/Accounts/{account.sid}/Messages/")
    return bool(re.fullmatch(messages + r"\w{1,64}/Media/\w{1,64}", url, re.ASCII))


def fetch(message: Incoming) -> None:
    """Fill in the message's attachments. Raises `Temporary` while a failure is still worth another try."""
    for attachment in message.unfetched():
        content, problem = b"", ""
        try:
            content = _download(_address_of(attachment, message))
        except _Refused as refusal:
            problem = str(refusal)
        except (requests.RequestException, TwilioException, IndexError):
            if not message.attempts or timezone.now() - message.received_at < _PATIENCE:
                raise Temporary("outage") from None
            problem = _("That picture could not be fetched.")
        with transaction.atomic():
            row = Attachment.objects.filter(pk=attachment.pk).exclude(source="")
            row.update(content=content, problem=problem, source="")


def _address_of(attachment: Attachment, message: Incoming) -> str:
    """Raises `IndexError` if Twilio does not list it yet."""
    account = config.twilio_account()
    if not (account and attachment.source.startswith(_LISTED)):
        return attachment.source
    files = api.resources(account).messages(message.provider_id).media.list(limit=MOST_FILES)
    file = files[int(attachment.source.removeprefix(_LISTED))]
    found = promised(account.api_url + file.uri.removesuffix(".json"), file.content_type or "")
    if found.problem:
        raise _Refused(found.problem)
    return found.source


def _download(url: str) -> bytes:
    account = config.twilio_account()
    if not account or not _is_twilios(url):
        raise _Refused(_("That picture is not stored at Twilio."))
    login = (account.sid, account.token)
    response = requests.get(url, auth=login, timeout=10, stream=True, allow_redirects=False)
    if response.is_redirect:
        response.close()
        stored_at = urljoin(url, response.headers["Location"])
        if not stored_at.startswith((*_STORES, account.api_url + "/")):
            raise _Refused(_("That picture is not stored at Twilio."))
        response = requests.get(stored_at, timeout=10, stream=True, allow_redirects=False)
    with response:
        if response.status_code != 200:
            raise requests.HTTPError(response.status_code)
        content, deadline = bytearray(), time.monotonic() + _SECONDS
        for chunk in response.iter_content(16 * 1024):
            content += chunk
            if len(content) > LARGEST:
                raise _Refused(_("That picture is over %d MB.") % (LARGEST // 2**20))
            if time.monotonic() > deadline:
                raise requests.Timeout
    return bytes(content)
