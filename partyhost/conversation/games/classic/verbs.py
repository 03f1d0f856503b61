"""How the questions of Classic White Elephant are answered."""

from partyhost.conversation.reading.moves.grammar import STEALING, SWAPPING

GRAMMARS = {"open": STEALING, "swap": SWAPPING}
