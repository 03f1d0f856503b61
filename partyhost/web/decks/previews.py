"""A row as the editor shows it: its faults, or else the text that a guest would get and its cost."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from notifications import segments
from partyhost.conversation.games.own_table import TypedRow
from partyhost.conversation.play.estimates import DOLLARS_PER_SEGMENT, text_transport
from partyhost.conversation.wording.text import one_line
from partyhost.web.decks.tables import PartyTable, Rows

MOST_NAMED = 5


@dataclass
class Preview:
    table: PartyTable
    row: TypedRow
    place: int
    size: int

    @property
    def name(self) -> str:
        return self.table.kind.row_name(self.place, self.size)

    @property
    def text(self) -> str:
        return self.table.kind.text_of(self.row)

    @property
    def odds(self) -> str:
        return self.table.kind.odds(self.place, self.size)

    @property
    def does(self) -> str:
        return self.table.kind.what_it_does(self.row)

    @property
    def chosen(self) -> list[str]:
        """The effect chosen in each of the row's menus, or "" for one that is unused."""
        return [*self.row.do, *[""] * (self.table.kind.most_effects - len(self.row.do))]

    @cached_property
    def faults(self) -> dict[str, str]:
        return self.table.kind.faults(self.row)

    @cached_property
    def message(self) -> str:
        is_playable = not (self.faults.keys() - {"count"} or self._is_misplaced)
        return self._sent(self.row.text) if is_playable else ""

    @property
    def segments(self) -> int:
        return segments.count(self.message)

    @property
    def cost(self) -> str:
        return ngettext("%(count)d segment", "%(count)d segments", self.segments) % {"count": self.segments}

    @property
    def cents(self) -> str:
        return f"{self.segments * DOLLARS_PER_SEGMENT * 100:.1f}"

    @cached_property
    def dearer(self) -> str:
        """A warning of what characters outside GSM-7 do to the cost. Curly quotes are sent straight."""
        text = one_line(self.text)
        odd = [character for character in dict.fromkeys(text) if not segments.is_gsm(character)]
        if not (odd and self.message):
            return ""
        seen = [each for each in odd if unicodedata.category(each)[0] not in "CM"]
        # `one_line` may have made the text longer than a row can be.
        stand_in = "".join("e" if each in odd else each for each in text)[: self.table.kind.longest_text]
        plain = segments.count(self._sent(stand_in))
        if plain < self.segments:
            words = ngettext(
                "%(odd)s makes this text dearer: %(now)d segments instead of %(plain)d.",
                "%(odd)s make this text dearer: %(now)d segments instead of %(plain)d.",
                len(seen) or 1,
            )
        else:
            words = ngettext(
                "%(odd)s costs nothing extra in this sample, but may with other names.",
                "%(odd)s cost nothing extra in this sample, but may with other names.",
                len(seen) or 1,
            )
        named = " ".join(seen[:MOST_NAMED]) or _("A hidden character")
        why = _("With an emoji or an unusual letter, a segment holds 70 characters, not 160.")
        return f"{words % {'odd': named, 'now': self.segments, 'plain': plain}} {why}"

    @property
    def _is_misplaced(self) -> bool:
        return bool(self.table.kind.sizes and self.table.kind.size_fault(self.size))

    def _sent(self, text: str) -> str:
        texts = text_transport()
        table, row = self.table, replace(self.row, text=text)
        return table.game.row_as_sent(table.options, row, self.place, self.size, texts.page_segments)


def of(table: PartyTable, rows: Rows) -> list[Preview]:
    return [Preview(table, row, place, len(rows)) for place, row in enumerate(rows)]
