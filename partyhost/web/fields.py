"""Widgets and choices that several forms use."""

import operator
from collections.abc import Mapping
from decimal import Decimal
from functools import cache
from typing import Any

from babel.numbers import get_currency_precision
from django import forms
from django.forms.utils import flatatt
from django.utils.functional import lazy
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from partyhost.parties.models import Party
from partyhost.parties.models.fields import zone_names
from partyhost.parties.parsing.currencies import decimal_mark

# A lazy `%`, for labels and help. A plain one would fix their language when the form's class is defined.
filled_later = lazy(operator.mod, str)


class LongSelect(forms.Select):
    """Django renders a template for each option, which is slow for hundreds of time zones or guests."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        chosen = self.format_value(value) or [""]
        rows = ((key, " selected" if str(key) in chosen else "", label) for key, label in self.choices)
        options = format_html_join("", '<option value="{}"{}>{}</option>', rows)
        return format_html(
            '<select name="{}"{}>{}</select>', name, flatatt(self.attrs | (attrs or {})), options
        )


class LimitedFileInput(forms.FileInput):
    """Has site.js refuse too large a file as it is chosen, while the rest of the form is still there."""

    def __init__(self, most_bytes: int, attrs: dict[str, Any] | None = None) -> None:
        super().__init__(attrs)
        self.most_bytes = most_bytes

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        why = _("That file is too large: the limit is %(most)d MB. Choose a smaller one.")
        limit = {
            "data-most-bytes": self.most_bytes,
            "data-too-large": why % {"most": self.most_bytes // 2**20},
        }
        control = super().render(name, value, (attrs or {}) | limit, renderer)
        return format_html('{}<p class="too-large" role="alert" data-keep></p>', control)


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


class FollowUpField(forms.CharField):
    """A question that a form keeps hidden until what was typed calls for it."""

    def __init__(self, label: Any) -> None:
        super().__init__(label=label, required=False, widget=forms.HiddenInput)

    def offer(self, choices: Mapping[str, str]) -> None:
        self.widget = forms.RadioSelect(choices=list(choices.items()))
