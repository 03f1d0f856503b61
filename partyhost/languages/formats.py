"""Lists, dates, lengths of time and money as their reader writes them, with no space that costs extra."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cache
from typing import Literal

from babel import Locale, dates, localedata, numbers
from babel.core import get_global
from babel.lists import format_list
from babel.units import format_unit

from notifications.segments import is_gsm
from partyhost.languages import ENGLISH, active

_UNITS = {
    "week": timedelta(weeks=1),
    "day": timedelta(days=1),
    "hour": timedelta(hours=1),
    "minute": timedelta(minutes=1),
}


def locale() -> Locale:
    return _locale(active().code)


def listed(items: Iterable[object], style: Literal["standard", "or"] = "standard") -> str:
    """Such as "Ann, Ben and Cleo"."""
    *first, last = [str(item) for item in items] or [""]
    if not first:
        return last
    joint = active().style.conjunction(format_list(["", ""], style, locale()), last)
    return ", ".join(first) + joint + last


def place(number: int) -> str:
    """Such as "2nd"."""
    return active().style.place(number)


def show_date(day: date, kind: str) -> str:
    """`kind` is a key of `Style.dates`. A moment is shown as it stands, so put it in its zone first."""
    pattern, clock, _after = active().style.dates[kind].partition("{time}")
    return _plain(dates.format_date(day, pattern, locale())) + (
        show_clock(day) if clock and isinstance(day, datetime) else ""
    )


def show_clock(moment: datetime) -> str:
    """On the 12- or 24-hour clock, as the language is written where the moment's zone is."""
    zone = str(moment.tzinfo)
    region = get_global("zone_territories").get(get_global("zone_aliases").get(zone, zone), "")
    return _plain(
        dates.format_time(moment.time(), active().style.clock, locale=_regional(region) or locale())
    )


def show_moment(moment: datetime, kind: str = "moment") -> str:
    """Such as "Sat, Dec 19, 7:00 PM CST"."""
    return f"{show_date(moment, kind)} {moment.tzname()}"


def show_length(length: timedelta, *, units: int = 2, between: str = ", ") -> str:
    """Such as "1 hour, 30 minutes": its largest unit and the next, rounded down to a minute at the finest."""
    counts: list[tuple[str, int]] = []
    length = max(length, timedelta())
    for unit, size in _UNITS.items():
        count, length = divmod(length, size)
        if count:
            counts.append((unit, count))
        elif counts:
            break
    shown = counts[:units] or [("minute", 0)]
    return _plain(between.join(format_unit(n, f"duration-{unit}", locale=locale()) for unit, n in shown))


def show_price(amount: Decimal, currency: str, region: str = "") -> str:
    """Such as "$25" or "$18.50". A sign outside GSM-7 would double a text's cost, so the code stands in.

    A language that Babel lacks for the party's region writes it as English does: "25,50 US$" would puzzle a
    guest at a party in Texas.
    """
    local = _regional(region) or _locale(ENGLISH.code)
    places = 0 if amount == amount.to_integral_value() else numbers.get_currency_precision(currency)
    digits = _plain(numbers.format_decimal(amount, f"#,##0.{'0' * places}".rstrip("."), locale=local))
    if own := active().style.money.get(currency):
        return own.format(amount=digits)
    sign = numbers.get_currency_symbol(currency, local)
    sign = sign if is_gsm(sign) else currency
    if not local.currency_formats["standard"].pattern.startswith("¤"):
        return f"{digits} {sign}"
    return f"{sign} {digits}" if sign == currency else sign + digits


def _regional(region: str) -> Locale | None:
    language = active()
    name = f"{language.code}_{region}"
    return _locale(name) if language.style.follows_region and _exists(name) else None


def _plain(text: str) -> str:
    return text.replace("\xa0", " ").replace("\u202f", " ")


_locale = cache(Locale.parse)
_exists = cache(localedata.exists)
