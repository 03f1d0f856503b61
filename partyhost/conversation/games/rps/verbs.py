"""How the questions of Rock-Paper-Scissors are answered."""

from dataclasses import replace

from partyhost.conversation.reading.moves.grammar import STEALING, SWAPPING, Grammar
from partyhost.conversation.reading.words import phrases

_CHALLENGE = STEALING.verbs["steal"] | phrases("challenge, duel, fight")

GRAMMARS = {
    "open": replace(STEALING, verbs={**STEALING.verbs, "steal": _CHALLENGE}),
    "swap": SWAPPING,
    "throw": Grammar(
        {
            "rock": phrases("rock, rocks, r, stone"),
            "paper": phrases("paper, p"),
            "scissors": phrases("scissors, scissor, s, sissors, siccors, sizzors"),
        },
        fillers=phrases("""
            throw, i throw, throwing, shoot, play, i play, choose, i choose, pick, i pick, take, go with,
            going with, again, this time, my throw is, my pick is
        """),
        signs=dict.fromkeys("✊👊🤛🤜🪨", "rock")
        | dict.fromkeys("✋🖐🤚📄📃📜🧻", "paper")
        | dict.fromkeys("✌✂", "scissors"),
    ),
}
