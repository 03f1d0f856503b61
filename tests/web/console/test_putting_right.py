"""A party that strays from the plan, on the console, the board and guests' pages."""

import pytest
from django.test import Client
from django.utils import timezone

from notifications.models import Contact, Incoming
from partyhost.conversation.after import trades
from partyhost.conversation.host import erasure, needs_you, players
from partyhost.conversation.outgoing import routing
from partyhost.conversation.play import moves
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties import guests, shipping
from tests.support.pages import Form
from tests.web.console.screen import Page
from tests.web.playing import answer, asked, change, guest, play_out, texts

GIVERS = [{"name": name, "gift": f"{name}ware"} for name in ("Ann", "Ben", "Cy", "Dee")]
PASSING = {"game": "deck", "options": {"start": "pass", "pass_seats": 1}}


def board(party):
    return Client().get(f"/b/{party.board_token}/")


def own_page(party, name):
    return Client().get(guest(party, name).path)


def test_start_names_those_not_seen_and_leaves_out_those_ticked(host, plan):
    party = plan()
    party.guests.filter(name__in=["Ann", "Ben"]).update(claimed_at=timezone.now())
    page = host.open(party)
    assert page.parts("#not-seen label") == ["Cy", "Dee"]
    page = page.press("Start the game", absent=guest(party, "Dee").pk)
    assert (page.parts(".seat .name"), page.parts("#applicants")) == (["Ann", "Ben", "Cy"], [])


def test_a_removed_duplicate_can_be_deleted_and_the_story_still_reads(host, plan):
    party = plan(GIVERS, start=True, **PASSING)
    page = host.open(party).follow("Dee").press("Remove their seat")
    assert page.part(".latest .loud") == "Dee is not playing after all. The gift at their seat goes to Cy."
    answer(party)
    assert "counts as opened" in page.follow("Ben").part("#remove")
    guests.remove_guest(guest(party, "Dee"))
    host.play_out(party)
    recap = host.open(party, "recap/")
    assert (recap.parts(".seat .name"), "Dee" in recap.text) == (["Ann", "Ben", "Cy"], False)


def test_deal_me_in_asks_the_host_and_is_not_offered_too_late(host, plan):
    party = plan(start=True)
    guests.add_guests(party, [{"name": "Eve"}, {"name": "Fay"}])
    for name in "Eve", "Fay":
        assert "has been asked" in Form(own_page(party, name), "Deal me in").send().text
    assert not guest(party, "Eve").table
    page = host.open(party).press("Approve and seat Eve").press("Decline Fay")
    assert (bool(guest(party, "Eve").table), guest(party, "Fay").rsvp) == (True, "out")
    stale = Form(own_page(party, "Fay"), "Deal me in")
    while asked(party).ask.kind == "open":
        answer(party)
    assert ("Deal me in" in own_page(party, "Fay").text, "too late" in stale.send().text) == (False, True)
    assert ("Add a latecomer" in page.text, "Add a latecomer" in host.open(party).text) == (True, False)


def test_numbers_outlast_clothes_joins_and_moves_and_undo_waits_for_a_move(host, plan):
    party = plan(GIVERS, start=True, **PASSING)
    change(party, players.set_wearing, guest(party, "Ben"), "red")
    change(party, players.add_latecomer, guests.add_guest(party, name="Eve"))
    page, bens = host.open(party), guest(party, "Ben").gift.number
    assert page.soup.select_one("[name=last_move]").has_attr("disabled")
    assert f"#{bens}BenAnn" in page.parts("#stickers tr")
    assert "Benware" not in page.text + board(party).text + own_page(party, "Cy").text
    assert texts(board(party), ".seat .holds")[0] == f"#{bens}, wrapped"
    assert texts(own_page(party, "Ben"), "#sticker") == [f"Write #{bens} on the gift you brought."]
    page = page.press("Draw a card")
    assert not page.soup.select_one("[name=last_move]").has_attr("disabled")
    assert (len(page.parts("#stickers tbody tr")), "Benware" in board(party).text) == (5, True)
    told = [texts(own_page(party, name), "#sticker") for name in ("Ann", "Cy", "Dee")]
    assert (any(told), texts(own_page(party, "Ben"), "#sticker")) == (True, [])


