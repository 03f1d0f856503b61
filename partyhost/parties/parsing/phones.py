"""Phone numbers as people and spreadsheets write them. A damaged number is refused, never repaired."""

import re

import phonenumbers
from django.utils.translation import gettext as _
from phonenumbers import PhoneNumber, PhoneNumberFormat, PhoneNumberType, ValidationResult

from partyhost.parties.parsing.text import flatten, quote
from partyhost.parties.problems import Problem

_LONGEST_TEXT = 200
_EXPONENT = re.compile(r"\+?(\d)(?:[.,](\d+))?e\+?(\d{1,3})", re.IGNORECASE)
_FORMATTED_AS_AMOUNT = re.compile(r"(\+?\d{7,}|\d{1,3}(?:([,.' ])\d{3})(?:\2\d{3})+)(?!\2)[.,]0{1,2}")
_THOUSANDS = re.compile(r"\d{1,3}([,'’])\d{3}(?:\1\d{3})+")
EXTENSION = re.compile(r"(?<=[\d)])[ ,;(]{0,3}(?:x|ext\.?|extension|#)[ =:.]{0,2}\d{1,6}\b\)?", re.IGNORECASE)
# A label such as "cell" may stand on either side, but letters among the digits are a slip of the finger.
_LABELLED = re.compile(r"[^\d+]*?(?P<number>\(?(?:\+[ (]*)?\d[\d ()./·_-]*)(?<=[\d)])[^\d]*")


def read_phone(text: str, region: str) -> str:
    """The number in E.164, without its extension. `region` serves for numbers with no country code."""
    shown = {"text": quote(text), "region": region}
    written = _undo_spreadsheet(EXTENSION.sub("", flatten(text[: _LONGEST_TEXT + 1])), shown)
    found = _LABELLED.fullmatch(written) if len(text) <= _LONGEST_TEXT else None
    if sum(map(str.isdigit, written)) >= 18 and not written.isdigit():
        raise Problem(_('"%(text)s" holds more than one phone number. Keep the mobile one.') % shown)
    if not found:
        raise Problem(_('"%(text)s" is not a phone number.') % shown)
    digits = found["number"]
    number = _parse(digits, region)
    with_plus = _parse(f"+{digits}", region) if digits[0] in "123456789" else None
    if with_plus and _is_likelier(with_plus, number):
        if with_plus.country_code != phonenumbers.country_code_for_region(region):
            message = _('"%(text)s" has no + before it. If it is %(number)s, write it that way.')
            raise Problem(message % {**shown, "number": _international(with_plus)})
        number = with_plus
    if number is None or not phonenumbers.is_valid_number(number):
        raise Problem(_why_invalid(number, "+" in digits) % shown)
    return phonenumbers.format_number(number, PhoneNumberFormat.E164)


def show_phone(e164: str, region: str) -> str:
    """As someone in `region` would write it."""
    number = _parse(e164, region)
    if number is None:
        return e164
    if number.country_code == phonenumbers.country_code_for_region(region):
        return phonenumbers.format_number(number, PhoneNumberFormat.NATIONAL)
    return _international(number)


def is_region(code: str) -> bool:
    return code in phonenumbers.SUPPORTED_REGIONS


def is_landline(e164: str) -> bool:
    """False wherever the number alone does not tell, as in the US."""
    return phonenumbers.number_type(phonenumbers.parse(e164)) == PhoneNumberType.FIXED_LINE


def _undo_spreadsheet(text: str, shown: dict[str, str]) -> str:
    """The digits of a number that a spreadsheet showed as 2.025550101E+09 or 2,025,550,101.00."""
    text = text.strip("'’‘`=\" ")
    if exponent := _EXPONENT.fullmatch(text):
        digits = exponent[1] + (exponent[2] or "")
        # A final zero may be padding for a digit that was rounded away.
        if len(digits) == int(exponent[3]) + 1 and not digits.endswith("0"):
            return digits
        message = _(
            'A spreadsheet shortened this phone number to "%(text)s", and its last digits are lost. '
            "Format the column as text and type the number again."
        )
        raise Problem(message % shown)
    if amount := _FORMATTED_AS_AMOUNT.fullmatch(text):
        text = amount[1]
    return re.sub(r"\D", "", text) if _THOUSANDS.fullmatch(text) else text


def _parse(text: str, region: str) -> PhoneNumber | None:
    try:
        return phonenumbers.parse(text, region)
    except phonenumbers.NumberParseException:
        return None


def _is_likelier(with_plus: PhoneNumber, local: PhoneNumber | None) -> bool:
    """Whether the digits read better with a + before them, which spreadsheets drop.

    Being valid locally does not settle it: in Germany nearly any digits pass for some landline.
    """
    if not phonenumbers.is_valid_number(with_plus):
        return False
    if local is None or not phonenumbers.is_valid_number(local):
        return True
    mobile = (PhoneNumberType.MOBILE, PhoneNumberType.FIXED_LINE_OR_MOBILE)
    return (
        len(str(local.national_number)) > 10
        and phonenumbers.number_type(local) not in mobile
        and phonenumbers.number_type(with_plus) in mobile
    )


def _why_invalid(number: PhoneNumber | None, has_country: bool) -> str:
    if number is None:
        return _('"%(text)s" is not a phone number.')
    reason = phonenumbers.is_possible_number_with_reason(number)
    if reason == ValidationResult.IS_POSSIBLE_LOCAL_ONLY:
        return _('The phone number "%(text)s" needs its area code.')
    if reason == ValidationResult.TOO_SHORT:
        return _('The phone number "%(text)s" has too few digits.')
    if not has_country:
        return _(
            '"%(text)s" is not a phone number in %(region)s. '
            "Check the digits, or start with + and the country code."
        )
    if reason == ValidationResult.TOO_LONG:
        return _('The phone number "%(text)s" has too many digits.')
    return _('There is no such phone number as "%(text)s". Check the digits.')


def _international(number: PhoneNumber) -> str:
    return phonenumbers.format_number(number, PhoneNumberFormat.INTERNATIONAL)
