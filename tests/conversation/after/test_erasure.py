"""Erasing a guest takes all that is theirs, and nothing of anyone else's."""

import re

import pytest
from django.urls import reverse

from notifications.channels.registry import PRACTICE
from notifications.incoming import inbox
from notifications.models import Contact, Incoming, Outgoing
from partyhost.conversation.after import deliveries
from partyhost.conversation.host import announcements, controls, erasure, invitations, removal
from partyhost.conversation.outgoing import routing
from partyhost.parties import gifts, guests, planning, shipping
from partyhost.parties.models import Guest, Party
from tests.conversation.test_deliveries import everything_stored
from tests.support.room import texters


def erase(room, name, **options):
    return room.host(erasure.erase, room.guest(name), **options)


def as_an_earlier_release_stored_them():
    for message in Outgoing.objects.all():
        message.memo.pop("about", None)
        message.save()


def test_her_gift_and_the_thanks_for_it_go(over):
    gifts.save_gift(over.guest("Cleo").gift, name="Cleo's quilt", link="https://shop.example/cleo", price=9)
    over.says("Ben", "GOT thank you dear Cleo")
    over.says("Cleo", "GOT love from Cleo")
    over.says("Ann", "who is coming?")
    over.says("Ben", "look")
    erase(over, "Cleo")
    # All but what Ben himself wrote to us.
    assert re.findall("(?i).{5}cleo", everything_stored(over)) == ["dear Cleo"]
    assert over.guest("Ben").won.price is None


@pytest.mark.parametrize("earlier_release", [False, True])
def test_erasing_may_leaves_what_waits_for_others_about_may_3(play, earlier_release):
    listed = [
        {**guest, "address": f"{n} Elm St"} for n, guest in enumerate(texters("May", "Ben", "Cleo", "Dev"))
    ]
    room = play(listed, at_night=True, deliver_by="2027-05-03")
    room.host(announcements.announce, "Post by May 3, please")
    if earlier_release:
        as_an_earlier_release_stored_them()
    erase(room, "May")
    morning = room.wait(hours=10)
    for name in ("Ben", "Cleo", "Dev"):
        heard = "\n".join(room.to(name, morning))
        assert (heard.count("Post by May 3"), heard.count("Result")) == (1, 1)
        assert not re.search("0 Elm St|Former guest", heard)
    assert "".join(room.to("Cleo", morning)).count("to Ben by May 3") == 1
    assert "do not send it" in room.to("Ben", morning)[-1]
    assert "0 Elm St" not in everything_stored(room)


def test_what_others_wrote_about_may_3_stays(room):
    room.load(texters("May", "Ben"))
    room.host(announcements.announce, "See you on May 3")
    room.says("Ben", "HOST is May 3 still on?")
    room.says("Ben", "GIFT teapot")
    erase(room, "May")
    assert "May 3" in room.for_host()[0][1]
    assert Outgoing.objects.filter(body__contains="May 3").count() == 1
    assert room.answer_to("Ben", "undo").startswith("Undone")


def kept_for(room, name):
    return list(
        Outgoing.objects.filter(contact__address=room.guest(name).phone)
        .order_by("pk")
        .values_list("body", flat=True)
    )


def test_instructions_for_a_parcel_that_is_not_hers_stay_and_can_be_erased_in_turn(over):
    place, before = next((n, body) for n, body in enumerate(kept_for(over, "Ben")) if "Please send" in body)
    assert "Cleo will send you" in before
    erase(over, "Cleo")
    after = kept_for(over, "Ben")[place]
    assert "0 Elm St" in after
    assert after.removeprefix("Yule: ") in before
    assert "Cleo" not in everything_stored(over)
    erase(over, "Ann")
    assert not re.search("Ann|0 Elm St", everything_stored(over))


@pytest.fixture
def opening(room):
    """Ann and Ben have each opened a gift, and everyone has heard of every move."""
    listed = texters("Ann", "Ben", "Cleo", "Dev", "May", news="all")
    room.load([guest | {"gift": {"name": f"Toy {n}"}} for n, guest in enumerate(listed)], "classic")
    room.start()
    for name in ("Ann", "Ben"):
        room.says(name, "open")
    return room


def test_game_texts_that_name_neither_her_nor_her_gift_stay(opening):
    before = kept_for(opening, "Ann")
    others = [body for body in before if not re.search("May|Toy 4", body)]
    assert any("may still take it" in body or "Your turn" in body for body in others)
    erase(opening, "May")
    assert kept_for(opening, "Ann")[: len(before)] == [body if body in others else "" for body in before]
    assert not re.search("May|Toy 4", everything_stored(opening))


