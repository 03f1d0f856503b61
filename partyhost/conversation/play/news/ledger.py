"""What is said to a player only once. It is kept in their table's narration, beside the game's own memory."""

from typing import Any

import msgspec

from partyhost.conversation.play.tables import LoadedTable

KEY = "ledger"


class Ledger(msgspec.Struct):
    owed: dict[str, list[str]] = {}  # by player, the tips that they have yet to hear
    next: str = ""  # who was last told that they are next
    furthest: int = -1  # the highest move count at which `next` changed; no higher a count means an undo
    undecided: dict[str, str] = {}  # the answers of those who were dealt in without having said yes


def of(table: LoadedTable) -> Ledger:
    return msgspec.convert(table.row.narration.memory.get(KEY, {}), Ledger)


def put(table: LoadedTable, ledger: Ledger) -> dict[str, Any]:
    """Returns the narration's whole memory, for the caller to save."""
    narration = table.row.narration
    narration.memory = {**narration.memory, KEY: msgspec.to_builtins(ledger)}
    return dict(narration.memory)


def save(table: LoadedTable, ledger: Ledger) -> None:
    put(table, ledger)
    table.row.narration.save(update_fields=["memory"])
