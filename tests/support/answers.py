"""What a message accepts for an answer, going by its text alone, in any of our languages."""

import re

from partyhost.languages import LANGUAGES

_REPLY_LINE = re.compile(
    rf"^(?:{'|'.join(language.line_starts['Reply'] for language in LANGUAGES.values())})(?!\w)(.*)", re.M
)
_MORE = {word for language in LANGUAGES.values() for word in language.words_for("MORE")}


def answers(body):
    if not (line := _REPLY_LINE.search(body)):
        return []
    # A script without capitals puts its keywords in quotes.
    found = re.findall(r"'([^\x00-\x7f]+)'|\b([A-Z]{2,}|\d+)\b", line[1], re.A)
    words = [quoted or plain for quoted, plain in found]
    return re.findall(r"^(\d+)\) ", body, re.M) + [word for word in words if word not in _MORE]
