"""The reactions that a guest can tap."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


class Reaction(NamedTuple):
    emoji: str
    label: Promise | str
    told: Promise | str  # in a message, where one emoji would more than halve what a segment holds


REACTIONS = {
    "laugh": Reaction("😂", _("Laugh"), _("(%(name)s laughs)")),
    "clap": Reaction("👏", _("Applaud"), _("(%(name)s applauds)")),
    "gasp": Reaction("😱", _("Gasp"), _("(%(name)s gasps)")),
    "love": Reaction("😍", _("Love it"), _("(%(name)s loves it)")),
    "plot": Reaction("😈", _("Plot revenge"), _("(%(name)s plots revenge)")),
}
