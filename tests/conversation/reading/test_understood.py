import pytest

from partyhost.conversation.reading import understand

from .questions import QUESTIONS, cases, outcome

UNDERSTOOD = {
    ("draw", "draw"): """
        DRAW | Draw! | draw please | Draw 🎄 | darw | drw | draww | drawwww!!! | dtaw | “DRAW” | "draw"
        *draw* | ＤＲＡＷ | d | draw a card | Draw me a card please | I'll draw | I draw | let's draw
        ok draw | yes | Yes! | OK | okay 👍 | yep | sure | k | yes please | ready | I'm ready | hit me
        go | Let's go! | Reply DRAW | Draw⏎⏎Sent from my iPhone | draw Sent from my Galaxy | Draw - Ann
        Draw⏎Love, Grandma | Hi!⏎Draw⏎Ann | Draw! This is so much fun
        Sorry, I was in the kitchen. Draw | draw, thanks! | Draw :) | draw <3 | draw draw draw
        Draw! Can't wait | draw one | can I draw? | please draw for me | draw? | deaw | Draw Love Mom
        sure, why not | My turn! Draw | Draw⏎--⏎Ann Lee⏎Not legal advice
        Draw. Merry Christmas everyone! | draw pls | Ok I will draw now | Draw⏎⏎> Your turn. Reply DRAW
        Ann: draw | Draw my card | I'd like to draw a card | draw thx
        Draw⏎Ann Lee, 12 Elm Street⏎555-0100 | 🎁draw🎁
    """,
    ("swap", "swap Cleo Park"): """
        2 | #2 | 2) | 2. | (2) | two | number 2 | No. 2 | option two | ２ | 2️⃣ | ٢ | swap 2 | swap2
        swap #2 | the second one | 2nd | 2 please | I'll take 2 | I'll take number two | swap with number 2
        2, I think | Cleo | CLEO!!! | cleo park | Park | Cleo P | Cleo P. | cleopark | Cleo's
        Cleo’s gift | cleos | swap cleo | Swap with Cleo | trade with Cleo please | I'll take Cleo's
        steal cleo | steal from Cleo | switch with cleo | I want Cleo's
        I'd like to swap with Cleo, thanks | can I have Cleo's? | swap: Cleo | @Cleo | Cloe | clio | cleoo
        swpa cleo | swap cloe | cleo prak | sawp with Cleo | Swap w/ Cleo | chocolates | the chocolates
        box of chocolates | chocolate | choclates | Cleo's chocolates | I want the chocolates
        give me the chocolates | swap my teapot for the chocolates | Cleo's one | swap mine for Cleo's
        2) Cleo Park: Box of chocolates | 2 Cleo | Cleo (2) | Cleo - Ann | 2⏎Ann | swap⏎Cleo
        Cleo⏎⏎Sent from my iPhone | Swap with Cleo because I am hungry | Sorry Cleo! Swap Cleo
        I choose Cleo | let's go with Cleo | yes swap with Cleo | I will take Cleo's please 😈 | swap-cleo
        I would like Cleo's present | Gonna steal Cleo's | I'm taking Cleo's
        take the chocolates from Cleo | swap my oak teapot with Cleo | I'll swap with Cleo. Thank you! Ann
        2 thanks Ann | Cleo is my choice | let me have Cleo's | Cleo swap | Hi,⏎Cleo please⏎Ann
        Cleo⏎Thanks,⏎Ann | I'll take Cleo's gift please and thank you | swap gifts with Cleo
        trade me with Cleo
    """,
    ("swap", "swap José"): "jose | SWAP JOSÉ | Jose\u0301 | josé's | 6 | Joes | swap josee",
    (
        "swap",
        "swap Ben Ito",
    ): "Ben I | ben i. | Ben Ito | ito | Ben I's | swap ben i please | socks | 1 | one",
    ("swap", "swap Ben Roy"): "ben roy | Ben R | Roy | Ben's scarf | wool scarf | Roy, Ben | 3 Ben | bne roy",
    ("swap", "swap 민지"): "민지 | swap 민지 | 민지! | the mug | tiny mug | mugs",
    (
        "swap",
        "swap Margaret O'Neil",
    ): "margaret | Margret | oneil | O’Neil | Margaret O | the candle | candel",
    ("swap", "keep"): """
        keep | KEEP! | kepe | kep | keeep | keep it | I'll keep it | I keep | keep mine | keeping it
        I'm keeping it | I'll keep what I have | keep my gift | keep my teapot
        I want to keep the oak teapot | keep this one | I think I'll keep it, thanks | Keep, I love it
        keep - Ann | I'll stick with mine | keep please 🙏 | Keep! It matches my kitchen
        I’d like to keep mine thank you | I'll just keep it | keep it for now
    """,
    ("must_swap", "swap Cleo Park"): "2 | cleo | swap cleo | take cleo's | I guess Cleo",
    (
        "lock",
        "lock",
    ): "LOCK | lock it | Lock it in! | lock me in | I'll lock | lock 🔒 | lock please | lock my gift",
    (
        "lock",
        "stay",
    ): "stay | STAY! | stya | stay in | I'll stay in the game | I'm staying | stayy | stay, thanks",
    ("direction", "left"): """
        left | L | l. | LEFT!! | to the left! | pass left | go left | lfet | lef | leftt | leeeft | ⬅️
        left ⬅️ | Pass them to the left please | I choose left | let's go left | left, thanks | ok left
        everyone pass left | Left⏎Ann | left - Ann | the mug | my left | Left I guess | one seat left
        left left | I'll go with left | Left -Grandma | Left, love Mom | pass it left | we go left
        I want to go left | Left. Merry Christmas! | Left⏎⏎Ann Lee⏎Head of Sales | Left! I want that mug
        left it is | Left! Here goes
    """,
    (
        "direction",
        "right",
    ): "right | R | RIGHT. | rigth | rihgt | rght | rite | pass right | to the right | ➡️",
    ("pick", "pick 2"): """
        2 | two | card 2 | the second one | second | the 2nd card | the middle one | king | the King | KH
        kh | king of hearts | King of Hearts please | K♥ | K♥️ | k of hearts | I pick the king | kign
        red king | 2) King of Hearts | pick 2 | I'll take the king | play the king | king hearts
        I choose number 2
    """,
    (
        "pick",
        "pick 1",
    ): "1 | first | the first one | 7 of clubs | seven of clubs | 7C | clubs | the 7 | the black one",
    ("pick", "pick 3"): "3 | third | the last one | 2 of hearts | two of hearts | 2h | #3",
    ("seats", "pass 2"): """
        2 | two | TWO! | 2 spaces | 2 seats | two seats left | pass 2 | pass it two places | twice
        2 please | move 2 to the left | I pick 2 | let's do 2 | 2 :) | 2 <3 | “2” | 2!!! | - 2 | 2 🎅
        number two
    """,
    ("seats", "pass 1"): "1 | one | just one | one seat | once | 1️⃣",
    ("bring", "bring red 7"): """
        2 | red 7 | 7 red | red seven | seven red | r7 | R7 | red7 | 7r | bring red 7
        Bring the red 7 please | RED-7 | red #7 | 7 of red | bingo pen | the pen
        bring the bingo pen | I'll bring my red seven | play red 7 | brign red 7 | 2) red 7 | 2 red 7
        red 7 bingo pen | bring 7 | the 7 | bring r 7
    """,
    ("bring", "bring green 2"): "3 | green | the green one | green two | g2 | gren 2 | hose | bring 3",
    ("bring", "bring blue 10"): "blue 10 | blue ten | b10 | 10 blue | bleu 10 | blue 🔟 | yacht",
    ("bring", "bring red 1"): "1 | red 1 | red one | bring 1 | used teabag",
    ("classic", "open 4"): """
        open | OPEN! | opne | open one | open a new one | I'll open a gift | unwrap | open a wrapped one
        new one | I want to open a new gift | open any | a wrapped one please | take a new one | open 4
        open four | open #4 | open number 4 | open gift 4 | open4 | unwrap present number four | open it
        Open please
    """,
    ("classic", "open 2"): "open 2 | open two | I'd like to open number 2 | opn 2 | OPEN #2 🎁",
    ("classic", "steal Cleo Park"): """
        1 | steal 1 | steal cleo | steal from Cleo | Cleo | steel cleo | stael cleo | take Cleo's
        chocolates | I'm stealing the chocolates | steal Cleo's chocolates! | rob Cleo | I'll grab Cleo's
        I want Cleo's gift
    """,
    ("classic", "steal Ben Roy"): "3 | steal 3 | gift 3 | #3 | steal gift 3 | steal ben r | the scarf",
    ("attic", "open Dev"): "open | open dev | open Dev's | unwrap Dev's gift | open the one from Dev",
    ("attic", "open Ann"): "open Ann | open mine | open my own | I'll open my own gift | open my gift",
    ("attic", "open José"): "open jose | open José's | José's wrapped one",
    ("attic", "steal José"): "steal jose | 1 | the hose | steal leaky hose | steal green 2 | the green one",
    ("attic", "steal Cleo Park"): "cleo | take cleo's | steal the pen | red 7 | steal the 7",
    (
        "take",
        "take 3",
    ): "3 | take 3 | TAKE #3 | prize 3 | I'll take number three | gift card | take the gift card",
    ("take", "take 5"): "5 | mug | I'd like the tiny mug please | take five",
}


@pytest.mark.parametrize(("question", "move", "text"), cases(UNDERSTOOD))
def test_a_clear_reply_is_understood(question, move, text):
    assert outcome(text, QUESTIONS[question]) == move


@pytest.mark.parametrize(
    ("text", "bare"),
    [("2", True), ("#2!", True), ("two please", True), ("swap 2", False), ("2 Cleo", False), ("Cleo", False)],
)
def test_a_number_with_nothing_to_confirm_it_is_marked_bare(text, bare):
    assert understand(text, QUESTIONS["swap"]).bare_number is bare
