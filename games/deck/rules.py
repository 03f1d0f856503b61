"""Deck of Cards: one turn each, then overtime for those who hold their own gift."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from games.deck import turn
from games.deck.cards import PACK
from games.deck.turn import DeckState
from games.deck.view import DeckSeat, DeckView
from games.engine.chance import shuffled
from games.engine.checks import check_within, read_deal
from games.engine.types import Ask, Entrant, Event, Move, Refused
from games.passing import dealing
from games.passing.rules import Passing, begin_turn, go_on_in_overtime, in_every_view, seats
from games.passing.view import PassingOptions

CLOTHES = ("red", "black")


class DeckDeal(Struct, forbid_unknown_fields=True):
    deck: list[str] = []
    holding: dict[str, str] | None = None
    wearing: dict[str, tuple[str, ...]] = {}


class Deck(Passing[DeckState, PassingOptions]):
    key = "deck"
    state_type = DeckState
    options_type = PassingOptions
    asides = ("join", "wear")

    def expected_questions(self, players: int, options: PassingOptions) -> float:
        draw = 0 if options.auto_draw else 1
        # 22 questions follow from the 54 cards, and each of the 4 Jacks leads to another card.
        # On average one player reaches overtime, where 14 cards ask a question.
        return players * (draw + 22 / 50) + (draw + 14 / 54 if options.players_brought else 0)

    def turns_asked(self, options: PassingOptions) -> int:
        return 0 if options.auto_draw else 1

    def asks(self, state: DeckState) -> tuple[Ask, ...]:
        return (turn.ask(state),) if state.asking else ()

    def view(self, state: DeckState, player: str | None) -> DeckView:
        dressed = (DeckSeat(**asdict(seat), wearing=state.wearing.get(seat.player)) for seat in seats(state))
        return DeckView(
            **in_every_view(state, player), seats=tuple(dressed), card=state.card, cards=state.cards
        )

    def _shuffle(self, entrants: Sequence[Entrant], options: PassingOptions, seed: str) -> dict[str, Any]:
        return {
            "deck": shuffled(PACK, seed, "deck"),
            "holding": dealing.hand_out(entrants, options, seed),
            "wearing": {},
        }

    def _set_up(
        self, entrants: tuple[Entrant, ...], options: PassingOptions, deal: Mapping[str, Any], seed: str
    ) -> DeckState:
        dealt = read_deal(deal, DeckDeal)
        circle = dealing.first_circle(entrants, options, dealt.holding, seed)
        check_within("deal.deck", dealt.deck, PACK)
        check_within("deal.wearing", list(dealt.wearing), circle.players)
        for player, colours in dealt.wearing.items():
            check_within(f"deal.wearing.{player}", colours, CLOTHES)
        deck = (*dealt.deck, *shuffled((Counter(PACK) - Counter(dealt.deck)).elements(), seed, "deck"))
        return DeckState(
            entrants=entrants, options=options, seed=seed, circle=circle, wearing=dealt.wearing, deck=deck
        )

    def _play(self, state: DeckState, move: Move, events: list[Event]) -> DeckState:
        return turn.play(state, move, events)

    def _advance(self, state: DeckState, events: list[Event]) -> DeckState:
        state = self._settle_waiting(state, events)
        if state.asking:
            return state
        state = replace(state, discards=state.discards + state.in_play, in_play=())
        if state.phase == "turns" and state.seat + 1 < len(state.entrants):
            state = replace(state, seat=state.seat + 1)
        else:
            state = go_on_in_overtime(state, events)
        return state if state.phase == "finished" else begin_turn(state, "draw", events)

    def _settle_waiting(self, state: DeckState, events: list[Event]) -> DeckState:
        worn = {
            move.player: tuple(colour for colour in CLOTHES if colour in move.target.split())
            for move in state.waiting
            if move.action == "wear"
        }
        return super()._settle_waiting(replace(state, wearing=state.wearing | worn), events)

    def _without_seat(self, state: DeckState, player: str, events: list[Event]) -> DeckState:
        wearing = {other: colours for other, colours in state.wearing.items() if other != player}
        return super()._without_seat(replace(state, wearing=wearing), player, events)

    def _aside(self, state: DeckState, move: Move) -> tuple[DeckState, list[Event]]:
        if move.action != "wear":
            return super()._aside(state, move)
        if move.player not in self._players(state):
            raise Refused("not_playing")
        if not set(move.target.split()) <= set(CLOTHES):
            raise Refused("no_such_colour")
        dressed = Event("dressed", move.player, {"colours": move.target.split()})
        return replace(state, waiting=(*state.waiting, move)), [dressed]
