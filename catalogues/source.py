"""Every string that the code and templates mark for translation."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation import templatize

ROOT = Path(__file__).resolve().parent.parent
_FOLDERS = ("games", "notifications", "partyhost", "templates")
_FUNCTIONS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
    "npgettext_lazy": ((1, "c"), 2, 3),
}


class MarkedTwoWays(Exception):
    """A string has a plural in one place, and none or a different one in another."""


def marked_strings(root: Path = ROOT) -> Catalog:
    found = Catalog()
    for path, code in _sources(root):
        for line, text, comments, context in extract(
            "python", io.BytesIO(code.encode()), _FUNCTIONS, ["Translators"]
        ):
            # A catalogue keeps one of the two, and on Python 3.11.2 the other would stay in English.
            if (earlier := found.get(text, context)) and earlier.id != text:
                raise MarkedTwoWays(f"{path}:{line} marks {text!r}, but another place marks {earlier.id!r}.")
            found.add(text, locations=[(path, line)], auto_comments=comments, context=context)
    return found


def _sources(root: Path) -> Iterator[tuple[str, str]]:
    for path in sorted(path for folder in _FOLDERS for path in (root / folder).rglob("*")):
        name = path.relative_to(root).as_posix()
        if path.suffix == ".py":
            yield name, path.read_text("utf-8")
        elif path.suffix in (".html", ".txt"):
            # Django leaves a template's indents in, which are not Python's.
            lines = templatize(path.read_text("utf-8"), origin=name).split("\n")
            yield name, "\n".join(line.lstrip() for line in lines)
