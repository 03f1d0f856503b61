"""The host's own cards, as pictures. A face is HTML, so that its text can wrap."""

from django.utils.html import format_html

from games.rows.table import Row
from partyhost.conversation.games.rows.words import what_it_does
from partyhost.conversation.games.svg import GOLD, IVORY, blank, picture, shape

_LONG_TEXT = 60


def back(colour: str = "#1f6f54", emblem: str = "star") -> str:
    paper = format_html('<rect x="7" y="7" width="86" height="126" rx="5" fill="{}"/>', colour)
    sparkles = [shape("sparkle", x, y, 14) for x in (22, 78) for y in (22, 118)]
    return picture(
        "playing-card", 140, "", GOLD, [blank(IVORY), paper, *sparkles, shape(emblem, 50, 68, 52)], IVORY
    )


def face(row: Row) -> str:
    return format_html(
        '<span class="own-card{}"><b>{}</b><small>{}</small></span>',
        " long" if len(row.text) > _LONG_TEXT else "",
        row.text,
        what_it_does(row),
    )


def turning(row: Row) -> str:
    return format_html(
        '<span class="turning"><span class="own-card back">{}</span>{}</span>', back(), face(row)
    )
