import pytest

from partyhost.conversation.incoming.commands import read
from partyhost.conversation.reading import Said

from .questions import cases, wordings

COMMANDS = {
    ("in", ""): """
        IN | in! | I'm in | Im in 🎄 | count me in | Yes, count us in! | we're coming
        We’ll be there, thanks | yes I'm in | IN⏎⏎Sent from my iPhone | I'm in⏎Grandma
        I'm in! Can't wait | I'm in! What should I bring?
    """,
    ("yes", ""): "YES | ok | Sure! | 👍 | 👍🏽 | yes please | okay thanks | yep",
    ("no", ""): "no | Nope. | no thanks | N | 👎",
    ("out", ""): """
        OUT | I'm out | count me out | can't come | Sorry, I can't make it | no, we can't come
        I'm not coming | Sorry, we can't make it this year | Can't come, I have the flu
    """,
    ("wear", "red"): "WEAR red | I'm wearing red | wearing a red sweater | wear: RED! | wear red and white",
    ("wear", "black"): "wear black | I am wearing black jeans",
    ("wear", "red black"): "wear both | wear black and red | WEAR red, black",
    ("wear", "neither"): "wear neither | wear none | I'm wearing blue | wear neither red nor black",
    ("wear", ""): "wear | wear a hat | wear red or black | wear not red",
    ("look", ""): "LOOK | look? | look please | whose turn is it? | status | what do I have",
    ("rules", ""): "RULES | how do I play? | what are the rules",
    ("more", ""): "MORE | more please | show more",
    ("news", "all"): "NEWS ALL | news: everything",
    ("news", "mine"): "news mine",
    ("news", "least"): "news least | less news",
    ("news", ""): "news | news sometimes",
    ("commands", ""): "COMMANDS | menu | ? | ??? | HELP | help me | INFO",
    (
        "thanks",
        "",
    ): "thanks | Thank you so much! | ty | Merry Christmas! | lol | ❤️ | great, thanks | got your text",
    ("gift", "Oak scarf, $18"): "GIFT Oak scarf, $18 | gift: Oak scarf, $18 | My gift is Oak scarf, $18",
    ("gift", "“Zoë” mug"): "Gift - “Zoë” mug",
    ("gift", ""): "GIFT | gift? | gift ideas?",
    ("address", ""): "address please | Address is the same as last year | address for Cleo, please?",
    ("address", "Rose Cottage, Little Snoring"): "ADDRESS Rose Cottage, Little Snoring⏎⏎Love, Ann",
    ("sent", ""): "I sent it | mailed it today | SENT⏎⏎Love, Cleo⏎1200 Elm St | sent⏎1200 Elm St",
    ("address", "1 Elm St\nDover DE"): "ADDRESS 1 Elm St⏎Dover DE | address:⏎1 Elm St⏎Dover DE",
    ("address", "1 Elm St"): "my address is 1 Elm St | Address 1 Elm St⏎⏎Sent from my iPhone",
    ("sent", "1Z 999-AA1"): "SENT 1Z 999-AA1 | sent it! 1Z 999-AA1⏎Love, Cleo",
    ("got", ""): "GOT | got it | Got it! | I got it | it arrived | GOT⏎⏎Ann, 1 Elm St",
    ("got", "Thanks, Ben!"): "GOT Thanks, Ben! | got it. Thanks, Ben!",
    ("erase", "Me"): "erase Me",
}


@pytest.mark.parametrize(("word", "rest", "text"), cases(COMMANDS))
def test_a_command_is_read(word, rest, text):
    assert read(text) == Said(word, rest)


@pytest.mark.parametrize(
    "text",
    wordings("""
        in a minute | I'm in the car | out of milk | in or out | am I in? | no I'm in | yes no
        I'm not out | I | lock | gifts | got to go | Sent from my iPhone | look at that dog | more or less
        draw | 2 | STOP | out? | I'm in, if Ben is | I'm in⏎actually no | erased
        I'm in, the traffic is bad and I may not make it | Liked “Reply IN or OUT”
        \u200a\u200b👍\u200b to “\u200aReply IN or OUT\u200a”
    """),
)
def test_other_talk_is_no_command(text):
    assert read(text) is None


@pytest.mark.parametrize(
    "text", ["Got nothing yet", "got it?", "sent?", "sent nothing yet", "sent it not yet"]
)
def test_talk_about_a_parcel_does_not_mark_it(text):
    assert read(text) is None
