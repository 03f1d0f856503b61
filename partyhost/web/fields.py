"""Widgets and choices that several forms use."""

from decimal import Decimal
from functools import cache

from babel.numbers import get_currency_precision
from django import forms

from partyhost.parties.currencies import decimal_mark
from partyhost.parties.models import Party
from partyhost.parties.models.fields import zone_names


def text_area(rows: int = 3) -> forms.Textarea:
    return forms.Textarea({"rows": rows})


def date_input() -> forms.DateInput:
    return forms.DateInput({"type": "date"}, format="%Y-%m-%d")


@cache
def zone_choices() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(zone_names() - {"Factory", "localtime"})]


def price_as_typed(amount: Decimal | None, party: Party) -> str:
    """In a form that `read_price` reads back as the same amount."""
    if amount is None:
        return ""
    places = 0 if amount == amount.to_integral_value() else get_currency_precision(party.currency)
    return f"{amount:.{places}f}".replace(".", "," if decimal_mark(party.region) == "," else ".")
