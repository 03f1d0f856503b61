"""How one asks in Spanish for something to be done or passed on. Draws and table talk use these too."""

import re

from partyhost.conversation.reading.words import fold


def accents_optional(pattern: str) -> str:
    """For what is matched as typed. A letter at either end of square brackets is left alone."""
    return re.sub(r"(?<!\[)[áéíóúñ](?!\])", lambda letter: f"[{letter[0]}{fold(letter[0])}]", pattern)


PLEASE = r"por\s?fa(?:vor|s)?|porfis|xfa|pls"
POLITE = accents_optional(
    rf"[¿¡]*(?:(?:{PLEASE}|ok|oye|bueno|y|también|(?:le?s?\s+)?(?:pued[ea][sn]?|podrías?|podés))[\s,¿¡]+)*"
)
# "Diles", "avísales" and, after "puedes", "decirles".
TELL = accents_optional(
    r"(?:dí|díga|decí|decir|avísa|avisar|avíse|cuénta|contar|conta|coménta|infórma|informar|contésta|respónde)"
)
ASK = accents_optional(r"(?:pregúnta|pregúnte|preguntar)")
EVERYONE = accents_optional(
    r"(?:a\s+tod[oa]s(?:\s+l[oa]s\s+(?:invitad[oa]s|jugadores|demás))?|a\s+todo\s+el\s+(?:mundo|grupo)"
    r"|a\s+(?:los|las|mis)\s+(?:invitad[oa]s|jugadores|demás|participantes)|al\s+(?:grupo|resto)"
    r"|a\s+(?:toda\s+)?la\s+(?:mesa|gente|familia))\b"
)
# With its accent, "qué" starts their own question.
THAT = r"(?:(?:,?\s+de\s+mi\s+parte)?,?\s+(?:que|q)\b(?!\s+tal\b))?"
