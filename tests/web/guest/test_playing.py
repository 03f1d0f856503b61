import pytest

from games import matches
from partyhost.conversation.games.attic.cards import present_name
from partyhost.conversation.host import controls, erasure, invitations
from partyhost.conversation.wording.nicknames import with_sticker
from partyhost.parties import guests
from tests.web.playing import answer, asked, change, guest, moves, plan, play_out, soup, start, texts

pytestmark = pytest.mark.django_db


def buttons(client, reader):
    found = soup(client.get(reader.path)).select(".question button")
    return {button.get_text().strip(): button["formaction"] for button in found}


def test_a_double_click_makes_one_move_and_leaves_the_next_question_open(client):
    party = start(plan(), "KH")
    ann = guest(party, "Ann")
    draw = buttons(client, ann)["Draw a card"]
    client.post(draw)
    again = client.post(draw, follow=True)
    assert moves(party) == [("draw", "page")]
    assert "That question is over" in texts(again, ".notices")[0]
    assert list(buttons(client, ann)) == ["Pass left", "Pass right"]


def test_a_button_from_before_an_undo_makes_no_move(client):
    party = start(plan(), "KH")
    draw = buttons(client, guest(party, "Ann"))["Draw a card"]
    client.post(draw)
    table = party.tables.get()
    change(party, controls.undo, table.pk, table.match.moves.get().pk)
    client.post(draw)
    assert moves(party) == []


def test_nobody_answers_for_another_guest_or_with_an_option_that_is_not_there(client):
    party = start(plan())
    assert buttons(client, guest(party, "Ben")) == {}
    client.post(f"{guest(party, 'Ben').path}answer/{asked(party).pk}/0/")
    assert client.post(f"{guest(party, 'Ann').path}answer/{asked(party).pk}/1/").status_code == 404
    assert moves(party) == []


def test_a_pause_holds_the_buttons(client):
    party = start(plan())
    draw = buttons(client, guest(party, "Ann"))["Draw a card"]
    change(party, controls.pause)
    page = client.post(draw, follow=True)
    assert (moves(party), texts(page, ".question")) == ([], [])
    assert texts(client.get(draw), "h1") == ["The game is paused"]


def test_an_emails_link_asks_first_and_is_kind_afterwards(client):
    party = start(plan())
    link = f"{guest(party, 'Ann').path}answer/{asked(party).pk}/0/"
    assert (texts(client.get(link), "form button"), moves(party)) == (["Draw a card"], [])
    client.post(link)
    late = client.get(link)
    assert (texts(late, "h1"), texts(late, "form")) == (["The game has moved on"], [])


def test_only_opened_gifts_show_their_details(client):
    page = client.get(guest(start(plan(place="remote")), "Cleo").path)
    assert texts(page, "#table .description") == ["Described 2"]
    assert [(a["href"], a["rel"]) for a in soup(page).select("a.shop")] == [
        ("https://shop.example/item-2", ["noreferrer"])
    ]
    assert soup(page).select_one("#gift [name=name]")["value"] == "Teapot 3"  # Her own, to edit.
    assert "Teapot 3" not in soup(page).get_text()
    for wrapped in "14":
        assert not [word for word in ("Teapot ", "Described ", "item-") if word + wrapped in page.text]


def test_an_attic_and_a_link_are_their_owners_alone(client):
    party = start(plan("attic"))
    ann, ben, match = guest(party, "Ann"), guest(party, "Ben"), party.tables.get().match
    own, other = ([present_name(c) for c in matches.view(match, g.key).attic] for g in (ann, ben))
    page = client.get(ann.path)
    words = soup(page).get_text()
    assert [name for name in own + other if name in words] == own
    assert ben.token not in page.text


def test_the_result_names_the_gift_and_both_givers(client):
    party = play_out(start(plan("classic")))
    ann = guest(party, "Ann")
    (result,) = texts(client.get(ann.path), "#result")
    assert f"Your gift is {ann.won.name} from {ann.won.bringer.name}" in result
    assert f"You brought Teapot 1, which went to {ann.gift.winner.name}." in result


