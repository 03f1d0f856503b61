"""Removing a seat, going back to before the start and granting an undo, as guests hear of them."""

import random

import pytest
from django.urls import reverse

from partyhost.conversation.host import controls, players, removal, restarting, starting, undo_requests
from partyhost.conversation.play import moves
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties import guests
from partyhost.parties.models import Party
from partyhost.parties.problems import Problem, Stale
from tests.games.replaying import replays_exactly
from tests.support.room import texters

NAMES = ("Ann", "Ben", "Cy", "Dee")


def undo(room, place=0):
    table = LoadedTable.all(room.party)[place]
    return room.host(controls.undo, table.pk, controls.latest_move_id(table))


def winners(room):
    return {gift.bringer.name: gift.winner and gift.winner.name for gift in room.party.gifts.all()}


def test_those_affected_by_a_removal_and_its_undo_are_told(room):
    room.load(texters(*NAMES))
    room.start("2H")
    number = room.guest("Ann").gift.number
    heard = room.host(removal.remove_seat, room.guest("Dee"))
    assert "taken you out of the game" in room.to("Dee", heard)[0]
    assert f"takes the place of yours. The one to hold is #{number}." in room.to("Cy", heard)[0]
    assert len(heard) == 2
    assert (room.guest("Dee").rsvp, room.guest("Dee").table, room.guest("Dee").gift.table) == (
        "out",
        None,
        None,
    )
    heard = undo(room)
    assert "put you back in the game" in room.to("Dee", heard)[0]
    assert f"The one to hold is #{room.guest('Dee').gift.number}." in room.to("Cy", heard)[0]
    room.play_out(random.Random(1))
    assert sorted(winners(room).values()) == list(NAMES)


@pytest.mark.parametrize(
    ("game", "options"), [("classic", {}), ("deck", {}), ("deck", {"players_brought": False})]
)
def test_a_removal_at_one_of_two_tables_passes_its_question_and_everyone_else_gets_a_gift(
    room, game, options
):
    options = {"start": "pass", "pass_seats": 1, **options} if game == "deck" else {}
    room.load(texters(*NAMES, "Eve", "Fay"), game, table_size=3, options=options)
    room.start()
    heard = room.host(removal.remove_seat, room.guest("Ann"))
    assert "Ann is not playing after all" in room.to("Ben", heard)[0]
    assert room.question("Ben")
    room.play_out(random.Random(2))
    won = room.party.gifts.exclude(table=None).values_list("winner__name", flat=True)
    assert sorted(won) == ["Ben", "Cy", "Dee", "Eve", "Fay"]
    assert all(replays_exactly(table.match) for table in room.party.tables.all())


@pytest.mark.parametrize("since", ["deleted", "turned up"])
def test_undo_passes_over_a_removal_that_cannot_be_taken_back(room, since):
    room.load(texters(*NAMES), "classic")
    room.start()
    room.says("Ann", f"open {room.guest('Ben').gift.number}")
    room.host(removal.remove_seat, room.guest("Dee"))
    if since == "deleted":
        guests.remove_guest(room.guest("Dee"))
    else:
        room.host(players.add_latecomer, room.guest("Dee"))
        assert room.guest("Dee").gift.number == 5
    undo(room)
    assert room.question("Ann")
    assert controls.latest_move_id(LoadedTable.all(room.party)[0]) == 0
    room.play_out(random.Random(3))
    assert sorted(winners(room).values()) == list(NAMES[: 3 if since == "deleted" else 4])


def test_a_refused_removal_says_what_to_do(room):
    room.load(texters(*NAMES))
    room.start("AS")
    room.says("Ann", "DRAW")
    with pytest.raises(Problem, match="Ben was to bring counts as opened"):
        room.host(removal.remove_seat, room.guest("Ben"))


def test_the_first_player_whose_gift_never_came_opens_another(room):
    room.load(texters(*NAMES))
    room.start()
    (told,) = room.to("Ann", room.host(removal.remove_seat, room.guest("Ben")))
    assert ("Tiny puzzle" in told, "Wool socks" in told) == (True, False)
    assert "Tiny puzzle" in room.answer_to("Ann", "look")


def test_going_back_drops_unsent_questions_and_the_game_can_be_dealt_again(room):
    room.load([*texters(*NAMES), {"name": "Eve"}], "classic")
    room.start(send=False)
    table = room.party.tables.get().pk
    heard = room.host(restarting.back_to_before_start, table)
    assert ["game over" in each.body and "Cross out the number" in each.body for each in heard] == [True] * 4
    assert (room.party.status, room.party.started_at, room.party.questions.count()) == ("planning", None, 0)
    assert list(room.party.gifts.values_list("number", flat=True)) == [None] * 4
    guests.remove_guest(room.guest("Eve"))
    room.start()
    with pytest.raises(Stale):
        room.host(restarting.back_to_before_start, table)
    room.play_out(random.Random(4))
    assert sorted(winners(room).values()) == list(NAMES)


def test_a_granted_undo_goes_back_to_the_guests_own_move(room):
    room.load(texters(*NAMES), "classic")
    room.start()
    for name, text in ("Ann", "open"), ("Ben", "open"), ("Ben", "undo"), ("Cy", "steal ann"):
        room.says(name, text)
    message = room.party.host_messages.get()
    request = undo_requests.asked_in(room.party, message)
    assert request.moves_since == 1
    room.host(undo_requests.grant, message.guest_id, message.pk, request.last_move_id)
    assert (len(room.moves()), bool(room.question("Ben"))) == (1, True)
    assert room.party.host_messages.get().closed_at


