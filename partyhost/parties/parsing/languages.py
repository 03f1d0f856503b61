from django.utils.translation import gettext as _

from partyhost.languages import LANGUAGES, naming
from partyhost.parties.problems import Problem


def read_language(text: str) -> str:
    """The code of the language that a file or a list names, or "" if it is blank."""
    if not text.strip():
        return ""
    if language := naming.named(text):
        return language.code
    ours = ", ".join(f"{language.name} ({code})" for code, language in LANGUAGES.items())
    words = _('We do not have the language "%(language)s". Choose one of these: %(ours)s.')
    raise Problem(words % {"language": text.strip()[:40], "ours": ours}, "language")
