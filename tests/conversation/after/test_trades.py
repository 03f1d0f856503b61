"""Guests trade among themselves. Ann has the socks, Ben the puzzle and Cleo the teapot."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from partyhost.conversation.after import trades
from partyhost.conversation.host import controls, erasure, restarting
from partyhost.conversation.host.announcements import announce
from partyhost.conversation.host.rematch.starting import start_rematch
from partyhost.parties import copies, privacy
from tests.support.room import UNHURRIED, texters

AS_PLAYED = ["Wool socks", "Tiny puzzle", "Brass teapot"]
TRADED = ["Tiny puzzle", "Wool socks", "Brass teapot"]


def won(room, names=("Ann", "Ben", "Cleo")):
    return [room.guest(name).won.name for name in names]


def states(room):
    return list(room.party.trades.values_list("state", flat=True))


def reopen(party):
    table = party.tables.get()
    controls.undo(party, table.pk, table.match.moves.last().pk)


def test_an_accepted_offer_changes_the_plan_and_the_export(over):
    (question,) = [h for h in over.says("Ann", "TRADE Ben") if h.answers]
    assert (question.address, question.answers) == (over.guest("Ben").phone, ["ACCEPT", "DECLINE"])
    assert won(over) == AS_PLAYED
    heard = over.says("Ben", "ACCEPT")
    assert won(over) == TRADED
    assert over.to("Ann", heard) == ["Yule: Ben said yes to your trade!\nCleo will send you Tiny puzzle."]
    assert "You keep Wool socks" in over.to("Ben", heard)[0]
    assert "Please send Tiny puzzle to Ann by Dec 15.\n0 Elm St" in over.to("Cleo", heard)[0]
    assert "have traded gifts" in over.answer_to("Ben", "ACCEPT")
    call_command("export", over.party.pk, stdout=(printed := StringIO()))
    exported = json.loads(printed.getvalue())
    assert {each["gift"]: each["to"] for each in exported["parcels"]}["Tiny puzzle"] == "Ann"
    assert [(each["from"], each["to"], each["status"]) for each in exported["trades"]] == [
        ("Ann", "Ben", "made")
    ]


def test_a_yes_hours_later_counts_unless_something_else_was_asked(over):
    over.says("Ann", "TRADE Ben")
    over.wait(hours=20)
    assert "Ann offers you Wool socks for Tiny puzzle" in over.answer_to("Ben", "look")
    assert over.answer_to("Ben", "ok").endswith("get Wool socks?\nReply OK or NO")
    over.says("Ben", "what's the limit?")
    assert over.answer_to("Ben", "yes").endswith("Reply OK or NO")
    assert won(over) == AS_PLAYED
    over.says("Ben", "OK")
    assert won(over) == TRADED


REFUSALS = "no thanks|no way|not a chance|hell no|no way, I love this puzzle|hands off|I like mine|not for me"


@pytest.mark.parametrize(
    ("text", "state"),
    [
        *((text, "made") for text in ("yes please!", "ok")),
        *((text, "declined") for text in REFUSALS.split("|")),
        *((text, "open") for text in ("not sure", "no idea", "why not", "maybe not", "not yet", "not now")),
    ],
)
def test_a_plain_answer_is_taken_at_once(over, text, state):
    over.wait(minutes=15)
    over.says("Ann", "TRADE Ben")
    over.says("Ben", text)
    assert states(over) == [state]


@pytest.mark.parametrize(
    "text",
    [
        "what would i get",
        "what's the offer?",
        "what is she offering",
        "when does it expire?",
        "huh?",
    ],
)
def test_a_question_about_the_offer_is_answered_and_it_is_put_again(over, text):
    over.says("Ann", "TRADE Ben")
    answer = over.answer_to("Ben", text)
    assert answer.startswith("You would get Wool socks, and Ann would get Tiny puzzle. You have until ")
    assert (states(over), over.for_host()) == (["open"], [])
    over.says("Ben", "no way")
    assert states(over) == ["declined"]


def test_any_other_question_goes_to_the_host_too_and_a_late_one_is_told_the_ending(over):
    over.says("Ann", "TRADE Ben")
    assert "You would get Wool socks" in over.answer_to("Ben", "are they itchy?")
    assert over.for_host() == [("Ben", "are they itchy?")]
    over.wait(hours=49)
    assert "ran out after 2 days" in over.answer_to("Ben", "what would I get?")


def test_both_are_warned_of_a_parcel_that_would_cross_a_border(play, client):
    listed = texters("Ann", "Ben", "Cleo", "Dev", address="1 Elm St")
    homes = ["1 Elm St", "2 Oak St", "3 High St, Leeds, United Kingdom", "4 Low St, York, United Kingdom"]
    room = play([guest | {"address": home} for guest, home in zip(listed, homes, strict=True)])
    # Ben's socks and Dev's candle each stay in their own country, until Ann and Cleo trade them.
    warning = "Wool socks and Giant candle would have to cross a border"
    assert [warning in each.body for each in room.says("Ann", "TRADE Cleo")] == [True, True]
    assert warning in client.get(room.guest("Cleo").path).text
    assert ["border" in each.body for each in room.says("Ben", "TRADE Dev")] == [False, False]


def test_a_wrong_reply_repeats_the_question(over):
    over.says("Ann", "TRADE Ben")
    assert over.answer_to("Ben", "blorp").endswith("Reply OK or NO")
    assert over.to("Ann", over.says("Ben", "no")) == [
        "Yule: Ben would rather not trade, so you keep Wool socks."
    ]


@pytest.mark.parametrize(
    ("overtake", "why"),
    [
        (lambda room: room.says("Cleo", "SENT"), "already been sent"),
        (lambda room: room.says("Ann", "GOT"), "already been received"),
        (lambda room: room.host(lambda party: erasure.erase(party, party.guests.get(name="Cleo"))), "erased"),
        (lambda room: room.host(reopen), "reopened"),
        (lambda room: room.host(restarting.back_to_before_start, room.party.tables.get().pk), "reopened"),
        (
            lambda room: room.host(
                trades.record, {room.guest(n).won.pk: room.guest(n).pk for n in ("Ben", "Cleo")}
            ),
            "traded since",
        ),
    ],
)
def test_a_stale_offer_does_nothing_and_both_are_told_why(over, overtake, why):
    over.says("Ann", "TRADE Ben")
    overtake(over)
    winners = list(over.party.gifts.values_list("winner", flat=True))
    over.tick()
    assert any("offer to trade is off" in body for body in over.to("Ann"))
    assert why in over.answer_to("Ben", "ACCEPT")
    assert list(over.party.gifts.values_list("winner", flat=True)) == winners
    over.tick()
    assert [why in body for body in over.to("Ann") if "offer to trade is off" in body] == [True]


def test_an_erased_asker_is_named_in_no_message(over):
    later = over.party.topic.outgoing.filter(pk__gt=over.party.topic.outgoing.latest("pk").pk)
    over.says("Ann", "TRADE Ben")
    over.says("Cleo", "TRADE")
    assert later.filter(body__contains="Ann").count() == 2
    over.host(lambda party: erasure.erase(party, party.guests.get(name="Ann")))
    assert "erased their details" in over.answer_to("Ben", "ACCEPT")
    assert not later.filter(body__contains="Ann").exists()


def test_an_offer_runs_out_or_is_withdrawn_and_twice_is_enough(over):
    over.says("Ann", "TRADE Ben")
    assert over.wait(hours=47) == []
    assert "has not answered" in over.to("Ann", over.wait(hours=1))[0]
    assert "ran out after 2 days" in over.answer_to("Ben", "yes")
    over.says("Ann", "TRADE Ben")
    assert "WITHDRAW that offer" in over.answer_to("Ann", "TRADE Cleo")
    assert "withdrawn" in over.to("Ben", over.says("Ann", "withdraw"))[0]
    assert "withdrawn" in over.answer_to("Ben", "ACCEPT")
    assert "as often as we allow" in over.answer_to("Ann", "TRADE Ben")
    assert (states(over), won(over)) == (["expired", "withdrawn"], AS_PLAYED)


def test_an_offer_withdrawn_overnight_is_never_sent(over):
    over.wait(hours=7)
    heard = over.says("Ann", "TRADE Ben") + over.says("Ann", "withdraw") + over.wait(hours=10)
    assert over.to("Ben", heard) == []


def test_offers_queue_and_are_rationed(play):
    room = play(texters("Ann", "Ben", "Cleo", "Dev", "Eve"))
    heard = [each for name in ("Ann", "Cleo", "Dev", "Eve") for each in room.says(name, "TRADE Ben")]
    assert len(room.to("Ben", heard)) == 1
    assert "another offer to answer first" in room.to("Cleo", heard)[0]
    assert "enough offers for one day" in room.to("Eve", heard)[0]
    assert "Cleo would like to trade" in room.to("Ben", room.says("Ben", "DECLINE"))[-1]
    assert "already said no" in room.answer_to("Ann", "TRADE Ben")
    # The same text again must not answer the next offer.
    assert room.answer_to("Ben", "DECLINE").endswith("Reply OK or NO")
    heard = room.says("Ben", "ACCEPT", after=UNHURRIED)
    assert states(room) == ["declined", "made", "lapsed"]
    assert any("traded since" in body for body in room.to("Dev", heard))


def test_an_answer_that_names_someone_else_is_checked(over):
    over.says("Ann", "TRADE Ben")
    assert "Ann would like to trade" in over.answer_to("Ben", "I accept Cleo's offer")
    assert won(over) == AS_PLAYED


def test_two_crossing_offers_make_one_trade(over):
    over.says("Ann", "TRADE Ben")
    assert over.answer_to("Ben", "can I trade for the socks?").startswith("Done!")
    assert (states(over), won(over)) == (["made"], TRADED)


def test_a_checked_offer_is_for_the_gifts_that_were_named(play):
    room = play(texters("Ann", "Ben", "Cleo", "Dev"))
    assert room.answer_to("Ann", "I'd rather have Ben's").startswith("Ask Ben to swap Tiny puzzle for your")
    room.says("Cleo", "TRADE Ben")
    room.says("Ben", "ACCEPT")
    assert "traded since" in room.answer_to("Ann", "OK")
    assert states(room) == ["made"]


def test_undo_withdraws_an_offer_or_offers_to_trade_back(over):
    over.says("Ann", "TRADE Cleo")
    assert "Withdraw your offer to Cleo?" in over.answer_to("Ann", "undo")
    over.says("Ann", "ok")
    over.says("Ann", "TRADE Ben")
    over.says("Ben", "ACCEPT")
    assert "trading back needs a yes too" in over.answer_to("Ben", "undo")
    over.says("Ben", "ok")
    over.says("Ann", "ACCEPT")
    assert (states(over), won(over)) == (["withdrawn", "made", "made"], AS_PLAYED)
    over.host(reopen)
    assert over.party.status == "playing"


def test_guests_who_share_a_phone(play):
    listed = texters("Ann", "Ben", "Cleo")
    listed[1]["phone"] = listed[0]["phone"]
    room = play(listed)
    assert "".join(room.to("Ann")).count("send TRADE") == 1
    assert "Put their name first" in room.answer_to("Ann", "TRADE Cleo")
    assert any(body.startswith("For Ben: ") for body in room.to("Ann", room.says("Ann", "TRADE Ben")))
    assert "For Ann: Cleo will send you Tiny puzzle" in room.answer_to("Ben", "yes")
    assert won(room) == TRADED
    room.says("Ben", "Ben: trade Cleo")
    room.says("Cleo", "accept")
    assert won(room) == ["Tiny puzzle", "Brass teapot", "Wool socks"]


def test_in_a_room_only_the_two_are_told_even_across_tables(room):
    room.load(
        [guest | {"gift": {}} for guest in texters(*["Ann", "Ben", "Cleo", "Dev", "Eve", "Flo"])],
        table_size=3,
    )
    room.start()
    room.host(controls.end_early)
    other = room.party.guests.exclude(table=room.guest("Ann").table).first().name
    mine, theirs = room.guest("Ann").won, room.guest(other).won
    assert f"of table {mine.table.number}?" in room.to(other, room.says("Ann", f"trade {other}"))[0]
    heard = room.says(other, "accept")
    assert (room.guest("Ann").won, room.guest(other).won) == (theirs, mine)
    assert ["in person" in each.body for each in heard] == [True, True]
    assert len(room.host(trades.reverse, room.party.trades.get().pk)) == 2
    assert room.guest("Ann").won == mine


def test_an_answer_finds_its_party_beside_a_game(over):
    first = over.party
    over.says("Ann", "TRADE Ben")
    over.load(texters("Zed", "Ben")[::-1], name="Office")
    over.start()
    over.says("Ben", "ACCEPT")
    assert (first.trades.get().state, over.moves()) == ("made", [])


def test_a_host_who_plays_trades_as_a_guest(play):
    listed = texters("Ann", "Ben", "Cleo")
    room = play(listed, host_phone=listed[1]["phone"])
    room.says("Ann", "TRADE Ben")
    room.says("Ben", "DECLINE")
    room.says("Ben", "TRADE Cleo")
    assert "Withdraw your offer to Cleo?" in room.answer_to("Ben", "UNDO")
    room.says("Ben", "OK")
    room.says("Cleo", "TRADE Ben")
    room.says("Ben", "ACCEPT", after=UNHURRIED)
    assert (states(room), room.party.status) == (["declined", "withdrawn", "made"], "finished")


def test_during_a_rematch_trades_and_orders_are_for_the_game_that_was_played(over):
    over.host(start_rematch, "classic")
    over.says("Ann", "would Ben swap with me?")
    over.says("Ben", "ACCEPT")
    over.host(lambda party: announce(copies.series(party)[-1], "Bring a new gift!"))
    over.says("Cleo", "ORDER")
    assert (won(over), over.guest("Cleo").gift.parcel.from_shop) == (TRADED, True)


def test_nothing_is_offered_after_the_purge(over):
    over.host(privacy.purge)
    assert "This party is over" in over.answer_to("Ann", "TRADE Ben")
    assert states(over) == []


def test_an_ok_that_crossed_with_the_offer_may_be_for_our_text_before_it(over):
    over.wait(hours=1)
    over.host(announce, "Thanks for coming")
    over.says("Ann", "TRADE Ben", after=60)
    assert over.answer_to("Ben", "ok").endswith("get Wool socks?\nReply OK or NO")
    assert won(over) == AS_PLAYED
    over.says("Ben", "ok")
    assert won(over) == TRADED


def test_recording_the_trade_that_is_on_offer_makes_it(over):
    over.says("Ann", "TRADE Ben")
    holdings = {over.guest(name).won.pk: over.guest(name).pk for name in ("Ann", "Ben")}
    (told,) = over.to("Ann", over.host(trades.record, holdings))
    assert told.startswith("Yule: The host recorded a trade between Ann and Ben")
    assert (states(over), won(over)) == (["made"], TRADED)
    assert "have traded gifts" in over.answer_to("Ben", "ACCEPT")
