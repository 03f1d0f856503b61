"""Writing remarks into a message, and taking them out again. The caller holds the party's lock."""

import re
from collections.abc import Iterable, Mapping

from django.utils.html import format_html
from django.utils.translation import gettext as _

from notifications.channels.email import config as mail_config
from notifications.models import Outgoing
from partyhost.conversation.models import Remark, RemarkCopy
from partyhost.parties import privacy
from partyhost.parties.models import Guest, Party

_PLACE_IN_HTML = re.compile(r"<!--table talk-->|</body>")
_PARAGRAPH = (
    '<p data-remark="{}" dir="auto" style="margin:8px 0;padding:8px 14px;background:#f7efe2;'
    'border-radius:14px;font-size:16px;">{}</p>'
)


def write_in_text(message: Outgoing, reader: Guest, lines: Mapping[Remark, str], *, last: bool) -> None:
    """Add the lines to a text. They go first unless `last`, so that a question ends with its Reply line."""
    added = {remark: f"\n{line}" if last else f"{line}\n" for remark, line in lines.items()}
    talk = "".join(added.values())
    message.body = message.body + talk if last else talk + message.body
    _record(message, reader, added)


def write_in_email(message: Outgoing, reader: Guest, lines: Mapping[Remark, str]) -> None:
    """Add the lines to an email, at the end but above its link, so that an inbox previews the news."""
    added = {remark: f"\n{line}" for remark, line in lines.items()}
    first, last = next(iter(added)), next(reversed(added))
    added[first] = f"\n{added[first]}"
    hint = _("To join in, answer SAY and your words.") if mail_config.reads_mail() else ""
    added[last] += hint and f"\n{hint}"
    above, gap, link = message.body.rpartition("\n\n")
    above, below = (above, gap + link) if gap and reader.path in link else (message.body, "")
    message.body = above + "".join(added.values()) + below
    shown = [*lines.items(), *([(last, hint)] if hint else [])]
    html = "".join(format_html(_PARAGRAPH, remark.pk, line) for remark, line in shown)
    message.html = _PLACE_IN_HTML.sub(lambda place: html + place[0], message.html, count=1)
    _record(message, reader, added)


def take_out(copies: Iterable[RemarkCopy]) -> None:
    """Remove these copies from the messages that carry them, and delete them."""
    copies = list(copies)
    messages = Outgoing.objects.only("body", "html").in_bulk({copy.message_id for copy in copies})
    for copy in copies:
        message = messages[copy.message_id]
        message.body = message.body.replace(copy.line, "", 1)
        message.html = re.sub(rf'<p data-remark="{copy.remark_id}"[^>]*>[^<]*</p>', "", message.html)
    Outgoing.objects.bulk_update(messages.values(), ["body", "html"], batch_size=100)
    RemarkCopy.objects.filter(pk__in=[copy.pk for copy in copies]).delete()


def erase_guest(party: Party, guest: Guest) -> None:
    """Delete the guest's remarks and those that name them, with every copy in anyone's messages."""
    copies = RemarkCopy.objects.filter(remark__party=party)
    # A remark that was taken back has its words only in its copies.
    lines = copies.filter(remark__text="").values_list("remark", "line").distinct()
    words = [*party.remarks.values_list("pk", "text"), *((pk, line.partition('"')[2]) for pk, line in lines)]
    gone = {pk for pk, text in words if privacy.holds_first_name(text, guest)}
    gone.update(guest.remarks.values_list("pk", flat=True))
    take_out(copies.filter(remark__in=gone))
    party.remarks.filter(pk__in=gone).delete()


def _record(message: Outgoing, reader: Guest, added: Mapping[Remark, str]) -> None:
    message.save(update_fields=["body", "html"])
    RemarkCopy.objects.bulk_create(
        RemarkCopy(remark=remark, message=message, reader=reader, line=line) for remark, line in added.items()
    )