@pytest.mark.parametrize("renamed", ["guest", "gift", "neither"])
def test_no_game_text_keeps_an_earlier_name(opening, renamed):
    opened = re.search(r"Toy \d", "".join(kept_for(opening, "Cleo")))[0]
    bringer = Guest.objects.get(gift__name=opened)
    if renamed == "guest":
        opening.host(lambda party: guests.update_guest(party.guests.get(name="Ann"), name="Zoe"))
    elif renamed == "gift":
        opening.host(lambda party: gifts.save_gift(party.gifts.get(name=opened), name="Kite"))
    erase(opening, "Zoe" if renamed == "guest" else bringer.name)
    assert ("Ann" if renamed == "guest" else opened) not in everything_stored(opening)


@pytest.mark.parametrize("names_were_kept", [True, False])
def test_a_renamed_guest_takes_only_the_texts_that_are_about_her(opening, names_were_kept):
    before = kept_for(opening, "Ann")
    others = [body for body in before if names_were_kept and not re.search("May|Toy 4", body)]
    for name, gift in ("Zoe", "Kite"), ("Una", "Drum"):
        opening.host(lambda party, gift=gift: gifts.save_gift(party.gifts.get(bringer__seat=5), name=gift))
        opening.host(lambda party, name=name: guests.update_guest(party.guests.get(seat=5), name=name))
    if not names_were_kept:
        Guest.objects.filter(name="Una").update(renamed=True, earlier_names=[], earlier_gift_names=[])
    erase(opening, "Una")
    assert bool(others) == names_were_kept
    assert kept_for(opening, "Ann")[: len(before)] == [body if body in others else "" for body in before]
    assert not re.search("May|Zoe|Toy 4|Kite", everything_stored(opening) + str(list(Guest.objects.values())))


def test_the_host_is_told_why_a_message_is_blank_and_is_not_asked_to_name_her_gift(
    over, admin_client, admin_user
):
    Party.objects.update(owner=admin_user)
    for gift in over.party.gifts.all():
        gifts.save_gift(gift, name="Kite")
    log = f"/parties/{over.party.pk}/messages/"
    assert "have been erased" not in admin_client.get(log).text
    erase(over, "Cleo")
    assert "Its words have been erased." in admin_client.get(log).text
    assert "what is it?" not in admin_client.get(f"/parties/{over.party.pk}/").text


def test_an_earlier_releases_sent_messages_are_erased_too(over):
    over.says("Ann", "look")
    as_an_earlier_release_stored_them()
    erase(over, "Cleo")
    assert not re.search("Cleo|2 Elm St", everything_stored(over))


def test_a_guest_whose_seat_was_removed_leaves_no_name_in_the_game(room):
    room.load(texters("Ann", "Ben", "Cleo", "Dev"), "classic")
    room.start()
    room.says("Ann", "look")
    room.host(removal.remove_seat, room.guest("Dev"))
    erase(room, "Dev")
    assert "Dev" not in everything_stored(room)


def test_an_unsent_shared_parcel_goes_on_without_him(shared, client):
    room, his = shared, shared.guest("Ann").won
    heard = erase(room, "Ann")
    (kept,) = room.guest("Cleo").won.parcel.gifts.all()
    assert (kept.winner.name, shipping.destination(kept)) == ("Cleo", "1 Lee Rd")
    assert his.bringer.name == "Ben"
    for shown in (
        *room.to("Ben", heard),
        client.get(room.guest("Ben").path).text,
        room.answer_to("Ben", "look"),
    ):
        assert not re.search("1 Lee Rd|same home|send .* to Former", shown)
    (for_dev,) = room.to("Dev", heard)
    assert "1 Lee Rd" in for_dev
    assert not re.search("Former|Pack it", for_dev)
    assert not any("Former" in each.body for _ in range(10) for each in room.wait(days=3))


def test_a_sent_shared_parcel_keeps_its_tracking_for_the_other_winner_alone(shared, client):
    room = shared
    room.says("Ben", "SENT 1Z999AA10123456784")
    erase(room, "Ann")
    hers, his = room.guest("Cleo").won.parcel, room.guest("Ben").gift.parcel
    assert (hers.status, hers.tracking, hers.sent_to) == ("sent", "1Z999AA10123456784", "1 Lee Rd")
    assert (his.status, his.tracking, his.sent_to, his.route) == ("sent", "", "", "")
    assert not re.search("1 Lee Rd|1Z999", client.get(room.guest("Ben").path).text)


