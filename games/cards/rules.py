"""The host's own cards: a shuffled deck picks the row, and gifts are unwrapped as in Deck of Cards."""

from collections.abc import Sequence

from games.cards.stock import MISCHIEF
from games.engine.chance import shuffled
from games.engine.types import Event
from games.rows.rules import Rows
from games.rows.table import Row
from games.rows.turn import RowsState
from games.rows.view import RowsOptions


class CardsOptions(RowsOptions, frozen=True):
    table: tuple[Row, ...] = MISCHIEF


class Cards(Rows):
    key = "cards"
    options_type = CardsOptions
    row_counts = range(1, 61)
    row_counts_in_words = "1 to 60 rows"
    unwraps_as_it_goes = True

    def chances(self, rows: Sequence[Row]) -> list[float]:
        cards = sum(row.count for row in rows)
        return [row.count / cards for row in rows]

    def _by_chance(self, state: RowsState, events: list[Event]) -> int:
        pack = [place for place, row in enumerate(state.options.table) for _copy in range(row.count)]
        # Each card is discarded before the next is drawn, so every reshuffle is of the whole pack.
        shuffles, drawn = divmod(state.draws - len(state.stacked), len(pack))
        if shuffles and not drawn:
            events.append(Event("reshuffled", state.player))
        return shuffled(pack, state.seed, f"deck {shuffles}")[drawn]
