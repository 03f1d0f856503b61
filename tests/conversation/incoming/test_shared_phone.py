"""An answer is filed under those whom it is for."""

from partyhost.conversation.host import invitations
from partyhost.parties.models import Party
from tests.support.room import texters
from tests.web.playing import texts


def test_an_answer_on_a_shared_phone_is_filed_under_whom_it_is_for(room, client, admin_client, admin_user):
    room.load(texters("Ann", "Ben", gift=None, phone="+12025550100"), "classic")
    Party.objects.update(owner=admin_user)
    room.host(invitations.invite)

    def filed(text):
        room.says("Ann", text, after=60)
        headings = texts(admin_client.get(f"/parties/{room.party.pk}/messages/"), ".log .sent strong")
        return headings[0]

    assert filed("Ben: IN") == "To Ben"
    assert filed("Ben is bringing a kite I think") == "To Ben"
    assert "kite" not in client.get(room.guest("Ann").path).text
    assert filed("COMMANDS") == "To Ann, Ben"
