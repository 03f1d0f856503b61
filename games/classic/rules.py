"""Classic White Elephant: one stealing round with real gifts, or Yankee style."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.classic.view import ClassicOptions, ClassicView, StealingOptions, in_full
from games.engine.chance import shuffled
from games.engine.checks import check_exactly, read_deal
from games.engine.rules import Rules, bringers
from games.engine.stealing import StealingRound
from games.engine.types import Ask, Entrant, Event, HandOut, Move, Refused, Result


class ClassicDeal(Struct, forbid_unknown_fields=True):
    pile: tuple[str, ...]


class ClassicState(Struct, frozen=True):
    entrants: tuple[Entrant, ...]
    options: ClassicOptions
    pile: tuple[str, ...]  # every gift, in number order; "" where one was removed
    round: StealingRound
    phase: str = "turns"
    deciding: str = ""  # who is asked to KEEP or SWAP
    arriving: tuple[Entrant, ...] = ()

    def gift(self, label: str) -> str:
        return self.pile[int(label) - 1]

    def holds(self) -> dict[str, str]:
        held = self.round.holds
        return {player: self.gift(held[player]) for player in self.round.order if player in held}

    @property
    def must_open(self) -> bool:
        # Each steal since the last opening has made one gift safe.
        return self.options.open_first or 0 < self.options.steals_per_turn <= len(self.round.safe)


State = TypeVar("State", bound=ClassicState)


class Stealing(Rules[State, StealingOptions]):
    """White Elephant's rules, generic in the state so that Rock-Paper-Scissors can add to it."""

    state_type: type[State]
    gifts_field = "pile"

    def hand_out(self, options: StealingOptions, deal: Mapping[str, Any]) -> HandOut:
        return HandOut(numbered=tuple(deal["pile"]), from_pile=True)

    def expected_questions(self, players: int, options: StealingOptions) -> float:
        """Supposes that players steal half of the times they can."""
        if in_full(options).open_first:
            return 2.0 * (players - 1) + final_questions(options)
        steals = 0.75 if options.steal_limit == 1 else 0.9
        if options.steals_per_turn:
            steals = min(steals, 1 - 0.5**options.steals_per_turn)
        return players + (players - 1) * steals + final_questions(options)

    def asks(self, state: State) -> tuple[Ask, ...]:
        if state.phase == "finished":
            return ()
        if player := state.deciding:
            keep = Move(player, "keep")
            swaps = (Move(player, "swap", other) for other in state.round.victims(player))
            return (Ask(player, "swap", (*swaps, keep), keep, continues_turn=state.phase == "turns"),)
        return (state.round.ask(_bare_open(state), stealing=not state.must_open),)

    def view(self, state: State, player: str | None) -> ClassicView:
        holds, finished = state.holds(), state.phase == "finished"
        return ClassicView(
            reader=player,
            options=state.options,
            phase=state.phase,
            seats=tuple(state.round.seat(seated, holds.get(seated)) for seated in state.round.order),
            to_move=() if finished else (state.deciding or state.round.mover,),
            arriving=tuple(entrant.player for entrant in state.arriving),
            pile=tuple(map(int, state.round.wrapped)),
            numbers={gift: int(state.round.holds[holder]) for holder, gift in holds.items()},
            must_open=state.must_open,
            brought_by=bringers(state.entrants) if finished else {},
        )

    def result(self, state: State) -> Result:
        return Result(state.phase == "finished", state.holds())

    def gifts(self, state: State) -> set[str]:
        return {entrant.gift for entrant in state.entrants + state.arriving}

    def opened(self, state: State) -> set[str]:
        return set(state.holds().values())

    def _players(self, state: State) -> Sequence[str]:
        return [entrant.player for entrant in state.entrants + state.arriving]

    def _shuffle(self, entrants: Sequence[Entrant], options: StealingOptions, seed: str) -> dict[str, Any]:
        return {"pile": shuffled([entrant.gift for entrant in entrants], seed, "pile")}

    def _set_up(
        self, entrants: tuple[Entrant, ...], options: StealingOptions, deal: Mapping[str, Any], seed: str
    ) -> State:
        pile = read_deal(deal, ClassicDeal).pile
        check_exactly("deal.pile", pile, [entrant.gift for entrant in entrants])
        players = tuple(entrant.player for entrant in entrants)
        labels = tuple(str(number) for number in range(1, len(pile) + 1))
        return self.state_type(
            entrants, in_full(options), pile, StealingRound(players, labels, options.steal_limit)
        )

    def _play(self, state: State, move: Move, events: list[Event]) -> State:
        player, target, before = move.player, move.target, state.round
        if move.action == "open":
            events.append(Event("opened", player, {"gift": state.gift(target), "number": int(target)}))
            deciding = player if state.options.open_first else ""
            return replace(state, round=before.open(player, target), deciding=deciding)
        if move.action == "keep":
            events.append(Event("kept", player, {"gift": state.gift(before.holds[player])}))
            return replace(state, deciding="")
        taken = before.holds[target]
        facts = {"other": target, "got": state.gift(taken)}
        if move.action == "steal":
            after = before.steal(player, target)
            events.append(Event("stole", player, {**facts, "frozen": after.is_frozen(taken)}))
        else:
            after = before.swap(player, target)
            if state.phase == "turns":
                after = after.count_steal(taken)
            facts["gave"] = state.gift(before.holds[player])
            events.append(Event("swapped", player, {**facts, "frozen": after.is_frozen(taken)}))
        if state.phase == "final_swap" and state.options.final_chain:
            after = replace(after, safe=(*after.safe, taken))
            return replace(state, round=after, deciding=target if after.victims(target) else "")
        return replace(state, round=after, deciding="")

    def _advance(self, state: State, events: list[Event]) -> State:
        state = _seat_latecomers(state, events)
        if state.deciding or state.round.wrapped:
            return state
        first = state.round.order[0]
        may_swap = state.options.final_swap and not state.round.is_frozen(state.round.holds[first])
        if state.phase == "turns" and may_swap:
            events.append(Event("final_swap", first))
            return replace(state, phase="final_swap", deciding=first)
        events.append(Event("finished"))
        return replace(state, phase="finished")

    def _cut_short(self, state: State, events: list[Event]) -> State:
        state = _seat_latecomers(state, events)
        while state.round.wrapped:
            state = self._play(state, Move(state.round.mover, "open", _bare_open(state)), events)
        events.append(Event("finished"))
        return replace(state, phase="finished", deciding="")

    def _join(self, state: State, move: Move) -> State:
        latecomer = self._latecomer(state.entrants + state.arriving, move)
        if not state.round.wrapped:
            raise Refused("too_late")
        return replace(state, arriving=(*state.arriving, latecomer))

    def _without_seat(self, state: State, player: str, events: list[Event]) -> State:
        seat = next(entrant for entrant in state.entrants + state.arriving if entrant.player == player)
        pile = _numbered(state)
        label = str(pile.index(seat.gift) + 1)
        if state.round.seat(player, None).played:
            raise Refused("has_moved")
        if label in state.round.holds.values():
            raise Refused("gift_opened")
        events.append(Event("removed", player, {"number": int(label)}))
        return replace(
            state,
            entrants=tuple(entrant for entrant in state.entrants if entrant != seat),
            arriving=tuple(entrant for entrant in state.arriving if entrant != seat),
            pile=tuple("" if gift == seat.gift else gift for gift in pile),
            round=state.round.without_seat(player, label),
        )

    def _why_not(self, state: State, ask: Ask, move: Move) -> str:
        if move.action == "open" and ask.kind == "open":
            return state.round.why_not_open(move)
        if move.action == ask.kind == "swap":
            reason = state.round.why_not_take(move)
            return "taken_in_chain" if reason == "just_stolen" else reason
        if move.action == "steal" and ask.kind == "open" and not state.options.open_first:
            return "must_open" if state.must_open else state.round.why_not_take(move)
        return "wrong_action"


