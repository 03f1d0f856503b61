"""Finding a guest in what somebody typed."""

import re

from partyhost.conversation.reading.words import fold
from partyhost.languages import finding
from partyhost.parties.models import Guest

LOCAL_DIGITS = 7  # of a phone number, since people leave out the country and area codes


def identifies(text: str, guest: Guest) -> bool:
    """Whether the text holds the guest's email, their number, or a part of any name that they have had.

    Case, accents and the spacing of a number make no difference.
    """
    patterns = [
        *finding.parts_of_name(fold(" ".join([guest.name, *guest.earlier_names]))),
        re.escape(fold(guest.email)),
        r"\W*".join(guest.phone[-LOCAL_DIGITS:].lstrip("+")),
    ]
    folded = fold(text)
    return any(re.search(pattern, folded) for pattern in patterns if pattern)
