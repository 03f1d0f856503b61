"""What Babel knows of currencies, and the signs and words that people write for them."""

from functools import cache

from babel import Locale, UnknownLocaleError, numbers
from babel.core import get_global

from partyhost.languages import formats
from partyhost.parties.parsing.text import flatten

# Everyday signs and words that the locale data lacks, by a word in the currency's English name.
_NICKNAMES = {
    "dollar": "$ buck bucks dolar dolares dólar dólares dlls 달러 딸라 불",
    "peso": "$",
    "pound": "£ quid",
    "euro": "eur 유로",
    "franc": "fr sfr franken",
    "won": "원",
    "yen": "¥ 円",
    "yuan": "¥ 元 块 rmb",
    "rupee": "rs",
    "krona": "kr",
    "krone": "kr",
}


def is_currency(code: str) -> bool:
    return code in _in_use()


def currency_for(region: str) -> str:
    """The money spent there today, or US dollars where there is none."""
    return next(iter(numbers.get_territory_currencies(region)), "USD")


def currency_choices() -> list[tuple[str, str]]:
    locale = formats.locale()
    return [
        (code, f"{code} - {numbers.get_currency_name(code, locale=locale)}") for code in sorted(_in_use())
    ]


def decimal_mark(region: str) -> str:
    return numbers.get_decimal_symbol(locale_of(region))


def groups_with_spaces(region: str) -> bool:
    return numbers.get_group_symbol(locale_of(region)).isspace()


def fold_sign(text: str) -> str:
    return flatten(text).casefold().replace(".", "").strip()


@cache
def signs_for(currency: str, region: str) -> frozenset[str]:
    """Everything that may stand beside an amount of this currency, as `fold_sign` leaves it."""
    signs = {currency}
    for locale in (Locale("en"), Locale("en", "001"), locale_of(region)):
        signs.add(numbers.get_currency_symbol(currency, locale))
        for count in (1, 2):
            name = numbers.get_currency_name(currency, count, locale)
            signs |= {name, name.split()[-1]} if locale.language == "en" else {name}
    for word in numbers.get_currency_name(currency, locale="en").lower().split():
        signs.update(_NICKNAMES.get(word, "").split())
    if "$" in signs:
        signs |= {f"{currency[:1]}$", f"{currency[:2]}$", f"{currency[:2]} $", f"${currency[:2]}"}
    return frozenset(map(fold_sign, signs))


@cache
def well_known_signs() -> frozenset[str]:
    """The signs of common currencies, to tell "18 euros" from "18 candles". Not everyday words like "won"."""
    codes = ("USD", "EUR", "GBP", "CAD", "AUD", "NZD", "CHF", "JPY", "CNY", "KRW", "INR", "MXN", "SEK")
    return frozenset().union(*(signs_for(code, "US") for code in codes)) - {"pound", "pounds", "won"}


@cache
def _in_use() -> frozenset[str]:
    territories = get_global("territory_currencies")
    return frozenset(code for place in territories for code in numbers.get_territory_currencies(place))


@cache
def locale_of(region: str) -> Locale:
    try:
        return Locale.parse(f"und_{region}")
    except (UnknownLocaleError, ValueError):
        return Locale("en")
