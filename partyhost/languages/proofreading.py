"""Mends what a catalogue cannot get right, since it depends on the name that is put in.

It is done as a text or page leaves. A stored message keeps the catalogue's words, by which it is searched.
"""

import re

from partyhost.languages import LANGUAGES

# A form's values, which must come back as they were typed.
_TYPED = re.compile(r'( value="[^"]*"|<textarea\b.*?</textarea>)', re.DOTALL)


def proofread(text: str) -> str:
    """By every language's rules, since a host's page shows messages in all of them.

    It cannot tell our words from a user's. A text without any of a rule's words costs one substring search.
    """
    for language in LANGUAGES.values():
        text = language.style.proofread(text)
    return text


def proofread_page(html: str) -> str:
    if proofread(html) == html:  # Nearly every page, which then need not be split.
        return html
    return "".join(part if place % 2 else proofread(part) for place, part in enumerate(_TYPED.split(html)))
