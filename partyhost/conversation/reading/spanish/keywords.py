"""Where a Spanish keyword is one, and where its own words start and end."""

import re

from partyhost.conversation.reading.english import keywords as english

_NO_QUESTION = r"(?![^\n,.]*(?:¿|\?(?:\s|$)))"
_TALK = (
    "es|era|ser[aá]|va|est[aá]|ya|no|s[ií]|a[uú]n|todav[ií]a|qu[eé]|cu[aá]l|cu[aá]nto|c[oó]mo|d[oó]nde"
    "|cu[aá]ndo|para|por|de|del|lo|le|te|se|me|yo|igual|la misma"
)
_NO_SENTENCE = (
    rf"(?![\s,]+(?:{_TALK}|list[oa]|comprado|enviado|recibido|entregado|pendiente|sorpresa|manana|luego)\b)"
)
# In small letters "recibido" may only say that our message came, so it is checked.
NEED_CAPITALS = frozenset({"GOT"})
VALUES = {
    "GIFT": rf"(?=[\s,=-]){_NO_QUESTION}{_NO_SENTENCE}",
    "ADDRESS": rf"(?=[\s,=-]){_NO_QUESTION}{_NO_SENTENCE}(?s:(?=.*\d))",
    "WEAR": r"[\s,]+(?:de color |de )?(?:roj|negr|amb[oa]s|l[oa]s dos|ningun|ni |red|black|both|neither)",
    "SENT": rf"{_NO_QUESTION}[\s,.!-]+(?:[a-z]+[ :#]+){{0,4}}(?:\w*\d{{4}}|1z|https?:)",
    "ORDERED": rf"{_NO_QUESTION}[\s,.!-]+(?:\w*\d{{3}}|1z|https?:)",
    "TRADE": r"\s+(?!no\b)\w",
    "SEPARATE": r"\s+\w",
    "HOST": r"[\s,]+\w",
    "SAY": r"\s+(?!que\b)\w",
}

PROSE = re.compile(rf"(?:{_TALK})\b|{english.PROSE.pattern}", re.IGNORECASE)
UNDECIDED = re.compile(
    r"\b(?:todav[ií]a|a[uú]n|luego|despu[eé]s|ma[nñ]ana|no s[eé]|ni idea|pendiente|por (?:decidir"
    r"|definir))\W*$"
    rf"|{english.UNDECIDED.pattern}",
    re.IGNORECASE,
)
# Runs of marks are bounded, or a search would go over a long one again from each of its characters.
TALK_RESUMES = re.compile(
    r"(?:[,.!;:]\s+|\s+[(–—-]\s*|\s*\n\s*)¡?(?:(?:y|pero|tambi[eé]n) )?"
    r"(?:yo|me|te|les?|lo|nos|mi|es|son|est[aá]|fue|ya|si|sí|que|qu[eé]|cu[aá]ndo|cu[aá]nto|d[oó]nde|qui[eé]n"
    r"|espero|ojal[aá]|av[ií]same|puedo|puedes|cost[oó]|saludos|besos|un abrazo|vivo|voy|aqu[ií]"
    r"|la compr[eé])\b"
    r"|[\s,.]{0,20}+¿|[\s,.!¡]{1,20}+(?:(?:muchas |mil )?gracias|por ?favor|porfa|(?:ja){2,}"
    r"|(?:que )?me (?:cost|sali)[oó]"
    r"|y (?:yo|mi (?:regalo|direcci[oó]n)|vivo))\b"
    rf"|{english.TALK_RESUMES.pattern}",
    re.IGNORECASE,
)
SECOND_THOUGHTS = re.compile(
    r"\b(?:no,? espera|quise decir|digo|mejor (?:no|una?)|en (?:vez|lugar) de)\b"
    r"|\b(?:es|era) broma\b|(?<=[,.]) ?mentira\b"
    rf"|{english.SECOND_THOUGHTS.pattern}",
    re.IGNORECASE,
)
BEFORE_TRACKING = re.compile(
    r"(?:it\b)?[ :,.!#-]*(?:(?:tracking|number|no|is|via|por|con|el|la|n[uú]mero|c[oó]digo|de|gu[ií]a|rastreo"
    r"|seguimiento|es)\b[ :#.]*)*",
    re.IGNORECASE,
)
ARTICLE = re.compile(
    rf"{english.ARTICLE.pattern}|(?:[Uu]n(?:a|os|as)?|el|la|los|las) (?=\S)|UNA? (?=[^a-z]*$)"
)
