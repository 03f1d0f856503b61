import pytest

from .questions import cases, wordings
from .situations import COMING_TO_HER, SITUATIONS, changes, read

CHANGES = {
    ("invited", "in"): """
        IN | in! | Im in 🎄 | Yes, count us in! | we're in | were coming | We’ll be there, thanks | yep
        ok | 👍
        Yes⏎⏎Ann Ortiz⏎Senior Partner⏎500 Market St, Boston MA 02110
        I'm in⏎Grandma | IN⏎⏎Sent from my iPhone | yeeees | OF COURSE I WILL COME DEAR
        no problem, I'll be there
        Dear Mina,⏎⏎I am delighted to accept.⏎⏎Kind regards,⏎Ann Lee⏎12 Court St, Boston MA 02110
        OUT... only kidding, count me in | wouldn't miss it | I'm in but my sister can't come
    """,
    ("invited", "in?"): """
        sounds lovely | ok thanks | I'm in, if Ben is | Yes, who is this? | can't wait | that's correct
        I'm away until the 3rd but yes
    """,
    ("invited", "out"): """
        OUT | no | Nope. | no thank you | count me out | Sorry, we can't make it this year | 👎
        Can't come, I have the flu | I must respectfully decline | I'll pass this time
    """,
    ("invited", "out?"): """
        I don't think I can make it | I'd love to but we're at the lake | don't count me in
        I have a concert that night | maybe next year
    """,
    ("invited", "maybe"): "MAYBE | put me down as a maybe | Not sure yet, will let you know",
    ("invited", "maybe?"): "depends on my shift | I might be able to come",
    ("invited", ""): """
        I'm in the car | out of milk | in a minute | Ben can't make it | thanks | I'm in⏎no wait
        is Cleo coming? | in or out | no idea what you mean
    """,
    ("invited", "in; gift kite $12; address 3 Elm St, Salem MA 01970"): """
        IN GIFT kite $12 ADDRESS 3 Elm St, Salem MA 01970
        Yes! I'm bringing a kite ($12). I live at 3 Elm St, Salem MA 01970. Thanks!
    """,
    ("asked gift", "gift Oak scarf $18"): """
        gift: Oak scarf $18 | My gift is an Oak scarf, it cost $18 | GIFT $18 Oak scarf
        I bought an Oak scarf at the market for $18 | Hello Mina,⏎GIFT Oak scarf $18⏎Love, Nana
    """,
    (
        "asked gift",
        "gift kite 20$",
    ): "I'm bringing a kite, twenty bucks | it's a kite period it was 20 dollars",
    (
        "asked gift",
        "gift kite",
    ): "GIFT kite | I'll bring a kite lol | gift kite love grandma | gift: kite⏎~Nan~",
    ("asked gift", "gift kite?"): """
        kite | a kite, hope that's ok | probably a kite | I picked up a kite this morning
        a mug. no wait, a kite | Was going to do a mug but they talked me into a kite
    """,
    ("asked gift", "gift kite 16?"): "a kite, 14 dollars, sorry I mean 16",
    ("asked gift", "gift kite 25"): "Spent exactly 25 on a kite",
    ("asked gift", "gift kite 15?"): "kite 15",
    ("asked gift", "gift I love NY shirt"): "GIFT I love NY shirt",
    ("asked gift", "gift red, white and blue socks"): "GIFT red, white and blue socks",
    ("asked gift", "gift Dr. Seuss book"): "my gift is a Dr. Seuss book",
    ("asked gift", "gift Lego 10281"): "GIFT Lego 10281",
    ("asked gift", "gift gift voucher for Bookshop $20"): "gift voucher for Bookshop, $20",
    ("asked gift", "gift https://shop.example/k"): "https://shop.example/k",
    ("asked gift", "gift kite; address 3 Elm St"): "GIFT kite ADDRESS 3 Elm St",
    ("asked gift", "gift kite; address 3 Elm St, Salem MA 01970"): "GIFT kite 3 Elm St, Salem MA 01970",
    ("asked gift", "out"): "Shoot, I have to back out",
    ("asked gift", ""): """
        no | GIFT not sure yet | still shopping | Merry Christmas Mina | I'm bringing my boyfriend
        are candles ok? | gift ideas? | Last year I got a singing fish | Chess. No wait, Ben has that
        오늘은 날씨가 참 좋네요
    """,
    ("asked address", "address 3 Elm St⏎Hartford, CT 06105"): """
        3 Elm St⏎Hartford, CT 06105 | Here's my address:⏎Ann Lee⏎3 Elm St⏎Hartford, CT 06105⏎⏎Thanks,⏎Ann
    """,
    ("asked address", "address Flat 2, 14 High Street, Leeds LS1 4AB"): """
        Flat 2, 14 High Street, Leeds LS1 4AB | It's Flat 2, 14 High Street, Leeds LS1 4AB, ta
    """,
    ("asked address", "address 9 N K St, Tulsa OK 74103"): """
        send it to 9 N K St, Tulsa OK 74103 please | 9 N K St comma Tulsa OK 74103 love you grandma
    """,
    ("asked address", "address 12 Vine St, Reno NV 89503?"): "21 Vine St, oops 12 Vine St, Reno NV 89503",
    (
        "asked address",
        "address Rose Cottage, Little Snoring",
    ): "ADDRESS Rose Cottage, Little Snoring⏎⏎Love, Ann",
    ("asked address", "gift $18"): "$18 | forgot the price, the teapot was $18 | gift $18",
    ("asked address", "gift 18?"): "18",
    ("asked address", "gift toaster"): "change my gift to a toaster",
    ("asked address", ""): "the address hasn't changed | why do you need it? | postage will be $12",
    (
        "all set",
        "address 7 Mill Rd, Apt 4C, Dover DE 19901",
    ): "Apt 4C | ADDRESS Apt 4C | sorry, forgot Apt 4C",
    ("all set", "address 9 Mill Rd, Dover DE 19901?"): "it's 9 not 7 | sorry 9 Mill Rd",
    ("all set", "address 7 Mill Rd, Dover DE 19904?"): "zip is 19904",
    ("all set", "address 8 Lake Dr, Erie PA 16501"): "We moved! New address is 8 Lake Dr, Erie PA 16501",
    ("all set", "gift kite?"): "I'm bringing a kite",
    ("all set", "undo"): "UNDO | undo that please",
    ("all set", ""): "a kite | see you then | I parked at 5 Main St",
    ("shared", "ann gift mug; tim gift kite"): """
        Ann: GIFT mug⏎Tim: GIFT kite | mine is a mug and Tim's is a kite
        I'm bringing a mug, he's bringing a kite
    """,
    ("shared", "ann gift mug?; tim gift kite?"): "a mug for me and a kite for Tim | Ann mug Tim kite",
    (
        "shared",
        "tim gift kite",
    ): "My son's gift is a kite | this is Tim. mine is a kite | tim is giving a kite",
    ("shared", "tim gift lamp"): "I'm bringing a lamp - Tim | GIFT lamp. Love, Tim",
    ("shared", "tim gift kite?"): "Tim chose a kite",
    ("shared", "ann gift mug"): "GIFT mug",
    ("shared", "tim out"): "Tim has a match so he's out | Tim: OUT",
    ("shared", "ann out"): "I can't come",
    ("shared", "out"): "Tim and I are both out | we can't make it",
    ("shared, invited", "in"): "yes | we're in",
    ("shared, invited", "ann in; tim out"): "I'm in but Tim can't come | Yes but Tim can't",
    ("turn", "pick"): "pick for me | I'm on a train, you choose",
    ("waiting", "play"): "please play for me",
    ("to send", "sent"): """
        SENT | I sent it | posted the teapot to Ben yesterday | dropped it at UPS | sent⏎⏎Ann⏎1200 Elm St
        It's on its way, should be there Friday
    """,
    ("to send", "sent 1Z 999-AA1"): "SENT 1Z 999-AA1 | Ann: sent it! 1Z 999-AA1⏎Love, Ann",
    ("to send", "sent 9400 1118 9922 3344 5566 77"): "9400 1118 9922 3344 5566 77",
    ("to send", "sent?"): "GOT it in the post at last | done | gave it to the mailman",
    ("to send", ""): """
        sent? | sent nothing yet | I'll mail it Monday | almost mailed it today | sent Ben a photo of it
        GOT your message
        my number is 2025550100 | Is this the right address? 7 Lake Rd, Erie PA 16501
        call me on 2025550100 | Got it, thanks
    """,
    ("all set", "address 7 Mill Rd, Flat 2, Dover DE 19901"): """
        my address is missing Flat 2 | ADDRESS is missing Flat 2 | my address is wrong, add Flat 2
        address lacks Flat 2 | my address is incomplete: Flat 2
    """,
    ("all set", "address 7 Mill Rd, Dover DE 19902?"): "my address is missing 19902",
    ("all set", "address"): "My address is missing the 2",
    ("all set", "address round the back at 2?"): "my address is round the back at 2",
    ("on its way", "got thanks Ben! Cleo told me it would be good"): """
        the socks arrived, thanks Ben! Cleo told me it would be good
    """,
    ("on its way", "got They are gorgeous"): "Got the socks! They are gorgeous",
    ("on its way", "got thanks Ben! They fit perfectly"): "the socks came, thanks Ben! They fit perfectly",
    ("on its way", "got"): "GOT | it arrived | the socks came today | it came, but it's torn",
    ("on its way", "got Thanks, Ben!"): "GOT Thanks, Ben! | GOT Thanks, Ben! I paid $20 for mine",
    (
        "on its way",
        "got?",
    ): "A box came but it was soap | got it | the socks are ripped | it was on the porch when we got home",
    ("on its way", ""): f"""
        hasn't come yet | got it? | got your text | says delivered but it's not here | has it arrived?
        {COMING_TO_HER} has not moved in days | I'll tell you when it has arrived
        the socks came back to Ben, return to sender | the parcel came back | it arrived back at Ben's
    """,
}
OTHER_MEANINGS = {
    ("invited", "about"): "who's this? | is this a scam? | how did you get my number",
    ("invited", "when"): "what time does it start | which day is it again? | is it this Saturday?",
    ("invited", "where"): "where is it? | can you send the link | is it in person?",
    (
        "invited",
        "limit",
    ): "how much should we spend | is there a budget we should keep to? | yes whats the limit",
    ("invited", "coming"): "who's going? | is Cleo coming? | could you share the attendee list?",
    ("invited", "for host"): "please ring me | I'll be a bit late | I'm allergic to nuts",
    ("invited", "question"): "is wine allowed | can my dog watch?",
    ("invited", "need"): "I need a ride | 저는 영어를 못해요",
    ("all set", "entered"): "what did I say I'd bring? | do you have my address?",
    ("all set", "now"): "what happens next | anything else?",
    ("all set", "commands"): "COMMANDS | menu | ? | ??? | HELP",
    ("all set", "chat"): "Thank you so much! | lol | ❤️ | Merry Christmas!",
    ("all set", "host"): "HOST | host: is there parking",
    ("waiting", "turn"): "whose turn is it? | how long until I'm up | am I next?",
    ("waiting", "look"): "LOOK | look? | who has what | what did Cleo get?",
    ("waiting", "standings"): "what's the score | whos winning | am I winning? | scores",
    ("waiting", "rules"): "RULES | how does stealing work?",
    ("waiting", "more"): "MORE | more please",
    ("turn", "wait"): "give me a sec | I need more time | hang on",
    ("to send", "sending"): "who do I send it to? | lost the address",
    ("on its way", "parcel"): "where is my parcel | when will it get here?",
    ("on its way", "for host"): """
        it came, but it's torn | says delivered but it's not here | it arrived back at Ben's
    """,
    ("asked address", "for host"): "same as Cleo | ADDRESS same as Cleo | I live with Cleo",
}
ARGUMENTS = {
    ("wear", "red"): "WEAR red | I'm wearing red | wearing a red sweater | wear: RED! | wear red and white",
    ("wear", "red black"): "wear both | wear black and red | WEAR red, black",
    ("wear", "neither"): "wear neither | wear none | I'm wearing blue | wear neither red nor black",
    ("wear", ""): "wear | wear a hat | wear red or black | wear not red",
    ("news", "all"): "NEWS ALL | news: everything",
    ("news", "least"): "news least | less news",
    ("erase", "for good"): "ERASE for good | Ann: erase for good",
}


@pytest.mark.parametrize(("when", "changed", "text"), cases(CHANGES))
def test_a_message_changes_exactly_this(when, changed, text):
    assert changes(text, when) == changed


@pytest.mark.parametrize(("when", "word", "text"), cases(OTHER_MEANINGS))
def test_a_question_or_request_is_recognised(when, word, text):
    assert word in [said.word for said in read(text, when) if said.sure]


@pytest.mark.parametrize(("word", "rest", "text"), cases(ARGUMENTS))
def test_a_keyword_takes_its_argument(word, rest, text):
    assert [(said.word, said.rest) for said in read(text, "all set")] == [(word, rest)]


@pytest.mark.parametrize("when", SITUATIONS)
@pytest.mark.parametrize(
    "text",
    wordings("okay thanks | come again | erase my voicemail | how far is the moon | have a nice day | 12"),
)
def test_chat_changes_nothing_unchecked(text, when):
    assert changes(text, when)[-1:] in ("", "?")


def test_a_question_with_more_to_it_is_only_likely():
    assert [(said.word, said.sure) for said in read("does the limit include postage?", "invited")] == [
        ("limit", False)
    ]