def test_a_guest_erased_in_mid_game_is_nobodys_destination(room):
    room.load(texters("Ann", "Ben", "Cleo", address="1 Elm St"), remote=True, turn_seconds=60)
    room.start()
    erase(room, "Cleo")
    while room.party.status != "finished":
        room.wait(seconds=61)
    plans = [line for name in ("Ann", "Ben") for line in deliveries.part_of(room.party, room.guest(name))]
    assert "Former" not in str(plans)
    assert "erased their details" in str(plans)
    assert not room.party.parcels.filter(gifts__winner__erased_at__isnull=False).exists()


def family(*adults):
    listed = [guest | {"household": "Lees"} for guest in texters(*adults)]
    return [{"name": "Tim", "household": "Lees"}, *listed, {**texters("Zed")[0], "phone": "+12025550177"}]


def test_a_childs_turn_goes_to_the_other_parent(room):
    room.load(family("Ann", "Ben"))
    room.start()
    assert "Messages for Tim will go to Ben." in room.answer_to("Ann", "Ann: ERASE")
    heard = "\n".join(room.to("Ben", room.says("Ann", "Ann: ERASE FOR GOOD")))
    assert "messages for Tim now come to you" in heard
    assert re.search(r"For Tim:(.|\n)*^Reply", heard, re.M)


def test_a_childs_waiting_messages_go_to_the_other_parent(play):
    room = play(family("Ann", "Ben"), at_night=True)
    room.host(announcements.announce, "Thanks for playing")
    phone = room.guest("Ann").phone
    erase(room, "Ann")
    morning = room.wait(hours=10)
    assert phone not in {each.address for each in morning}
    heard = "\n".join(room.to("Ben", morning))
    assert re.search("Result.*Tim", heard)
    assert "For Tim: Yule: Thanks for playing" in heard


def test_a_childs_waiting_invitation_goes_to_the_other_parent(room):
    room.load(family("Ann", "Ben"))
    room.host(invitations.invite_everyone, send=False)
    assert any(body.startswith("Hi Tim!") for body in room.to("Ben", erase(room, "Ann")))


def test_the_host_and_the_carer_are_told_when_nobody_else_can_answer_for_a_child(room, client):
    room.load(family("Ann"))
    path = room.guest("Ann").path + "erase/"
    assert "Nobody else in the household can get messages for Tim" in client.get(path).text
    assert room.guest("Tim").path in client.post(path).text
    room.settle()
    assert "No message reaches Tim now" in room.party.notice


def names_in(party):
    return set(party.guests.values_list("name", flat=True))


def test_copies_that_she_never_heard_of_follow_and_the_others_are_named(over):
    unused, invited = (planning.copy_party(over.party, None, name=name) for name in ("Next", "Easter"))
    rehearsal, retyped = (
        planning.copy_party(over.party, None, rehearsal=True),
        planning.copy_party(over.party, None),
    )
    invited.guests.update(rsvp="in")
    retyped.guests.filter(name="Cleo").update(name="Zoe", phone="")
    assert "Your details stay in Easter." in over.answer_to("Cleo", "erase")
    over.says("Cleo", "erase for good")
    over.tick()
    assert [names_in(each) - {"Ann", "Ben"} for each in (unused, rehearsal, invited, retyped)] == [
        set(),
        set(),
        {"Cleo"},
        {"Zoe"},
    ]


def test_erasing_in_a_copy_leaves_the_party_that_it_came_from(room):
    party = room.load(texters("Ann", "Ben"))
    for changes in ({"rehearsal": True}, {}):
        room.party = planning.copy_party(party, None, **changes)
        erase(room, "Ann")
        room.tick()
    assert list(Guest.objects.filter(name="Ann").values_list("party", flat=True)) == [party.pk]


def test_a_host_erases_only_in_parties_that_she_hosts(over, admin_client, admin_user):
    mine, theirs = (planning.copy_party(over.party, owner) for owner in (admin_user, None))
    Party.objects.filter(pk=over.party.pk).update(owner=admin_user)
    Guest.objects.update(rsvp="in")
    url, cleo = f"/parties/{over.party.pk}/privacy/erase/", over.guest("Cleo").pk
    assert "a party of another host" in admin_client.get(url, {"guest": cleo}).text
    admin_client.post(url, {"guest": cleo, "also": list(Guest.objects.values_list("pk", flat=True))})
    assert (names_in(mine), names_in(theirs)) == ({"Ann", "Ben"}, {"Ann", "Ben", "Cleo"})


def test_nothing_more_is_kept_for_her_or_said_to_reach_her(over):
    over.says("Ann", "sent")
    erase(over, "Cleo")
    assert "nothing to send" in over.answer_to("Ann", "SENT 1Z999AA10123456784")
    assert "can no longer be reached" in over.answer_to("Ben", "GOT thank you Cleo")
    assert (over.guest("Ben").won.thanks, over.guest("Ann").gift.parcel.tracking) == ("", "")


