"""What players and gifts are called."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.nicknames import nickname, with_sticker, without_sticker
from partyhost.conversation.wording.text import one_line


def player_name(player: str, cast: Cast) -> str:
    return one_line(cast.players.get(player, "")) or _("a guest")


def given_name(gift: str | None, cast: Cast) -> str:
    """What its bringer called a gift: "" when it is unnamed, or wrapped (None)."""
    return one_line(str(cast.gifts.get(gift or "", "")))


def short_name(gift: str | None, cast: Cast) -> str:
    """Its name or else its nickname, which a reply may use: "" when it has neither, or is wrapped."""
    number = cast.gift_numbers.get(gift or "")
    return given_name(gift, cast) or (nickname(number) if number else "")


def gift_name(gift: str | None, cast: Cast) -> str:
    """The usual name: its own, else its number and nickname. `gift` is a key, or None for a wrapped gift."""
    if gift and gift in cast.gift_numbers and not given_name(gift, cast):
        return with_sticker(cast.gift_numbers[gift])
    return name_in_question(gift, cast)


def name_and_sticker(gift: str | None, cast: Cast) -> str:
    """For a gift that was chosen on screen, and has yet to be found among the wrapped ones in the room."""
    if gift and gift in cast.in_room and gift in cast.gift_numbers and given_name(gift, cast):
        return _("{gift} (#{number})").format(gift=given_name(gift, cast), number=cast.gift_numbers[gift])
    return gift_name(gift, cast)


def name_in_question(gift: str | None, cast: Cast) -> str:
    """As `gift_name` but with no sticker number, which a reader would take for a line to reply with."""
    if not gift:
        return _("a wrapped gift")
    number = cast.gift_numbers.get(gift)
    return given_name(gift, cast) or (without_sticker(number) if number else _("Mystery gift"))


def points(score: int) -> str:
    return ngettext("{count} point", "{count} points", score).format(count=score)
