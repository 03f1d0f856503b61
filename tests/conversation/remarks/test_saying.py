"""SAY and its other wordings, the offer, taking back, and the rations."""

import pytest

from notifications.models import Contact
from partyhost.conversation.host import controls, invitations
from partyhost.conversation.reading import remark_in
from partyhost.conversation.remarks import moderation, showing, speaking
from partyhost.parties.problems import Problem
from tests.support.room import texters


def shown(room):
    return [(each.guest.name, each.text) for each in showing.shown_at(room.party, None).reverse()]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("SAY nice mug", "nice mug"),
        ("Say nice mug!", "nice mug!"),
        ("say: again?", "again?"),
        ('SAY "nice mug"', "nice mug"),
        ("SAY :) :)", ":) :)"),
        ("SAY - hello\nthere", "hello\nthere"),
        ("tell everyone that I won", "I won"),
        ("Tell everyone that mug is mine", "that mug is mine"),
        ("can you please tell the group, well played", "well played"),
        ("let everybody know I love it", "I love it"),
        ("to all: cheers", "cheers"),
        ("@everyone cheers", "cheers"),
        ("say merry christmas to everyone for me", "merry christmas"),
        ("SAY", ""),
        ("say!", ""),
        ("say again?", None),
        ("SAY THAT AGAIN PLEASE", None),
        ("Say, when is it?", None),
        ("say hi to Mina for me", None),
        ("I'd say 2", None),
        ("saying nothing", None),
        ("tell Mina I am late", None),
        ("TELL the party is cancelled", None),
        ("tell the group has anyone seen my mug", "has anyone seen my mug"),
        ("tell everyone's favourite aunt", None),
        ("HOST he wrote this:\nSAY nothing", None),
    ],
)
def test_the_ways_to_address_the_table(text, words):
    spoken = remark_in(text)
    assert (spoken and spoken.words) == words


def test_a_remark_is_no_move_no_command_and_no_opt_out(game):
    texts = ["open", "STOP", "please stop texting me", "I'm driving right now", "Loved “Reply OPEN”"]
    for text in texts:
        heard = game.says("Ann", f"SAY {text}")
        assert [each.answers for each in heard] == [["OPEN"]]
    assert shown(game) == [("Ann", text) for text in texts]
    assert game.moves() == []
    assert not Contact.objects.filter(consent="stopped").exists()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("SAY nice one, Grandma", "nice one, Grandma"),
        ("DECIR ¡Ay, abuela!", "¡Ay, abuela!"),
        ("DECIR suerte a todos. Abuela", "suerte a todos."),
        ("SAY good luck all. Love, Grandma", "good luck all."),
        ("SAY good luck all - Ben", "good luck all"),
        ("SAY good luck all\n\nSent from my iPhone", "good luck all"),
    ],
)
def test_a_remark_loses_a_signature_but_not_whom_it_speaks_to(game, text, words):
    game.says("Ben", text)
    assert shown(game) == [("Ben", words)]


def test_a_remark_is_no_answer_to_a_check(game):
    game.says("Ann", "open")
    assert "Reply OK or NO" in game.answer_to("Ben", "you pick I suppose, whatever")
    game.says("Ben", "SAY ok")
    assert (len(game.moves()), shown(game)) == (1, [("Ben", "ok")])


def test_a_move_and_a_remark_in_one_text(game):
    game.says("Ann", "open\nSAY steal 1 if you dare")
    game.says("Ben", "1 SAY I dare")
    assert [action for action, _source in game.moves()] == ["open", "steal"]
    assert shown(game) == [("Ann", "steal 1 if you dare"), ("Ben", "I dare")]


def test_a_shared_phone_speaks_for_its_owner_unless_a_name_is_given(room):
    tim, pat = texters("Tim", "Pat", phone="+12025550160")
    room.load([pat, tim, *texters("Ben")], game="classic", first_guest="Tim")
    room.start()
    assert 'Pat told the table "hello"' in room.answer_to("Pat", "SAY hello")
    room.says("Pat", "Tim: SAY open")
    assert (shown(room), room.moves()) == ([("Pat", "hello"), ("Tim", "open")], [])
    room.says("Pat", "Pat: UNSAY")
    assert shown(room) == [("Tim", "open")]


def test_what_the_host_must_know_reaches_her_too(game):
    game.says("Cleo", "tell everyone I have to leave early")
    assert shown(game) == [("Cleo", "I have to leave early")]
    assert game.for_host() == [("Cleo", "tell everyone I have to leave early")]


def test_before_the_game_an_answer_is_an_answer_however_it_is_put(room):
    room.load(texters("Ann", "Ben"))
    room.host(invitations.invite)
    room.says("Ann", "tell everyone I can't come")
    room.says("Ben", "tell everyone to bring an appetite")
    assert (room.guest("Ann").rsvp, [name for name, _text in shown(room)]) == ("out", ["Ben"])
    assert "only for those who are taking part" in room.answer_to("Ann", "SAY have fun")


def test_banter_is_offered_twice_a_day_and_goes_nowhere_without_a_yes(game):
    assert game.answer_to("Cleo", "ok thanks so much") == game.answer_to("Cleo", "lol") == ""
    answers = [game.answer_to("Cleo", f"haha Ann you {name}") for name in ("monster", "thief", "savage")]
    assert ["send SAY" in answer for answer in answers] == [True, True, False]
    assert "send SAY" in game.answer_to("Dev", "that teapot is hideous")
    assert shown(game) == []
    game.says("Dev", "say")
    assert shown(game) == [("Dev", "that teapot is hideous")]


