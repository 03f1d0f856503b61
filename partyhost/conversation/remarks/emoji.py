"""Emoji in a word or two, for texts, where one emoji would more than halve what a segment holds."""

import re
import unicodedata

from django.utils.translation import gettext_lazy as _

from partyhost import languages

# Those whose Unicode names are long, or say what they show and not what they mean.
_WORDS = {
    "😂🤣😆😹😅": _("laughing"),
    "😀😃😄😁😊🙂☺😌": _("smile"),
    "😉😜😝😛🤪": _("wink"),
    "😭😢🥲😿": _("crying"),
    "☹🙁😞😔😩😫🥺": _("sad"),
    "😱😮😲😯😳🤯": _("gasp"),
    "😡😠🤬😤": _("grr"),
    "😈👿": _("evil grin"),
    "😍🥰🤩😻": _("love it"),
    "❤♥💕💖💗💙💚💛💜🧡🖤🤍": _("heart"),
    "😘😗😙😚💋": _("kiss"),
    "🙄": _("eye roll"),
    "😎": _("cool"),
    "😇": _("halo"),
    "🙈": _("hiding"),
    "🎉🎊🥳": _("party"),
    "👏": _("applause"),
    "🙌": _("hooray"),
    "🙏": _("praying hands"),
    "🤞": _("fingers crossed"),
    "💪": _("flex"),
    "💯": _("100"),
    "💩": _("poo"),
    "🍷": _("wine"),
    "🥂🍻🍾": _("cheers"),
    "🎁": _("gift"),
    "🎅": _("Santa"),
}
_BY_EMOJI = {emoji: word for listed, word in _WORDS.items() for emoji in listed}
_NEEDLESS = re.compile(r"^face with |^(?:heavy|black|white) | (?:face|sign|symbol)$")


def in_words(emoji: str) -> str:
    if emoji in _BY_EMOJI:
        return str(_BY_EMOJI[emoji])
    name = unicodedata.name(emoji, "emoji").lower()
    if name.startswith("regional indicator"):
        return str(_("flag"))
    return _NEEDLESS.sub("", name) if languages.active().style.has_unicode_names else str(_("emoji"))
