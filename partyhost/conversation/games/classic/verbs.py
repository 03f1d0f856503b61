"""How the questions of Classic White Elephant are answered."""

from partyhost.conversation.reading.grammar import STEALING, SWAPPING

GRAMMARS = {"open": STEALING, "swap": SWAPPING}
