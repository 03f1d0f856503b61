"""The card game cannot lose a seat, so a no-show's prize is set aside."""

import pytest
from django.test import Client

from partyhost.conversation.after import trades
from partyhost.conversation.host import controls
from partyhost.parties import trading
from partyhost.parties.problems import Problem
from tests.web.playing import answer, asked, change, guest, play_out, texts

NAMES = ("Ann", "Ben", "Cy", "Dee")


@pytest.fixture
def party(plan):
    listed = [{"name": name, "gift": f"{name}ware"} for name in NAMES]
    return plan(listed, game="attic", options={"prizes": True, "attic_size": 3}, start=True)


def to_the_prizes(party):
    while asked(party).ask.kind != "take":
        answer(party)


def offered(host, party):
    return sorted(host.open(party).parts("form.moves button > span:last-child"))


def won(party):
    return {gift.winner.name: gift.name for gift in party.gifts.all()}


@pytest.mark.parametrize("ending", [play_out, lambda party: change(party, controls.end_early)])
def test_nobody_else_wins_a_prize_that_is_set_aside(host, party, ending):
    page = host.open(party).follow("Dee").press("Set their prize aside")
    assert "Dee's prize is set aside" in page.text
    to_the_prizes(party)
    assert offered(host, party) == ["Annware", "Benware", "Cyware"]
    ending(party)
    assert (won(party)["Dee"], sorted(won(party))) == ("Deeware", list(NAMES))
    recap = host.open(party, "recap/").text
    assert "The prize from Dee isn't here, so it is set aside." in recap
    assert "Deeware" in recap
    for path in guest(party, "Dee").path, f"/b/{party.board_token}/":
        assert "Deeware" in Client().get(path).text


def test_the_turn_to_choose_passes_on_from_a_no_show(host, party):
    to_the_prizes(party)
    first = asked(party).guest.name
    host.open(party).follow(first).press("Set their prize aside")
    assert asked(party).guest.name != first
    assert won(play_out(party))[first] == f"{first}ware"


@pytest.mark.parametrize("by_undo", [False, True])
def test_a_prize_that_turns_up_goes_back(host, party, by_undo):
    to_the_prizes(party)
    page = host.open(party).follow("Dee").press("Set their prize aside")
    page.press("Undo last move") if by_undo else page.follow("Dee").press("Put their prize back")
    assert offered(host, party) == [f"{name}ware" for name in NAMES]


def test_it_is_too_late_once_they_have_chosen_or_theirs_is_chosen(host, party):
    to_the_prizes(party)
    question = asked(party)
    bringer = party.gifts.get(number=question.ask.safe.target).bringer
    stale = host.open(party).follow(bringer.name)
    answer(party)
    for name in question.guest.name, bringer.name:
        assert "Undo back to before that" in host.open(party).follow(name).part("#prize")
    assert "Nothing was done" in stale.press("Set their prize aside").text


def test_the_game_ends_even_if_no_prize_came(host, party):
    for name in NAMES:
        host.open(party).follow(name).press("Set their prize aside")
    assert won(play_out(party)) == {name: f"{name}ware" for name in NAMES}
    assert "Boomerang" not in host.open(party, "recap/").text


@pytest.mark.parametrize("game", ["attic", "deck", "classic"])
def test_only_a_game_with_prizes_offers_it(host, plan, game):
    assert host.open(plan(game=game, start=True)).follow("Dee").parts("#prize") == []


def test_a_prize_that_is_set_aside_is_not_in_the_pile_and_needs_no_name(host, plan):
    party = plan(game="attic", options={"prizes": True, "attic_size": 3}, start=True)
    page = host.open(party).follow("Dee").press("Set their prize aside")
    assert sorted(page.parts("#stickers td")) == sorted([*NAMES, "Set aside", *["The pile"] * 3])
    page = page.follow("Dee").press("Put their prize back")
    assert "Set aside" not in page.part("#stickers")
    page.follow("Dee").press("Set their prize aside")
    labels = host.open(play_out(party)).parts("#unnamed label")
    assert (len(labels), any("Dee" in label for label in labels)) == (3, False)


def test_a_prize_that_is_set_aside_is_in_no_trade(host, party):
    host.open(party).follow("Dee").press("Set their prize aside")
    play_out(party)
    ann, dee = guest(party, "Ann"), guest(party, "Dee")
    for listed in (
        texts(Client().get(ann.path), "#wanted option"),
        host.open(party, "parcels/").parts("#trade option"),
    ):
        assert any(label.startswith("Ben") for label in listed)
        assert not any("Dee" in label for label in listed)
    assert not texts(Client().get(dee.path), "#trade")
    assert "set aside" in trading.why_not_offer(ann.won, dee.won)
    with pytest.raises(Problem, match="set aside"):
        change(party, trades.record, {each.won.pk: each.pk for each in (ann, dee)})


def test_after_the_game_each_prize_still_has_its_number(host, party):
    play_out(party)
    page = host.open(party)
    assert list(zip(page.parts("#to-collect tbody th"), page.parts("#to-collect td"), strict=True)) == [
        (f"#{gift.number}", gift.winner.name) for gift in party.gifts.order_by("number")
    ]


def test_an_undo_says_when_it_moves_a_prize(host, party):
    answer(party)
    page = host.open(party).follow("Dee").press("Set their prize aside")
    page = page.follow("Dee").press("Put their prize back").press("Undo last move")
    assert "Dee's prize is set aside again." in page.text
    page = page.press("Undo last move")
    assert "Dee's prize is no longer set aside." in page.text
    assert "Dee's prize" not in page.press("Undo last move").text


def test_a_latecomer_is_not_a_dead_end_for_the_host(host, plan):
    party = plan(
        [*({"name": name} for name in NAMES), {"name": "Eve", "rsvp": "out"}], game="attic", start=True
    )
    for path in f"players/{guest(party, 'Eve').pk}/", "latecomer/":
        assert "To deal them in, go back to before the start" in host.open(party, path).text
