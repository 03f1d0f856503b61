"""What players and gifts are called."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.text import one_line


def player_name(player: str, cast: Cast) -> str:
    return one_line(cast.players.get(player, "")) or _("a guest")


def given_name(gift: str | None, cast: Cast) -> str:
    """What its bringer called a gift: "" when it is unnamed, or wrapped (None)."""
    return one_line(cast.gifts.get(gift or "", ""))


def gift_name(gift: str | None, cast: Cast) -> str:
    """For a gift's key, or None for a wrapped gift."""
    if not gift:
        return _("a wrapped gift")
    if name := given_name(gift, cast):
        return name
    if gift in cast.gift_numbers:
        return _("gift #{number}").format(number=cast.gift_numbers[gift])
    return _("Mystery gift")


def points(score: int) -> str:
    return ngettext("{count} point", "{count} points", score).format(count=score)
