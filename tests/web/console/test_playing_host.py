"""A host who plays has only the console, and it keeps the surprises from her."""

import pytest

from partyhost.parties import guests
from tests.web.playing import answer, asked, guest, start


def playing_as(host, party, name):
    party.guests.filter(name=name).update(user=host.user)
    return party


def test_she_is_told_her_own_number_at_whichever_table_she_is_looking(host, plan):
    party = playing_as(host, plan(start=True, table_size=2), "Dee")
    line = f'Write "Table 2, #{guest(party, "Dee").gift.number}" on the gift you brought.'
    for table in 1, 2:
        page = host.open(party, f"?table={table}")
        assert page.parts("#own-sticker") == [line]
        assert "To see whose each is, show spoilers" in page.part("#stickers")


def test_her_own_move_is_not_one_that_the_host_played_for_her(host, plan):
    page = host.open(playing_as(host, plan(start=True), "Ann"))
    assert "That is you" in page.part(".turn")
    page = page.press("Open the next gift")
    assert "played for" not in page.text
    assert "The host played for Ben." in page.press("Open the next gift").part(".latest")


def test_her_own_address_does_not_make_inviting_the_next_step(host, plan):
    party = plan()
    guests.add_guest(party, name="Hana", email="hana@example.com", user=host.user, rsvp="in")
    assert "Start when everyone is ready" in host.open(party).part("#next-step")


def test_naming_a_gift_does_not_tell_her_whose_it_is(host, plan):
    party = playing_as(host, plan(start=True), "Ann")
    answer(party, "open", str(guest(party, "Cy").gift.number))
    host.open(party).press("Name it", name="Socks")
    page = host.open(party, "gifts/")
    assert page.parts(".particulars")[1:] == ["In the game"] * 3
    assert len(page.parts(".thumb.missing")) == 1


@pytest.mark.parametrize("too_late", [False, True])
def test_joining_in_mid_game_seats_her_or_says_that_it_is_too_late(host, plan, too_late):
    party = start(plan())
    for _turn in range(4 if too_late else 0):
        answer(party)
    assert asked(party)
    page = host.open(party, "attendance/").press("I’m playing too")
    seats = [bool(each.table_id) for each in party.guests.filter(user=host.user)]
    assert (seats, "too late" in page.text) == ([] if too_late else [True], too_late)
    assert not page.parts("#applicants")
