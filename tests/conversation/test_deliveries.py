"""Exchanges across households, until the last parcel arrives."""

import json
import random
import re
from collections import Counter
from datetime import time, timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from partyhost.conversation.after import deliveries
from partyhost.conversation.host import controls, erasure
from partyhost.conversation.models import Question
from partyhost.conversation.play import moves
from partyhost.parties import gifts, guests, privacy, shipping
from partyhost.parties.models import Gift
from partyhost.parties.problems import Problem, Stale
from tests.support.room import texters

HOMES = {
    "Dover": ("America/New_York", ["Ann", "Ben", "Tim", "Rose"]),
    "Austin": ("America/Chicago", ["Cleo", "Dev", "Elsa"]),
    "Reno": ("America/Los_Angeles", ["Finn", "Gus", "Hana"]),
    "Salem": ("America/Los_Angeles", ["Ivo", "Jun"]),
    "Akron": ("America/New_York", ["Kofi", "Lena"]),
}
BY_MAIL, BY_PAGE, CHILD, SILENT = ("Dev", "Hana", "Jun"), ("Gus", "Lena"), "Tim", "Elsa"
LANE = r"\d+ Secret Lane"
TRACES = r"Cleo|2 Secret Lane|\+12025550102"


def family():
    names = [name for _zone, members in HOMES.values() for name in members]
    listed = dict(zip(names, texters(*names), strict=True))
    for home, (zone, members) in HOMES.items():
        for name in members:
            guest = listed[name] | {
                "household": home,
                "timezone": zone,
                "gift": {"name": f"Thing {name[::-1]}"},
            }
            guest["address"] = None if home == "Salem" else f"1 {home} Street"
            if name in (*BY_MAIL, *BY_PAGE, CHILD):
                guest |= {"phone": None, "email": f"{name.lower()}@example.org" if name in BY_MAIL else None}
            yield guest


def is_awake(guest):
    return time(8) <= timezone.localtime(timezone=guest.zone).time() < time(20, 30)


def test_a_family_in_five_homes_plays_over_days_until_every_parcel_has_arrived(mail_room, client):
    room, chance = mail_room, random.Random(5)
    homes = [{"name": home} for home in HOMES]
    room.load(list(family()), households=homes, remote=True, pace="slow", turn_seconds=6 * 3600)
    room.party.households.exclude(name="Dover").update(carer=None)
    room.start("KH", "2S", "3D", "QS", "4C", "5H")
    while room.party.status == "playing":
        room.wait(hours=2)
        if not (question := Question.objects.open().first()):
            break  # The last turn timed out.
        guest, place = question.guest, chance.randrange(len(question.prompt.options))
        if guest.name == SILENT or not is_awake(guest):
            continue
        if guest.name in BY_PAGE:
            client.post(f"{guest.path}answer/{question.pk}/{place}/")
            room.settle()
        elif question.asked_at:
            room.says(guest.name, question.prompt.options[place].reply)
    assert {source for _action, source in room.moves()} >= {"text", "email", "page", "clock"}
    assert room.party.finished_at - room.party.started_at > timedelta(days=2)
    assert any(body.startswith("For Tim: ") and "Reply" in body for body in room.to("Ann"))

    ann, ivo = room.guest("Ann"), room.guest("Ivo")
    room.host(deliveries.trade, {ann.won.pk: ann.pk, ivo.won.pk: ivo.pk})
    assert room.guest("Ann").won == ivo.won

    def do(guest, word, path, form):
        if not is_awake(guest):
            return
        if guest.name in BY_PAGE:
            client.post(guest.path + path, form)
        else:
            room.says(guest.name, f"{guest.name}: {word}")

    for _ in range(40):
        room.wait(hours=5)
        if not room.guest("Ivo").home_address:
            do(room.guest("Ivo"), "ADDRESS 1 Salem Street", "", {})
        for parcel in room.party.parcels.filter(received_at=None):
            gift = shipping.won_gifts(room.party).filter(parcel=parcel).first()
            if parcel.sent_at:
                do(gift.winner, "GOT thank you!", "got/", {"gift": gift.pk})
            elif shipping.destination(gift):
                do(gift.bringer, "SENT 1Z999", "sent/", {"winner": gift.winner_id})

    out = StringIO()
    call_command("export", room.party.pk, stdout=out)
    exported = json.loads(out.getvalue())["parcels"]
    travelling = [gift for gift in room.party.gifts.all() if gift.bringer.household != gift.winner.household]
    assert {(parcel["gift"], parcel["from"], parcel["to"], parcel["status"]) for parcel in exported} == {
        (gift.name, gift.bringer.name, gift.winner.name, "arrived") for gift in travelling
    }
    assert len(travelling) > 5
    for gift in travelling:
        if gift.bringer.name not in BY_PAGE:
            assert any(gift.winner.home_address in body for body in room.to(gift.bringer.name))
    for heard in room.log:
        if not heard.mail:
            local = heard.at.astimezone(room.guest(room.name_at(heard.address)).zone)
            assert time(8) <= local.time() < time(21), heard


