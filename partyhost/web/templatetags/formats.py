"""Dates and keywords in the page's language."""

from datetime import date

from django import template

from partyhost import languages
from partyhost.languages import formats

register = template.Library()
register.filter("taught", languages.taught)


@register.filter(expects_localtime=True)
def day(when: date | None, kind: str = "day") -> str:
    return formats.show_date(when, kind) if when else ""
