"""A gift's price in one part of a message. `parties.parsing.prices` reads the amount itself."""

import re
from typing import NamedTuple

from partyhost.conversation.reading import numbers
from partyhost.conversation.reading.english import details, talk
from partyhost.conversation.reading.lexicon import Lexicon
from partyhost.conversation.reading.talk.cues import uncommon_words
from partyhost.conversation.reading.talk.parts import Part
from partyhost.conversation.reading.talk.tokens import MONEY
from partyhost.conversation.reading.words import fold

_AMOUNT = re.compile(r"(\d{1,4}(?:[.,]\d\d)?)(?:ish)?")
_LARGEST_COUNT = 8  # "cups for 2" has no price


class Price(NamedTuple):
    typed: str
    sure: bool


def prices_in(part: Part, gift: str, *, names_it: bool) -> list[Price]:
    """`gift` is the name that we hold or were just given, and `names_it` says that this part gave it."""
    if not names_it and (part.asked or details.NOT_A_PRICE.match(part)):
        return []
    own = uncommon_words(gift, part.lexicon)
    others = {
        word
        for word in part.words
        if word not in part.lexicon[details.PRICE_WORDS] | part.lexicon[talk.FILLERS]
        and word.removesuffix("s") not in own
    }
    found = []
    for place, token in enumerate(part.tokens):
        typed = part.source[token.start : token.end]
        is_alone = others <= {token.text}
        if part.lexicon[talk.NEGATIONS] & {*part.words[max(place - 1, 0) : place]} or typed in gift.split():
            continue
        if token.text == MONEY and (gift or is_alone):
            found.append(Price(_in_digits(typed, part.lexicon), names_it or is_alone))
        elif (amount := _AMOUNT.fullmatch(typed)) and (gift or "gift" in part.words):
            has_cents = not amount[1].isdecimal()
            is_last = place == len(part.words) - 1 and (has_cents or int(amount[1]) > _LARGEST_COUNT)
            is_called_one = bool(details.PRICE_LEAD.match(part))
            # A number on its own among others is more likely a piece of an address.
            is_alone &= len(part.words) > 1 or len(re.findall(r"\d[\d.,]*", part.source)) == 1
            if (
                is_alone
                or (is_last and (names_it or has_cents or is_called_one))
                or (names_it and {*part.words[:place]} & part.lexicon[details.PAYING])
            ):
                found.append(Price(amount[1], names_it or (is_alone and (has_cents or is_called_one))))
    return found


def _in_digits(price: str, lexicon: Lexicon) -> str:
    """ "Twenty bucks" as "20$"."""
    price = lexicon[details.IN_DIGITS](price)
    words = re.split(r"[ -]", price.casefold())
    if words[0].isalpha() and (found := numbers.cardinal(tuple(words))):
        price = f"{found[0]} {words[-1]}"
    elif amount := lexicon[talk.AMOUNTS].get(fold(" ".join(words[:-1]))):
        price = f"{amount} {words[-1]}"
    return re.sub(rf"(?i) ?(?:{lexicon[talk.DOLLARS]})$", "" if "$" in price else "$", price)
