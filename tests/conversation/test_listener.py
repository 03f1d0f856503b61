from notifications.models import Contact, Outgoing
from notifications.outgoing import outbox, status
from partyhost.conversation import listener
from partyhost.conversation.host import invitations
from partyhost.conversation.outgoing.notices import send_notices
from tests.support.room import texters


def test_a_notice_that_is_sent_again_another_way_can_still_be_withdrawn(mail_room):
    room = mail_room
    room.load(texters("Ann", email="ann@example.com"))
    room.host(send_notices, {room.guest("Ann"): "Post it"}, key="plan", send=False)
    status.fail(Outgoing.objects.get(), "filtered")

    assert [(message.channel, message.body) for message in outbox.withdraw(["plan"])] == [
        ("email", "Post it")
    ]


def test_replies_are_awaited_on_the_channel_that_asked_whatever_was_sent_since(room):
    room.load(texters("Ann"))
    room.host(invitations.invite_everyone)
    outbox.enqueue([Outgoing(contact=Contact.objects.create(channel="practice", address="1/1"), body="Hi")])

    assert (listener.awaiting("sms"), listener.awaiting("email")) == (True, False)
    room.wait(minutes=6)
    assert not listener.awaiting("sms")
