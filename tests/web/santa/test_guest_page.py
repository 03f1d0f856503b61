from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from partyhost.conversation.santa import drawing, stand_ins, upkeep
from partyhost.parties import guests
from partyhost.parties.santa import pairings
from tests.support.pages import Form, soup, words
from tests.web import playing
from tests.web.playing import change, guest, texts
from tests.web.santa.draws import DETAILS, NAMES, draw, match_of, page, plan, press, redraw


@pytest.fixture
def party(room):
    return draw(plan(details=DETAILS))


@pytest.fixture
def wait(room, party):
    def pass_time():
        room.traveller.shift(timedelta(minutes=10))
        change(party, upkeep.catch_up)

    return pass_time


@pytest.mark.parametrize(("place", "is_asked"), [("room", False), ("mixed", True), ("remote", True)])
def test_before_the_draw_everyone_is_asked_for_an_address_unless_all_are_in_one_room(db, place, is_asked):
    party = plan(place=place, details={"Ann": {"in_room": True}})
    shown = press(party, "Ann", "I’m in")
    assert "One gift, up to $25, to the guest that you draw" in words(shown)
    assert bool(soup(shown).select("#address[open]")) == is_asked
    assert bool(soup(shown).select("#where")) == (place == "mixed")
    assert not soup(shown).select("[name=news], #gift, #talk")


def test_a_wish_shows_its_site_and_stays_text(party):
    press(party, "Ben", "Add to the list", text="<b>Socks</b>", link="www.shop.example/socks?size=9")
    shown = page(party, "Ann")
    assert texts(shown, ".secret .list li") == ["<b>Socks</b> shop.example"]
    link = soup(shown).select_one(".secret .list a")
    assert link["href"] == "https://www.shop.example/socks?size=9"
    assert link["rel"] == ["noopener", "noreferrer", "nofollow"]
    press(party, "Ben", "Remove")
    assert not party.wishes.exists()


@pytest.mark.parametrize(
    ("text", "link", "why"), [("x" * 201, "", "at most 200"), ("Kite", "javascript:go()", "not a web link")]
)
def test_a_refused_wish_is_kept_in_its_box(party, text, link, why):
    refused = press(party, "Ben", "Add to the list", text=text, link=link)
    assert why in texts(refused, "[data-keep] [data-errors]")[0]
    kept = Form(refused, "Add to the list").values
    assert (kept["text"], kept["link"], party.wishes.count()) == ([text], [link], 0)


def test_a_carer_edits_a_wards_list_and_no_other_without_seeing_a_match(db):
    details = {"Ann": {"email": "ann@example.com", "household": "Oak"}, "Ben": {"household": "Oak"}}
    party = draw(plan(details=details), ["Ann", "Cleo", "Ben", "Dev", "Elsa"])
    ben = guest(party, "Ben")
    party.households.update(carer=guest(party, "Ann"))
    form = Form(page(party, "Ann"), "Add to the list", f"#wish-{ben.pk}")
    shown = form.send(text="A kite")
    assert "Dev" not in shown.text
    assert soup(shown).select(f"a[href='{ben.path}']")
    assert "cannot be changed" in words(form.send(text="Coal", owner=guest(party, "Dev").pk))
    assert list(party.wishes.values_list("guest", "text")) == [(ben.pk, "A kite")]
    assert "You give to Dev" in words(page(party, "Ben"))


def test_forms_from_before_a_change_are_refused_and_the_new_match_is_confirmed_again(party):
    old = page(party, "Ann")
    Form(old, "I have seen it").send()
    redraw(party, ["Ann", "Cleo", "Dev", "Elsa"], leaving=["Ben"])
    assert "Ben is no longer taking part" in words(page(party, "Ann"))
    # Even when a second change brings the same name back.
    redraw(party, NAMES, joining=["Ben"])
    typed = {"I have sent it": {"tracking": "ZX81"}, "Send the note": {"text": "What size?"}}
    for button in ("I have seen it", "I have bought it", "Order it locally", "It is digital", *typed):
        (said,) = texts(Form(old, button).send(typed.get(button)), ".notices .error")
        assert "Your match has changed" in said
        assert all(text in said for text in typed.get(button, {}).values())
    match = match_of(party, "Ann")
    assert not (match.seen_at)
    assert not (match.is_bought)
    assert not (party.santa_notes.exists())
    assert "Your match has changed" not in words(press(party, "Ann", "I have seen it"))
    assert match_of(party, "Ann").seen_at


