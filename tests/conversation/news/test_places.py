"""What a guest is told before their turn: the kind of party, their place, and that they are next."""

import random
import re
from datetime import timedelta

import pytest

from notifications import segments
from partyhost.conversation.host import controls, invitations, players, removal
from partyhost.conversation.play import estimates, moves
from partyhost.conversation.wording.durations import roughly
from tests.support.room import texters

FIVE = ("Ann", "Ben", "Cleo", "Dev", "Elsa")
PASSES = ("2D", "3D", "4D", "5D", "6D")


def press(room, name, action=None, **kwargs):
    question = room.question(name)
    move = next(move for move in question.ask.moves if action in (None, move.action))
    return room.host(moves.answer, question.pk, move, "page", **kwargs)


def undo(room, **kwargs):
    table = room.party.tables.get()
    return room.host(controls.undo, table.pk, table.match.moves.last().pk, **kwargs)


def warnings(room, name):
    return re.findall(r"You're next, after (\w+)", " ".join(room.to(name)))


@pytest.mark.parametrize(
    ("settings", "guest", "words"),
    [
        ({}, {}, "We play Deck of Cards by text, for {length}. Bring a gift, up to $25.\n"),
        ({"place": "remote"}, {}, "Get a gift, up to $25. Afterwards you mail it to its winner."),
        ({"place": "mixed"}, {"in_room": True}, "If someone far away wins it, you mail it."),
        ({"game": "attic", "place": "remote"}, {}, "Nothing to buy or mail."),
        ({"game": "classic", "pace": "slow"}, {}, "We play White Elephant by text, for {length}."),
    ],
)
def test_the_invitation_says_what_kind_of_party_it_is(room, settings, guest, words):
    room.load(texters(*FIVE, **guest), price_limit="25", **settings)
    (invitation,) = room.to("Ann", room.host(invitations.invite))
    assert words.format(length=roughly(estimates.estimate(room.party, [5], 0).length)) in invitation
    assert segments.count(invitation) <= 2


@pytest.mark.parametrize(
    ("minutes", "words"),
    [(0.2, "1 min"), (33, "35 min"), (58, "1 hour"), (95, "90 min"), (500, "8 hours"), (1250, "1 day")],
)
def test_a_length_is_rounded(minutes, words):
    assert roughly(timedelta(minutes=minutes)) == f"about {words}"


@pytest.mark.parametrize(
    ("game", "place", "words"),
    [
        ("deck", "remote", ["Cards and unwrapping are on screen only."]),
        ("deck", "room", ["Cards are on screen only."]),
        ("classic", "remote", ["Unwrapping is on screen only."]),
        ("classic", "room", []),
        ("attic", "remote", ["Cards are on screen only."]),
    ],
)
def test_only_the_first_question_says_what_is_on_screen(room, game, place, words):
    room.load(texters(*FIVE[:3]), game, place=place)
    room.start(*(["JOKER"] if game == "deck" else []))
    press(room, "Ann")
    first_question = next(body for body in room.to("Ann") if "Reply" in body)
    for said in (first_question, " ".join(room.to("Ann"))):
        assert re.findall(r"[A-Z][a-z ]+ on screen only\.", said) == words


def test_each_table_has_its_own_order_and_board(room, monkeypatch):
    monkeypatch.setenv("PARTYHOST_URL", "https://party.example.com")
    room.load(texters(*FIVE, "Finn"), "classic", table_size=3, place="remote")
    room.start()
    for table in room.party.tables.all():
        welcomes = [room.to(guest.name)[0] for guest in table.guests.all()]
        assert sorted(re.search(r"player (\d) of 3", body)[1] for body in welcomes) == ["1", "2", "3"]
        names = [guest.name for guest in table.guests.all()]
        for name, body in zip(names, welcomes, strict=True):
            others = re.search(rf"You're at table {table.number} with (\w+) and (\w+)\.", body).groups()
            assert sorted([name, *others]) == sorted(names)
        links = re.findall(r"https://\S+", " ".join(welcomes))
        assert set(links) <= {f"https://party.example.com/b/{room.party.board_token}/?table={table.number}"}


def test_the_welcome_has_the_board_when_it_fits_and_a_later_text_has_what_did_not(room, monkeypatch):
    monkeypatch.setenv("PARTYHOST_URL", "https://party.example.com")
    room.load(texters(*FIVE), place="remote")
    room.start(*PASSES)
    press(room, "Ann")
    welcome, warning = room.to("Cleo")
    assert f"\nWatch: https://party.example.com/b/{room.party.board_token}/\n" in welcome
    assert ("NEWS ALL" in welcome, "NEWS ALL" in warning) == (False, True)
    assert segments.count(welcome) == segments.count(warning) == 1


def test_a_latecomer_is_told_their_place_and_when_they_are_next(room):
    listed = texters(*FIVE[:4])
    room.load([*listed[:3], {**listed[3], "rsvp": "out"}])
    room.start(*PASSES)
    (welcome,) = room.to("Dev", room.host(players.add_latecomer, room.guest("Dev")))
    wait = estimates.estimate(room.party, [4], 0).length * 3 / 4
    assert f"You're player 4 of 4, up in {roughly(wait)}." in welcome
    press(room, "Ann")
    press(room, "Ben")
    assert warnings(room, "Dev") == ["Cleo"]


def test_one_who_agrees_to_texts_late_is_told_their_place(room):
    listed = texters(*FIVE[:3])
    listed[2]["consented"] = False
    room.load(listed)
    room.start()
    assert "You're player 3 of 3" in room.answer_to("Cleo", "IN")