@pytest.mark.parametrize("seed", range(25))
def test_for_any_households_each_gift_has_one_route_and_addresses_stay_private(room, seed):
    chance = random.Random(seed)
    listed = texters(*(f"Guest {letter}" for letter in "ABCDEFGHIJKL"[: chance.randint(2, 12)]))
    for n, guest in enumerate(listed):
        home = chance.choice([None, *range(chance.randint(1, 4))])
        guest |= {"household": None if home is None else f"Home {home}", "in_room": chance.random() < 0.4}
        guest["address"] = f"<{n if home is None else 100 + home} Secret Lane>"
        guest["gift"] = chance.choice([None, *({"name": f"G{n}", "kind": kind} for kind in Gift.Kind.values)])
    place = chance.choice(["room", "remote", "remote", "mixed"])
    room.load(listed, "classic", place=place, gifts=[{"name": "Spare"}], options={"final_swap": False})
    room.start(send=False)
    while question := Question.objects.open().first():
        room.host(moves.answer, question.pk, chance.choice(question.ask.moves), "page", send=False)
    room.settle()

    def home(guest):
        return guest and (guest.household_id or guest.name)

    def in_room(guest):
        return place != "remote" if guest is None else place == "room" or (place == "mixed" and guest.in_room)

    everyone, won = list(guests.of(room.party)), shipping.load_won_gifts(room.party)
    assert Counter(gift.winner for gift in won) == Counter(everyone)
    far = [
        g for g in won if home(g.bringer) != home(g.winner) and not (in_room(g.bringer) and in_room(g.winner))
    ]
    assert [gift for gift in won if gift.parcel] == far
    journeys = {
        gift: gift.pk if gift.kind == "digital" else (home(gift.bringer), home(gift.winner)) for gift in far
    }
    pairs = {(journey, gift.parcel_id) for gift, journey in journeys.items()}
    assert len(pairs) == len(set(journeys.values())) == room.party.parcels.count()

    for guest in everyone:
        room.says(guest.name, "look")
        page = Client().get(guest.path).text
        needed = {g.winner.home_address for g in far if g.bringer == guest and g.kind != "digital"}
        for where in ("\n".join(room.to(guest.name)), page):
            lanes = re.findall(LANE, where)
            shown = {other.home_address for other in everyone if other.home_address[1:-1] in lanes}
            assert shown - {guest.home_address} == needed
    assert "Secret Lane" not in Client().get(f"/b/{room.party.board_token}/").text


@pytest.fixture
def over(room):
    """A finished remote game in which each guest sends their gift to the one listed before."""
    listed = [
        {**guest, "address": f"{n} Secret Lane"} for n, guest in enumerate(texters("Ann", "Ben", "Cleo"))
    ]
    room.load(listed, remote=True)
    room.start()
    room.host(controls.end_early)
    return room


def holdings(room, *names):
    return {room.guest(name).won.pk: room.guest(name).pk for name in names}


def test_a_trade_is_made_once(over):
    seen = holdings(over, "Ann", "Ben")
    over.host(deliveries.trade, seen)
    with pytest.raises(Stale):
        over.host(deliveries.trade, seen)
    assert over.guest("Ben").won.name == "Wool socks"
    assert over.party.parcels.count() == 2


def test_a_gift_that_has_been_sent_cannot_be_traded_or_undone(over):
    over.says("Ben", "sent")
    with pytest.raises(Problem, match="has been sent"):
        over.host(deliveries.trade, holdings(over, "Ann", "Cleo"))
    table = over.party.tables.get()
    with pytest.raises(Problem, match="cannot be reopened"):
        over.host(controls.undo, table.pk, table.match.moves.last().pk)


def test_only_the_late_are_reminded_and_only_three_times(over):
    over.says("Ben", "sent")
    over.says("Ann", "got")
    over.says("Cleo", "sent")
    over.says("Ben", "got")
    assert over.wait(days=14) == []
    reminders = [heard for _ in range(15) for heard in over.wait(days=1)]
    assert over.to("Ann", reminders) == [heard.body for heard in reminders]
    assert len(reminders) == 3
    assert "2 Secret Lane" in reminders[0].body


def test_a_corrected_address_is_passed_on(over):
    (passed_on,) = over.to("Ben", over.says("Ann", "address 9 New Road"))
    assert "9 New Road" in passed_on


def test_a_room_with_gifts_in_hand_hears_of_no_plan(room):
    room.load(texters("Ann", "Ben"))
    room.start()
    assert len(room.host(controls.end_early)) == 2


def test_a_gift_still_to_be_bought_is_mentioned_even_in_one_room(room):
    room.load(texters("Ann", "Ben"))
    gifts.save_gift(room.guest("Ann").gift, kind="to_buy")
    room.start()
    assert "time to buy Brass teapot" in room.to("Ann", room.host(controls.end_early))[-1]


def everything_stored(room):
    out = StringIO()
    call_command("dumpdata", "parties", "conversation", "notifications", "games", stdout=out)
    return out.getvalue()


