"""Amounts of money as people type them, and as we show them."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from babel import numbers
from django.utils.translation import gettext as _

from partyhost.languages.formats import show_price
from partyhost.parties.parsing import currencies
from partyhost.parties.parsing.links import take_link
from partyhost.parties.parsing.text import flatten, quote, tidy
from partyhost.parties.problems import Problem

MAX_PRICE = Decimal(100_000_000)  # Roomy, because a modest gift costs a million dong.

_LONGEST_TEXT = 60
_HEDGE = re.compile(r"^(?:(?:about|around|approx\.?|roughly|only|ca\.|price|costs?|~)[: ]*)+", re.IGNORECASE)
_AMOUNT = re.compile(
    r"(?P<before>\D*?)(?P<digits>(?:(?<![^\W\d])[.,])?\d(?:[\d.,' ]*\d)?)(?:[.,]-{1,2}|:-|/-)?"
    r" ?(?P<times>[만万천千]?)(?P<after>\D*)"
)
_SIGN_AS_MARK = re.compile(r"(\d+) ?([€$£]) ?(\d\d)")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,' ])(?:\d{2}\1)*\d{3}(?:\1\d{3})*")
_MULTIPLES = {"": 1, "천": 1000, "千": 1000, "만": 10_000, "万": 10_000}
_HUNDREDTHS = {"c", "¢", "cent", "cents", "p", "pence"}
_SEPARATOR = re.compile(r"(?:[,，;:=@]|\s[-–—]|\s(?:for|costs?|price:?))\s+|[,，](?<!\d.)|\s@", re.IGNORECASE)
_PUNCTUATION = " ,，;:=@-–—"


class AmbiguousPrice(Problem):
    def __init__(self, message: str, readings: tuple[Decimal, ...]) -> None:
        super().__init__(message)
        self.readings = readings


class _NotAPrice(Problem):
    """Not money at all, as opposed to an amount with something wrong."""


@dataclass(frozen=True)
class GiftText:
    name: str
    price: Decimal | None
    link: str


class ForeignPrice(Problem):
    """In another currency than the party's. `gift` is what else was typed with it."""

    gift = GiftText("", None, "")


def read_price(text: str, currency: str, region: str) -> Decimal:
    shown = {"text": quote(text), "currency": currency, "example": show_price(Decimal(25), currency, region)}
    not_a_price = _NotAPrice(_('"%(text)s" is not a price. Write it like %(example)s.') % shown)
    written = flatten(text).translate(str.maketrans("’‘٬٫", "''',")).strip("'")
    written = _HEDGE.sub("", written).rstrip(".! ")
    if split := _SIGN_AS_MARK.fullmatch(written):
        written = f"{split[2]}{split[1]}.{split[3]}"
    found = _AMOUNT.fullmatch(written) if len(written) <= _LONGEST_TEXT else None
    if not found:
        raise not_a_price
    signs = {currencies.fold_sign(found[side].strip("- ")) for side in ("before", "after")} - {""}
    places = numbers.get_currency_precision(currency)
    in_cents = places == 2 and not found["before"] and bool(signs & _HUNDREDTHS)
    foreign = set() if in_cents else signs - currencies.signs_for(currency, region)
    readings = _readings(found["digits"], places, currencies.decimal_mark(region))
    if not readings or not all(map(_is_sign, foreign)):
        raise not_a_price
    if foreign:
        raise ForeignPrice(_('"%(text)s" is in another currency. Give the price in %(currency)s.') % shown)
    if "-" in found["before"]:
        raise Problem(_("A price cannot be negative."))
    amounts = [reading * _MULTIPLES[found["times"]] / (100 if in_cents else 1) for reading in readings]
    if amounts[0] > MAX_PRICE:
        raise Problem(_('"%(text)s" is too large to be a price.') % shown)
    if amounts[0] != round(amounts[0], places):
        message = _('"%(text)s" has too many decimals. Prices in %(currency)s have %(places)d.')
        raise Problem(message % {**shown, "places": places})
    if len(amounts) > 1:
        low, high = (f"{amount.normalize():f}" for amount in amounts)
        # Suggest 1.2340 and not 1.234, which would be just as ambiguous if they sent it back.
        low += "0" if len(low.partition(".")[2]) == 3 else ""
        message = _('"%(text)s" could be %(low)s or %(high)s. Write it as one of those.')
        raise AmbiguousPrice(message % {**shown, "low": low, "high": high}, tuple(amounts))
    return round(amounts[0], places)


