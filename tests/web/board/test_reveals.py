"""Dice that tumble, a card that turns over and two hands that open, in Chromium."""

import pytest

from tests.web.board.watching import PHONE, SMALL, assert_readable, catch_up, kinds, shown
from tests.web.playing import answer, plan, start

pytestmark = pytest.mark.django_db(transaction=True)

LONGEST = "Tell <b>everyone</b>, at length and with gestures, about the winter when " + "it snowed and " * 6


def first_and_last(states):
    reveal = [state for state in states if state["kind"] == "reveal"]
    return reveal[0], reveal[-1]


def test_the_die_tumbles_before_its_row_is_shown_and_followed(watch):
    party = start(plan("dice", place="remote"), 3)
    page = watch(party, reduced_motion="no-preference")
    states = shown(page, answer(party), seconds=10)
    tumbling, landed = first_and_last(states)
    assert (tumbling["revealed"], tumbling["moves"], landed["revealed"]) == (0, True, 2)
    assert kinds(states) == ["reveal", "pass"]
    assert page.locator(".stage .die").get_attribute("aria-label") == "3"


@pytest.mark.parametrize("viewport", [SMALL, PHONE])
def test_the_longest_roll_says_what_it_does_and_fits(watch, viewport):
    table = [{"text": LONGEST, "do": ["swap anyone", "neighbours swap", "may lock"]}] * 6
    party = start(plan("dice", place="remote", options={"table": table}))
    page = watch(party, viewport, reduced_motion="reduce")
    catch_up(page, answer(party))
    page.clock.run_for(1500)
    moment = page.locator(".spotlight .moment")
    assert "Swap with a player of your choice, then" in moment.inner_text()
    assert moment.evaluate("e => e.scrollHeight <= e.clientHeight")


@pytest.mark.parametrize("viewport", [SMALL, PHONE])
def test_the_longest_card_turns_over_as_text_and_fits(watch, viewport):
    table = [{"text": LONGEST, "do": ["swap anyone", "neighbours swap", "may lock"]}]
    party = start(plan("cards", place="remote", options={"table": table}))
    page = watch(party, viewport, reduced_motion="reduce")
    catch_up(page, answer(party))
    face = page.locator(".spotlight .own-card b")
    page.clock.run_for(1500)
    assert (face.is_visible(), face.inner_text()) == (True, LONGEST.strip())
    assert page.locator(".spotlight .moment").evaluate("e => e.scrollHeight <= e.clientHeight")
    assert [state["revealed"] for state in first_and_last(shown(page, party, seconds=10))] == [0, 1]
    if viewport == SMALL:
        assert_readable(page)


def test_two_hands_open_together_and_the_table_does_not_tell_first(watch):
    party = answer(answer(start(plan("rps"))), "steal")
    page = watch(party)
    assert shown(page, answer(party, "rock")) == []
    assert page.locator(".seat .badge").all_inner_texts() == ["To throw", "Has thrown"]
    states = shown(page, answer(party, "scissors"), seconds=10)
    fists, opened = first_and_last(states)
    assert [(state["revealed"], state["holds"]) for state in (fists, opened)] == [(0, 0), (3, 1)]
    assert kinds(states) == ["reveal", "steal"]
