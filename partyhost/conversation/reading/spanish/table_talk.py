"""The ways to address the whole table in Spanish. Each is a pattern that ignores case."""

from partyhost.conversation.reading.spanish.hosting import asking

OPENERS = (
    rf"{asking.POLITE}(?:{asking.TELL}(?:les?)?\s+{asking.EVERYONE}|{asking.TELL}les\b(?!\s+a\s)){asking.THAT}"
    rf"|(?:{asking.EVERYONE}|para\s+(?:tod[oa]s|la\s+mesa|el\s+grupo))(?=\s*:)|@todos"
)
AROUND = asking.accents_optional(
    rf"{asking.POLITE}(?:dí|díles|deséales|mánda(?:les)?) (?!que\b|a\s)(?P<words>.+?) {asking.EVERYONE}"
    rf"(?: de mi parte)?(?:,? (?:{asking.PLEASE}))?\W*"
)
POLITENESS = (
    r"\W*(?:(?:ok|vale|s[ií]|bueno|listo|perfecto)\W+)*"
    r"(?:(?:muchas |mil )?gracias|entendido|de acuerdo|no hay problema|perd[oó]n|lo siento)"
)
