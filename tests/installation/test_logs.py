import logging

import pytest
from celery import Celery

from partyhost.installation.logs import PrivateFormatter, scrub

BODY = "meet me under the mistletoe"


def logged(caplog):
    return "\n".join(PrivateFormatter().format(record) for record in caplog.records)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Not Found: /g/OnlyLettersHere/photo", "Not Found: /g/[hidden]"),
        ("Forbidden (no cookie): /accounts/reset/MQ/abc-def/", "Forbidden (no cookie): /accounts/[hidden]"),
        ("Not Found: /login?next=/b/abc/", "Not Found: /login/[hidden]"),
        ("Not Found: //g/abc/", "Not Found: //g/[hidden]"),
        ("see https://party.example/j/abc/", "see https://party.example/j/[hidden]"),
        ("redis://:secret@cache:6379 is down", "redis://cache:6379 is down"),
        ("to +12025550101 or (202) 555-0101.", "to [number] or [number]."),
        ("To=%2B12025550101", "To=[number]"),
        ("for <ann.o'neil+tok@example.com>", "for <[email]>"),
        ("token 3f9c2a7be01d4c55aa10ffee", "token [token]"),
        (
            "Outgoing 4211 at 2026-12-25 12:00 to 127.0.0.1:6379",
            "Outgoing 4211 at 2026-12-25 12:00 to 127.0.0.1:6379",
        ),
    ],
)
def test_private_parts_of_a_line_are_hidden(text, expected):
    assert scrub(text) == expected


def test_traceback_gives_each_place_and_kind_but_quotes_nothing(caplog):
    try:
        try:
            int(BODY)
        except ValueError as error:
            raise KeyError(BODY) from error
    except KeyError as error:
        logging.getLogger("any").exception("It failed: %r", error)

    text = logged(caplog)
    assert BODY in caplog.text
    assert BODY not in text
    assert text.startswith("It failed: 'KeyError'")
    assert "ValueError\n\nThat led to:" in text
    assert "int(BODY)" in text


def test_failed_task_is_logged_without_what_it_was_reading(caplog):
    app = Celery(set_as_current=False, fixups=[])

    @app.task(shared=False)
    def read(body):
        return int(body)

    read.apply([BODY])

    assert BODY in caplog.text
    assert BODY not in logged(caplog)
    assert "ValueError" in logged(caplog)
