"""Log lines that hold no link, token, phone number, email address or message."""

import logging
import re
import traceback
from collections.abc import Mapping
from copy import copy
from typing import Any

# Any other exception may quote what a guest wrote, so only its type and its place are logged.
_QUOTES_NO_DATA = (ImportError, NameError, AttributeError, ConnectionError, TimeoutError)
_QUOTES_NO_DATA_BY_NAME = {"ImproperlyConfigured", "OperationalError", "PoolTimeout", "TemplateDoesNotExist"}

_PRIVATE = [
    (re.compile(r"(?<=://)[^/\s]*@"), ""),
    (re.compile(r"(?<![^\s<>'\"(),;])[^\s<>\"(),;@]+(@|%40)[^\s<>'\"(),;]+"), "[email]"),
    # Every personal link has its secret after the first part of the path, or in the query.
    (re.compile(r"(?<![:/])(/+[^\s/?]*)[/?]\S+"), r"\1/[hidden]"),
    (re.compile(r"(?<![\w-])(?=[\w-]*\d)[\w-]{16,}"), "[token]"),
    (
        re.compile(r"(?<![\d.])(?!\d{4}-\d\d-\d\d|\d+\.\d+\.\d+\.\d+)(\+|%2B)?\(?(\d[ ().-]{0,2}){7,}\d"),
        "[number]",
    ),
]
LONGEST_LINE = 2000


def scrub(text: str) -> str:
    text = text[:LONGEST_LINE]
    for pattern, replacement in _PRIVATE:
        text = pattern.sub(replacement, text)
    return text


def _describe(error: BaseException) -> str:
    kind = type(error)
    name = f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")
    if isinstance(error, _QUOTES_NO_DATA) or kind.__name__ in _QUOTES_NO_DATA_BY_NAME:
        first_line = str(error).partition("\n")[0]
        return f"{name}: {scrub(first_line)}"
    return name


def _without_quotes(value: object) -> object:
    return _describe(value) if isinstance(value, BaseException) else value


class PrivateFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record = copy(record)
        record.msg = _without_quotes(record.msg)
        if isinstance(record.args, Mapping):
            # Celery hands over a failed task's exception and arguments as text.
            hidden = dict.fromkeys(("exc", "args", "kwargs", "return_value", "traceback"), "[hidden]")
            record.args = {key: hidden.get(key, _without_quotes(value)) for key, value in record.args.items()}
        elif record.args:
            record.args = tuple(map(_without_quotes, record.args))
        record.msg, record.args, record.exc_text = scrub(record.getMessage()), None, None
        if match := getattr(getattr(record, "request", None), "resolver_match", None):
            record.msg += f" ({match.view_name})"
        return super().format(record)

    def formatException(self, exc_info: Any) -> str:
        error: BaseException | None = exc_info[1]
        chain: list[BaseException] = []
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\n\nThat led to:\n\n".join(
            "".join(["Traceback (most recent call last):\n", *traceback.format_tb(link.__traceback__)])
            + _describe(link)
            for link in reversed(chain)
        )
