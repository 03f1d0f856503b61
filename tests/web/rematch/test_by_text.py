"""A rematch as the guests' phones see it."""

import random

import pytest

from partyhost.conversation.host import controls, erasure, players
from partyhost.conversation.host.rematch import messages
from partyhost.conversation.host.rematch.starting import offers, start_rematch
from partyhost.conversation.incoming.commands import COMMANDS
from partyhost.parties import copies, privacy
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem
from tests.support.room import UNHURRIED, texters

NAMES = ("Ann", "Ben", "Cleo")


def finish(room, game="deck", names=NAMES, **settings):
    listed = [
        guest | {"address": f"{n} Elm St, Dover DE 19901"} for n, guest in enumerate(texters(*names), 1)
    ]
    first = room.load(listed, game, **settings)
    room.start()
    room.host(controls.end_early)
    return first


def rematch(room, game=""):
    heard = room.host(start_rematch, game)
    room.party = copies.rematch_of(room.party)
    return heard


def test_the_card_game_is_dealt_at_once_and_played_out_on_the_same_phones(room):
    first = finish(room, "attic", options={"attic_size": 3, "prizes": True})
    won = list(first.gifts.values_list("pk", "winner"))

    heard = rematch(room)
    assert "Yule rematch" in room.to("Ann", heard)[0]
    assert room.party.options == {"attic_size": 3, "prizes": False}
    room.play_out(random.Random(0))

    assert room.party.status == "finished"
    assert list(first.gifts.values_list("pk", "winner")) == won
    rematch(room)
    assert room.party.name == "Yule rematch 2"


def test_a_game_for_real_gifts_asks_for_new_ones_and_waits(room):
    first = finish(room)

    assert room.to("Ann", rematch(room, "classic")) == [
        "Yule: rematch! Next is White Elephant, with new gifts. You keep what you won. "
        "What gift are you bringing? It stays a secret. Send it like GIFT teapot. Send OUT to sit it out."
    ]
    room.says("Ann", "GIFT kite")
    room.says("Ben", "OUT")

    assert (room.party.status, room.guest("Ann").gift.name, room.guest("Ben").rsvp) == (
        "planning",
        "kite",
        "out",
    )
    assert first.guests.get(name="Ann").gift.name == "Brass teapot"


@pytest.mark.parametrize("over", [False, True])
def test_words_about_parcels_still_reach_the_first_game(room, over):
    first = finish(room, place="remote")
    rematch(room, "attic")
    if over:
        room.host(controls.end_early)

    room.says("Ben", "ADDRESS 9 Oak Ave, Dover DE 19901")
    room.says("Ann", "SENT 9400111899223344556677")

    assert first.guests.get(name="Ben").address == "9 Oak Ave, Dover DE 19901"
    assert first.parcels.get(gifts__bringer__name="Ann").tracking == "9400111899223344556677"


def test_words_about_play_reach_the_rematch_after_news_of_a_parcel(room):
    finish(room, place="remote")
    rematch(room, "attic")
    room.says("Ann", "1", after=UNHURRIED)
    room.says("Ann", "SENT")
    assert "Round 1 of 5" in room.answer_to("Ann", "look")


def test_a_trade_after_the_card_game_is_for_the_first_games_gifts(room):
    first = finish(room)
    rematch(room, "attic")
    room.host(controls.end_early)
    assert first.guests.get(name="Ben").won.name in room.answer_to("Ann", "TRADE Ben")


def test_the_words_that_choose_a_game_are_commands():
    assert {*messages.ABOUT_PARCELS, *messages.ABOUT_PLAY, *messages.ABOUT_TRADES} <= set(COMMANDS)


def test_one_who_left_sits_it_out_and_too_few_are_refused(room):
    room.load(texters(*NAMES))
    room.start()
    room.host(players.let_leave, room.guest("Cleo"))
    with pytest.raises(Problem, match="until this game is over"):
        room.host(start_rematch)
    room.host(controls.end_early)

    assert [offer.game.key for offer in offers(room.party)] == ["deck", "classic", "dice", "cards", "rps"]
    for game, reason in [("attic", "at least 3 players, and 2 are coming"), ("chess", "must be one of")]:
        with pytest.raises(Problem, match=reason):
            room.host(start_rematch, game)
    assert Party.objects.count() == 1

    assert not room.to("Cleo", room.host(start_rematch))
    with pytest.raises(Problem, match="already a rematch"):
        room.host(start_rematch)


@pytest.mark.parametrize(("place", "left"), [("room", 0), ("remote", 1)])
def test_erasure_covers_both_games_unless_a_parcel_would_be_stranded_unawares(room, place, left):
    finish(room, place=place)
    rematch(room, "attic")

    room.host(erasure.erase, room.guest("Ann"))
    erasure.finish_elsewhere()

    assert Guest.objects.filter(name="Ann").count() == left


def test_a_series_that_lost_a_game_can_be_played_again_past_the_gap(room):
    first = finish(room, "attic")
    for _ in range(2):
        rematch(room)
        room.host(controls.end_early)
    privacy.delete_party(copies.rematch_of(first))
    room.party = first

    rematch(room)
    room.host(controls.end_early)
    assert (copies.next_board(room.party), copies.next_page(room.guest("Ann"))) == (None, None)
    rematch(room)
    assert room.party.status == "playing"
