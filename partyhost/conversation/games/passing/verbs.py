"""How the questions that passing games share are answered."""

from partyhost.conversation.reading.english import KEEP
from partyhost.conversation.reading.moves.grammar import SWAPPING, Grammar
from partyhost.conversation.reading.words import phrases

READY = phrases("ready, i'm ready, i am ready, we're ready, let's go, go, do it, let's do it, let's do this")
_KEEP_FOR_GOOD = frozenset(
    (*verb, *gift, *how_long)
    for verb in phrases("keep, keeping")
    for gift in phrases("it, this, this one, mine, my gift") | {()}
    for how_long in phrases("for good, forever, for ever, for keeps")
)
GRAMMARS = {
    "draw": Grammar(
        {
            "draw": phrases("""
                draw, drawing, draw one, draw 1, draw me, deal, deal me, hit me, flip, pick a card,
                take a card, give me a card, draw away
            """)
        },
        fillers=phrases("card, next card, again, another, another card, once more, one more"),
        yes_action="draw",
        also_yes=READY | phrases("card, a card, d"),
    ),
    "swap": SWAPPING,
    "must_swap": SWAPPING,
    "lock": Grammar(
        {
            "lock": phrases(
                "lock, locking, lock in, lock it in, lock me in, lock it up, lock it down, locking in"
            )
            | _KEEP_FOR_GOOD,
            "stay": phrases("""
                stay, staying, stay put, stay in, staying in, stay in the game, staying in the game,
                keep playing, play on
            """),
            "keep": KEEP,
        },
        unclear={"keep"},  # This gift for good, or playing?
        for_good={"lock"},
    ),
}
