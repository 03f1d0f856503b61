"""One turn of Deck of Cards: the state, the question it asks and what each answer does.

Its own actions are left, right, pick (one of a Jack's cards) and pass (a Joker's seats).
"""

from msgspec.structs import replace

from games.deck.cards import effect_of
from games.engine.chance import shuffled
from games.engine.types import Ask, Event, Move
from games.passing import state as passing

CHOICES = ("1", "2", "3")


class DeckState(passing.PassingState, frozen=True, kw_only=True):
    wearing: dict[str, tuple[str, ...]]
    deck: tuple[str, ...]
    discards: tuple[str, ...] = ()
    in_play: tuple[str, ...] = ()  # drawn this turn, so kept out of a reshuffle
    reshuffles: int = 0
    card: str = ""
    cards: tuple[str, ...] = ()


def ask(state: DeckState) -> Ask:
    player = state.player
    match state.asking:
        case "direction":
            moves = [Move(player, "left"), Move(player, "right")]
        case "pick":
            moves = [Move(player, "pick", choice) for choice in CHOICES]
        case "seats":
            moves = [Move(player, "pass", choice) for choice in CHOICES]
        case kind:
            return passing.ask(state, _within_reach(state) if kind == "swap" else None)
    return Ask(player, state.asking, tuple(moves), moves[0], continues_turn=True)


def _within_reach(state: DeckState) -> list[str]:
    effect, others = effect_of(state.card, state.phase), state.circle.others(state.player)
    if not effect.colour:
        return list(others)
    neighbour = state.circle.beside(state.player, effect.side)
    return [
        other
        for other in others
        if other == neighbour or other not in state.wearing or effect.colour in state.wearing[other]
    ]


def play(state: DeckState, move: Move, events: list[Event]) -> DeckState:
    player, circle = state.player, state.circle
    match move.action:
        case "draw":
            state = _draw(state, 1, events)
            return _follow(state, state.cards[0], "drew", events)
        case "pick":
            return _follow(state, state.cards[int(move.target) - 1], "picked", events)
        case "left" | "right":
            circle = circle.pass_all(player, move.action, 1, events)
        case "pass":
            side = effect_of(state.card, state.phase).side
            circle = circle.pass_all(player, side, int(move.target), events)
        case _:
            circle = passing.choose(circle, move, events)
    may_lock = state.asking == "swap" and effect_of(state.card, state.phase).then_lock
    return replace(state, circle=circle, asking="lock" if may_lock else "")


def _draw(state: DeckState, count: int, events: list[Event]) -> DeckState:
    if len(state.deck) < count:
        fresh = shuffled(state.discards, state.seed, f"reshuffle {state.reshuffles}")
        state = replace(state, deck=(*state.deck, *fresh), discards=(), reshuffles=state.reshuffles + 1)
        events.append(Event("reshuffled", state.player))
    cards, rest = state.deck[:count], state.deck[count:]
    return replace(state, deck=rest, in_play=state.in_play + cards, cards=cards, drawn_by=state.player)


def _follow(state: DeckState, card: str, how: str, events: list[Event]) -> DeckState:
    player, circle, effect = state.player, state.circle, effect_of(card, state.phase)
    events.append(Event(how, player, {"card": card, "phase": state.phase}))
    state = replace(state, card=card, asking="")
    if effect.kind == "swap_beside":
        return replace(state, circle=circle.swap(player, circle.beside(player, effect.side), events))
    if effect.kind == "pass":
        return replace(state, circle=circle.pass_all(player, effect.side, 1, events))
    if effect.kind == "pick":
        state = _draw(state, len(CHOICES), events)
        events.append(Event("offered", player, {"cards": list(state.cards)}))
    return replace(state, asking=effect.kind)