def test_a_bare_say_asks_before_passing_on_what_was_not_offered(game):
    assert "Send SAY and your words" in game.answer_to("Cleo", "SAY")
    game.says("Cleo", "can I bring my mother?")
    assert game.answer_to("Cleo", "SAY") == 'Tell the table "can I bring my mother?"?\nReply OK or NO'
    game.says("Cleo", "no")
    assert shown(game) == []
    game.says("Cleo", "who wrapped that")
    game.says("Cleo", "SAY")
    game.says("Cleo", "ok")
    assert shown(game) == [("Cleo", "who wrapped that")]


def test_undo_takes_back_a_remark_only_if_that_came_last(game):
    game.says("Ann", "SAY one")
    game.says("Ann", "SAY two")
    assert 'You took back "two"' in game.answer_to("Ann", "undo")
    game.says("Ann", "open")
    assert "Only the host can take back a move" in game.answer_to("Ann", "undo")
    assert shown(game) == [("Ann", "one")]
    assert "already gone out" in game.answer_to("Ann", "delete my remark")
    assert shown(game) == []
    assert "no remark" in game.answer_to("Ann", "UNSAY")


def test_a_long_remark_is_cut_and_a_double_text_counts_once(game):
    for _copy in range(2):
        assert "holds 100 characters" in game.answer_to("Cleo", "SAY " + "tinsel " * 40)
    assert shown(game) == [("Cleo", "tinsel " * 13 + "tinsel...")]


def test_the_ration_says_when_it_ends_and_is_not_won_back_by_unsaying(game):
    for number in range(5):
        game.says("Cleo", f"SAY number {number}", after=20)
    game.says("Cleo", "UNSAY")
    assert "not passed on. Try again in 4 minutes." in game.answer_to("Cleo", "SAY more")
    game.says("Dev", "SAY mine")
    game.says("Cleo", "SAY at last", after=240)
    assert shown(game)[-3:] == [("Cleo", "number 3"), ("Dev", "mine"), ("Cleo", "at last")]


def test_a_day_has_its_ration_and_reactions_have_their_own(game):
    cleo = game.guest("Cleo")
    for number in range(30):
        game.traveller.shift(120)
        speaking.say(game.party, cleo, str(number))
    with pytest.raises(Problem, match="in 24 hours"):
        speaking.say(game.party, cleo, "more")
    for _tap in range(10):
        speaking.react(game.party, cleo, "laugh")
    with pytest.raises(Problem, match="react again in 1 minute"):
        speaking.react(game.party, cleo, "laugh")
    assert [each.text for each in showing.latest(game.party, None, 4)] == ["27", "28", "29", ""]


def test_a_guest_is_told_why_they_are_not_heard(game):
    game.host(lambda party: moderation.set_muted(game.guest("Cleo"), True))
    assert game.answer_to("Cleo", "SAY hi") == "The host has muted you in the table talk."
    assert game.answer_to("Cleo", "haha Ann you monster") == ""
    game.host(moderation.set_table_talk, False)
    assert game.answer_to("Dev", "SAY hi") == "The host has turned table talk off."
    assert "SAY" not in game.answer_to("Dev", "COMMANDS")
    game.host(moderation.set_table_talk, True)
    game.host(controls.pause)
    game.says("Dev", "SAY hi")
    assert shown(game) == [("Dev", "hi")]


def test_a_playing_hosts_remark_is_no_command(room):
    listed = texters("Ann", "Ben")
    room.load(listed, game="classic", host_phone=listed[1]["phone"])
    room.start()
    for words in ("skip Ann", "pause the game"):
        room.says("Ben", f"SAY {words}")
    assert shown(room) == [("Ben", "skip Ann"), ("Ben", "pause the game")]
    assert (room.party.status, room.moves()) == ("playing", [])


def test_a_remark_that_names_another_partys_host_stays_at_the_table(room):
    room.load(texters("Ann", "Ben"), name="Office", host_name="Mina")
    room.host(invitations.invite)
    room.traveller.shift(60)
    yule = room.load(texters("Ann", "Ben"), game="classic")
    room.start()
    room.twilio.queue_text(texters("Ann", "Ben")[1]["phone"], "SAY Mina would love that")
    room.settle()
    assert [each.text for each in yule.remarks.all()] == ["Mina would love that"]


@pytest.mark.parametrize(("name", "text"), [("Cleo", "look"), ("Ann", "open")])
def test_undo_asks_first_once_things_have_moved_on(game, name, text):
    game.says("Cleo", "SAY one")
    game.says(name, text)
    assert game.answer_to("Cleo", "undo") == 'Take back "one"?\nReply OK or NO'
    assert shown(game) == [("Cleo", "one")]
    game.says("Cleo", "ok")
    assert shown(game) == []


def test_a_bare_say_passes_on_banter_from_ones_own_turn(game):
    game.says("Ann", "haha Dev you rascal")
    assert game.answer_to("Ann", "SAY").startswith('Tell the table "haha Dev you rascal"?')
    assert game.answer_to("Ann", "ok").endswith("OPEN")
    assert (shown(game), game.moves()) == ([("Ann", "haha Dev you rascal")], [])


def test_by_email_the_writer_sees_their_emoji(mail_room):
    mail_room.load([*texters("Ann", "Ben"), {"name": "Luc", "email": "luc@example.org"}])
    mail_room.start()
    assert 'You told the table "bravo 🎉"' in mail_room.answer_to("Luc", "SAY bravo 🎉")
