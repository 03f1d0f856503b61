"""How long a host says that she has."""

from partyhost.conversation.reading.english.hosting import lengths


def length_in(text: str, bare: int) -> float | None:
    """In minutes. A number with no unit counts `bare` minutes, unless it follows some hours."""
    total, unit = None, 0
    for found in lengths.LENGTH.finditer(text.lower()):
        amount, units = found["amount"], found["unit"]
        if not (units or amount[0].isdecimal()):
            continue
        count = lengths.AMOUNTS.get(amount) or float(amount.replace(",", "."))
        unit = lengths.MINUTES_IN[units[0]] if units else 1 if unit else bare
        count += 0.5 if found["half"] or found["half_after"] else 0
        total = (total or 0) + count * unit
    return total
