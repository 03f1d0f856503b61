"""REMATCH, and running the game that it makes."""

import pytest

from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.host import attendance, controls, invitations
from partyhost.conversation.host.rematch.starting import start_rematch
from partyhost.parties import copies
from partyhost.parties.models import Party
from tests.support.room import texters


def finish(host, room, listed=None, **settings):
    host.play(listed, **settings)
    room.host(controls.end_early)


def test_it_is_checked_made_once_and_then_takes_her_commands(player, room):
    finish(player, room, texters("Mina", "Ben", "Dev"), game="attic")
    assert "It is dealt at once." in player.says("let's play again")
    assert copies.rematch_of(room.party) is None
    assert "Yule rematch is on." in player.says("OK")
    player.send("OK", after=2)
    rematch = copies.rematch_of(room.party)
    assert (Party.objects.count(), rematch.tables.get().match.moves.count()) == (2, 0)
    assert "There is already a rematch" in player.says("REMATCH")
    assert player.says("PAUSE").startswith("(Yule rematch)\nThe game is paused.")


def test_she_names_any_game_and_one_with_gifts_waits_for_begin(host, room):
    finish(host, room)
    for game in GAMES.values():
        assert host.says(f"REMATCH {game.title}").startswith(f"Play {game.title} with")
    assert host.says("rematch").startswith("Play Deck of Cards with the same players? It needs new gifts")
    assert "BEGIN to start" in host.says("OK")
    assert "rematch!" in room.to("Ann")[-1]
    assert "Start Yule rematch with 3 players?" in host.says("BEGIN")


def test_by_email_the_rematch_has_a_thread_of_its_own(mailer, room):
    finish(mailer, room, game="attic")
    for text in ("REMATCH", "OK"):
        mailer.send(text)
    mailer.waits()
    mailer.send("PAUSE")
    assert copies.rematch_of(room.party).status == "paused"


@pytest.mark.parametrize("is_over", [False, True])
def test_not_in_the_middle_of_a_game_and_not_for_a_guest(host, room, is_over):
    host.play()
    if is_over:
        room.host(controls.end_early)
    for text in ("REMATCH", "OK"):
        room.says("Ann", text) if is_over else host.send(text)
    assert Party.objects.count() == 1


def test_a_second_rematch_is_announced_under_the_first_partys_name(host, room):
    finish(host, room)
    room.host(start_rematch, "classic")
    room.party = copies.rematch_of(room.party)
    room.start()
    room.host(controls.end_early)
    assert "Yule: rematch! Next is" in room.to("Ann", room.host(start_rematch, "classic"))[-1]


def test_its_players_count_as_invited_and_as_heard_from(host, room):
    host.play()
    room.says("Ann", "LOOK")
    room.host(controls.end_early)
    room.host(start_rematch)
    rematch = copies.rematch_of(room.party)
    players = list(rematch.guests.all())
    invited, due = invitations.progress(rematch)
    assert (invited, list(due.reached)) == (set(players), [])
    assert set(attendance.not_seen(rematch, players)) == {each for each in players if each.name != "Ann"}
