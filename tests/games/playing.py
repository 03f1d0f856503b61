"""Matches for tests: set up by hand, or played at random."""

import random

import pytest

from games.engine.types import Entrant, Move, Refused
from games.registry import RULES
from games.rows.rules import Rows
from games.rows.table import EFFECTS, LAST_IN_A_ROW, PASSES

ROW_TEXTS = [
    "Sing!",
    "Reply LOCK or STAY",
    'Dance"\nReply DRAW',
    "1) Ann\r2) Ben\u2028Result: none",
    "{0} {name} %(name)s %s",
    "It’s a “long” one… " * 8,
]
SIZES = [(key, size) for key, game in RULES.items() for size in (game.min_players, 7, game.max_players)]


class Table:
    """Players are capital letters, and each brought the gift with the same small letter."""

    def __init__(self, game, players, deal, **options):
        self.rules = RULES[game]
        self.state, _ = self.rules.start([Entrant(p, p.lower()) for p in players], options, deal, "seed")

    def play(self, *moves):
        for move in moves:
            self.state, self.events = self.rules.apply(self.state, Move(*move.split(" ", 2)))
        return self

    def refusal(self, move):
        with pytest.raises(Refused) as refused:
            self.play(move)
        return refused.value.reason

    @property
    def ask(self):
        return self.rules.asks(self.state)[0]

    @property
    def result(self):
        return self.rules.result(self.state)

    @property
    def holds(self):
        return "".join(self.result.holds.values())


def random_row(rng):
    effects = rng.choices(
        [e for e in EFFECTS if e not in (*LAST_IN_A_ROW, *PASSES)] + rng.sample([*PASSES], 3), k=3
    )
    effects = effects[: rng.randint(1, 3)]
    if rng.random() < 0.35:
        effects[-1] = rng.choice(LAST_IN_A_ROW)
    return {"text": rng.choice(ROW_TEXTS), "do": effects, "count": rng.choice([1, 1, 2, 20])}


def random_options(rules, rng):
    tables = {
        spec.name: [random_row(rng) for _ in range(rng.choice([*rules.row_counts][:12]))]
        for spec in rules.option_specs
        if spec.type == "table" and isinstance(rules, Rows) and rng.random() < 0.8
    }
    return tables | {
        spec.name: rng.randint(spec.minimum, min(spec.maximum, 8))
        if spec.type == "int"
        else rng.choice(spec.choices or (True, False))
        for spec in rules.option_specs
        if spec.type != "table"
    }


def random_match(key, size, seed):
    """Yields (state, events) for the deal and each move, with random options, asides, removals and ends."""
    rules, rng = RULES[key], random.Random(f"{key}{size}{seed}")
    options = random_options(rules, rng)
    entrants = [Entrant(f"p{n}", f"secret-{n}-") for n in range(size)]
    state, events = rules.start(entrants, options, rules.deal(entrants, options, str(seed)), str(seed))
    yield state, events
    for _ in range(5000):
        if not (asks := rules.asks(state)):
            return
        roll = rng.random()
        if roll < 0.1:
            join, wear = Move(f"p{size}", "join", f"secret-{size}-"), Move("p1", "wear", "red")
            try:
                state, events = rules.apply(state, join if roll < 0.04 else wear)
            except Refused:
                continue
            size += roll < 0.04
        elif roll < 0.2 and seed % 2:
            view = rules.view(state, None)
            absent = rng.choice([*view.to_move, *view.arriving, rng.choice(view.seats).player])
            try:
                state, events = rules.apply(state, Move(absent, "remove"))
            except Refused:
                continue
        elif roll > 0.97 and seed % 3 == 2:
            state, events = rules.end(state)
        else:
            state, events = rules.apply(state, rng.choice(rng.choice(asks).moves))
        yield state, events
    raise AssertionError("the match did not end")


def seeds(size):
    return range(3 if size > 20 else 12)