def test_a_carer_plays_for_those_with_no_contact(client):
    party = plan()
    ann, ben, cleo = (guest(party, name) for name in ("Ann", "Ben", "Cleo"))
    for member, email in ((ann, ""), (ben, "ben@example.com"), (cleo, "cleo@example.com")):
        guests.update_guest(member, household="Smiths", email=email)
    guests.update_household(ben.household, carer=ben)
    start(party)
    assert texts(client.get(ben.path), "#wards a") == ["Ann"]
    assert buttons(client, cleo) == {}
    client.post(buttons(client, ben)["Draw a card"])
    assert moves(party) == [("draw", "page")]
    assert "Their turns" in texts(client.get(ben.path), "#wards p")[0]
    change(party, controls.end_early)
    assert "What they won" in texts(client.get(ben.path), "#wards p")[0]


def test_messages_on_a_shared_phone_stay_with_their_reader(client):
    party = plan()
    ann, ben = guest(party, "Ann"), guest(party, "Ben")
    for sharer in (ann, ben):
        guests.update_guest(sharer, phone="+12025550101")
    change(party, invitations.invite)
    start(party)
    assert any("Reply DRAW" in said for said in texts(client.get(ann.path), ".said"))
    assert texts(client.get(ben.path), ".said") == []


def test_a_change_of_clothes_reaches_the_game(client):
    party = start(plan())
    client.post(
        guest(party, "Ben").path + "preferences/", {"news": "mine", "timezone": "UTC", "wearing": "red"}
    )
    assert moves(party) == [("wear", "guest")]


@pytest.mark.parametrize("approved", [True, False])
def test_a_late_yes_takes_no_seat_by_itself(client, approved):
    party = start(plan())
    client.post(guests.add_guest(party, name="Eve", approved=approved).path + "rsvp/", {"rsvp": "in"})
    assert (bool(guest(party, "Eve").table), guest(party, "Eve").approved) == (False, approved)


def test_only_its_holder_names_an_opened_gift_and_only_once(client):
    party = start(plan(named=False, place="remote"))
    ann, ben = guest(party, "Ann"), guest(party, "Ben")
    opened, wrapped = ben.gift, guest(party, "Cleo").gift
    assert texts(client.get(ann.path), "#held h2") == [with_sticker(opened.number)]
    tries = [(ben, opened, "Coal"), (ben, wrapped, "Coal"), (ann, wrapped, "Coal"), (ann, opened, "x" * 61)]
    for namer, gift, name in [*tries, (ann, opened, " "), (ann, opened, "Kite"), (ann, opened, "Coal")]:
        client.post(f"{namer.path}name/{gift.pk}/", {"name": name})
    assert list(party.gifts.exclude(name="").values_list("pk", "name")) == [(opened.pk, "Kite")]


def test_the_robbed_are_told_who_took_what(client):
    party = answer(answer(start(plan("classic"))), "steal")
    assert "Ben steals Teapot" in texts(client.get(guest(party, "Ann").path), ".question")[0]


@pytest.mark.parametrize("place", ["room", "remote"])
def test_only_in_a_room_are_guests_told_the_numbers_on_the_wrapping(client, place):
    party = start(plan(place=place))
    brought, held = guest(party, "Ben").gift, guest(party, "Cleo").gift
    page = client.get(guest(party, "Ben").path)
    in_room = [f"Write #{brought.number} on the gift you brought."]
    in_room.append(f"Gift #{held.number}, still wrapped")
    assert texts(page, "#sticker, #held h2") == (in_room if place == "room" else ["A wrapped gift"])


def test_nobody_is_asked_to_name_an_erased_guests_gift(client):
    party = answer(start(plan(named=False), "AS"))
    path = guest(party, "Ann").path
    assert "/name/" in client.get(path).text
    change(party, erasure.erase, guest(party, "Ben"))
    assert "/name/" not in client.get(path).text


@pytest.mark.parametrize(
    ("settings", "is_asked"),
    [
        ({"place": "room"}, True),
        ({"place": "remote"}, False),
        ({"place": "remote", "video_url": "https://a.example"}, True),
    ],
)
def test_only_somebody_who_can_see_a_gift_is_asked_to_name_it(client, db, settings, is_asked):
    party = start(plan("classic", named=False, **settings))
    answer(party)
    assert ("What is it? Tell everyone" in client.get(guest(party, "Ann").path).text) == is_asked
