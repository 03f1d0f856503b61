from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import chisquare

from games.santa.draw import draw
from games.santa.group import Group, Impossible, Standing
from games.santa.matching import obstacle_in


def households(*sizes, **more):
    homes = [home for home, size in enumerate(sizes) for _ in range(size)]
    return Group(range(len(homes)), dict(enumerate(homes)), **more)


def may_give(group, giver, recipient):
    is_at_home = giver in group.homes and group.homes[giver] == group.homes.get(recipient)
    return not (giver == recipient or is_at_home or (giver, recipient) in group.never)


def is_allowed(group, drawn):
    is_whole = sorted(drawn) == sorted(drawn.values()) == sorted(group.guests)
    return is_whole and all(may_give(group, *pair) for pair in drawn.items())


def every_draw(group):
    draws = (dict(zip(group.guests, order, strict=True)) for order in permutations(group.guests))
    return [drawn for drawn in draws if all(may_give(group, *pair) for pair in drawn.items())]


def changed(standing, drawn):
    return {giver for giver in drawn if standing.pairs.get(giver, drawn[giver]) != drawn[giver]}


def rank(group, standing, drawn):
    """The rules' order of preference, worked out the slow way. Lower is better."""
    moved = changed(standing, drawn)
    new = set(drawn.items()) - set(standing.pairs.items())
    repeated = [age for age, pairs in enumerate(group.earlier) if new & set(pairs)]
    return (
        len(moved),
        len(moved & set(standing.sent)),
        len(moved & set(standing.bought)),
        -min(repeated, default=len(group.earlier)),
        any(drawn[recipient] == giver for giver, recipient in new),
    )


@st.composite
def groups(draw_from):
    guests = list(range(10, 10 + draw_from(st.integers(3, 6))))
    guest = st.sampled_from(guests)
    before = st.permutations([*guests, 99]).map(lambda order: list(zip([*guests, 99], order, strict=True)))
    return Group(
        guests,
        draw_from(st.dictionaries(guest, st.integers(0, 3))),
        draw_from(st.sets(st.tuples(guest, guest), max_size=8)),
        draw_from(st.lists(before, max_size=3)),
    )


@pytest.mark.parametrize(
    "sizes", [(15, 15), (5, 5, 10), (20,) * 5, (1,) * 1000, (500, 500), (1, 1, 1)], ids=len
)
def test_households_that_defeat_a_reshuffle_are_drawn(sizes):
    group = households(*sizes)
    drawn = draw(group, "seed")
    assert is_allowed(group, drawn)
    assert not any(drawn[recipient] == giver for giver, recipient in drawn.items())


def test_seven_and_six_are_refused_with_the_reason():
    with pytest.raises(Impossible) as refusal:
        draw(households(7, 6), "seed")
    found = refusal.value.obstacle
    assert (found.givers, found.recipients, found.homes) == ([*range(7)], [*range(7, 13)], [0])


def test_only_the_exclusions_in_the_way_are_named():
    never = [(0, 1), (0, 2), (3, 4), (0, 3), (0, 4)]
    found = obstacle_in(Group(range(5), {1: 7, 2: 7}, never))
    assert (found.givers, found.recipients, found.homes) == ([0], [], [])
    assert found.never == [(0, 1), (0, 2), (0, 3), (0, 4)]


def test_the_only_draw_is_found_in_a_long_chain_of_exclusions():
    ring = {giver: (giver + 1) % 60 for giver in range(60)}
    # Each may also give to anyone before them but the first, which leads a search astray.
    never = [(a, b) for a in range(60) for b in range(60) if b > a + 1 or (b == 0 and a != 59)]
    assert draw(Group(range(60), never=set(never)), "seed") == ring


@settings(max_examples=250)
@given(groups(), st.text(max_size=3))
def test_a_draw_is_found_just_when_brute_force_finds_one(group, seed):
    if possible := every_draw(group):
        drawn = draw(group, seed)
        assert drawn in possible
        assert rank(group, Standing(), drawn) == min(rank(group, Standing(), each) for each in possible)
        return
    with pytest.raises(Impossible) as refusal:
        draw(group, seed)
    found = refusal.value.obstacle
    open_to_them = {b for a in found.givers for b in group.guests if may_give(group, a, b)}
    assert set(found.recipients) == open_to_them
    assert len(found.recipients) < len(found.givers)
    assert found.homes or found.never


@settings(max_examples=250)
@given(groups(), st.data())
def test_a_change_touches_as_few_givers_as_brute_force(group, data):
    # 98 and 99 may have dropped out, and any of the guests may be a latecomer.
    before = data.draw(st.lists(st.sampled_from([*group.guests, 98, 99]), min_size=3, unique=True))
    pairs = dict(zip(before, data.draw(st.permutations(before)), strict=True))
    bought = data.draw(st.sets(st.sampled_from(before)))
    standing = Standing(pairs, bought, {giver for giver in bought if data.draw(st.booleans())})
    if not (possible := every_draw(group)):
        with pytest.raises(Impossible):
            draw(group, "seed", standing)
        return
    drawn = draw(group, "seed", standing)
    assert drawn in possible
    assert rank(group, standing, drawn) == min(rank(group, standing, each) for each in possible)


@pytest.mark.parametrize(
    "group",
    [
        households(1, 1, 1, 1),
        households(3, 3),
        # Lopsided, so that shuffling the guests before a matching would not be enough.
        Group(range(5), never={(0, 1), (0, 2), (1, 2), (2, 4), (3, 0)}),
        households(2, 2, 1, 1, never={(4, 0), (4, 2), (0, 5), (5, 3)}),
    ],
    ids=["four", "two families", "exclusions", "both"],
)
def test_allowed_draws_come_up_evenly(group):
    best = [each for each in every_draw(group) if not rank(group, Standing(), each)[-1]]
    counts = Counter(tuple(draw(group, str(seed)).values()) for seed in range(40 * len(best)))
    assert len(best) > 4
    assert set(counts) == {tuple(each.values()) for each in best}
    assert chisquare(list(counts.values())).pvalue > 0.01


def test_a_seed_gives_the_same_draw_again():
    group = households(4, 4, 4)
    assert draw(group, "a") == draw(group, "a") != draw(group, "b")


def test_a_child_does_not_draw_whoever_reads_for_them_if_that_can_be_helped():
    group = Group(range(4), overheard=[(1, 0), (2, 0)])
    assert {draw(group, str(seed))[3] for seed in range(20)} == {0}
    forced = Group(range(3), overheard=[(1, 0), (2, 0)])
    assert is_allowed(forced, draw(forced, "seed"))


@given(groups())
def test_a_group_with_room_to_spare_has_a_draw(group):
    assert not group.has_room_to_spare or every_draw(group)


def test_room_to_spare_ends_where_a_household_passes_half_the_group():
    assert [households(*sizes).has_room_to_spare for sizes in [(6, 6), (7, 6)]] == [True, False]
