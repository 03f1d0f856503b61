"""What the board's markup offers to make a show of."""

from datetime import timedelta

import pytest
from django.contrib.humanize.templatetags.humanize import ordinal

from games import matches
from partyhost.conversation.host import controls, removal
from tests.web.board.test_board import board
from tests.web.playing import answer, asked, change, guest, plan, play_out, soup, start, texts

pytestmark = pytest.mark.django_db


def moments(client, party, since=0):
    found = soup(board(client, party)).select(".moment")
    return [" | ".join(each.stripped_strings) for each in found if int(each["data-move"]) >= since]


def kinds(client, party):
    return [(int(m["data-move"]), m["data-kind"]) for m in soup(board(client, party)).select(".moment")]


def held(party, name):
    holds = matches.result(party.tables.get().match).holds
    return next(gift for gift in party.gifts.all() if gift.key == holds[guest(party, name).key])


def test_an_opening_and_a_steal_say_who_and_what(client):
    party = answer(start(plan("classic", options={"steal_limit": 1})))
    gift = held(party, "Ann")
    assert moments(client, answer(party, "steal"), since=1) == [
        f"Ann unwraps… | {gift.name} | {gift.description}",
        f"Stolen! | from | Ann | {gift.name} | by | Ben | Frozen! Nobody can take it now.",
    ]


def test_a_swap_for_a_wrapped_gift_leaves_it_to_the_unwrapping(client):
    party = answer(start(plan(place="remote"), "QH"))
    assert moments(client, answer(party, "swap", guest(party, "Cleo").key), since=2)[:2] == [
        "Swap! | Still wrapped | Ann | Teapot 2 | Cleo",
        "Ann unwraps… | Teapot 4 | Described 4",
    ]


def test_in_a_room_the_first_gift_waits_for_the_first_card(client):
    party = start(plan(place="room"), "QH")
    assert kinds(client, party) == []
    assert kinds(client, answer(party)) == [(1, "open"), (1, "draw")]


def test_only_the_last_few_moves_are_sent(client):
    party = start(plan("classic", [f"Guest {n}" for n in range(8)], named=False))
    for _turn in range(6):
        answer(party)
    assert kinds(client, party) == [(4, "open"), (5, "open"), (6, "open")]


def test_no_moment_is_kept_from_before_a_gift_left_the_game(client):
    party = answer(start(plan("classic")))
    unopened = next(gift for gift in party.gifts.order_by("-pk") if gift != held(party, "Ann"))
    assert kinds(client, change(party, removal.remove_seat, unopened.bringer)) == []


def test_the_gift_most_fought_over_is_unveiled_last(client):
    party = answer(start(plan("classic", options={"final_swap": False})))
    wanted = held(party, "Ann")
    answer(answer(party, "steal"))
    assert "brought by" not in board(client, party).text
    play_out(answer(party, "steal", guest(party, "Ben").key))
    *_, last, curtain = moments(client, party)
    assert last.startswith(f"And finally, Cleo has… | {wanted.name} | brought by | ? | {wanted.bringer.name}")
    assert curtain == "That's a wrap! | Thanks for playing!"


def test_a_crowd_is_unveiled_once_each_and_an_early_end_goes_straight_to_it(client):
    party = start(plan("classic", [f"Guest {n}" for n in range(40)], named=False))
    shown = soup(board(client, change(party, controls.end_early))).select(".moment")
    assert [each["data-kind"] for each in shown] == ["drumroll", "roll", *["bringer"] * 5, "curtain"]
    unveiled = [key for each in shown for key in each["data-about"].split()]
    assert sorted(unveiled) == sorted(each.key for each in party.guests.all())


def test_the_ranking_runs_from_last_to_first(client):
    party = play_out(start(plan("attic", [f"Guest {n}" for n in range(7)], options={"attic_size": 3})))
    page, result = board(client, party), matches.result(party.tables.get().match)
    shown = soup(page).select(".moment:is(.roll, .rank, .winner)")
    scores = [result.scores[key] for each in shown for key in each["data-about"].split()]
    assert scores == sorted(result.scores.values())
    assert set(shown[-1]["data-about"].split()) == set(result.winners)
    places = [ordinal(1 + sum(other > score for other in scores)) for score in scores[::-1]]
    assert texts(page, ".seat .place") == places


def test_with_prizes_the_winner_is_told_once_and_the_bringers_afterwards(client):
    party = start(plan("attic", options={"attic_size": 3, "prizes": True}))
    while asked(party).ask.kind != "take":
        answer(party)
    (told,) = [each for each in kinds(client, party) if each[1] == "winner"]
    assert [each for each in kinds(client, answer(party)) if each[1] == "winner"] == [told]
    assert [kind for _move, kind in kinds(client, play_out(party))][-5:] == [*["bringer"] * 4, "curtain"]


def test_the_board_says_who_is_next(client):
    page = board(client, answer(answer(start(plan("classic"))), "steal"))
    assert texts(page, ".turn p") == ["Over to you, Ann", "Next up: Cleo"]
    assert texts(page, ".next-up .name") == ["Cleo"]


def test_the_board_says_why_a_clock_has_stopped(client):
    party = start(plan(turn_seconds=60))
    assert texts(board(client, party), ".stopped") == []
    change(party, lambda locked: locked.questions.update(deadline=None, time_left=timedelta(seconds=9)))
    assert texts(board(client, party), ".stopped") == ["Clock stopped: replies cannot reach us"]
    change(party, controls.pause)
    assert texts(board(client, party), ".stopped") == ["Clock stopped: the host has paused"]


def test_the_first_gift_can_leave_with_a_no_show_though_the_deal_opened_it(client):
    party = start(plan(place="remote"))
    missing = held(party, "Ann")
    shown = moments(client, change(party, removal.remove_seat, missing.bringer))
    assert not any(missing.name in each for each in shown)
