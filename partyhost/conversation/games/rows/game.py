"""What Dice and Party Cards share. Each adds its own words for rolling or drawing."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.engine.types import Ask, Event
from games.rows.table import Row
from games.rows.view import RowsOptions, RowsView
from partyhost.conversation.games.own_table import TypedRow
from partyhost.conversation.games.passing import table as passing
from partyhost.conversation.games.passing.game import PassingGame
from partyhost.conversation.games.passing.guide import option_labels
from partyhost.conversation.games.passing.questions import Parts, held
from partyhost.conversation.games.rows import questions, sample
from partyhost.conversation.games.rows.story import RowsStory
from partyhost.conversation.prompt import Cast, Prompt
from partyhost.conversation.wording.names import player_name
from partyhost.conversation.wording.narrator import Narrator
from partyhost.conversation.wording.reference import OptionLabel
from partyhost.conversation.wording.text import sentences


class RowsGame(PassingGame[RowsView]):
    unreported = ("turn", "again", "spent", "one_neighbour")

    @abstractmethod
    def ask_to_draw(self, view: RowsView, ask: Ask) -> Parts: ...

    @abstractmethod
    def you_got(self, row: Row, dice: Sequence[int]) -> str: ...

    @abstractmethod
    def they_got(self, name: str, row: Row, dice: Sequence[int]) -> str: ...

    def option_labels(self) -> dict[str, OptionLabel]:
        laps = OptionLabel(_("Turns for each player"), _("From 1 to 5. Whoever locks in a gift has no more."))
        return option_labels() | {"laps": laps}

    def pose(self, view: RowsView, ask: Ask, cast: Cast) -> Prompt:
        if ask.kind == "draw":
            intro, options, reply_line = self.ask_to_draw(view, ask)
        else:
            intro, options, reply_line = questions.choice(view, ask, cast)
        if view.is_first_effect and view.row is not None:
            intro = sentences(self.you_got(view.options.table[view.row], view.dice), intro)
        return Prompt(ask.kind, intro, tuple(options), reply_line, ask.safe, held(view, ask, cast))

    def tell(self, narrator: Narrator[RowsView], events: Sequence[Event]) -> None:
        RowsStory(narrator, events, self.you_got).tell()

    def caption(self, event: Event, view: RowsView, cast: Cast) -> str:
        facts, name = event.facts, player_name(event.player, cast)
        match event.kind:
            case "drew":
                return self.they_got(name, view.options.table[facts["row"]], facts["dice"])
            case "turn" if facts["phase"] == "overtime":
                line = _("{name} holds their own gift, and must swap it.")
            case "crossed":
                one, other = (player_name(facts[key], cast) for key in ("one", "other"))
                return _("{one} and {other} swap gifts.").format(one=one, other=other)
            case "one_neighbour":
                line = _("{name} has only one neighbour, so nobody swaps.")
            case "again":
                line = _("{name} goes again.")
            case "spent":
                line = _("{name} has had three goes, which is the most.")
            case "lap":
                return _("Lap {lap} of {laps}.").format(lap=facts["lap"], laps=view.options.laps)
            case "emptied":
                line = _("Nobody is left to swap with.")
            case _:
                return passing.caption(event, view, cast)
        return line.format(name=name)

    def row_as_sent(
        self, options: Mapping[str, Any], row: TypedRow, place: int, size: int, segments: int | None
    ) -> str:
        # A card reads the same wherever it is in the deck.
        place, size = (place, size) if self.own_table and self.own_table.sizes else (0, 3)
        return sample.message(self, options, Row(row.text, row.do), place, size, segments)

    def yet_to_play(self, view: RowsView) -> list[str]:
        waiting = super().yet_to_play(view)
        if view.phase != "turns" or view.lap == view.options.laps:
            return waiting
        have_played = [seat.player for seat in view.seats if seat.played and not seat.settled]
        return [*waiting, *(player for player in have_played if player not in view.to_move)]

    def laps(self, view: RowsView) -> int:
        return view.options.laps

    def is_first_lap(self, view: RowsView) -> bool:
        return view.lap == 1 and not all(seat.played for seat in view.seats)


def how_it_ends(options: RowsOptions) -> str:
    laps = _("You have one turn each.") if options.laps == 1 else _("You have {count} turns each.")
    return sentences(
        laps.format(count=options.laps),
        _("Left with your own gift? You swap it at the end.") if options.players_brought else "",
        _("You keep what you hold when it's over."),
    )
