"""How the questions of the dice game are answered."""

from partyhost.conversation.games.passing import verbs as passing
from partyhost.conversation.reading.moves.grammar import Grammar
from partyhost.conversation.reading.words import phrases

GRAMMARS = passing.GRAMMARS | {
    "draw": Grammar(
        {
            "draw": phrases("""
                roll, rolling, role, reroll, re roll, roll em, roll away, let it roll, let's roll, throw,
                toss, shake and roll
            """)
        },
        fillers=phrases("dice, die, them, em, again, once more, one more, one more time"),
        yes_action="draw",
        also_yes=passing.READY | phrases("r, dice, go again"),
        signs={"🎲": "roll"},
    )
}