class Classic(Stealing[ClassicState]):
    key = "classic"
    state_type = ClassicState
    options_type = ClassicOptions


def final_questions(options: StealingOptions) -> float:
    return (2 if options.final_chain else 1) if options.final_swap else 0


def _bare_open(state: ClassicState) -> str:
    """What OPEN with no number unwraps: the first wrapped gift that the player did not bring, if any."""
    mover, wrapped = state.round.mover, state.round.wrapped
    own = next((e.gift for e in state.entrants if e.player == mover and e.brought), None)
    return next((label for label in wrapped if state.gift(label) != own), wrapped[0])


def _numbered(state: ClassicState) -> tuple[str, ...]:
    """The pile, with the gifts of latecomers who have yet to sit down."""
    return (*state.pile, *(late.gift for late in state.arriving if late.gift not in state.pile))


def _seat_latecomers(state: State, events: list[Event]) -> State:
    pile = _numbered(state)
    for entrant in state.arriving:
        label = str(pile.index(entrant.gift) + 1)
        order, wrapped = (*state.round.order, entrant.player), (*state.round.wrapped, label)
        longer = replace(state.round, order=order, wrapped=wrapped)
        state = replace(state, entrants=(*state.entrants, entrant), pile=pile, round=longer, arriving=())
        events.append(Event("joined", entrant.player))
    return state
