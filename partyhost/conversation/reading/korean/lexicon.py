from partyhost.conversation.reading import english, korean
from partyhost.conversation.reading.korean import moves
from partyhost.conversation.reading.korean.grammar.pieces import pieces
from partyhost.conversation.reading.lexicon import Lexicon, mirrored
from partyhost.languages import korean as language

KOREAN = Lexicon(
    language.KOREAN, mirrored(english, korean), script="가-힣ㄱ-ㅣ", pieces=pieces, glossary=moves.GLOSSARY
)
