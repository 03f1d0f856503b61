import pytest

from partyhost.conversation.reading import Understood, understand

from .questions import QUESTIONS, cases, outcome, wordings

NO_MOVE = {
    ("draw",): """
        don't draw yet | do not draw | no | not yet | wait | should I draw? | what does draw mean
        how do I draw | I'll draw later | draw later | can't draw now | did I draw already? | drew | I drew
        draw? what's that | who is this | 1 | left | 👎 | 🎄 | ... | straw | drawer | draw, but not yet
        draw⏎no wait | not ready | yes I got the invitation | ok see you at 7 | thanks | it's a draw
        OK, I'll be there at eight | card? | I'll go | I'm going to go now | my card | gift card
        draw... just kidding | draw in a minute | I can't draw | ready? | ok see you soon | ok thanks bye
        draw tomorrow | Draw. Actually hold on | 🚫 draw
    """,
    ("swap",): """
        what does Cleo have? | what does cleo have | should I keep it | should I keep it? | Cleo? | keep?
        is Cleo here | Cleo is late | Cleo, are you coming? | hi Cleo | thanks Cleo | Merry Christmas Cleo!
        love you Cleo | I like Cleo's | tell Cleo hi | Cleo has the chocolates | who has the socks
        sorry Cleo | don't swap | no swap | anyone but Cleo | don't keep | I don't want Cleo's | no | yes
        ok | no thanks | keep going | keep it up | keep me posted | keep in touch | take care
        I'll take it | take your time | swap Zelda | Cleo Smith | wool hat | telescope | brass telescope
        swap | be there in 2 minutes | 2 minutes | one sec | one moment | see you at 2 | 2pm | 2:30 | 1.5
        -1 | 1-2 | $2 | 2% | 1/2 | +1 | 1,2 | me too | good one | this one | that one | Cleo⏎no wait Jose
        swap Cleo, if she has the chocolates | swap Cleo. Actually keep | maybe Cleo | keep or swap
        I have 2 | we are 2 | table for 2 | just a second | give me a second | lock | stay | draw | open
        swap cleo and lock | Who has the mug?⏎Cleo | keen | kept | Cleo 👎 | it's Cleo | this is Cleo
        from Cleo | love the socks | nice socks | I love my teapot | for Cleo | Cleo said keep
        keep the socks | keep Cleo's | Mark | swap with Margo | take two minutes | the first time
        Cleo will swap | Jose and I want to swap | Cleo take mine | 2 to go | 2 gifts | Cleo⏎Ben
        Cleo and I | good luck Cleo | go Cleo! | take a second | well played Cleo | keep it? | 2 2 2 3
        I'm 2
    """,
    ("lock",): """
        lok | lcok | lokc | lockk | loc | lick | luck | look | LOOK | locks | block | l | leave | yes | no
        1 | 2 | don't lock | lock? | what does lock mean | lock the door | can I lock | stay tuned
        stay safe | say | lock, I am not sure | Lock. Is that final | unlock | 🔒 | good luck | star
        stay or lock | I'll stay home
    """,
    ("direction",): """
        who left | who left? | I left | I just left | we left | Ben left | left the house | all right
        alright | that's right | you're right | right now | be right there | right on | right? | left?
        right away | is it left | night | light | might | lift | let | 1 | 2 | yes | how many are left
        one left | none left | my left or yours | Right, I'll be there soon | Right. Who is this
        left⏎I mean right | left right | clockwise | other way | nothing left | right back
        left my phone at home | Cleo | oh right | yeah right | everyone left | that right | left, right?
        right then | just right | just left | it's right | lol right | Left, be back soon | I'm right
    """,
    ("pick",): """
        what does the king do | king? | not the king | king or 7 | hearts | red | the 2 | 12 | k | ah | kind
        1 2 3 | any | the high one | I have a king | wait a second | one second | ring
    """,
    ("seats",): """
        be there in 2 minutes | 2 right | to | too | won | tree | tow | thre | 22 | 2.5 | a couple | left
        <3 | 3 people are late | 1 sec | 2? | not 2 | 2 or 3 | 2⏎3 | 2 of us | 2nd thoughts | 1st time
    """,
    ("bring",): """
        red | the red one | bring | bring 2 | what should I bring | not red 7 | red 7 or blue 10
        is red 7 good | I'll bring wine | red 77 | green 7 | 3 red 7 | I have red 7 | wear red | 7
        bring it on | blue pen
    """,
    ("classic",): """
        steal | open or steal | don't open | is it open | open the door | oven | are you open | 4 | gift 2
        open cleo | steal 4 | open chocolates | open 2 4 | open 22 | what can I steal | open later
        swap cleo | take 2 | open mine | steal gift 4 | steal a wrapped one | new | it's open | open?
        steak | new phone who dis | I'm new | I'm open
    """,
    ("first_open",): "2 | steal | steal 2 | take 2",
    ("attic",): "jose | dev | take dev's | steal dev | open cleo | open 1 | open the pen | take José's",
    ("take",): "1 | take | take 4 | not the mug | take care | mug or socks | the second one | take 2 3",
}
REASONS = {
    ("swap", "ambiguous"): """
        ben | Ben's | Ben I think | Cleo or Jose | Cleo and Jose | not Cleo | wool | 1 2 | 1 Cleo
        Cleo's socks | swap | keep 2 | don't swap with Cleo yet | keep or swap
    """,
    ("swap", "unreadable"): "swap Zelda | hello | what does Cleo have? | 🎄 | telescope",
    ("swap", "illegal swap Ann"): "swap Ann | Ann | swap: Ann",
    ("swap", "illegal swap Dev"): "swap Dev | dev | I'll take Dev's",
    ("swap", "illegal swap"): "99 | 0 | swap 7 | twenty two",
    ("must_swap", "illegal keep"): "keep | I'll keep it",
    ("lock", "ambiguous"): "keep | I'll keep it | keep my teapot | lock or stay",
    ("direction", "ambiguous"): "left or right? | not left | left right",
    ("direction", "unreadable"): "2 | who left",
    ("seats", "illegal pass 4"): "4 | pass four",
    ("pick", "illegal pick"): "queen of spades | joker | KS",
    ("pick", "illegal pick 7"): "7",
    ("bring", "illegal bring red 8"): "red 8 | bring red eight | r8",
    ("classic", "illegal open 3"): "open 3",
    ("classic", "illegal steal Dev"): "steal Dev",
    ("first_open", "illegal steal"): "steal",
    ("attic", "illegal open Cleo Park"): "open Cleo",
    ("attic", "illegal steal Dev"): "steal Dev",
    ("take", "illegal take 1"): "1 | take 1",
}
NEVER_MOVES = wordings("""
    STOP | stop | Stop! | STOPALL | UNSUBSCRIBE | CANCEL | END | QUIT | REVOKE | OPTOUT | opt out | REMOVE
    ARRET | START | UNSTOP | HELP | INFO | LOOK | MORE | RULES | GIFT | WEAR | NEWS | MENU | IN | OUT | GOT
    SENT | ERASE | GIFT wool socks | gift Tiny mug | wear red | address 2 | sent 2 | got it | news mine
    look 2 | stop please | Liked “2” | Loved “DRAW” | Laughed at “left” | Disliked “Reply OPEN”
    👍 to “KEEP” | I'm driving with Focus turned on. | Out of office⏎1
""")


@pytest.mark.parametrize(("question", "text"), cases(NO_MOVE))
def test_chatter_and_doubt_make_no_move(question, text):
    assert not isinstance(understand(text, QUESTIONS[question]), Understood)


@pytest.mark.parametrize(("question", "reason", "text"), cases(REASONS))
def test_each_refusal_has_its_own_reason(question, reason, text):
    assert outcome(text, QUESTIONS[question]) == reason


@pytest.mark.parametrize("text", ["", " \n", *NEVER_MOVES])
def test_commands_and_automatic_texts_answer_no_question(text):
    readings = {kind: understand(text, question) for kind, question in QUESTIONS.items()}

    assert {kind: r for kind, r in readings.items() if isinstance(r, Understood)} == {}


def test_an_unclear_name_offers_everyone_it_could_mean():
    reading = understand("ben", QUESTIONS["swap"])

    assert [option.move.target for option in reading.candidates] == ["Ben Ito", "Ben Roy"]


def test_a_long_message_cannot_hide_a_change_of_mind():
    assert outcome("keep " + "please " * 70 + "not", QUESTIONS["swap"]) == "unreadable"
