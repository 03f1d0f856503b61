"""Deck of Cards: one turn each, then overtime for those who hold their own gift."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from games.deck import removal, turn
from games.deck.cards import PACK
from games.deck.turn import DeckState
from games.deck.view import DeckOptions, DeckSeat, DeckView
from games.engine.chance import shuffled
from games.engine.checks import check_exactly, check_within, read_deal
from games.engine.circle import Circle
from games.engine.rules import Rules, bringers
from games.engine.types import Ask, BadSetup, Entrant, Event, HandOut, Move, Refused, Result

CLOTHES = ("red", "black")


class DeckDeal(Struct, forbid_unknown_fields=True):
    deck: list[str] = []
    holding: dict[str, str] | None = None
    wearing: dict[str, tuple[str, ...]] = {}


def opening_pass(players: int, pass_seats: int) -> int:
    """How far gifts go to the right when the game starts with a pass."""
    return pass_seats if pass_seats % players else pass_seats + 1


def _hand_out(entrants: Sequence[Entrant], options: DeckOptions, seed: str) -> dict[str, str]:
    own = [entrant.gift for entrant in entrants]
    if options.start == "pass":
        step = opening_pass(len(own), options.pass_seats) % len(own)
        gifts = own[step:] + own[:step]
    else:
        deals = (shuffled(own, seed, f"gifts {attempt}") for attempt in count())
        gifts = next(deal for deal in deals if all(a != b for a, b in zip(deal, own, strict=True)))
    return {entrant.player: gift for entrant, gift in zip(entrants, gifts, strict=True)}


class Deck(Rules[DeckState, DeckOptions]):
    key = "deck"
    state_type = DeckState
    options_type = DeckOptions
    gifts_field = "holding"
    asides = ("join", "wear")
    quicker_option = "auto_draw"

    def host_supplies_gifts(self, options: DeckOptions) -> bool:
        return not options.players_brought

    def hand_out(self, options: DeckOptions, deal: Mapping[str, Any]) -> HandOut:
        return HandOut(holding=deal["holding"] if options.start == "pile" else {})

    def expected_questions(self, players: int, options: DeckOptions) -> float:
        draw = 0 if options.auto_draw else 1
        # 22 questions follow from the 54 cards, and each of the 4 Jacks leads to another card.
        # On average one player reaches overtime, where 14 cards ask a question.
        return players * (draw + 22 / 50) + (draw + 14 / 54 if options.players_brought else 0)

    def turns_asked(self, options: DeckOptions) -> int:
        return 0 if options.auto_draw else 1

    def asks(self, state: DeckState) -> tuple[Ask, ...]:
        return (turn.ask(state),) if state.asking else ()

    def view(self, state: DeckState, player: str | None) -> DeckView:
        opened, in_circle = set(state.circle.opened), set(state.circle.players)
        seats = []
        for place, entrant in enumerate(state.entrants):
            gift = state.circle.holds[entrant.player]
            seats.append(
                DeckSeat(
                    entrant.player,
                    gift=gift if gift in opened else None,
                    wrapped=gift not in opened,
                    played=state.phase != "turns" or place <= state.seat,
                    settled=entrant.player not in in_circle,
                    wearing=state.wearing.get(entrant.player),
                )
            )
        reveal = state.phase == "finished" and state.options.players_brought
        return DeckView(
            reader=player,
            options=state.options,
            phase=state.phase,
            seats=tuple(seats),
            to_move=(state.player,) if state.asking else (),
            arriving=tuple(entrant.player for entrant in _arriving(state)),
            drawn_by=state.drawn_by,
            card=state.card,
            cards=state.cards,
            brought_by=bringers(state.entrants) if reveal else {},
        )

    def result(self, state: DeckState) -> Result:
        holds = {entrant.player: state.circle.holds[entrant.player] for entrant in state.entrants}
        return Result(state.phase == "finished", holds)

    def gifts(self, state: DeckState) -> set[str]:
        return {entrant.gift for entrant in (*state.entrants, *_arriving(state))}

    def _players(self, state: DeckState) -> Sequence[str]:
        return [entrant.player for entrant in (*state.entrants, *_arriving(state))]

    def _shuffle(self, entrants: Sequence[Entrant], options: DeckOptions, seed: str) -> dict[str, Any]:
        return {
            "deck": shuffled(PACK, seed, "deck"),
            "holding": _hand_out(entrants, options, seed),
            "wearing": {},
        }

    def _set_up(
        self, entrants: tuple[Entrant, ...], options: DeckOptions, deal: Mapping[str, Any], seed: str
    ) -> DeckState:
        dealt, players = read_deal(deal, DeckDeal), tuple(entrant.player for entrant in entrants)
        if dealt.holding is None and options.start != "pass":
            raise BadSetup("deal.holding: say who starts with which gift")
        holding = _hand_out(entrants, options, seed) if dealt.holding is None else dealt.holding
        check_exactly("deal.holding", holding, players)
        check_exactly("deal.holding", holding.values(), [entrant.gift for entrant in entrants])
        check_within("deal.deck", dealt.deck, PACK)
        check_within("deal.wearing", list(dealt.wearing), players)
        for player, colours in dealt.wearing.items():
            check_within(f"deal.wearing.{player}", colours, CLOTHES)
        below = shuffled((Counter(PACK) - Counter(dealt.deck)).elements(), seed, "deck")
        circle = Circle(players, holding)
        return DeckState(entrants, options, seed, circle, dealt.wearing, (*dealt.deck, *below))

    def _is_forced(self, state: DeckState, ask: Ask) -> bool:
        return state.options.auto_draw if ask.kind == "draw" else len(ask.moves) == 1

    def _play(self, state: DeckState, move: Move, events: list[Event]) -> DeckState:
        return turn.play(state, move, events)

    def _advance(self, state: DeckState, events: list[Event]) -> DeckState:
        state = _settle_waiting(state, events)
        if state.asking:
            return state
        state = replace(state, discards=state.discards + state.in_play, in_play=())
        phase, seat = state.phase, state.seat + 1
        if phase == "overtime" or seat == len(state.entrants):
            owner = _next_holding_own(state, seat if phase == "overtime" else 0)
            if owner is None:
                return _finish(state, events)
            if phase == "turns":
                events.append(Event("overtime"))
            phase, seat = "overtime", owner
        player = state.entrants[seat].player
        facts = {"gift": state.circle.holds[player], "unwrapped": not state.circle.shown(player)}
        events.append(Event("turn", player, {**facts, "phase": phase}))
        return replace(state, phase=phase, seat=seat, asking="draw", circle=state.circle.open(player))

    def _cut_short(self, state: DeckState, events: list[Event]) -> DeckState:
        return _finish(_settle_waiting(state, events), events)

    def _join(self, state: DeckState, move: Move) -> DeckState:
        self._latecomer((*state.entrants, *_arriving(state)), move)
        if state.phase != "turns":
            raise Refused("too_late")
        return replace(state, waiting=(*state.waiting, move))

    def _without_seat(self, state: DeckState, player: str, events: list[Event]) -> DeckState:
        return removal.without_seat(state, player, events)

    def _aside(self, state: DeckState, move: Move) -> tuple[DeckState, list[Event]]:
        if move.action != "wear":
            return super()._aside(state, move)
        if move.player not in self._players(state):
            raise Refused("not_playing")
        if not set(move.target.split()) <= set(CLOTHES):
            raise Refused("no_such_colour")
        dressed = Event("dressed", move.player, {"colours": move.target.split()})
        return replace(state, waiting=(*state.waiting, move)), [dressed]

    def _why_not(self, state: DeckState, ask: Ask, move: Move) -> str:
        if ask.kind == "must_swap" and move.action == "keep":
            return "must_swap"
        if all(move.action != legal.action for legal in ask.moves):
            return "wrong_action"
        if move.action != "swap":
            return "no_such_choice"
        if move.target == move.player:
            return "yourself"
        if move.target not in state.circle.holds:
            return "no_such_player"
        return "not_wearing" if move.target in state.circle.players else "locked"


def _arriving(state: DeckState) -> list[Entrant]:
    return [Entrant(move.player, move.target) for move in state.waiting if move.action == "join"]


def _settle_waiting(state: DeckState, events: list[Event]) -> DeckState:
    if not state.waiting:
        return state
    circle, wearing = state.circle, dict(state.wearing)
    for move in state.waiting:
        if move.action == "join":
            circle = circle.with_latecomer(move.player, move.target)
            events.append(Event("joined", move.player))
        else:
            wearing[move.player] = tuple(colour for colour in CLOTHES if colour in move.target.split())
    entrants = (*state.entrants, *_arriving(state))
    return replace(state, entrants=entrants, circle=circle, wearing=wearing, waiting=())


def _next_holding_own(state: DeckState, first_seat: int) -> int | None:
    circle = state.circle
    if state.options.players_brought and len(circle.players) > 1:
        for seat, entrant in enumerate(state.entrants[first_seat:], first_seat):
            holds_own = entrant.brought and circle.holds[entrant.player] == entrant.gift
            if holds_own and entrant.player in circle.players:
                return seat
    return None


def _finish(state: DeckState, events: list[Event]) -> DeckState:
    circle = state.circle
    unwrapping = [entrant.player for entrant in state.entrants if not circle.shown(entrant.player)]
    events.append(Event("finished", facts={"unwrapping": unwrapping}))
    for player in unwrapping:
        circle = circle.open(player)
    return replace(state, phase="finished", asking="", circle=circle)