def test_texts_give_the_table_and_numbers_and_say_when_the_host_played(room):
    room.load(texters(*NAMES), table_size=2)
    heard = room.start("2H")
    mine, next_door = (room.guest(name).gift.number for name in ("Dee", "Cy"))
    directions = f"""Write "Table 2, #{mine}" on the gift you brought. Pick up #{next_door}."""
    assert f"You're at table 2 with Cy. {directions}" in room.to("Dee", heard)[0]
    assert "You're at table 2 with Cy." in room.answer_to("Dee", "look")
    question = room.question("Ann")
    heard = room.host(moves.answer, question.pk, question.ask.safe, "host")
    assert room.to("Ann", heard)[0].startswith("The host played for you.")


def test_whoever_is_not_dealt_in_again_is_told_once(room):
    room.load(texters(*NAMES), "classic")
    room.start()
    for expected in ["Yule: the game has started again without you."], []:
        room.host(restarting.back_to_before_start, room.party.tables.get().pk)
        heard = room.host(starting.start_game, absent=[room.guest("Dee").pk])
        assert [body.partition(" If")[0] for body in room.to("Dee", heard)] == expected
        assert not any("without you" in body for body in room.to("Ann"))


@pytest.mark.parametrize("is_restarted", [True, False])
def test_a_guest_who_is_deleted_after_a_restart_is_told(room, admin_client, admin_user, is_restarted):
    room.load(texters(*NAMES), "classic")
    Party.objects.update(owner=admin_user)
    if is_restarted:
        room.start()
        room.host(restarting.back_to_before_start, room.party.tables.get().pk)
    dee = room.guest("Dee")
    admin_client.post(reverse("guest_remove", args=[room.party.pk, dee.pk]))
    heard = [(each.address, each.body.partition(" If")[0]) for each in room.settle()]
    assert heard == [(dee.phone, "Yule: you will not be dealt in again after all.")] * is_restarted
    assert not room.party.guests.filter(pk=dee.pk).exists()


def test_thanks_in_a_room_do_not_keep_a_game_from_being_reopened(room):
    room.load(texters(*NAMES), "classic")
    room.start()
    room.says("Ann", "open")
    room.host(controls.end_early)
    room.says("Ann", "GOT thank you, I love it")
    assert room.party.gifts.exclude(thanks="").exists()
    undo(room)
    assert Party.objects.get().under_way
    assert set(room.party.gifts.values_list("received_at", "thanks")) == {(None, "")}


@pytest.mark.parametrize("remote", [False, True])
def test_a_named_prize_goes_by_its_sticker_too_in_a_room(room, remote):
    room.load(texters(*NAMES[:3]), "attic", options={"prizes": True, "attic_size": 3}, remote=remote)
    room.start()
    room.play_out(random.Random(1))
    for name in NAMES[:3]:
        prize = room.guest(name).won
        called = prize.name if remote else f"{prize.name} (#{prize.number})"
        told = " ".join(room.to(name))
        assert f"your gift is {called}," in told
        assert f"You choose {called}." in told or f"That leaves you {called}." in told


@pytest.mark.parametrize("game", ["classic", "rps"])
@pytest.mark.parametrize(("place", "number"), [("room", " (#1)"), ("remote", "")])
def test_whoever_opens_the_next_gift_in_a_room_is_told_which_it_is(room, game, place, number):
    room.load(texters(*NAMES, gift={"name": "Mug"}), game, place=place)
    room.start()
    assert f"You unwrap... Mug{number}!" in room.to("Ann", room.says("Ann", "open"))[0]


@pytest.mark.parametrize("game", ["classic", "deck", "dice"])
def test_an_early_end_says_which_parcel_each_guest_takes(room, client, django_user_model, game):
    room.load(texters(*NAMES, gift={"name": "Mug"}), game, place="room")
    room.start()
    heard = room.host(controls.end_early)
    won = {name: room.guest(name).won.number for name in NAMES}
    for name, number in won.items():
        assert f"your gift is Mug (#{number})" in room.to(name, heard)[-1]
        assert f"It is marked #{number}." in client.get(room.guest(name).path).text
    host = django_user_model.objects.create(username="host")
    Party.objects.update(owner=host)
    client.force_login(host)
    page = client.get(reverse("party", args=[room.party.pk])).text
    assert '<details id="to-collect" class="more" open>' in page
    assert all(f"#{number}</th><td>{name}</td>" in page for name, number in won.items())


def test_going_back_gives_their_answers_back_to_those_who_never_played(room):
    room.load(texters(*NAMES), "classic")
    for name, answer in zip(NAMES, ("unknown", "unknown", "maybe", "in"), strict=True):
        room.party.guests.filter(name=name).update(rsvp=answer)
    room.start()
    room.says("Ann", "open")
    room.host(restarting.back_to_before_start, room.party.tables.get().pk)
    assert [room.guest(name).rsvp for name in NAMES] == ["in", "unknown", "maybe", "in"]


def test_a_no_show_at_a_table_of_two_is_refused_with_a_remedy(room):
    room.load(texters("Ann", "Ben"), "classic")
    room.start()
    with pytest.raises(Problem, match="Go back to before the start, and leave Ben out"):
        room.host(removal.remove_seat, room.guest("Ben"))
