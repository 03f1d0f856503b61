"""WISH, UNWISH and WISHES."""

import re

from django.utils.translation import gettext as _
from msgspec.structs import replace

from partyhost.conversation.incoming.commands.santa.matches import undone_by
from partyhost.conversation.incoming.commands.sharing import label_for
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said
from partyhost.conversation.reading.english.santa import openings
from partyhost.conversation.reading.languages import in_any_language
from partyhost.conversation.reading.santa.wishing import wishes_in
from partyhost.conversation.reading.words import fold
from partyhost.conversation.santa import wording
from partyhost.conversation.wording.text import sentences
from partyhost.languages.formats import listed
from partyhost.parties.models import Wish
from partyhost.parties.problems import Problem
from partyhost.parties.santa import pairings, wishes


def wish(context: MessageContext, said: Said) -> None:
    """Add to a wish list. On a shared phone it is the owner's list, unless a name comes first."""
    guest = context.guest
    if not (added := wishes.add(guest, wishes_in(said.rest))):
        context.say(_("That is already on the list."), nonsense=True)
        return
    words = _("Added to %(name)s's wish list:") if context.guests[1:] else _("Added to your wish list:")
    context.say(wording.wish_list(words % {"name": guest}, added))
    if context.guests[1:] and not context.named:
        other = {"name": context.guests[1].name}
        context.say(
            _('If it was for someone else, send UNDO, and then "%(name)s: WISH" and the wish.') % other
        )
    if context.message.has_attachments:
        context.say(_("We keep no photos on a list, but you can send a link."))
    undone_by(context, Said("unwish", "\n".join(map(str, added)), guest=guest.key))


def check_wish(context: MessageContext, said: Said) -> None:
    words = (
        _("Add %(wishes)s to %(name)s's wish list?")
        if context.guests[1:]
        else _("Add %(wishes)s to your wish list?")
    )
    facts = {"wishes": listed([f'"{each}"' for each in wishes_in(said.rest)]), "name": context.guest}
    context.check(words % facts, replace(said, guest=context.guest.key))


def unwish(context: MessageContext, said: Said) -> None:
    guest, own = context.guest, list(context.guest.wishes.all())
    if not (meant := _meant(said.rest, own)):
        context.say(_("Which one? Send UNWISH and its number.") if own else "")
        _show_own(context)
        return
    gone = wishes.remove(guest, [each.pk for each in meant])
    context.say(wording.wish_list(sentences(label_for(context, guest), _("Taken off the list:")), gone))
    undone_by(context, Said("wish", "\n".join(map(str, gone)), guest=guest.key))


def check_unwish(context: MessageContext, said: Said) -> None:
    if not (meant := _meant(said.rest, list(context.guest.wishes.all()))):
        unwish(context, said)
        return
    words = _("Take %(wishes)s off the wish list?") % {"wishes": listed([f'"{each}"' for each in meant])}
    proposal = replace(said, rest="\n".join(map(str, meant)), guest=context.guest.key)
    context.check(sentences(label_for(context, context.guest), words), proposal)


def show(context: MessageContext, said: Said) -> None:
    for each in pairings.given_by(context.party, context.meant):
        facts, label = {"name": each.recipient}, label_for(context, each.santa)
        if theirs := list(each.recipient.wishes.all()):
            context.say(wording.wish_list(sentences(label, _("%(name)s wishes for:") % facts), theirs))
        elif not each.recipient.erased_at:
            context.say(sentences(label, _("%(name)s has no wishes yet. We will tell you of any.") % facts))
    _show_own(context)


def _show_own(context: MessageContext) -> None:
    for guest in context.meant:
        # Not "1)", which would be the shape of a question.
        own = [f"{number}. {each}" for number, each in enumerate(guest.wishes.all(), 1)]
        heading = _("Your own list:") if own else _("Your own list is empty.")
        context.say("\n".join([sentences(label_for(context, guest), heading), *own]))
    context.say(_("Send WISH and an idea to add to it, or UNWISH and a number."))


def _meant(typed: str, own: list[Wish]) -> list[Wish]:
    """The wishes that they mean: by number, by their whole words, or by a part that only one has."""
    wanted = [line.strip().casefold() for line in typed.splitlines()]
    if exact := [each for each in own if str(each).casefold() in wanted]:
        return exact
    if re.fullmatch(in_any_language(openings.NUMBERS), typed, re.IGNORECASE):
        numbers = [int(number) for number in re.findall(r"\d+", typed)]
        if own and (missing := [number for number in numbers if not 0 < number <= len(own)]):
            raise Problem(
                _("There is no wish number %(number)d. WISHES shows the list.") % {"number": missing[0]}
            )
        return [each for number, each in enumerate(own, 1) if number in numbers]
    if re.fullmatch(in_any_language(openings.EVERYTHING), "\n".join(wanted)):
        return own
    part = re.sub(f"^(?:{in_any_language(openings.ARTICLE)})", "", fold(typed).strip(" .!"))
    fitting = [each for each in own if part and part in fold(str(each))]
    return fitting if len(fitting) == 1 else []
