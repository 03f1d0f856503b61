"""A host who is a guest too: what she says as one is never taken for the other."""

import pytest

from partyhost.conversation.host import erasure
from tests.support.room import GIFTS, texters

CHECK = "\nReply OK or NO"
TRIO = texters("Mina", "Ben", "Dev")


@pytest.mark.parametrize(
    ("text", "rsvp"), [("IN", "in"), ("I'm in, who else is in?", "in"), ("count me out", "out")]
)
def test_her_answer_to_the_invitation_is_her_own(player, room, text, rsvp):
    player.load(TRIO)
    player.send("INVITE")
    player.send(text)
    assert room.guest("Mina").rsvp == rsvp


def test_before_the_game_undo_takes_back_her_own_details(player, room):
    player.load(TRIO)
    player.send("GIFT Kite")
    assert player.says("UNDO").startswith("Undone.")
    assert room.guest("Mina").gift.name == GIFTS[0]


def test_an_ok_to_begin_is_not_her_rsvp_and_a_no_does_not_put_her_out(player, room):
    player.load(TRIO)
    for text in ("INVITE", "BEGIN", "NO"):
        player.send(text)
    assert (room.party.status, room.guest("Mina").rsvp) == ("planning", "unknown")
    player.send("BEGIN")
    assert player.says("OK").endswith("Reply DRAW")


def test_her_own_wait_is_a_players_and_another_turns_is_the_hosts(player, room):
    player.play(TRIO, turn_seconds=300)
    assert player.says("wait").startswith("Of course.")
    player.send("draw")
    assert player.says("wait") == "Another 5 minutes for Ben."


def test_wait_is_checked_when_others_are_being_asked_too(player, room):
    player.play(texters("Mina", "Ben", "Dev", "Eve"), table_size=2, turn_seconds=300)
    assert "For yourself alone" in player.says("WAIT")
    assert player.says("give me a minute").startswith("Of course.")


def test_undo_is_done_when_the_last_move_is_hers_and_checked_when_it_is_not(player, room):
    player.play(TRIO)
    player.send("draw")
    assert "We took back your last move." in player.says("UNDO")
    player.send("draw")
    room.says("Ben", "draw", after=45)
    assert player.says("UNDO") == 'Take back Ben\'s last move? For your own, send "undo my move".' + CHECK
    assert player.says("undo my move") == "Take back your last move and the move since?" + CHECK
    player.send("OK")
    assert room.moves() == []


def test_a_check_in_her_turn_takes_the_ok_and_then_asks_her_again(player, room):
    player.play(TRIO)
    player.send("FINISH")
    assert player.says("no").endswith("Reply DRAW")
    assert (room.moves(), room.party.status) == ([], "playing")


def test_her_move_ends_a_check_and_is_made(player, room):
    player.play(TRIO)
    for text in ("FINISH", "draw", "OK"):
        player.send(text)
    assert (room.moves(), room.party.status) == ([("draw", "text")], "playing")


def test_an_ok_after_her_question_has_overtaken_a_check_is_asked_about(player, room):
    player.play(TRIO[::-1])
    room.says("Dev", "draw")
    player.send("tell Dev well played")
    room.says("Ben", "draw")
    assert player.says("ok") == 'Send "well played" to Dev?' + CHECK


def test_skip_in_her_own_turn_is_checked(player, room):
    player.play(TRIO)
    assert player.says("skip").startswith("Skip your own turn")
    assert room.moves() == []


def test_a_name_in_a_command_is_no_steal(player, room):
    player.play(TRIO[1:] + TRIO[:1], game="classic")
    for name in ("Ben", "Dev"):
        player.send(f"skip {name}")
    assert player.says("skip Ben").startswith("We are not waiting for Ben. It is your turn.")
    assert len(room.moves()) == 2
    player.send("steal from Ben")
    assert room.moves()[-1] == ("steal", "text")


def test_a_guests_question_does_not_displace_her_own(player, room):
    player.play(TRIO)
    room.says("Ben", "Is there parking?")
    assert "Is there parking?" in player.waits()[0]
    assert player.says("yes") == 'Send "yes" to Ben?' + CHECK
    assert player.says("OK").endswith("Reply DRAW")
    assert (room.to("Ben")[-1], room.moves()) == ("Mina (Yule): yes", [])
    room.says("Dev", "Can you call me?")
    player.waits()
    player.send("draw")
    assert room.moves() == [("draw", "text")]


def test_no_gift_reaches_her(player, room):
    player.load(TRIO)
    room.says("Ben", "Do wool socks need wrapping?")
    assert "only on the party's page" in player.waits()[0]
    for text in ("WHO", "NEEDS", "BEGIN", "NO", "COMMANDS"):
        player.send(text)
    assert not any(word in body.lower() for body in player.hears(room.log) for word in ("socks", "puzzle"))


def test_she_gets_both_lists_of_commands_and_is_not_passed_to_herself(player, room):
    player.load(TRIO)
    assert all(word in player.says("COMMANDS") for word in ("BEGIN", "LOOK"))
    assert "We cannot answer that" in player.says("Is there parking?")
    assert room.for_host() == []
    assert player.says("TELL hello") == "Sent to 2 guests."


