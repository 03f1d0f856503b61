import pytest

from partyhost.parties.models import Party


def order(page):
    return page.parts(".order strong")


def test_buttons_move_a_guest_and_keep_the_keyboard_on_them(host, plan):
    party = plan(shuffle_seats=True)
    page = host.open(party, "seats/").press("Move Cy up")
    assert order(page) == ["Ann", "Cy", "Ben", "Dee"]
    assert page.soup.select_one("[autofocus]")["aria-label"] == "Move Cy up"
    assert order(page.press("Move Dee down")) == ["Dee", "Ann", "Cy", "Ben"]
    host.open(party).press("Start the game")
    assert order(host.open(party, "seats/")) == ["Ann", "Cy", "Ben", "Dee"]


def test_going_round_the_room_takes_one_tap_for_each_person(host, plan):
    page = host.open(plan(), "seats/").follow("Seat people as they sit").press("Cy")
    assert page.part("#round h2") == "Who sits on Cy’s left?"
    page = page.press("Ben").follow("Back one seat").press("Dee").press("Ben")
    assert order(page) == ["Cy", "Dee", "Ben", "Ann"]


def test_shuffling_shows_the_new_order(host, plan):
    names = [f"Guest {n}" for n in range(30)]
    shuffled = order(host.open(plan(names), "seats/").press("Shuffle now"))
    assert shuffled != names
    assert sorted(shuffled) == sorted(names)


def test_a_stale_page_cannot_reorder(host, plan):
    party = plan()
    stale = host.open(party, "seats/")
    host.open(party, "seats/").press("Move Ben up")
    page = stale.press("Move Dee up")
    assert "changed after you opened the page" in page.text
    assert order(page) == ["Ben", "Ann", "Cy", "Dee"]


@pytest.mark.parametrize(("rule", "first"), [("youngest", "Ben"), ("oldest", "Cy"), ("birthday", "Ann")])
def test_the_chosen_rule_picks_the_first_player(host, plan, rule, first):
    born = {"Ann": "1990-12-24", "Ben": "2015-06-01", "Cy": "1940-03-01"}
    party = plan([*({"name": name, "birthday": day} for name, day in born.items()), "Dee"])
    assert "1 player has no birthday" in host.open(party, "seats/").press("Save", first_player=rule).text
    assert host.open(party).press("Start the game").part(".whose") == f"{first}’s turn"


def test_choosing_a_guest_makes_them_first(host, plan):
    party = plan(first_player="chance")
    page = host.open(party, "seats/").press("Save", first_player="named")
    assert "Choose the guest who goes first." in page.text
    assert Party.objects.get().first_player == "chance"
    host.open(party, "seats/").press("Save", first_guest=party.guests.get(name="Cy").pk)
    assert host.open(party).press("Start the game").part(".whose") == "Cy’s turn"


def test_a_stale_form_cannot_overwrite_a_newer_setting(host, plan):
    party = plan()
    stale = host.open(party, "seats/")
    host.open(party, "seats/").press("Save", first_player="oldest")
    assert "Someone changed this" in stale.press("Save", first_player="youngest").text
    assert Party.objects.get().first_player == "oldest"


def test_tables_are_previewed_and_a_guest_can_be_put_at_one(host, plan):
    party = plan()
    page = host.open(party, "seats/").press("Save", table_size=2)
    assert "Table 1, 2 players: Ann, Ben Table 2, 2 players: Cy, Dee" in page.text
    page = page.press("Put them there", guest=party.guests.get(name="Dee").pk, at=1)
    assert "Table 1, 2 players: Ann, Dee" in page.text
    page = page.press("Put them there", guest=party.guests.get(name="Dee").pk, at=3)
    assert "takes 2 to 100 players, and table 2 has 1" in page.text
    assert host.open(party).part("#next-step h2") == "Sort out the tables"
    assert "Table 1, 2 players: Ann, Ben" in page.press("Undo Dee").text


def test_a_stale_page_cannot_move_a_guest_to_another_table(host, plan):
    party = plan(table_size=2)
    stale = host.open(party, "seats/")
    host.open(party, "seats/").press("Put them there", at=2)
    assert "The tables changed" in stale.press("Put them there", at=1).text
    assert party.guests.get(name="Ann").planned_table == 2


def test_seats_cannot_change_once_the_game_has_started(host, plan):
    party = plan()
    page = host.open(party, "seats/")
    host.open(party).press("Start the game")
    for after in page.press("Move Cy up"), page.press("Save", table_size=2):
        assert "already started" in after.text
        assert order(after) == ["Ann", "Ben", "Cy", "Dee"]