def test_no_two_guests_write_the_same_and_prizes_carry_their_numbers(host, plan):
    listed = [{"name": name, "gift": "Mug"} for name in ("Ann", "Ben", "Cy", "Dee", "Eve", "Fay")]
    party = plan(listed, start=True, game="attic", options={"prizes": True, "attic_size": 3}, table_size=3)
    assert len({texts(own_page(party, row["name"]), "#sticker")[0] for row in listed}) == 6
    assert texts(own_page(party, "Fay"), "#playing .eyebrow") == ["Yule · Table 2"]
    while (question := asked(party)).ask.kind != "take":
        answer(party)
    number = question.table.number
    assert texts(board(party), f"#table-{number} .pile .sticker") == ["1", "2", "3"]
    assert host.open(party, f"?table={number}").parts(".moves .sticker") == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("source", "note"),
    [
        ("clock", "Time ran out, so we played for Ann"),
        ("safe", "Played automatically for Ann"),
        ("host", "The host played for Ann"),
        ("page", None),
    ],
)
def test_a_move_says_who_chose_it(host, plan, source, note):
    party = plan(start=True)
    change(party, moves.answer, asked(party).pk, asked(party).ask.safe, source)
    assert texts(board(party), ".stage .news") == ([f"{note}."] if note else [])
    told = texts(own_page(party, "Ben"), ".question > .muted")[0]
    assert told.startswith(f"{note}. Ann unwraps" if note else "Ann unwraps")
    first = host.open(play_out(party), "recap/").parts(".story li")[1]
    assert first.partition(". (")[2] == (f"{note})" if note else "")


def test_highlights_follow_trades(host, plan):
    party = plan(GIVERS, start=True, options={"final_swap": False})
    for bringer in "Ann", "Cy", "Dee":
        answer(party, "open", str(guest(party, bringer).gift.number))
    play_out(party)
    assert host.open(party, "recap/").parts(".highlights strong") == ["Ann"]
    change(
        party, shipping.trade, {each.won.pk: each.pk for each in (guest(party, "Ann"), guest(party, "Ben"))}
    )
    recap = host.open(party, "recap/")
    assert (recap.parts(".highlights strong"), "Boomerang" in recap.text) == (["Ann and Ben"], False)
    assert recap.parts(".story li")[-1] == "After the game, Ben traded for Annware."


def test_a_request_to_undo_has_its_button(host, plan):
    party = answer(plan(start=True))
    needs_you.pass_on(party, guest(party, "Ben"), "Parking?", may_spoil=False)
    needs_you.pass_on(party, guest(party, "Ann"), "Oops", may_spoil=False, asks_undo=True)
    page = host.open(party).press("Undo their move", "#needs-you")
    assert (page.parts(".whose"), page.parts("#needs-you .person")) == (["Ann’s turn"], ["Ben"])


def test_a_mixed_party_asks_who_is_in_the_room(host, plan):
    party = plan(place="mixed")
    form = host.open(party).follow("Tick who is in the room")
    party.guests.filter(name="Cy").update(in_room=True)
    page = form.press("Save", in_room=guest(party, "Ben").pk)
    assert [each.name for each in party.guests.filter(in_room=True)] == ["Ben", "Cy"]
    assert page.part("#next-step h2") == "Start when everyone is ready"


def test_the_host_can_play_too_later_and_change_her_mind(host, plan):
    party = plan()
    page = host.open(party).follow("I’m playing too").press("I’m playing too", guest=guest(party, "Cy").pk)
    assert guest(party, "Cy").user == host.user
    page = page.follow("You are playing, as Cy").press("I’m not playing after all")
    assert (guest(party, "Cy").user, guest(party, "Cy").rsvp) == (None, "out")
    page.follow("I’m playing too").press("I’m playing too")
    assert party.guests.get(user=host.user).name == "Host"


def test_undo_asks_first_while_a_latecomer_waits_to_sit(host, plan):
    party = answer(plan(GIVERS, start=True, **PASSING))
    assert not host.open(party).soup.select_one("[name=last_move]").has_attr("data-confirm")
    change(party, players.add_latecomer, guests.add_guest(party, name="Eve"))
    assert "not a latecomer’s seat" in host.open(party).soup.select_one("[name=last_move]")["data-confirm"]


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize("on_their_page", [False, True])
def test_the_host_chooses_a_latecomers_table(host, plan, number, on_their_page):
    party = plan(table_size=2, start=True)
    eve, table = guests.add_guest(party, name="Eve", rsvp="in"), party.tables.get(number=number)
    page = host.open(party, f"players/{eve.pk}/" if on_their_page else "")
    assert page.parts("[name=at] option") == ["The smallest", "Table 1", "Table 2"]
    page = page.press("Seat them now" if on_their_page else "Approve and seat Eve", at=table.pk)
    assert guest(party, "Eve").table == table
    assert f"Eve takes the last seat at table {number}" in page.text


def test_start_does_not_call_absent_a_guest_who_only_opened_their_link(host, plan):
    party = plan()
    own_page(party, "Dee")
    page = host.open(party)
    assert "Dee" in page.parts("#not-seen label")
    assert page.part("#not-seen legend").startswith("They may well be here")


@pytest.mark.parametrize("finished", [False, True])
def test_a_gift_that_was_named_wrongly_is_renamed_on_the_party_tab(host, plan, finished):
    party = answer(plan(start=True))
    host.open(party).press("Name it", name="Sokcs")
    stale = host.open(play_out(party) if finished else party)
    assert stale.parts("#rename label") == ["New name for Sokcs, now with Ann"]
    assert "Type what the gift is" in stale.press("Rename", name=" ").text
    assert "Socks" in stale.press("Rename", name="Socks").parts(".holds")
    assert "already named that gift “Socks”" in stale.press("Rename", name="Hat").text


