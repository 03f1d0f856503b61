"""What the editor is told of any table of rows."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.utils.functional import Promise
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.rows import table
from games.rows.rules import Rows
from games.rows.table import EFFECTS, LAST_IN_A_ROW, PASSES, Row
from partyhost.conversation.games.own_table import OwnTable, TypedRow
from partyhost.conversation.games.rows import stock
from partyhost.conversation.games.rows.words import effect_words, what_it_does


class RowsTable(OwnTable):
    rules: type[Rows]
    wrong_size: Promise | str
    most_effects = table.MOST_EFFECTS
    most_copies = table.MOST_COPIES
    longest_text = table.LONGEST_TEXT

    def __init__(self) -> None:
        self.most_rows = max(self.rules.row_counts)

    def effects(self) -> dict[str, dict[str, str]]:
        swaps = [effect for effect in EFFECTS if "swap" in effect.split()]
        groups = {
            _("Swaps"): swaps,
            _("Your own gift and turn"): [each for each in EFFECTS if each not in (*swaps, *PASSES)],
            _("Everyone passes"): sorted(PASSES, key=lambda effect: PASSES[effect][1]),
        }
        return {heading: {each: _plain(each) for each in group} for heading, group in groups.items()}

    def text_of(self, row: TypedRow) -> str:
        return stock.text_of(self._row(row))

    def untranslated(self, row: TypedRow) -> TypedRow:
        return msgspec.structs.replace(row, text=stock.text_to_store(self._row(row)))

    def what_it_does(self, row: TypedRow) -> str:
        is_known = row.do and set(row.do) <= set(EFFECTS)
        return str(capfirst(what_it_does(self._row(row)))) if is_known else ""

    def faults(self, row: TypedRow) -> dict[str, str]:
        # The rules word these in English, and name effects as a party file does.
        found = table.faults(self._row(row))
        if "text" in found:
            found["text"] = self._text_fault(row.text)
        if "count" in found:
            found["count"] = _("Copies must be a number from 1 to {most}.").format(most=self.most_copies)
        if len(row.do) > self.most_effects:
            words = _("A row does 1 to {most} things, not {count}.")
            found["do"] = words.format(most=self.most_effects, count=len(row.do))
        elif "do" in found:
            found["do"] = _effects_fault(row.do)
        return found

    def size_fault(self, size: int) -> str:
        if size in self.rules.row_counts:
            return ""
        return str(self.wrong_size).format(size=size)

    def typed(self, stored: Any) -> tuple[TypedRow, ...]:
        rows = msgspec.convert(stored, list[Row])
        return tuple(TypedRow(row.text, row.do, str(row.count if self.has_copies else 1)) for row in rows)

    def stored(self, rows: Sequence[TypedRow]) -> Any:
        return msgspec.to_builtins([self._row(row) for row in rows])

    def _text_fault(self, text: str) -> str:
        if len(text) > self.longest_text:
            words = _("The text has {count} characters, and may have {most}.")
            return words.format(count=len(text), most=self.longest_text)
        if table.is_blank(text):
            return _("The text is empty.")
        return _("The text holds a character that cannot be sent.")

    def _row(self, row: TypedRow) -> Row:
        is_a_number = row.count.isdecimal() and len(row.count) < 9
        return Row(row.text, row.do, int(row.count) if is_a_number else 0)


def _plain(effect: str) -> str:
    """A phone's menu cuts off a long line, so what tells two effects apart comes early."""
    shorter = {
        "swap left": _("Swap with left neighbour"),
        "swap right": _("Swap with right neighbour"),
        "swap across": _("Swap across the circle"),
        "swap anyone": _("Must swap, with anyone"),
        "may swap": _("May swap, with anyone"),
        "may lock": _("May keep your gift for good"),
    }
    return shorter.get(effect) or str(capfirst(effect_words(effect)))


def _effects_fault(do: Sequence[str]) -> str:
    if not do:
        return _("Choose what it does. For a dare or a story, choose “{nothing}”.").format(
            nothing=_plain("nothing")
        )
    if unknown := [effect for effect in do if effect not in EFFECTS]:
        return _("“{effect}” is not something that it can do.").format(effect=unknown[0][:40])
    early = next(effect for effect in do if effect in LAST_IN_A_ROW)
    return _("“{effect}” must come last, with nothing after it.").format(effect=_plain(early))
