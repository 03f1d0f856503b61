"""White Elephant Card Game: bring junk from a secret attic, steal for your list, score the best.

Its own actions are bring (a card, such as "red 7") and take (a prize, by its number).
set_aside and put_back answer no question: with them the host keeps a missing prize from being won.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from games.attic import cards
from games.attic.state import AtticState, set_up
from games.attic.view import AtticOptions, AtticSeat, AtticView
from games.engine.chance import shuffled
from games.engine.rules import Rules, bringers
from games.engine.stealing import StealingRound
from games.engine.types import Ask, Entrant, Event, HandOut, Move, Refused, Result


class Attic(Rules[AtticState, AtticOptions]):
    key = "attic"
    min_players = 3
    max_players = 12
    state_type = AtticState
    options_type = AtticOptions
    gifts_field = "prizes"

    def uses_real_gifts(self, options: AtticOptions) -> bool:
        return options.prizes

    def hand_out(self, options: AtticOptions, deal: Mapping[str, Any]) -> HandOut:
        return HandOut(numbered=tuple(deal.get("prizes", ())))

    def expected_questions(self, players: int, options: AtticOptions) -> float:
        """Supposes that players steal half of the times they can."""
        rounds = options.attic_size
        stealing = players + (players - 1) * 0.8
        return (rounds - 1) * players + rounds * stealing + (players - 1 if options.prizes else 0)

    def rounds_asked_together(self, options: AtticOptions) -> int:
        return options.attic_size - 1

    def apply(self, state: AtticState, move: Move) -> tuple[AtticState, list[Event]]:
        change = {"set_aside": _set_aside, "put_back": _put_back}.get(move.action)
        if not change or state.phase == "finished":
            return super().apply(state, move)
        return self._run(change(state, move.player), [Event(move.action, move.player)])

    def asks(self, state: AtticState) -> tuple[Ask, ...]:
        match state.phase:
            case "bring":
                return tuple(_bring(state, player) for player in state.players if player not in state.laid)
            case "turns":
                order, wrapped = state.round.order, state.round.wrapped
                after = order.index(state.round.mover) + 1
                return (state.round.ask(next(by for by in order[after:] + order[:after] if by in wrapped)),)
            case "prizes":
                return (_take(state),)
        return ()

    def view(self, state: AtticState, player: str | None) -> AtticView:
        scores, held = state.scores(), _cards_held(state)
        seats = tuple(
            AtticSeat(
                seated,
                held.get(seated) or state.taken.get(seated),
                played=stealing.played,
                safe=stealing.safe,
                steals=stealing.steals,
                colours=state.lists[seated],
                kept=state.kept[seated],
                score=scores[seated],
            )
            for seated in state.players
            for stealing in [state.round.seat(seated, None)]
        )
        prizes = state.prizes_left() if state.phase == "prizes" else {}
        wrapped = [by for by in state.players if by in state.laid and by not in state.round.holds.values()]
        return AtticView(
            reader=player,
            options=state.options,
            phase=state.phase,
            seats=seats,
            to_move=tuple(ask.player for ask in self.asks(state)),
            pile=tuple(wrapped),
            round=state.round_number,
            rounds=state.options.attic_size,
            attic=state.attics.get(player or "", ()),
            laid=state.laid.get(player or "", ""),
            prizes=prizes,
            winners=state.winners(),
            brought_by=bringers(state.entrants) if state.phase == "finished" and state.prizes else {},
        )

    def result(self, state: AtticState) -> Result:
        finished = state.phase == "finished"
        holds = {player: state.taken[player] for player in state.players if player in state.taken}
        winners = state.winners() if finished else ()
        return Result(finished, holds if state.prizes else None, state.scores(), winners)

    def _players(self, state: AtticState) -> Sequence[str]:
        return state.players

    def _shuffle(self, entrants: Sequence[Entrant], options: AtticOptions, seed: str) -> dict[str, Any]:
        deal = cards.deal_cards([entrant.player for entrant in entrants], options.attic_size, seed)
        if options.prizes:
            deal["prizes"] = shuffled([entrant.gift for entrant in entrants], seed, "prizes")
        return deal

    def _set_up(
        self, entrants: tuple[Entrant, ...], options: AtticOptions, deal: Mapping[str, Any], seed: str
    ) -> AtticState:
        return set_up(entrants, options, deal, seed)

    def _forcing(self, ask: Ask) -> Event:
        # Told only to that player: a forced bring shows that the cards left in their attic are all alike.
        return replace(super()._forcing(ask), audience=(ask.player,) if ask.kind == "bring" else None)

    def _play(self, state: AtticState, move: Move, events: list[Event]) -> AtticState:
        player, target = move.player, move.target
        match move.action:
            case "bring":
                attic = list(state.attics[player])
                attic.remove(target)
                events += [Event("brought", player, {"card": target}, (player,)), Event("laid", player)]
                attics = {**state.attics, player: tuple(attic)}
                return replace(state, attics=attics, laid={**state.laid, player: target})
            case "open":
                events.append(Event("opened", player, {"card": state.laid[target], "by": target}))
                return replace(state, round=state.round.open(player, target))
            case "steal":
                events.append(Event("stole", player, {"other": target, "card": _cards_held(state)[target]}))
                return replace(state, round=state.round.steal(player, target))
        gift = state.prizes[int(target) - 1]
        events.append(Event("took", player, {"gift": gift, "number": int(target)}))
        return replace(state, taken={**state.taken, player: gift})

    def _advance(self, state: AtticState, events: list[Event]) -> AtticState:
        if state.phase == "turns" and not state.round.wrapped:
            state = _keep_cards(state, events)
            if state.round_number == state.options.attic_size:
                return _score(state, events)
            return _next_round(state, events)
        if not state.round_number:
            return _next_round(state, events)
        if state.phase == "bring" and len(state.laid) == len(state.entrants):
            first = (state.round_number - 1) % len(state.entrants)
            order = state.players[first:] + state.players[:first]
            events.append(Event("all_laid", order[0]))
            return replace(state, phase="turns", round=StealingRound(order, state.players))
        if state.phase == "prizes" and not state.still_to_take():
            return _finish(state, events)
        return state

    def _cut_short(self, state: AtticState, events: list[Event]) -> AtticState:
        if state.phase != "prizes":
            state = _score(state, events)
        while state.phase == "prizes":
            state = self._advance(self._play(state, _take(state).safe, events), events)
        return state

    def _why_not_asked(self, state: AtticState, move: Move) -> str:
        if move.action == "bring" and move.player in state.laid:
            return "already_brought"
        return super()._why_not_asked(state, move)

    def _why_not(self, state: AtticState, ask: Ask, move: Move) -> str:
        match ask.kind, move.action:
            case "bring", "bring":
                return "not_in_attic"
            case "open", "open":
                return state.round.why_not_open(move)
            case "open", "steal":
                return state.round.why_not_take(move)
            case "take", "take":
                left = {str(number) for number in state.prizes_left()}
                return "own_prize" if move.target in left else "no_such_choice"
        return "wrong_action"


def _bring(state: AtticState, player: str) -> Ask:
    attic = state.attics[player]
    moves = tuple(Move(player, "bring", card) for card in dict.fromkeys(attic))
    safe = Move(player, "bring", cards.least_useful(attic, state.lists[player]))
    return Ask(player, "bring", moves, safe)


def _take(state: AtticState) -> Ask:
    player, left = state.still_to_take()[0], state.prizes_left()
    brought_by = bringers(state.entrants)
    numbers = [number for number, gift in left.items() if brought_by.get(gift) != player] or list(left)
    moves = tuple(Move(player, "take", str(number)) for number in numbers)
    return Ask(player, "take", moves, moves[0])


def _set_aside(state: AtticState, player: str) -> AtticState:
    """The player chooses no prize and ends with their own, so there is still one for everybody else."""
    gift = next((gift for gift, by in bringers(state.entrants).items() if by == player), None)
    if gift is None or gift not in state.prizes or player in state.set_aside:
        raise Refused("wrong_action")
    if player in state.taken or gift in state.taken.values():
        raise Refused("prize_taken")
    return replace(state, set_aside={**state.set_aside, player: gift})


def _put_back(state: AtticState, player: str) -> AtticState:
    if player not in state.set_aside:
        raise Refused("wrong_action")
    return replace(state, set_aside={by: gift for by, gift in state.set_aside.items() if by != player})


def _cards_held(state: AtticState) -> dict[str, str]:
    return {player: state.laid[by] for player, by in state.round.holds.items()}


def _clear_table(state: AtticState, phase: str) -> AtticState:
    return replace(state, phase=phase, laid={}, round=StealingRound((), ()))


def _next_round(state: AtticState, events: list[Event]) -> AtticState:
    events.append(Event("round", facts={"round": state.round_number + 1}))
    return replace(_clear_table(state, "bring"), round_number=state.round_number + 1)


def _keep_cards(state: AtticState, events: list[Event]) -> AtticState:
    held = _cards_held(state)
    events.append(Event("round_over", facts={"round": state.round_number, "kept": held}))
    return replace(state, kept={player: (*state.kept[player], held[player]) for player in state.players})


def _score(state: AtticState, events: list[Event]) -> AtticState:
    state = _clear_table(state, "prizes")
    events.append(Event("scored", facts={"scores": state.scores(), "winners": list(state.winners())}))
    return state if state.prizes_left() else _finish(state, events)


def _finish(state: AtticState, events: list[Event]) -> AtticState:
    events.append(Event("finished"))
    return replace(state, phase="finished", taken=state.taken | state.set_aside)
