"""Real questions of every kind, put to Ann by the rules and wording, and a short way to write replies."""

from msgspec.structs import replace

from games.engine.stealing import StealingRound
from games.engine.types import Entrant, Move
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.incoming.game_replies import asked
from partyhost.conversation.prompt import Cast
from partyhost.conversation.reading import Ambiguous, Illegal, Understood, understand

# Each player's key is their name. The gift "from" them has the name given here.
GIFTS = {
    "Ann": "Oak teapot",
    "Ben Ito": "Wool socks",
    "Cleo Park": "Box of chocolates",
    "José": "Brass telescope",
    "Ben Roy": "Wool scarf",
    "민지": "Tiny mug",
    "Margaret O'Neil": "Scented candle",
    "Dev": "Gift card",
}


def dealt(key, gifts, deal=None, **options):
    rules, entrants = GAMES[key].rules, [Entrant(name, f"from {name}") for name in gifts]
    return rules.start(entrants, options, rules.deal(entrants, options, "seed") | (deal or {}), "seed")[0]


def posed(key, state, gifts=GIFTS):
    game = GAMES[key]
    cast = Cast({name: name for name in gifts}, {f"from {name}": gift for name, gift in gifts.items()})
    ask = next(ask for ask in game.rules.asks(state) if ask.player == "Ann")
    return asked(game, game.prompt(game.rules.view(state, "Ann"), ask, cast), cast)


def at_deck(*cards, gifts=GIFTS, then=(), wrapped=("José",), locked=("Dev",), phase="turns"):
    """Each holds their own gift, and Ann draws the first of these cards."""
    state = dealt("deck", gifts, {"deck": list(cards), "holding": {name: f"from {name}" for name in gifts}})
    circle = replace(
        state.circle,
        players=tuple(name for name in gifts if name not in locked),
        opened=tuple(f"from {name}" for name in gifts if name not in wrapped),
    )
    state = replace(state, circle=circle, phase=phase)
    for action in ["draw"] * bool(cards) + list(then):
        state, _ = GAMES["deck"].rules.apply(state, Move("Ann", action))
    return posed("deck", state, gifts)


def swap_among(*names, things=None):
    gifts = {"Ann": "Oak teapot"} | dict.fromkeys(names, "") | (things or {})
    return at_deck("AH", gifts=gifts, wrapped=(), locked=())


def at_classic(holds, wrapped):
    """Gift 2 is Ann's own, so a bare OPEN passes over it."""
    order = ["Cleo Park", "Ann", "Ben Roy", "José", "Ben Ito", "민지", "Margaret O'Neil", "Dev"]
    state = dealt("classic", GIFTS, {"pile": [f"from {name}" for name in order]})
    return posed("classic", replace(state, round=StealingRound(tuple(GIFTS), wrapped, 3, holds)))


def at_attic(**changes):
    return posed("attic", replace(dealt("attic", GIFTS, prizes=True), **changes))


ATTIC = ("red 1", "red 7", "green 2", "blue 10")
LAID = dict.fromkeys(GIFTS, "purple 5") | {"Ben Ito": "red 7", "Ben Roy": "green 2"}
PRIZES = ("Ben Roy", "Ben Ito", "Dev", "José", "민지")
QUESTIONS = {
    "draw": at_deck(),
    # José's gift is unnamed, and so comes last.
    "swap": at_deck("AH", gifts=GIFTS | {"José": ""}, wrapped=()),
    "must_swap": at_deck("KH", phase="overtime"),
    "lock": at_deck("AH", then=["keep"]),
    "direction": at_deck("KH", wrapped=["Ben Ito"], locked=["Dev", "Margaret O'Neil"]),
    "pick": at_deck("JH", "7C", "KH", "2H"),
    "seats": at_deck("JOKER", wrapped=list(GIFTS)[1:]),
    "bring": at_attic(attics=dict.fromkeys(GIFTS, ATTIC)),
    "classic": at_classic({"Cleo Park": "1", "Ben Roy": "3"}, ("2", "4")),
    "first_open": at_classic({}, ("1", "2")),
    "attic": at_attic(
        phase="turns",
        laid=LAID,
        round=StealingRound(
            ("Ann", "Dev", "Cleo Park", "José"),
            ("Ann", "Dev", "José"),
            0,
            {"Cleo Park": "Ben Ito", "José": "Ben Roy"},
        ),
    ),
    "take": at_attic(
        phase="prizes",
        prizes=tuple(f"from {name}" for name in PRIZES),
        taken={"Dev": "from Ben Roy", "José": "from José"},
        tie_order=tuple(GIFTS),
    ),
}


def outcome(text, question):
    reading = understand(text, question)
    if isinstance(reading, Understood | Illegal):
        move = f"{reading.move.action} {reading.move.target}".strip()
        return f"illegal {move}" if isinstance(reading, Illegal) else move
    return "ambiguous" if isinstance(reading, Ambiguous) else "unreadable"


def wordings(listed):
    """Wordings are parted by a bar or a line's end, and ⏎ is a line break inside one."""
    texts = (text.strip() for line in listed.splitlines() for text in line.split("|"))
    return [text.replace("⏎", "\n") for text in texts if text]


def cases(table):
    return [(*key, text) for key, listed in table.items() for text in wordings(listed)]
