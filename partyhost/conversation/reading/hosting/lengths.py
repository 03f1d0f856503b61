"""How long a host says that she has."""

from partyhost.conversation.reading.english.hosting import lengths
from partyhost.conversation.reading.languages import likeliest_first
from partyhost.conversation.reading.lexicon import Lexicon
from partyhost.conversation.reading.words import fold


def length_in(text: str, bare: int) -> float | None:
    """In minutes. A number with no unit counts `bare` minutes, unless it follows some hours."""
    plain = fold(text)

    def read(lexicon: Lexicon) -> int:
        lengths_found = lexicon[lengths.LENGTH].finditer(plain)
        return sum(len(found[0]) for found in lengths_found if found["unit"] is not None)

    # "TIME 2 horas" has too few words to show its language, but only one has that unit.
    lexicon = max(likeliest_first(text), key=read)
    total, unit = None, 0
    for found in lexicon[lengths.LENGTH].finditer(plain):
        amount, units = found["amount"], found["unit"]
        if units is None and not amount[:1].isdecimal():
            continue
        count = lexicon[lengths.AMOUNTS].get(amount) or float(amount.replace(",", "."))
        minutes_in = lexicon[lengths.MINUTES_IN]
        unit = (1 if unit else bare) if units is None else minutes_in.get(units) or minutes_in[units[0]]
        count += 0.5 if found["half"] or found["half_after"] else 0
        total = (total or 0) + count * unit
    return total
