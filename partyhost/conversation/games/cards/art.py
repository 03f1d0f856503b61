"""The host's own cards, as pictures. A face is HTML, so that its text can wrap."""

from django.utils.html import format_html

from games.rows.table import Row
from partyhost.conversation.games.rows.stock import text_of
from partyhost.conversation.games.rows.words import what_it_does
from partyhost.conversation.games.svg import card_back

_LONG_TEXT = 60


def back() -> str:
    return card_back("#1f6f54", "star")


def face(row: Row) -> str:
    return format_html(
        '<span class="own-card{}"><b>{}</b><small>{}</small></span>',
        " long" if len(text_of(row)) > _LONG_TEXT else "",
        text_of(row),
        what_it_does(row),
    )


def turning(row: Row) -> str:
    return format_html(
        '<span class="turning"><span class="own-card back">{}</span>{}</span>', back(), face(row)
    )
