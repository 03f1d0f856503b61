import json
import re
from datetime import date
from itertools import pairwise

import pytest

from games.engine.first_player import first_player
from games.engine.types import BadSetup, Entrant
from games.registry import RULES
from tests.games.playing import SIZES, Table, random_match, seeds


@pytest.mark.parametrize(("key", "size"), SIZES)
def test_random_matches_conserve_gifts_survive_json_and_replay(key, size):
    rules = RULES[key]
    for seed in seeds(size):
        steps = list(random_match(key, size, seed))
        assert steps == list(random_match(key, size, seed))
        for state, _ in steps:
            assert rules.load(json.loads(json.dumps(rules.dump(state), sort_keys=True))) == state
            held = list((rules.result(state).holds or {}).values())
            assert len(held) == len(set(held))
            assert all(ask.safe in ask.moves for ask in rules.asks(state))
        assert rules.result(state).finished
        if rules.result(state).holds is not None:
            assert sorted(held) == sorted(entrant.gift for entrant in state.entrants)


@pytest.mark.parametrize(
    "key", [key for key, rules in RULES.items() if rules.uses_real_gifts(rules.options({}))]
)
def test_a_random_removal_takes_one_seat_and_one_gift_for_good(key):
    rules, removals = RULES[key], 0
    for seed in range(1, 200, 2):
        gone = set()
        for (before, _), (after, events) in pairwise(random_match(key, 7, seed)):
            if events and events[0].kind == "removed":
                (gift,) = rules.gifts(before) - rules.gifts(after)
                if not rules.host_supplies_gifts(before.options):
                    assert gift == f"secret-{events[0].player[1:]}-"
                    assert gift not in {seat.gift for seat in rules.view(before, None).seats}
                gone |= {events[0].player, gift}
                removals += 1
            view, holds = rules.view(after, None), rules.result(after).holds
            assert gone.isdisjoint({*holds, *holds.values(), *view.to_move, *view.arriving})
            assert len(view.seats) + len(view.arriving) == len(rules.gifts(after)) >= rules.min_players
    assert removals > 20


@pytest.mark.parametrize(("key", "size"), SIZES)
def test_views_and_events_name_no_wrapped_gift(key, size):
    rules = RULES[key]
    for seed in seeds(size):
        for state, events in random_match(key, size, seed):
            view = rules.view(state, "p0")
            if view.phase not in ("finished", "prizes"):
                assert set(re.findall(r"secret-\d+-", repr((view, events)))) <= rules.opened(state)
                assert not view.brought_by


@pytest.mark.parametrize("key", RULES)
def test_nothing_that_anyone_sees_depends_on_a_sealed_answer(key):
    rules, sealed = RULES[key], 0
    for seed in seeds(7):
        for state, _ in random_match(key, 7, seed):
            for ask in rules.asks(state):
                outcomes = [rules.apply(state, move) for move in ask.moves[:3]]
                if ask.player in rules.view(outcomes[0][0], None).sealed:
                    readers = [None, *(seat.player for seat in rules.view(state, None).seats)]
                    seen = [
                        (events, rules.asks(after), [rules.view(after, reader) for reader in readers])
                        for after, events in outcomes
                    ]
                    assert seen[0] == seen[1] == seen[2]
                    sealed += 1
    assert bool(sealed) == (key == "rps")


@pytest.mark.parametrize("size", [3, 7, 12])
def test_no_view_or_event_shows_a_card_of_anothers_attic(size):
    rules, planted = RULES["attic"], 0
    for seed in seeds(size):
        shown = set()
        for state, events in random_match("attic", size, seed):
            shown |= {state.laid[by] for by in state.round.holds.values()}
            shown |= {card for kept in state.kept.values() for card in kept}
            for reader in (None, "p0"):
                heard = [event for event in events if event.audience is None or reader in event.audience]
                own = {*state.attics.get(reader, ()), state.laid.get(reader)}
                named = set(re.findall(r"'([a-z]+ \d+)'", repr((rules.view(state, reader), heard))))
                assert named <= shown | own
                planted += bool(set(state.attics["p1"]) - shown - own)
    assert planted


@pytest.mark.parametrize(
    ("game", "deal", "options", "field"),
    [
        ("classic", {"pile": ["a", "a", "c"]}, {}, "deal.pile"),
        ("classic", {"pile": list("abc")}, {"steal_limit": True}, "options.steal_limit"),
        ("classic", {"pile": list("abc")}, {"speed": 1}, "options.speed"),
        ("deck", {"deck": ["1X"]}, {"start": "pass"}, "deal.deck"),
        ("deck", {"wearing": {"A": ["pink"]}}, {"start": "pass"}, "deal.wearing.A"),
        ("deck", {}, {}, "deal.holding"),
        ("attic", {"lists": {}, "attics": {}}, {}, "deal.lists"),
    ],
)
def test_a_bad_setup_names_its_field(game, deal, options, field):
    with pytest.raises(BadSetup, match=field):
        Table(game, "ABC", deal, **options)


def test_too_few_players_are_not_dealt():
    with pytest.raises(BadSetup, match="3 to 12"):
        RULES["attic"].deal([Entrant("A", "a")], {}, "seed")


@pytest.mark.parametrize(
    ("rule", "first"), [("youngest", "C"), ("oldest", "A"), ("birthday", "B"), ("named", "D")]
)
def test_the_first_player_follows_the_rule(rule, first):
    birthdays = {"A": date(1950, 12, 16), "B": date(1980, 1, 2), "C": date(2012, 2, 29)}
    assert first_player("ABCD", rule, birthdays, "D", "seed") == first


def test_missing_birthdays_fall_to_chance():
    assert {first_player("ABC", "oldest", {}, None, str(seed)) for seed in range(30)} == set("ABC")
