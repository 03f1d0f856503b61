"""Our own rows are stored in English, and shown to each reader in their language. A host's never are."""

from django.utils import translation
from django.utils.translation import gettext

from games.cards.stock import ICEBREAKERS, MISCHIEF, SMALL_CHILDREN
from games.dice.stock import ONE_DIE, TWO_DICE
from games.rows.table import Row
from partyhost.conversation.wording.text import one_line
from partyhost.languages import LANGUAGES

_OURS = {(row.text, row.do) for row in (*ONE_DIE, *TWO_DICE, *MISCHIEF, *ICEBREAKERS, *SMALL_CHILDREN)}


def text_of(row: Row) -> str:
    """A row whose words or effects were changed is the host's. Its number of copies makes no difference."""
    return gettext(row.text) if (row.text, row.do) in _OURS else row.text


def text_to_store(row: Row) -> str:
    """The English text of a stock row that came back from the editor unchanged, in any language."""
    alike, typed = sorted(text for text, do in _OURS if do == row.do), one_line(row.text)
    for code in LANGUAGES:
        with translation.override(code):
            if found := [text for text in alike if one_line(gettext(text)) == typed]:
                return found[0]
    return row.text
