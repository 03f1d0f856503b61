"""Where a Spanish keyword is one, and where its own words start and end."""

import re

from partyhost.conversation.reading.english import keywords as english

_NO_QUESTION = r"(?![^\n]*(?:¿|\?(?:\s|$)))"
_NO_SENTENCE = (
    r"(?![\s,]+(?:es|era|sera|va|esta|ya|no|si|aun|todavia|que|cual|cuanto|como|donde|cuando|para|por|de|del"
    r"|lo|le|te|se|me|yo|listo|lista|comprado|enviado|recibido|entregado|pendiente|sorpresa|manana|luego)\b)"
)
VALUES = {
    "GIFT": rf"(?=[\s,=-]){_NO_QUESTION}{_NO_SENTENCE}",
    "ADDRESS": rf"(?=[\s,=-]){_NO_QUESTION}{_NO_SENTENCE}(?s:(?=.*\d))",
    "WEAR": r"[\s,]+(?:de color |de )?(?:roj|negr|amb[oa]s|l[oa]s dos|ningun|ni |red|black|both|neither)",
    "SENT": rf"{_NO_QUESTION}[\s,.!-]+(?:[a-z]+[ :#]+){{0,4}}(?:\w*\d{{4}}|1z|https?:)",
    "ORDERED": rf"{_NO_QUESTION}[\s,.!-]+(?:\w*\d{{3}}|1z|https?:)",
    "GOT": rf"{_NO_QUESTION}[\s,.!¡-]+(?:muchas |mil |muchisimas )?(?:gracias|thank)",
    "TRADE": r"\s+(?!no\b)\w",
    "HOST": r"[\s,]+\w",
    "SAY": r"\s+(?!que\b)\w",
}
ARTICLE = re.compile(
    rf"{english.ARTICLE.pattern}|(?:un|una|unos|unas|el|la|los|las) (?=\S)|UNA? (?=[^a-z]*$)"
)