class TestPurging:
    @pytest.fixture
    def delivered(self, over):
        for name in ("Ann", "Ben", "Cleo"):
            over.says(name, "GOT lovely, come to 9 Secret Lane")
        return over

    def test_addresses_and_bodies_go_thirty_days_after_the_last_delivery_with_a_weeks_notice(self, delivered):
        room = delivered
        room.wait(days=22)
        assert room.party.notice == ""
        room.wait(days=1)
        assert "Thu Dec 31" in room.party.notice
        room.wait(days=6)
        assert "Secret Lane" in everything_stored(room)
        room.wait(days=1)
        assert "Secret Lane" not in everything_stored(room)
        assert "Your turn" not in everything_stored(room)
        assert room.party.notice == ""
        assert room.guest("Ann").won.name == "Wool socks"

    def test_a_server_that_was_off_still_gives_notice_first(self, delivered):
        delivered.wait(days=400)
        assert "will be erased" in delivered.party.notice
        assert delivered.party.purged_at is None

    def test_the_host_can_keep_them(self, delivered):
        delivered.wait(days=24)
        delivered.host(privacy.keep_details, True)
        assert delivered.party.notice == ""
        delivered.wait(days=400)
        assert "Secret Lane" in everything_stored(delivered)

    def test_the_host_is_told_by_mail_too(self, delivered, smtp, admin_user):
        delivered.smtp, delivered.party.owner = smtp, admin_user
        delivered.party.save()
        (mail,) = delivered.wait(days=24)
        assert mail.address == admin_user.email


def test_an_erased_guest_leaves_no_trace(over):
    assert {"Cleo", "2 Secret Lane", "+12025550102"} <= set(re.findall(TRACES, everything_stored(over)))
    link = over.guest("Cleo").path
    over.says("Cleo", "erase")
    told = [heard.address for heard in over.says("Cleo", "ERASE FOR GOOD")]
    assert told == [over.guest(name).phone for name in ("Ann", "Ben")]
    assert re.findall(TRACES, everything_stored(over)) == []
    assert Client().get(link).status_code == 404


def test_a_game_goes_on_without_an_erased_guest(room):
    room.load(texters("Ann", "Ben", "Cleo"), turn_seconds=60)
    room.start("AH")
    room.says("Ann", "draw")
    room.says("Cleo", "erase for good")
    assert re.findall(TRACES, everything_stored(room)) == []
    for _ in range(10):
        room.wait(seconds=61)
    assert room.party.status == "finished"


def test_a_deleted_party_leaves_nothing_but_an_opt_out(over):
    over.says("Ann", "STOP")
    over.host(privacy.delete_party, send=False)
    kinds = {row["model"].removeprefix("notifications.") for row in json.loads(everything_stored(over))}
    assert kinds <= {"optout", "incoming", "cursor", "lease", "meter"}
    assert "+1202" not in everything_stored(over)
    over.load(texters("Ann", "Ben"))
    assert over.to("Ann", over.start()) == []


def test_an_undo_at_night_takes_back_the_results_and_addresses_that_were_waiting(room):
    room.load(texters("Ann", "Ben", address="1 Secret Lane"), remote=True, pace="slow")
    room.start()
    room.wait(hours=7)
    room.host(controls.end_early)
    table = room.party.tables.get()
    room.host(controls.undo, table.pk, table.match.moves.last().pk)
    morning = "\n".join(heard.body for heard in room.wait(hours=10))
    assert "The host has reopened the game." in morning
    assert not re.search("Result|Secret Lane", morning)


def test_erasing_one_guest_at_night_costs_no_other_their_plan(room):
    room.load(texters("Ann", "Ben", "Cleo", address="1 Secret Lane"), remote=True, pace="slow")
    room.start()
    room.wait(hours=7)
    room.host(controls.end_early)
    room.host(erasure.erase, room.guest("Ann"))
    morning = room.wait(hours=10)
    assert "Please send Tiny puzzle to Ben" in room.to("Cleo", morning)[-1]
    assert "so do not send it" in room.to("Ben", morning)[-1]


def test_a_purged_party_neither_asks_for_an_address_nor_takes_one(over):
    over.host(privacy.purge)
    assert "address" not in over.says("Ann", "look")[0].body
    assert "keeps no addresses" in over.says("Ann", "address 9 New Road")[0].body
    assert over.guest("Ann").home_address == ""


def test_a_digital_gift_needs_no_tracking_and_a_childs_contact_is_said_to_be_anothers(over):
    over.party.gifts.update(kind=Gift.Kind.DIGITAL)
    over.party.parcels.update(digital=True)
    ann, ben, cleo = map(over.guest, ("Ann", "Ben", "Cleo"))
    sent = "Once it has gone, send us SENT."
    assert "It is digital, so there is nothing to post." in deliveries.part_of(over.party, ben)[1]
    assert deliveries.part_of(over.party, ben)[1].splitlines()[1:] == [ann.phone, sent]
    home = over.party.households.create(name="Lees", carer=cleo)
    home.members.add(ann, cleo)
    over.party.guests.filter(pk=ann.pk).update(phone="")
    assert deliveries.part_of(over.party, ben)[1].splitlines()[1:] == [
        cleo.phone,
        f"That reaches whoever answers for them. {sent}",
    ]
