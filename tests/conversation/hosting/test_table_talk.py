"""Keeping order from a phone."""

import pytest

from partyhost.conversation.remarks import showing


@pytest.fixture
def shown(host, room):
    host.play()
    for name, text in ("Ben", "Boo"), ("Ben", "Hiss"), ("Dev", "Bravo"):
        room.says(name, f"SAY {text}", after=60)
    return lambda: [remark.text for remark in showing.latest(room.party, None, 9)]


def test_a_guest_is_muted_and_let_talk_again(host, shown):
    assert host.says("mute Ben").startswith("Ben is muted")
    assert shown() == ["Bravo"]
    assert host.says("UNMUTE").startswith("Let Ben talk again?")
    host.send("OK")
    assert shown() == ["Boo", "Hiss", "Bravo"]
    assert host.says("MUTE") == "Send MUTE and a guest's name, or TALK OFF."


def test_hide_with_a_name_takes_their_last_remark(host, shown):
    host.send("HIDE Ben")
    assert shown() == ["Boo", "Bravo"]
    host.send("UNHIDE Ben")
    assert shown() == ["Boo", "Hiss", "Bravo"]
    assert host.says("HIDE Ann") == "There is no such remark to hide."


def test_a_bare_hide_is_checked_and_follows_no_newer_remark(host, room, shown):
    assert host.says("HIDE").startswith("Hide the last remark by Dev?")
    room.says("Ben", "SAY Encore", after=60)
    assert "Things have changed" in host.says("OK")
    assert shown() == ["Boo", "Hiss", "Bravo", "Encore"]


def test_talk_is_turned_off_and_on(host, shown):
    host.send("TALK OFF")
    assert shown() == []
    host.send("TALK ON")
    assert len(shown()) == 3


@pytest.mark.parametrize("text", ["MUTE Ben", "HIDE Ben", "TALK OFF"])
def test_a_guest_keeps_no_order(room, shown, text):
    room.says("Dev", text)
    assert shown()[:3] == ["Boo", "Hiss", "Bravo"]
