"""One turn of Deck of Cards: the state, the question it asks and what each answer does.

Its own actions are draw, lock, stay, left, right, pick (one of a Jack's cards) and pass (a Joker's seats).
"""

from msgspec import Struct
from msgspec.structs import replace

from games.deck.cards import effect_of
from games.deck.view import DeckOptions
from games.engine.chance import shuffled
from games.engine.circle import Circle
from games.engine.types import Ask, Entrant, Event, Move

CHOICES = ("1", "2", "3")


class DeckState(Struct, frozen=True):
    entrants: tuple[Entrant, ...]
    options: DeckOptions
    seed: str
    circle: Circle
    wearing: dict[str, tuple[str, ...]]
    deck: tuple[str, ...]
    discards: tuple[str, ...] = ()
    in_play: tuple[str, ...] = ()  # drawn this turn, so kept out of a reshuffle
    reshuffles: int = 0
    phase: str = "turns"
    seat: int = -1
    asking: str = ""  # an Ask's kind, or "" between turns
    drawn_by: str = ""
    card: str = ""
    cards: tuple[str, ...] = ()
    waiting: tuple[Move, ...] = ()  # joins and changes of clothes

    @property
    def player(self) -> str:
        return self.entrants[self.seat].player


def ask(state: DeckState) -> Ask:
    player = state.player
    match state.asking:
        case "draw":
            answers = [("draw", "")]
        case "lock":
            answers = [("lock", ""), ("stay", "")]
        case "direction":
            answers = [("left", ""), ("right", "")]
        case "pick":
            answers = [("pick", choice) for choice in CHOICES]
        case "seats":
            answers = [("pass", choice) for choice in CHOICES]
        case "must_swap":
            answers = [("swap", other) for other in state.circle.others(player)]
        case _:
            answers = [*(("swap", other) for other in _within_reach(state)), ("keep", "")]
    moves = tuple(Move(player, action, target) for action, target in answers)
    safe = moves[-1] if state.asking in ("swap", "lock") else moves[0]
    return Ask(player, state.asking, moves, safe, continues_turn=state.asking != "draw")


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
        case "swap":
            circle = circle.swap(player, move.target, events)
        case "keep":
            events.append(Event("kept", player, {"gift": circle.holds[player]}))
        case "left" | "right":
            circle = circle.pass_all(player, move.action, 1, events)
        case "pass":
            side = effect_of(state.card, state.phase).side
            circle = circle.pass_all(player, side, int(move.target), events)
        case "lock":
            events.append(Event("locked", player, {"gift": circle.holds[player]}))
            circle = circle.without(player)
        case "stay":
            events.append(Event("stayed", player, {"gift": circle.holds[player]}))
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
