import pytest

from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.incoming.commands import keywords
from partyhost.conversation.reading import addressed_to

from .questions import wordings

GRAMMARS = {**GAMES["attic"].grammars, **GAMES["deck"].grammars}
NAMES = {"t": "Tim Lee", "z": "Zoë Lee", "w": "Will", "m": "Mary-Jane"}


@pytest.mark.parametrize(
    ("text", "key", "rest"),
    [
        ("Tim: left", "t", "left"),
        ("tim - left", "t", "left"),
        ("tim-left", "t", "left"),
        ("Tim, 2", "t", "2"),
        ("Tim izquierda", "t", "izquierda"),
        ("Tim dos", "t", "dos"),
        ("Tim 2번이요", "t", "2번이요"),
        ("Tim 열게요", "t", "열게요"),
        ("Tim 2", "t", "2"),
        ("for Tim: left", "t", "left"),
        ("Tim left", "t", "left"),
        ("Tim says KEEP", "t", "KEEP"),
        ("Tim Lee: swap Zoe", "t", "swap Zoe"),
        ("Tim: Zoe", "t", "Zoe"),
        ("Tim: L", "t", "L"),
        ("Tim\nred 7", "t", "red 7"),
        ("ZOE draw", "z", "draw"),
        ("Will draw", "w", "draw"),
        ("Mary-Jane: open 4", "m", "open 4"),
        ("Tim: ADDRESS 1 Elm St\nDover", "t", "ADDRESS 1 Elm St\nDover"),
    ],
)
def test_a_leading_name_picks_the_guest(text, key, rest):
    assert addressed_to(text, NAMES, GRAMMARS, keywords()) == (key, rest)


@pytest.mark.parametrize(
    "text",
    wordings("""
        left | Tim | Tim! | Tim: | Tim Lee | Tim L | Tim Smith | Tim's | Tim's socks | Tim please
        Tim, thanks | Tim or Zoe | Tim and Zoe | swap Tim | Lee: left | Ben: left | Will I get a turn
        Mary-Jane | Timothy: left | Tim⏎⏎Sent from my iPhone | Tim I think | Tim 🎄 | Tim - 😀
        Tim Lee please
    """),
)
def test_a_name_that_may_be_the_answer_picks_nobody(text):
    assert addressed_to(text, NAMES, GRAMMARS, keywords()) == (None, text)
