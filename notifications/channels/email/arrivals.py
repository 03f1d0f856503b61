"""Acting on one mail in the mailbox. Nothing is stored of a mail that answers none of ours."""

import hashlib
import re
from datetime import datetime
from typing import Literal

from django.utils.translation import gettext as _
from imap_tools import BaseMailBox

from notifications.channels.email import config, imap
from notifications.channels.email.addresses import ascii_address
from notifications.channels.email.reading import reader
from notifications.incoming import inbox, reasons
from notifications.models import Attachment, Incoming, Outgoing
from notifications.outgoing import status

_LARGEST_HEADERS = 100_000
# A bounce names the mail near its start, and may carry all of it.
_LARGEST_REPORT = 200_000


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


def fetch_headers(box: BaseMailBox, uids: list[int]) -> dict[int, imap.Fetched]:
    return imap.fetch(box, uids, f"HEADER.FIELDS ({' '.join(reader.HEADERS)})", _LARGEST_HEADERS)


def take(
    box: BaseMailBox, uid: int, headers: imap.Fetched, place: str, sent_after: datetime
) -> Literal["done", "refused", "report"]:
    """Gives "refused" if the server would not hand the mail over, and "report" if it is for `take_report`.

    `place` says where it lies in the mailbox, and serves as the id of a mail that has no Message-ID.
    """
    try:
        mail = reader.read(headers.content, headers_only=True)
    except reader.Unreadable:
        return "done"
    if mail.from_mail_system:
        return "report"
    answered, provider_id = _answered(mail), _provider_id(mail, place)
    # A host who plays from our own address finds our mail in this mailbox.
    if not answered or mail.message_id.startswith(f"<{answered.token}@") or _is_stored(provider_id):
        return "done"
    reason = _objection(mail, answered, headers.size)
    if not (reason or mail.unsubscribes):
        if not (whole := imap.fetch(box, [uid], "", reader.LARGEST).get(uid)):
            return "refused"
        try:
            mail = reader.read(whole.content)
            reason = mail.automatic
        except reader.Unreadable as error:
            reason = reasons.UNREADABLE % error
    if reason:
        inbox.set_aside(config.CHANNEL, provider_id, reason, answered)
        return "done"
    inbox.receive(
        config.CHANNEL,
        answered.contact.address,
        "STOP" if mail.unsubscribes else mail.text,
        provider_id=provider_id,
        topic=answered.topic,
        answers=answered,
        sent_after=sent_after,
        attachments=[Attachment(content=picture) for picture in mail.pictures],
        other_sender=_mailbox(mail.sender) != _mailbox(answered.contact.address),
    )
    return "done"


def take_report(box: BaseMailBox, uid: int, place: str) -> bool:
    """Acts on a bounce or another mail system's report. Returns whether the server handed it over."""
    if not (start := imap.fetch(box, [uid], "", _LARGEST_REPORT).get(uid)):
        return False
    try:
        mail = reader.read(start.content)
    except reader.Unreadable:
        return True
    answered, provider_id = _answered(mail), _provider_id(mail, place)
    if answered and not _is_stored(provider_id):
        if mail.bounce:
            status.undelivered(answered, mail.bounce)
        inbox.set_aside(config.CHANNEL, provider_id, mail.automatic, answered)
    return True


def _mailbox(address: str) -> str:
    """Mail to "ann+party@" is answered from "ann@"."""
    return re.sub(r"\+[^@]*", "", ascii_address(address) or address).lower()


def _provider_id(mail: reader.Mail, place: str) -> str:
    return "mail:" + digest(mail.message_id + "".join(mail.tokens[:1])) if mail.message_id else place


def _is_stored(provider_id: str) -> bool:
    return Incoming.objects.filter(provider_id=provider_id).exists()


def _answered(mail: reader.Mail) -> Outgoing | None:
    if not mail.tokens:
        return None
    ours = Outgoing.objects.filter(token__in=mail.tokens).select_related("contact", "topic")
    by_token = {message.token: message for message in ours if message.channel == config.CHANNEL}
    return next((by_token[token] for token in mail.tokens if token in by_token), None)


def _objection(mail: reader.Mail, answered: Outgoing, size: int) -> str:
    """Why it is not to be read as a guest's reply, or ""."""
    if mail.automatic:
        return mail.automatic
    # A host may play from the very address that we send from.
    ours = {config.sender()[1].lower(), config.mailbox_address().lower()} - {answered.contact.address.lower()}
    if mail.sender in ours:
        return _("It is our own mail.")
    return reasons.TOO_LARGE % (reader.LARGEST // 2**20) if size > reader.LARGEST else ""
