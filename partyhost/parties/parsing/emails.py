"""Email addresses as people type and paste them."""

import re

from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator
from django.utils.translation import gettext as _

from partyhost.parties.parsing.text import flatten, quote
from partyhost.parties.problems import Problem

_LONGEST = 254
_validate = EmailValidator(allowlist=[])


def read_email(text: str) -> str:
    """The bare address in lower case, so that two spellings of one mailbox compare equal."""
    shown = {"text": quote(text)}
    address = flatten(text).lower()
    if named := re.fullmatch(r"[^<>]*<([^<>]*)>[ .,;]*", address):
        address = named[1]
    address = address.strip(" \"'“”‘’()[]<>,;").removeprefix("mailto:").rstrip(".")
    if address.count("@") > 1 and re.search(r"[ ,;]", address):
        raise Problem(_('"%(text)s" holds more than one email address. Keep one.') % shown)
    if len(address) > _LONGEST or not _is_valid(address):
        message = _('"%(text)s" is not an email address. It should look like ann@example.com.')
        raise Problem(message % shown)
    return address


def _is_valid(address: str) -> bool:
    try:
        _validate(address)
    except ValidationError:
        return False
    return '"' not in address and "[" not in address
