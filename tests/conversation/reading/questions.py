"""A question of every kind, put to Ann, and a short way to write tables of replies."""

from games.engine.types import Move
from partyhost.conversation.prompt import Cast, Option, Prompt
from partyhost.conversation.reading import Ambiguous, Illegal, Understood, understand


def cast_of(*names):
    """Each player's key is their name."""
    return Cast({name: name for name in ("Ann", *names)}, {"secret": "Brass telescope"})


def word(action, target="", thing=""):
    reply = f"{action.upper()} {target}".strip()
    return Option(Move("Ann", action, target), reply, reply, thing=thing)


def lines(action, things):
    return [
        Option(Move("Ann", action, target), str(number), f"{target}: {thing}", number, thing)
        for number, (target, thing) in enumerate(things.items(), 1)
    ]


def numbered(action, things):
    return [
        Option(Move("Ann", action, str(number)), str(number), thing, number, thing)
        for number, thing in things.items()
    ]


def prompt(kind, options, intro="", safe=0):
    return Prompt(kind, intro, tuple(options), "Reply", options[safe].move)


def swap_among(*names, things=None):
    offers = lines("swap", dict.fromkeys(names, "") | (things or {}))
    return prompt("swap", [*offers, word("keep")], safe=-1), cast_of(*names, *(things or ()))


CAST = cast_of("Ben Ito", "Cleo Park", "José", "Ben Roy", "민지", "Dev", "Margaret O'Neil")
HELD = {
    "Ben Ito": "Wool socks",
    "Cleo Park": "Box of chocolates",
    "José": "",
    "Ben Roy": "Wool scarf",
    "민지": "Tiny mug",
    "Margaret O'Neil": "Scented candle",
}
ATTIC = {"red 1": "Odd sock", "red 7": "Singing fish", "green 2": "Bent whisk", "blue 10": "Disco kettle"}
STEALS = {"Cleo Park": "Box of chocolates", "Ben Roy": "Wool scarf"}
CARDS_SHOWN = [
    Option(
        Move("Ann", "steal", "Cleo Park"), "1", "Cleo Park: Singing fish (red 7) +7 pts", 1, "Singing fish"
    ),
    Option(Move("Ann", "steal", "José"), "2", "José: Bent whisk (green 2)", 2, "Bent whisk"),
]
PROMPTS = {
    "draw": prompt("draw", [word("draw")]),
    "swap": prompt("swap", [*lines("swap", HELD), word("keep")], "An Ace! Swap your Oak teapot?", safe=-1),
    "must_swap": prompt("must_swap", lines("swap", HELD)),
    "lock": prompt("lock", [word("lock"), word("stay")], "Leave the game with Oak teapot?", safe=1),
    "direction": prompt("direction", [word("left", thing="Tiny mug"), word("right")]),
    "pick": prompt("pick", numbered("pick", {1: "7 of Clubs", 2: "King of Hearts", 3: "2 of Hearts"})),
    "seats": prompt("seats", numbered("pass", {1: "", 2: "", 3: ""})),
    "bring": prompt("bring", lines("bring", ATTIC)),
    "classic": prompt("open", [word("open", "2"), word("open", "4"), *lines("steal", STEALS)], safe=1),
    "first_open": prompt("open", [word("open", "1"), word("open", "2")]),
    "attic": prompt("open", [*(word("open", by) for by in ("Ann", "Dev", "José")), *CARDS_SHOWN], safe=1),
    "take": prompt("take", numbered("take", {2: "Wool socks", 3: "Gift card", 5: "Tiny mug"})),
}


def outcome(text, question, cast=CAST):
    reading = understand(text, question, cast)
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
