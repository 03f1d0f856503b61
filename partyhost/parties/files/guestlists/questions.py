"""What the host is asked where a list can be read in more than one way."""

from typing import NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from partyhost.parties.parsing.text import quote

PEOPLE, TURNED, JOINED, NOTES, GROUP = "people", "turned", "joined", "notes", "group"
READINGS = {
    PEOPLE: _("Several guests"),
    TURNED: _("A surname, then a first name"),
    JOINED: _("A first name, then a surname"),
    GROUP: _("A label, then guests"),
    NOTES: _("One guest, then notes"),
}


class Question(NamedTuple):
    """Asked once for all the lines of one shape. `offered` and `guess` are keys of READINGS."""

    key: str
    sample: str
    offered: tuple[str, ...]
    guess: str
    is_open: bool
    """The guess may well be wrong, and the host has not answered."""

    @property
    def doubt(self) -> str:
        if not self.is_open:
            return ""
        message = gettext('Lines like "%(text)s" were read as: %(reading)s. Check that this is right.')
        return message % {"text": quote(self.sample), "reading": READINGS[self.guess].lower()}
