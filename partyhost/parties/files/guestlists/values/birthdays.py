"""Birthdays as address books and spreadsheets write them."""

import re
from datetime import date, timedelta

from babel import dates
from django.utils import timezone
from django.utils.translation import gettext as _

from partyhost.parties.files.guestlists.vocabulary import fold
from partyhost.parties.parsing.currencies import locale_of
from partyhost.parties.parsing.text import flatten, quote
from partyhost.parties.problems import Problem

# Outlook writes 0/0/00 for no birthday, and Apple the year 1604 for one whose year is unknown.
_WITHOUT_YEAR = re.compile(r"--[\d-]+|1604-.*|[0./-]*|\d\d?[./-]\d\d?\.?")


def read_birthday(text: str, region: str) -> date | None:
    """None when it has no year. Where day and month could be either way round, the region decides."""
    written = re.sub(r"[ T]\d\d?:\d\d.*", "", flatten(text[:60]))
    if _WITHOUT_YEAR.fullmatch(written):
        return None
    if packed := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", written):
        written = "-".join(packed.groups())
    numbers = re.findall(r"\d+", written)
    month = _named_month(written, region)
    if month and len(numbers) == 1:
        return None
    today = timezone.now().date()
    try:
        if month and len(numbers) == 2:
            day, year = map(int, numbers[::-1] if len(numbers[0]) == 4 else numbers)
        else:
            year, month, day = _in_order(numbers, region)
        if year < 100:
            year += 2000 if 2000 + year <= today.year else 1900
        birthday = date(year, month, day)
    except (ValueError, OverflowError):
        message = _('"%(text)s" is not a date. Write the birthday like 1980-12-31.')
        raise Problem(message % {"text": quote(text)}) from None
    if not date(1900, 1, 1) <= birthday <= today + timedelta(days=1):
        raise Problem(_('Check the year of the birthday "%(text)s".') % {"text": quote(text)})
    return birthday


def _named_month(text: str, region: str) -> int:
    words = [word for word in fold(text).split() if len(word) >= 3]
    for locale in ("en", locale_of(region)):
        for number, name in dates.get_month_names("wide", locale=locale).items():
            if any(fold(name).startswith(word) for word in words):
                return int(number)
    return 0


def _in_order(numbers: list[str], region: str) -> tuple[int, int, int]:
    first, second, third = map(int, numbers)
    pattern = dates.get_date_format("short", locale_of(region)).pattern
    if len(numbers[0]) == 4 or (pattern.startswith("y") and len(numbers[2]) < 4):
        return first, second, third
    month_first = second > 12 or (first <= 12 and pattern.find("M") < pattern.find("d"))
    return (third, first, second) if month_first else (third, second, first)