def test_only_opened_gifts_are_listed_for_renaming(host, plan):
    assert not host.open(plan(GIVERS, start=True)).parts("#rename")


def test_seating_a_latecomer_shows_their_table(host, plan):
    party = plan(start=True, table_size=2)
    page = host.open(party, "latecomer/").press("Deal them in", name="Eve", at=party.tables.get(number=2).pk)
    assert "About to sit down: Eve" in page.part(".latest")


def test_the_host_is_told_when_a_joiner_can_no_longer_be_seated(host, plan):
    party = plan(start=True)
    party.guests.create(name="Eve", approved=False)
    for _turn in range(4):
        assert "too late" not in host.open(party).part("#applicants")
        answer(party)
    assert "It is too late to give them a seat." in host.open(party).part("#applicants")


def test_the_host_is_not_sent_to_reverse_a_trade_that_an_erasure_has_fixed(host, plan):
    party = play_out(plan(start=True))
    traders = guest(party, "Ann"), guest(party, "Ben")
    change(party, shipping.trade, {each.won.pk: each.pk for each in traders})
    assert "Reverse the trades" in host.open(party).part("#reopen")
    change(party, erasure.erase, traders[0])
    assert "the trade stands" in host.open(party).part("#reopen")


def test_a_game_is_reopened_after_reversing_the_trade_of_an_erased_guest(host, plan):
    party = play_out(plan(start=True))
    traders = [guest(party, name) for name in ("Ann", "Ben")]
    change(party, trades.record, {each.won.pk: each.pk for each in traders})
    change(party, erasure.erase, traders[0])
    assert "Reverse the trades" in host.open(party).part("#reopen")
    host.open(party, "parcels/").press("Reverse")
    host.open(party).press("Undo last move")
    party.refresh_from_db()
    assert party.status == "playing"


def test_an_erased_guest_is_not_expected_after_going_back_to_before_the_start(host, plan):
    party = plan([{**each, "rsvp": "in"} for each in GIVERS], start=True)
    change(party, erasure.erase, guest(party, "Dee"))
    assert "3 of 3 coming" in host.open(party).press("Yes, go back").text
    assert host.open(party, "guests/").parts(".badge.good").count("Coming") == 3
    assert "Former guest" not in host.open(party, "gifts/").text


def test_thanks_in_a_room_leave_a_gift_free_to_trade_and_do_not_pass_to_its_next_winner(plan):
    party, client = play_out(plan(start=True, place="room")), Client()
    ann, ben = guest(party, "Ann"), guest(party, "Ben")
    hers, his = ann.won, ben.won
    page = Page(client, client.get(ann.path)).press("Send my thanks", thanks="Ta")
    page = page.press("Take back my thanks").press("Send my thanks", thanks="Ta")
    page.press("Offer the trade", wanted=shipping.as_held(his))
    Page(client, client.get(ben.path)).press("Accept the trade")
    hers.refresh_from_db()
    assert (hers.winner, hers.thanks, hers.received_at) == (ben, "", None)


@pytest.mark.parametrize("game", ["classic", "deck"])
def test_nobody_is_told_to_write_on_a_gift_that_has_been_opened(plan, game):
    def told():
        return {name for name in ("Ann", "Ben", "Cy", "Dee") if texts(own_page(party, name), "#sticker")}

    party = plan(game=game, start=True, place="room")
    everyone = told()
    assert len(everyone) == 4
    answer(party)
    (table,) = LoadedTable.all(party)
    opened = {table.gifts[seat.gift].bringer.name for seat in table.view(None).seats if seat.gift}
    assert opened
    assert told() == everyone - opened


def test_whoever_wrote_on_a_practice_phone_has_been_heard_from(host, plan):
    party = plan()
    contact = Contact.objects.create(
        channel="practice", address=routing.practice_address(guest(party, "Ann"))
    )
    Incoming.objects.create(
        contact=contact, topic=party.topic, channel="practice", provider_id="1", body="in"
    )
    assert host.open(party).parts("#not-seen label") == ["Ben", "Cy", "Dee"]


def test_the_gift_numbers_say_which_are_far_away(host, plan):
    party = plan(
        [{"name": "Ann", "in_room": True}, {"name": "Ben", "in_room": True}, "Cy"], True, place="mixed"
    )
    number = party.gifts.get(bringer__name="Cy").number
    assert host.open(party).part("#far-away") == f"Far away, and so not in the pile: #{number}"


def test_a_guests_page_does_not_promise_to_keep_back_a_gift_that_is_in_the_game(plan):
    party = plan([{"name": "Ann"}, {"name": "Ben"}], start=True, place="room")
    assert "In the game, with no name" in own_page(party, "Ann").text
