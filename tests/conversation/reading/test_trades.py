"""The ways to ask for a trade, and to answer one. Jess has the waffle maker."""

import pytest

from partyhost.conversation.incoming import commands
from partyhost.conversation.reading import Situation, Standing
from partyhost.conversation.reading.talk.values.trades import Holder, read_wish

HOLDERS = {
    name: Holder(name, gift, number)
    for number, (name, gift) in enumerate(
        {
            "Jess": "Waffle maker",
            "Tim": "Toy train",
            "Ben Ito": "Brass teapot",
            "Ben Roy": "Wool socks",
            "Cleo": "Coffee maker",
            "Will": "",
            "Mina": "Nintendo Switch case",
        }.items(),
        1,
    )
}


def meanings(text, *tags, own=("Jess",)):
    standings = {name: Standing(name, frozenset({"finished", "won", "to_get", *tags})) for name in own}
    others = tuple(name for name in HOLDERS if name not in own)
    situation = Situation(standings, host="Mina", others=others, things=("Waffle maker",))
    return [said for said in commands.read(text, situation) if commands.may_change(said)]


def wish(text, own=("Jess",)):
    said, *others = meanings(text, own=own)
    assert {each.word for each in (said, *others)} == {"offer trade"}
    found = read_wish(said.rest, text, HOLDERS, own)
    return found.asker, ", ".join(sorted(found.partners)) + ("" if said.sure and found.sure else "?")


def cases(table):
    return [
        (text.strip(), value)
        for value, texts in table.items()
        for text in texts.replace("\n", "|").split("|")
        if text.strip()
    ]


@pytest.mark.parametrize(
    ("text", "partners"),
    cases(
        {
            "Cleo": """TRADE Cleo | trade: cleo | would Cleo swap with me? | will Cleo trade
                swap w/ Cleo pls
                I'd like to exchange gifts with Cleo | ask Cleo if she wants to swap
                does Cleo want to trade?
                swap my waffle maker for the coffee maker | Is Cleo up for a trade? | can I switch with Cleo
                Got a text from Will. Can I trade with Cleo? | I want to trade for Cleo's""",
            "Ben Ito": "can I trade for the teapot | trade Ben I | swap mine for Ben's teapot",
            "Ben Roy": "Could I please swap for the socks? | trade my waffle maker for those wool socks",
            "Will": "TRADE Will | would Will swap with me | trade for gift 6",
            "Mina": "would Mina trade? | trade with Mina | swap for the Nintendo case",
            "Ben Ito, Ben Roy": "TRADE Ben",
            "Ben Ito, Cleo": "trade for Cleo's teapot",
            "Cleo?": """trade Cloe | Cleo and I swapped | I love Cleo's gift. Would she trade?
                I'd rather have Cleo's | can I give Cleo mine for hers""",
            "?": "TRADE | can we swap gifts? | trade Zelda | how do I trade",
        }
    ),
)
def test_a_trade_is_with_a_guest_or_for_a_gift(text, partners):
    assert wish(text) == ("Jess", partners)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tim: trade Cleo", ("Tim", "Cleo")),
        ("Tim wants to swap with Cleo", ("Tim", "Cleo")),
        ("can I swap with Cleo", ("Jess", "Cleo")),
        ("TRADE Cleo", ("", "Cleo")),
        ("TRADE Tim", ("Jess", "Tim")),
        ("would Tim swap with me?", ("Jess", "Tim")),
        ("Tim: trade with Jess", ("Tim", "Jess")),
    ],
)
def test_on_a_shared_phone_it_matters_who_asks(text, expected):
    assert wish(text, own=("Jess", "Tim")) == expected


@pytest.mark.parametrize(
    "text",
    [
        "thanks for a great gift swap!",
        "I would never trade this",
        "I don't want to swap with Cleo",
        "I should have swapped with Cleo lol",
        "can I switch to email",
        "let's do the swap again next year",
    ],
)
def test_other_talk_of_swapping_offers_nothing(text):
    assert meanings(text) == []


@pytest.mark.parametrize(
    ("text", "word"),
    cases(
        {
            "accept offer": """ACCEPT | I accept! | it's a deal | yes let's swap | happy to trade
                accept the trade | she can have it""",
            "decline offer": """DECLINE | no deal | I'll keep mine thanks | I'd rather not
                I don't want to trade
                I do not accept | I'll pass | sorry, I'm keeping my waffle maker""",
        }
    ),
)
def test_an_offer_is_answered_in_ordinary_words(text, word):
    assert [(said.word, said.sure) for said in meanings(text, "offered")] == [(word, True)]


@pytest.mark.parametrize(
    "text", ["what if I accept?", "I might accept", "does the post office accept glass parcels"]
)
def test_nothing_less_than_a_yes_accepts(text):
    assert not any(said.sure for said in meanings(text, "offered"))


@pytest.mark.parametrize(
    "text", ["WITHDRAW", "cancel the trade", "please take back my offer", "I don't want to trade anymore"]
)
def test_an_offer_is_withdrawn_in_ordinary_words(text):
    assert [(said.word, said.sure) for said in meanings(text, "offering")] == [("withdraw offer", True)]
