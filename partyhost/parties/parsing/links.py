"""Links to gifts. They are shown to people and never fetched."""

import re

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.utils.translation import gettext as _

from partyhost.languages import finding
from partyhost.parties.parsing.text import quote, tidy
from partyhost.parties.problems import Problem

MAX_LENGTH = 1000
_BARE_SITE = r"www\.|(?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,24}/"
_IN_TEXT = re.compile(rf"<?(?:https?://|(?<![\w@./-])(?:{_BARE_SITE}))[^\s<>\"“”]*>?", re.IGNORECASE)
_validate = URLValidator(schemes=["http", "https"])


def read_link(text: str) -> str:
    link = tidy(text).removeprefix("<").removesuffix(">")
    if re.match(_BARE_SITE, link, re.IGNORECASE):
        link = f"https://{link}"
    if len(link) > MAX_LENGTH:
        raise Problem(_("A link can have at most %(most)d characters.") % {"most": MAX_LENGTH})
    try:
        _validate(link)
    except (ValidationError, ValueError):
        message = _('"%(text)s" is not a web link. It should look like https://shop.example/teapot.')
        raise Problem(message % {"text": quote(text)}) from None
    scheme, rest = link.split("://", 1)
    # https://shop.example@elsewhere.example leads somewhere other than it seems to.
    if "@" in re.split(r"[/?#]", rest)[0]:
        raise Problem(_("A link cannot hold a user name or password."))
    return f"{scheme.lower()}://{rest}"


def take_link(text: str) -> tuple[str, str]:
    """The text without its first link, and that link or ""."""
    found = _IN_TEXT.search(text)
    if not found:
        return text, ""
    before, link = text[: found.start()], finding.bare_link(found[0].rstrip(".,;:!?'"))
    if link.endswith(")") and link.count(")") > link.count("("):
        before, link = before.removesuffix("("), link[:-1]
    return tidy(f"{before} {text[found.end() :]}"), read_link(link)
