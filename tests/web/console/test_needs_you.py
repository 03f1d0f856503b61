import pytest

from notifications.models import Outgoing
from partyhost.conversation.host import needs_you


def writes(party, name, text, may_spoil=False):
    needs_you.pass_on(party, party.guests.get(name=name), text, may_spoil=may_spoil)


@pytest.fixture
def party(plan):
    party = plan(host_name="Hana")
    writes(party, "Ben", "<b>Is there parking?</b>")
    return party


def test_the_host_answers_and_the_message_leaves_the_list(host, party):
    page = host.open(party)
    assert "<b>Is there parking?</b>" in page.part("#needs-you")
    after = page.press("Send", "#needs-you", text="Yes, out front")
    page.press("Send", "#needs-you", text="Yes, out front")
    assert [message.body for message in Outgoing.objects.all()] == ["Hana (Yule): Yes, out front"]
    assert after.parts("#needs-you") == []


def test_a_message_that_came_after_the_page_was_drawn_stays(host, party):
    page = host.open(party)
    writes(party, "Ben", "And a lift?")
    left = page.press("No answer needed").part("#needs-you")
    assert ("And a lift?" in left, "parking" in left, Outgoing.objects.count()) == (True, False, 0)


def test_a_refused_answer_is_kept_and_so_is_the_message(host, party):
    page = host.open(party).press("Send", "#needs-you", text="x" * 601)
    assert "at most 600 characters" in page.text
    assert page.part("textarea") == "x" * 601
    assert needs_you.waiting(party).count() == 1


@pytest.mark.parametrize(("plays", "folded"), [(True, 1), (False, 0)])
def test_only_a_host_who_plays_is_warned_of_a_spoiler(host, plan, plays, folded):
    party = plan([{"name": "Hana", "user": host.user if plays else None}, "Ben"], start=True)
    writes(party, "Ben", "Is my kite too big?", may_spoil=True)
    writes(party, "Ben", "I am late")
    assert len(host.open(party).parts("#needs-you details blockquote")) == folded


def test_the_host_can_note_a_maybe(host, party):
    host.open(party).follow("Cy").press("Maybe")
    assert party.guests.get(name="Cy").rsvp == "maybe"