def describe_limit(minimum: Decimal | None, maximum: Decimal | None, currency: str, region: str = "") -> str:
    least = show_price(minimum, currency, region) if minimum else ""
    most = show_price(maximum, currency, region) if maximum is not None else ""
    if least == most:
        return most
    if least and most:
        return _("%(least)s to %(most)s") % {"least": least, "most": most}
    return _("up to %(most)s") % {"most": most} if most else _("at least %(least)s") % {"least": least}


def read_gift_text(text: str, currency: str, region: str) -> GiftText:
    """Split what follows GIFT. A missing name or link is "". Raises a Problem for a bad price or link.

    A number stays in the name unless a currency sign, cents or a separator mark it as the price.
    """
    rest, link = take_link(tidy(text))
    rest = rest.strip(" ,，;:")
    for name, amount in _places_for_a_price(rest, currency, region):
        try:
            return GiftText(name.strip(_PUNCTUATION), read_price(amount, currency, region), link)
        except _NotAPrice:
            continue
        except ForeignPrice as foreign:
            foreign.gift = GiftText(name.strip(_PUNCTUATION), None, link)
            raise
    return GiftText(rest.strip(_PUNCTUATION) if link else rest, None, link)


def _places_for_a_price(text: str, currency: str, region: str) -> list[tuple[str, str]]:
    """Ways to cut the text into a name and what may be a price, the likeliest first."""
    cuts = [("", text)]
    near_end = max(len(text) - _LONGEST_TEXT, 0)
    if bracketed := re.fullmatch(r"(.*)\(([^()]*)\)\.?", text):
        cuts += [(bracketed[1], bracketed[2])] if _is_marked(bracketed[2], currency, region) else []
    for gap in _SEPARATOR.finditer(text, near_end):
        amount = text[gap.end() :]
        # "Cups for 2" has no price.
        if gap[0].strip().lower() != "for" or _is_marked(amount, currency, region):
            cuts.append((text[: gap.start()], amount))
    for gap in re.compile(r" |(?<=[^\W\d]{3})-?(?=[$€£¥₩₹])").finditer(text, near_end):
        if _is_marked(text[gap.end() :], currency, region):
            cuts.append((text[: gap.start()], text[gap.end() :]))
    if (first := _SEPARATOR.search(text)) and _is_marked(text[: first.start()], currency, region):
        cuts.append((text[first.end() :], text[: first.start()]))
    return cuts


def _is_marked(amount: str, currency: str, region: str) -> bool:
    """Whether it has a currency sign or cents. "iPhone 5c" and "TV 1080p" have neither."""
    amount = _HEDGE.sub("", flatten(amount)).rstrip(".! ")
    if re.search(r"\d \d", amount) and not currencies.groups_with_spaces(region):
        return False
    signs = set(map(currencies.fold_sign, re.split(r"[\d만万천千-]", amount)))
    if signs & currencies.signs_for(currency, region) or any(map(_is_sign, signs)):
        # In "Lego 10281 $18" the sign belongs to the second number alone.
        return not re.search(r"\d \D+\d|\d [^\d ]+ \d", amount)
    return bool(re.fullmatch(r"[\d.,']+[.,](?:\d\d|--?)", amount))


def _is_sign(text: str) -> bool:
    if text in currencies.well_known_signs():
        return True
    return len(text) <= 3 and " " not in text and any(unicodedata.category(c) == "Sc" for c in text)


def _readings(digits: str, places: int, local_mark: str) -> list[Decimal]:
    """Every amount that the digits can mean, the smallest first."""
    as_whole = _whole(digits)
    parts = re.fullmatch(r"(.*)([.,])(\d+)", digits)
    if not parts or parts[2] in parts[1] or (units := _whole(parts[1] or "0")) is None:
        return [] if as_whole is None else [as_whole]
    as_fraction = Decimal(f"{units}.{parts[3]}")
    if as_whole is None:
        return [as_fraction]
    # What is left has one mark and three digits after it, as in 1,000 or 1.250.
    if parts[2] != local_mark:
        return [as_fraction, as_whole] if places == 3 else [as_whole]
    if places == 3:
        return [as_fraction]
    return [as_fraction, as_whole] if places else [as_whole]


def _whole(digits: str) -> Decimal | None:
    return Decimal(re.sub(r"\D", "", digits)) if digits.isdigit() or _GROUPED.fullmatch(digits) else None
