"""Mends what a catalogue cannot get right, since it depends on the name that is put in.

It is done as a text or page leaves. A stored message keeps the catalogue's words, by which it is searched.
"""

import re

from partyhost.languages import LANGUAGES

# What a form would send back.
_TYPED = re.compile(r'( value="[^"]*"|<textarea\b.*?</textarea>)', re.DOTALL)


def proofread(text: str) -> str:
    """For every language, since a host's page shows messages in all of them."""
    for language in LANGUAGES.values():
        text = language.style.proofread(text)
    return text


def proofread_page(html: str) -> str:
    if proofread(html) == html:
        return html
    return "".join(part if place % 2 else proofread(part) for place, part in enumerate(_TYPED.split(html)))
