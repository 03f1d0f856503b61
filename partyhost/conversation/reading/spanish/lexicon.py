from partyhost.conversation.reading import english, spanish
from partyhost.conversation.reading.lexicon import Lexicon, mirrored
from partyhost.conversation.reading.spanish import moves
from partyhost.languages import spanish as language

SPANISH = Lexicon(language.SPANISH, mirrored(english, spanish), glossary=moves.GLOSSARY)