def test_a_shared_phone_hears_everyones_place(room):
    listed = texters(*FIVE[:3])
    listed[2]["phone"] = listed[1]["phone"]
    room.load(listed)
    room.start(*PASSES)
    assert "Ben is player 2 of 3, next after Ann. Cleo is player 3 of 3" in room.to("Ben")[0]
    (asked,) = room.to("Ben", press(room, "Ann"))
    assert asked.startswith("For Cleo: ")
    assert "You're next, after Ben." in asked.splitlines()[0]
    assert "next" not in room.to("Ben", press(room, "Ben"))[0]


def test_a_chain_of_steals_does_not_tell_the_next_player_again(room):
    room.load(texters(*FIVE), "classic")
    room.start()
    press(room, "Ann", "open")
    press(room, "Ben", "steal")
    assert (warnings(room, "Cleo"), warnings(room, "Dev")) == (["Ben"], [])
    press(room, "Ann", "open")
    assert (warnings(room, "Cleo"), warnings(room, "Dev")) == (["Ben"], ["Cleo"])


def test_a_question_overtakes_the_warning(room):
    room.load(texters(*FIVE))
    room.start(*PASSES)
    press(room, "Ann", send=False)
    (asked,) = room.to("Cleo", press(room, "Ben"))
    assert ("Reply DRAW" in asked, "next" in asked) == (True, False)


@pytest.mark.parametrize("had_left", [True, False])
def test_across_an_undo_the_warning_comes_once_and_only_while_true(room, had_left):
    room.load(texters(*FIVE), place="remote")
    room.start(*PASSES)
    press(room, "Ann", send=had_left)
    assert "next" not in " ".join(room.to("Cleo", undo(room)))
    press(room, "Ann")
    assert warnings(room, "Cleo") == ["Ben"]


def test_a_removal_passes_the_warning_on(room):
    room.load(texters(*FIVE), "classic")
    room.start()
    room.host(removal.remove_seat, room.guest("Ben"))
    assert warnings(room, "Cleo") == ["Ann"]


def test_a_warning_that_is_no_longer_true_in_the_morning_is_dropped(room):
    listed = texters(*FIVE)
    listed[2]["timezone"] = "Asia/Tokyo"
    room.load(listed, "classic", pace="slow", place="remote")
    room.start()
    room.host(removal.remove_seat, room.guest("Ben"))
    undo(room)
    (welcome,) = room.to("Cleo", room.wait(hours=8))
    assert "player 3 of 5" in welcome


def test_news_least_hears_their_place_but_no_warning(room):
    room.load(texters(*FIVE, news="least"))
    room.start(*PASSES)
    press(room, "Ann")
    (welcome,) = room.to("Cleo")
    assert ("player 3 of 5" in welcome, "NEWS" in welcome) == (True, False)


def test_held_news_does_not_open_with_a_turn_or_a_pause_that_is_over(room):
    room.load(texters(*FIVE))
    room.start(*PASSES, send=False)
    told = room.to("Ann", press(room, "Ann"))[-1]
    assert told.startswith("You unwrap...")
    room.host(controls.pause)
    undo(room, send=False)
    (asked,) = room.to("Ann", room.host(controls.resume))
    assert ("Reply DRAW" in asked, "paused" in asked) == (True, False)


def test_a_game_from_an_earlier_release_has_no_ledger_and_plays_on(room):
    room.load(texters(*FIVE))
    room.start(*PASSES)
    narration = room.party.tables.get().narration
    del narration.memory["ledger"]
    narration.save()
    press(room, "Ann")
    assert warnings(room, "Cleo") == ["Ben"]


def test_a_held_warning_is_not_merged_into_the_question_of_another_on_that_phone(room):
    listed = texters(*FIVE)
    listed[3]["phone"] = listed[2]["phone"]
    room.load(listed, "classic")
    room.start()
    press(room, "Ann", "open", send=False)
    room.host(removal.remove_seat, room.guest("Cleo"), send=False)
    heard = " ".join(room.to("Dev", press(room, "Ben", "open")))
    assert "Reply" in heard
    assert "You're next" not in heard


def test_welcoming_many_tables_reads_the_guests_zones_once(room, monkeypatch):
    room.load(texters(*(f"Guest{n}" for n in range(12))), "classic", pace="slow", table_size=3)
    made, make = [], estimates.Estimator
    monkeypatch.setattr(estimates, "Estimator", lambda *args: made.append(args) or make(*args))
    room.start()
    assert sum("up in" in each.body for each in room.log) == 4
    assert len(made) == 1


def test_a_playing_host_is_not_told_of_herself(room):
    room.load(texters("Maya Lee", "Ben"), host_name="Maya")
    room.host(invitations.invite)
    room.start()
    assert not re.search("Maya (?:invites|has dealt)", " ".join(room.to("Maya Lee")))
    assert re.findall("Maya (invites|has dealt)", " ".join(room.to("Ben"))) == ["invites", "has dealt"]


def test_who_is_winning_is_answered_with_the_standings(room):
    room.load(texters("Ann", "Ben", "Cleo"), "attic")
    room.start()
    assert "then open or steal one. Most points wins." in room.to("Ann")[0]
    assert room.answer_to("Ann", "whos winning").startswith("Nobody has scored yet.")
    room.play_out(random.Random(1))
    assert re.fullmatch(
        r"Final scores: 1st \w+ \d+(, \d\w\w \w+ \d+){2}\.", room.answer_to("Ann", "whos winning")
    )


def test_in_a_game_without_points_it_is_answered_with_who_has_what(room):
    room.load(texters("Ann", "Ben", "Cleo"), "classic")
    room.start()
    room.says("Ann", "open")
    assert re.match(r"(?s)This game has no points.*\nAnn: ", room.answer_to("Cleo", "whos winning"))