def test_erasing_from_a_practice_phone_takes_effect(room):
    room.load(texters("Ann", "Ben"), "classic")
    Party.objects.update(rehearsal=True)
    room.host(invitations.invite)
    inbox.receive(
        PRACTICE.key, routing.practice_address(room.guest("Ann")), "ERASE FOR GOOD", topic=room.party.topic
    )
    assert list(room.party.guests.values_list("name", flat=True)) == ["Ben"]
    assert list(Incoming.objects.values_list("state", "body")) == [("handled", "")]
    assert not Contact.objects.filter(address__contains="5550100").exists()


def test_a_welcome_that_names_her_as_the_one_before_goes(room):
    room.load(texters("Ann", "Ben", "Cleo"), "classic")
    assert "after Ann" in room.to("Ben", room.start())[0]
    erase(room, "Ann")
    assert "Ann" not in everything_stored(room)


@pytest.fixture
def mailed(mail_room):
    """Three have opened a gift. Dev's has a description and a link, but no name."""
    listed = [
        {"name": name, "email": f"guest{n}@example.com", "news": "all", "gift": {"name": f"Toy {n}"}}
        for n, name in enumerate(["Anna", "Ben", "Ann", "Dev"])
    ]
    listed[3]["gift"] = {"description": "Knitted at home", "link": "https://shop.example/knit"}
    mail_room.load(listed, "classic")
    mail_room.start()
    for guest in listed:
        mail_room.says(guest["name"], "open")
    return mail_room


def mail_kept_for(room, name):
    kept = Outgoing.objects.filter(contact__address=room.guest(name).email).order_by("pk")
    return list(kept.values_list("body", flat=True))


def test_game_emails_lose_only_the_lines_about_her_and_can_be_erased_in_turn(mailed):
    hers = r"\bAnn\b|Toy 2"
    before = mail_kept_for(mailed, "Ben")
    assert any(re.search(hers, body) and "Anna" in body for body in before)
    erase(mailed, "Ann")
    for old, new in zip(before, mail_kept_for(mailed, "Ben"), strict=False):
        assert new.splitlines() == [
            "(erased)" if re.search(hers, line) else line for line in old.splitlines()
        ]
    assert not re.search(hers, str(list(Outgoing.objects.values_list("body", "html", "memo"))))
    erase(mailed, "Anna")
    assert not re.search("Anna|Toy 0", str(list(Outgoing.objects.values_list("body", "html", "memo"))))


def test_no_game_email_keeps_the_picture_of_her_unnamed_gift(mailed):
    pictured = Outgoing.objects.filter(html__contains="Knitted at home")
    assert pictured.exists()
    erase(mailed, "Dev")
    assert not pictured.exists()


@pytest.mark.parametrize("is_over", [False, True])
def test_a_remark_that_was_read_back_goes_however_it_spelt_their_name(room, is_over):
    room.load(texters("Ann", "Ben", "Cleo", "Dev"), "classic", remote=True)
    room.start()
    if is_over:
        room.host(controls.end_early)
    partners = deliveries.people_in_plans(room.party).get(room.guest("Ann"), ())
    other = next(guest for guest in room.party.guests.exclude(name="Ann") if guest.pk not in partners)
    assert "smells" in room.answer_to("Ann", f"SAY {other.name.lower()} smells of nutmeg")
    room.host(erasure.erase, room.guest(other.name))
    assert not room.party.topic.outgoing.filter(body__contains="nutmeg").exists()


@pytest.mark.parametrize(
    ("called", "then"), [("Ann Lee & family", "Ben Lee & Cy Lee"), ("The Lees", "The Lees")]
)
def test_a_household_does_not_keep_their_name(room, called, then):
    room.load(texters("Ann Lee", "Ben Lee", "Cy Lee", household=called), remote=True)
    room.host(erasure.erase, room.guest("Ann Lee"))
    assert room.party.households.get().name == then


def test_erasure_first_warns_of_gifts_that_have_not_been_sent(over, client):
    def warnings():
        page = client.get(reverse("guest_erase", args=[over.guest("Cleo").token])).text
        return re.findall(r'id="(left-waiting|is-waiting)"', page)

    asked = over.answer_to("Cleo", "ERASE")
    assert "Ben is still waiting for the gift that you brought. The gift that you won has not been" in asked
    assert warnings() == ["left-waiting", "is-waiting"]
    over.says("Ann", "SENT")
    assert warnings() == ["left-waiting"]
    over.says("Cleo", "SENT")
    assert warnings() == []


def test_a_winner_is_told_that_it_is_their_gift_whose_bringer_has_gone(over):
    assert "Whoever brought the gift that you won has erased" in over.to("Ben", erase(over, "Cleo"))[0]
