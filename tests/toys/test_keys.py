"""Nothing outside a game's or a channel's own folders names its key."""

import re
from pathlib import Path

import pytest

from games.registry import RULES
from notifications.channels.registry import TRANSPORTS

ROOT = Path(__file__).parents[2]
FOLDERS = ("games", "notifications", "partyhost", "templates")
SOURCES = [
    path.relative_to(ROOT)
    for folder in FOLDERS
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".py", ".html", ".css", ".js") and not {"migrations", "vendor"} & set(path.parts)
]


def naming(pattern, *own):
    return [
        str(path)
        for path in SOURCES
        if not {*own} & {*path.parts} and re.search(pattern, (ROOT / path).read_text("utf-8"))
    ]


@pytest.mark.parametrize("key", RULES)
def test_a_games_key(key):
    # A key may also be a plain word, so only a test of a game counts.
    tested = (
        rf"""(\bgame|\.key|GAMES|RULES)( (not )?in|\.get)?(?!": )\W{{1,6}}(["']\w+["'], )*["']{key}["']"""
    )
    assert re.search(tested, f'if party.game in ("other", "{key}"):')
    assert naming(tested, key) == []


@pytest.mark.parametrize("key", TRANSPORTS)
def test_a_channels_key(key):
    # "email" is also a kind of address, so only a test of a channel counts.
    assert (
        naming(
            rf"""(channel|\.key|live|TRANSPORTS)\W{{1,6}}["']{key}["']|Channel\.{key.upper()}""", "channels"
        )
        == []
    )
