"""Reads what is copied from a group chat: its messages, or the line that lists its members."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists.entries import Entry, Record
from partyhost.parties.files.guestlists.formats import loose
from partyhost.parties.files.guestlists.sheets import skipped
from partyhost.parties.files.guestlists.values import answers
from partyhost.parties.files.guestlists.values.contacts import holds_contact, pick_apart
from partyhost.parties.files.guestlists.vocabulary import fold, mentions, phrases
from partyhost.parties.parsing.text import quote, tidy

_TIME = r"\d\d?[:.]\d\d(?::\d\d)?(?: ?[ap]\.? ?m\.?)?"
_DAY = r"\d{1,4}[-/.] ?\d\d?(?:[-/.] ?\d{1,4})?\.?"
_STAMP = rf"(?:{_DAY},? )?{_TIME}(?:,? {_DAY})?"
# WhatsApp and Telegram start a message with the time. Slack, Teams and Discord put it after the sender.
_STAMPED = re.compile(rf"(?:\[{_STAMP}\]|{_DAY},? {_TIME}(?: [-–])?) (?P<rest>.+)", re.IGNORECASE)
_SIGNED = re.compile(
    rf"(?P<sender>[^\W\d][^\d:,@]{{0,60}}?),?(?: [—-])? \[?(?:(?:today|yesterday)(?: at)? )?{_STAMP}\]?",
    re.IGNORECASE,
)
_LEFT = re.compile(r"(?:.+ removed (?P<removed>.+)|(?P<left>.+) (?:has )?left(?: the \w+)?)\.?")
_ADDED = re.compile(r"(?:.+ added (?P<added>.+)|(?P<joined>.+?) (?:has )?joined\b.*)")
_READER = phrases("you du vous tú")
_SOMEONE_ELSES = re.compile(
    r"(?<!\bit)(?<!here)(?<!that)['’]s\b|\b(?:his|her|their|them|him|add|the (?!best|number|one)\w+)\b", re.I
)
_OTHERS = phrases("he she they his her their you")


@dataclass
class _Message:
    number: int
    sender: str
    lines: list[str]


def is_chat(lines: list[str]) -> bool:
    filled = [tidy(line[:1000]) for line in lines[:200] if line.strip()]
    stamped = [found for line in filled if (found := _STAMPED.match(line)) and ": " in found["rest"]]
    signed = [place for place, line in enumerate(filled[:-1]) if _SIGNED.fullmatch(line)]
    # A rota has a time on every line, and a chat has words between them.
    spoken = [place for place in signed if not _SIGNED.fullmatch(filled[place + 1])]
    starts_stamped = any(map(_STAMPED.match, filled[:3]))
    return bool(stamped and starts_stamped) or (len(spoken) > 1 and spoken[0] < 3)


def read_chat(lines: list[str]) -> Iterator[Entry]:
    """Everyone who wrote or was added, with the contacts and the last answer that they gave."""
    people: dict[str, Entry] = {}

    def person(name: str, number: int) -> Entry:
        name = name.strip("~ .")
        words, found = pick_apart(name, number)
        return people.setdefault(name, found if found.has_contact and not any(words) else Entry(number, name))

    messages = _messages(lines)
    yield from skipped(
        Record(number, [line]) for number, line in enumerate(lines[: messages[0].number - 1], 1)
    )
    for message in messages:
        text = " ".join(message.lines)
        if "end-to-end encrypted" in text:
            continue
        if not message.sender or text.lstrip("~ ").startswith(f"{message.sender.lstrip('~ ')} left"):
            if news := _LEFT.fullmatch(text) or _ADDED.fullmatch(text):
                for name in re.split(",? and |, ", news[news.lastgroup or 0]):
                    member = person(name, message.number)
                    if news.re is _LEFT:
                        member.answer, member.reason = answers.GONE, _("They left the chat.")
            continue
        sender = person(message.sender, message.number)
        for place, line in enumerate(message.lines):
            if listed := re.fullmatch(r"\d{1,3}[.)] ?([^\W\d].*)", line):
                for entry in loose.read_records([Record(message.number + place, [listed[1]])]):
                    people.setdefault(entry.name, entry)
            else:
                yield from _hear(sender, line, message.number)
    yield from (entry for name, entry in people.items() if fold(name) not in _READER)


def read_members(record: Record) -> list[Entry]:
    """Empty unless this is a line of names among which strangers show as bare numbers."""
    cells = [tidy(cell).lstrip("~ ") for cell in record.cells if tidy(cell)]
    people = [cell for cell in cells if fold(cell) not in _READER]
    numbers = [cell for cell in people if holds_contact(cell)]
    names = [cell for cell in people if not holds_contact(cell)]
    is_bare = all("@" not in cell and not any(pick_apart(cell, 0)[0]) for cell in numbers)
    if not is_bare or len(names) < 2 or not loose.are_names(names):
        return []
    trail = people[: len(names)] == names and all(cell.startswith("+") for cell in numbers)
    is_crowd = len(names) > len(numbers) + 1 or (trail and (len(numbers) > 1 or " " in names[1]))
    if people == cells and not (numbers and is_crowd):
        return []
    return [
        pick_apart(cell, record.number)[1] if cell in numbers else Entry(record.number, cell)
        for cell in people
    ]


def _messages(lines: list[str]) -> list[_Message]:
    messages: list[_Message] = []
    for number, line in enumerate((tidy(line[:1000]) for line in lines), 1):
        if stamped := _STAMPED.match(line):
            sender, colon, text = f"{stamped['rest']} ".partition(": ")
            messages.append(
                _Message(number, sender, [text.strip()]) if colon else _Message(number, "", [sender.strip()])
            )
        elif signed := _SIGNED.fullmatch(line):
            messages.append(_Message(number, signed["sender"], []))
        elif messages and line:
            messages[-1].lines.append(line)
    return messages


def _hear(sender: Entry, line: str, number: int) -> Iterator[Entry]:
    """Notes what a line says of its sender. Yields, with no name, contacts that may be someone else's."""
    words, found = pick_apart(line, number)
    sender.details.append(line)
    for clause in re.split(r"[.!,;]| but | - ", " . ".join(words)):
        if "?" not in clause and not mentions(fold(clause), _OTHERS):
            answer = answers.read_remark(clause)
            if answer in (answers.IN, answers.MAYBE, answers.OUT):
                heard = answers.answered(sender, answer, line)
                sender.answer, sender.reason = heard.answer, heard.reason
    if not found.has_contact:
        return
    if _SOMEONE_ELSES.search(words[0]) or len(found.phones) > 1 or len(found.emails) > 1:
        message = _('%(name)s wrote "%(text)s", which may be about someone else.')
        doubts = [message % {"name": sender.name or _("Someone"), "text": quote(line)}]
        yield from (Entry(number, phones=[phone], doubts=doubts) for phone in found.phones)
        yield from (Entry(number, emails=[email], doubts=doubts) for email in found.emails)
    else:
        # The latest comes first, as it may be a correction.
        sender.phones[:0], sender.emails[:0] = found.phones, found.emails