def test_on_a_shared_phone_a_childs_name_in_front_makes_it_the_childs(player, room):
    player.play([*TRIO, {"name": "Tim", "phone": player.address}])
    player.send("Tim: pause")
    assert room.party.status == "playing"
    player.send("Mina: pause")
    assert room.party.status == "paused"


def test_she_hosts_one_party_and_plays_in_another(player, room):
    hosted = player.play(texters("Xi", "Yan", "Zed")[1:], name="Office", turn_seconds=900)
    room.load([TRIO[0], {"name": "Ben", "phone": "+12025550140", "consented": True}], turn_seconds=900)
    room.start("5H")
    assert "Of course." in player.says("wait")
    assert player.says("pause").startswith("(Office)\nThe game is paused.")
    player.send("draw")
    hosted.refresh_from_db()
    assert (hosted.status, room.party.status, len(room.moves())) == ("paused", "playing", 1)


def test_she_still_hosts_after_erasing_herself_as_a_guest(player, room):
    player.load(TRIO)
    room.host(lambda party: erasure.erase(party, room.guest("Mina")))
    assert player.says("WHO") == "Not invited yet: Ben and Dev."


def test_her_ok_to_a_hosts_answer_is_no_rsvp_and_no_move(player, room):
    player.load(TRIO)
    for text in ("INVITE", "WHO", "ok"):
        player.send(text)
    assert room.guest("Mina").rsvp == "unknown"
    room.start("5H")
    player.send("TELL have fun")
    assert player.says("ok").endswith("Reply DRAW")
    assert room.moves() == []


def test_an_address_in_her_answer_to_a_guest_is_not_taken_for_her_own(player, room):
    player.load(TRIO, remote=True)
    room.says("Ben", "Please call me")
    player.waits()
    assert player.says("12 Elm St, Dover DE 19901").startswith("Send ")
    assert room.guest("Mina").home_address == ""


@pytest.mark.parametrize(
    ("text", "is_quoted"),
    [
        ("Where do we park?", True),
        ("hi, can my mum watch?", False),
        ("Hello! Can I join late?", True),
        ("Where can I find a lava lamp?", False),
        ("Can I bring fondue?", False),
        ("Who loves fondue?", False),
        ("Does anyone hate fondue?", False),
    ],
)
def test_a_guest_with_no_gift_yet_is_quoted_only_on_the_arrangements(player, room, text, is_quoted):
    player.load([*TRIO[:2], TRIO[2] | {"gift": None}])
    room.says("Dev", f"HOST {text}")
    assert (text in player.waits()[0]) == is_quoted


def test_she_is_never_told_to_pass_her_words_to_herself(player):
    player.load(TRIO)
    answers = [player.says(f"flibber{'t' * n}") for n in range(8)]
    assert all("COMMANDS" in each and "send HOST" not in each for each in answers)


@pytest.mark.parametrize("text", ["UNDO", "reopen the game", "oops no undo that"])
def test_undo_after_finish_reopens_though_she_named_her_gift_by_text(player, room, text):
    player.load(TRIO)
    for each in ("GIFT Kite", "BEGIN", "OK", "FINISH", "OK"):
        player.send(each)
    assert "That reopens the game" in player.says(text)
    player.send("OK")
    assert (room.party.status, room.guest("Mina").gift.name) == ("playing", "Kite")


def test_whose_turn_covers_every_table(player):
    player.play(texters("Mina", "Ben", "Dev", "Eve"), table_size=2)
    assert "Table 2 is waiting for" in player.says("whose turn is it?")


@pytest.mark.parametrize("text", ["hang on, pizza is here", "hold on everyone", "brb 5 min"])
def test_her_everyday_words_for_a_break_are_checked_as_a_pause(player, room, text):
    player.play(TRIO, turn_seconds=300)
    player.send("draw")
    assert player.says(text) == "Pause the game for everyone?" + CHECK
    player.send("OK")
    assert player.says("ok we're back") == "Go on with the game?" + CHECK
    player.send("OK")
    assert room.party.status == "playing"


@pytest.mark.parametrize(
    "texts",
    [
        ["lets start but leave out dev"],
        ["start the game, dev isnt coming"],
        ["Dev is sick. Start the game"],
        ["BEGIN", "no, without dev"],
        ["BEGIN", "yes but leave Dev out"],
    ],
)
def test_begin_leaves_out_whom_she_says(player, room, texts):
    player.load(TRIO)
    assert "Left out: Dev." in [player.says(text) for text in texts][-1]
    player.send("OK")
    assert (room.party.status, room.guest("Dev").table) == ("playing", None)


def test_a_guests_plea_for_a_pause_is_quoted_though_he_named_no_gift(player, room):
    player.play([*TRIO[:2], TRIO[2] | {"gift": None}])
    room.says("Dev", "pause the game please")
    assert "pause the game please" in player.waits()[0]


def test_words_for_everyone_beside_a_command_are_not_dropped_in_silence(player):
    player.play(TRIO)
    answers = [player.says(text) for text in ("Pause the game and tell everyone lunch is ready", "OK")]
    assert "now send TELL" in " ".join(answers)
