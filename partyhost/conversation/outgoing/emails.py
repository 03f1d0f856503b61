"""What an email has that a text has not: a subject, an HTML part, buttons, a photo and a calendar entry."""

import re
from dataclasses import dataclass, field
from datetime import timedelta

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from notifications import config
from notifications.channels.email import config as mail_config
from notifications.models import Outgoing
from partyhost.conversation.models import Question
from partyhost.conversation.wording.layout import worth_showing
from partyhost.conversation.wording.text import one_line, sentences, without
from partyhost.languages import finding, taught
from partyhost.parties.models import Gift, Guest, Party

_BUTTONS_REPLACE = re.compile(rf"{finding.line_start('Reply')}\b|\d+\) ")
_ENDS_IN_A_LINK = re.compile(r"(?P<text>.*?)(?P<link>https?://\S+)?")


@dataclass(frozen=True)
class Button:
    label: str
    reply: str
    path: str


@dataclass(frozen=True)
class Section:
    title: str
    lines: list[str]


@dataclass(frozen=True)
class Extras:
    buttons: list[Button] = field(default_factory=list)
    gift: Gift | None = None  # one that the reader may see
    calendar: bool = False
    sections: tuple[Section, ...] = ()  # below the message and its buttons
    choices: int = 0  # how many its question has, which may be more than it has buttons

    @property
    def is_their_turn(self) -> bool:
        return bool(self.choices)


def buttons_for(question: Question, guest: Guest, start: int = 0) -> list[Button]:
    shown = worth_showing(question.prompt, start)
    return [
        Button(option.label, option.reply, f"{guest.path}answer/{question.pk}/{place}/")
        for place, option in enumerate(question.prompt.options)
        if option in shown
    ]


def dress(message: Outgoing, party: Party, guest: Guest, extras: Extras) -> None:
    """Give a plain message its subject, HTML part, attachments and closing lines."""
    # Only two subjects for a party, because mail programs start a new thread for each.
    message.subject = (
        _("Your turn: %(party)s") % {"party": party.name} if extras.is_their_turn else party.name
    )
    base = config.public_url()
    buttons = [(button.label, link) for button in extras.buttons if (link := _link(button, message))]
    lines = message.body.splitlines()
    if extras.gift and extras.gift.photo:
        photo = {"name": "gift.jpg", "type": "image/jpeg", "path": extras.gift.photo.name, "cid": "gift"}
        message.attachments.append(photo)
    if extras.calendar and party.starts_at:
        entry = {"name": "party.ics", "type": "text/calendar; method=PUBLISH", "text": calendar(party)}
        message.attachments.append(entry)
    context = {
        "party": party,
        "lines": [_line(line) for line in lines if line and not (buttons and _BUTTONS_REPLACE.match(line))],
        "preview": _preview(lines, guest, extras),
        "sections": extras.sections,
        "buttons": buttons,
        "has_more": len(buttons) < extras.choices,
        "replies_work": mail_config.reads_mail(),
        "example": taught(extras.buttons[0].reply) if extras.buttons else "",
        "gift": extras.gift,
        "page": base and base + guest.path,
        "unsubscribe": mail_config.unsubscribe_url(message.token),
    }
    message.html = render_to_string("email/message.html", context)
    for section in extras.sections:
        items = (f"- {one_line(line).removeprefix('- ')}" for line in section.lines)
        message.body += "\n".join([f"\n\n{section.title}:", *items])
    if not mail_config.reads_mail():
        on_page = _("Replies to this email are not read: answer on your page.")
        message.body += "\n\n" + (
            on_page if base else _("Replies to this email are not read: tell your host instead.")
        )
    if base:
        message.body += "\n\n" + _("Your page: %(link)s") % {"link": context["page"]}


def calendar(party: Party) -> str:
    import icalendar  # Slow to import, and needed only for invitations.

    assert party.starts_at
    event = icalendar.Event()
    event.add("uid", f"{party.topic.token}@partyhost")
    now = timezone.now()
    event.add("dtstamp", now)
    # A calendar replaces its entry only with one of a higher number, so the number follows the clock.
    event.add("sequence", max(0, int((now - party.created_at).total_seconds())))
    event.add("organizer", f"mailto:{mail_config.sender()[1]}", {"CN": party.host_name or party.name})
    event.add("dtstart", party.starts_at)
    event.add("dtend", party.starts_at + timedelta(hours=2))
    event.add("summary", party.name)
    if place := party.venue or party.video_url:
        event.add("location", place)
    limit = party.limit_words and _("Gifts: %(limit)s.") % {"limit": party.limit_words}
    event.add("description", "\n".join(filter(None, [party.note, limit, party.video_url])))
    entries = icalendar.Calendar()
    entries.add("prodid", "-//partyhost//EN")
    entries.add("version", "2.0")
    entries.add("method", "PUBLISH")
    entries.add_component(event)
    return str(entries.to_ical(), "utf-8")


def _preview(lines: list[str], guest: Guest, extras: Extras) -> str:
    """What an inbox shows after the subject, which would else be the party's name again."""
    first = next(iter(lines), "")
    call = _("Your turn, {name}!").format(name=one_line(guest.name))
    return sentences(call, without(first, call)) if extras.is_their_turn else first


def _line(text: str) -> dict[str, str]:
    parts = _ENDS_IN_A_LINK.fullmatch(text)
    if not (parts and parts["link"]):
        return {"text": text}
    link = finding.bare_link(parts["link"])
    return {"text": parts["text"], "link": link, "after": parts["link"].removeprefix(link)}


def _link(button: Button, message: Outgoing) -> str:
    if base := config.public_url():
        return base + button.path
    if mail_config.reads_mail():
        return mail_config.mailto(message.token, taught(button.reply))
    return ""
