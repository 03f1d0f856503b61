"""Erasing a guest reaches what a host wrote about them, and what we wrote back."""

from partyhost.conversation.host import erasure
from partyhost.conversation.host.by_message import alerts
from partyhost.conversation.models import Check
from tests.support.room import texters


def stored(room):
    topic = room.party.topic
    checks = [str(check.stored_proposals) for check in Check.objects.all()]
    return " ".join([*(each.body for each in [*topic.incoming.all(), *topic.outgoing.all()]), *checks])


def erase(room, name, **details):
    return room.host(lambda party: erasure.erase(party, room.guest(name)), **details)


def test_her_own_texts_about_a_guest_go_and_her_others_stay(host, room):
    host.load()
    texts = [
        "INVITE Zoe Quill 202-555-0133",
        "OK",
        "remind zoe",
        "who's in?",
        "tell Ben: Zoe's late",
        "TELL zoe is ill",
    ]
    for text in texts:
        host.send(text)
    erase(room, "Zoe Quill")
    hers = room.party.topic.incoming.filter(contact__address=host.address).order_by("pk")
    assert [each.body for each in hers] == ["", "OK", "", "who's in?", "", ""]
    assert "0133" not in stored(room)
    assert not room.party.topic.outgoing.filter(contact__address=host.address, body__icontains="zoe").exists()
    assert [check.stored_proposals for check in Check.objects.all()] == [[]]


def test_an_alert_that_has_not_left_goes_and_its_other_news_still_comes(host, room):
    host.load()
    room.says("Ben", "Is there parking?")
    room.says("Dev", "Can I bring my dog?")
    room.host(alerts.look, send=False)
    heard = host.hears(erase(room, "Ben")) + host.waits()
    assert "parking" not in stored(room)
    assert ["dog" in body for body in heard] == [True]


def test_her_texts_that_name_a_guest_without_their_accents_go_too(host, room):
    host.load(texters("Ann", "José", "Dev"))
    host.send("remind jose")
    erase(room, "José")
    assert "jose" not in stored(room)