def test_a_gift_is_bought_sent_and_received_and_each_step_undone(party, wait):
    assert "2 Fir Lane" in words(press(party, "Ann", "I have bought it"))
    assert match_of(party, "Ann").is_bought
    press(party, "Ann", "Undo: not bought")
    assert not match_of(party, "Ann").is_bought
    press(party, "Ann", "It is digital")
    assert match_of(party, "Ann").gift.parcel.digital
    press(party, "Ann", "It goes by post")
    press(party, "Ann", "Order it locally")
    press(party, "Ann", "I have ordered it", tracking="ZX81")
    assert "ZX81" not in page(party, "Ben").text
    wait()
    shown = page(party, "Ben")
    assert "On its way Tracking: ZX81" in texts(shown, "#awaited")[0]
    assert "is on its way" in texts(shown, "#recent")[0]
    press(party, "Ben", "I have it!", thanks="Lovely")
    assert "Ben says: “Lovely”" in words(page(party, "Ann"))
    press(party, "Ben", "Undo: not here yet")
    press(party, "Ann", "Undo: not ordered yet")
    assert not match_of(party, "Ann").is_sent


def test_a_gift_that_never_came_is_told_to_the_host_and_a_stand_in_sends_a_second(party):
    assert "The host is told" in words(press(party, "Ben", "It never came"))
    assert [each.guest.name for each in party.host_messages.all()] == ["Ben"]
    change(party, stand_ins.ask, guest(party, "Ben"))
    assert [name for name in NAMES if "Could you stand in?" in page(party, name).text] == list(NAMES[2:])
    shown = press(party, "Dev", "I will stand in")
    assert texts(shown, ".drawn-name") == ["Elsa", "Ben"]
    ids = [each["id"] for each in soup(shown).select(".secret [id]")]
    assert len(ids) == len(set(ids))
    Form(shown, "I have sent it", ".secret + .secret").send()
    assert [each.is_sent for each in pairings.given_by(party, [guest(party, "Dev")])] == [False, True]
    assert "A stand-in has taken over" in words(page(party, "Ann"))


def test_notes_wait_can_be_taken_back_and_are_checked_for_a_signature(party, wait):
    warned = press(party, "Ann", "Send the note", text="Love, Ann")
    assert "may give you away" in texts(warned, ".secret[open] [data-errors]")[0]
    assert "may give you away" in words(Form(warned, "Send it anyway").send(text="From Ann"))
    assert not party.santa_notes.exists()
    Form(Form(warned, "Send it anyway").send(), "Take it back").send()
    assert not party.santa_notes.exists()

    too_long = press(party, "Ann", "Send the note", text="x" * 501)
    assert Form(too_long, "Send the note").values["text"] == ["x" * 501]
    late = Form(press(party, "Ann", "Send the note", text="What size?"), "Take it back")
    wait()
    assert "already been passed on" in words(late.send())
    press(party, "Ben", "Send the note", "#santa-notes", text="Nine")
    wait()
    assert texts(page(party, "Ann"), ".secret .thread li") == ["You What size?", "Ben Nine"]
    assert texts(page(party, "Ben"), ".thread li") == ["Your Secret Santa What size?", "You Nine"]

    press(party, "Ben", "Turn their notes off")
    assert "Ben has turned off notes" in words(page(party, "Ann"))
    press(party, "Ben", "Turn their notes on")
    assert "turned off" not in words(page(party, "Ann"))


def test_a_recipient_is_not_shown_the_moment_that_their_note_leaves(room, party):
    before = texts(press(party, "Ben", "Send the note", "#santa-notes", text="Nine"), ".thread")
    room.traveller.move_to(party.santa_notes.get().due_at)
    change(party, upkeep.catch_up)
    assert "Nine" in page(party, "Ann").text
    assert texts(page(party, "Ben"), ".thread") == before


def test_asking_to_drop_out_or_to_join_waits_for_the_host_and_can_be_taken_back(party):
    guests.add_guest(party, name="Finn")

    def waiting():
        asking = pairings.waiting(party)
        return [each.name for each in (*asking.joining, *asking.leaving)]

    assert "You give to Ben" in words(press(party, "Ann", "Ask to drop out"))
    press(party, "Finn", "Ask to join")
    assert waiting() == ["Finn", "Ann"]
    press(party, "Ann", "Keep me in")
    press(party, "Finn", "Never mind")
    assert waiting() == []
    late = Form(page(party, "Ann"), "Ask to drop out")
    change(party, drawing.end_unrevealed)
    assert "is over" in texts(late.send(), ".notices .error")[0]
    assert guest(party, "Ann").rsvp == "in"


def test_a_game_has_none_of_a_draws_forms(db):
    ann = guest(playing.plan(), "Ann")
    assert Client().post(reverse("guest_wish", args=[ann.token]), {"text": "Kite"}).status_code == 404
