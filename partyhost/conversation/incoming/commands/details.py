"""WEAR, NEWS and ERASE."""

from django.utils.translation import gettext as _

from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.host import erasure, players
from partyhost.conversation.incoming.commands.sharing import one_guest
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said
from partyhost.parties import guests


def enter_clothes(context: MessageContext, said: Said) -> None:
    if not GAMES[context.party.game].has_clothes:
        context.say(_("What you wear makes no difference in this game."))
    elif not said.rest:
        context.say(_("A Queen lets a player swap by colour. Send WEAR and red, black, both or neither."))
    elif guest := one_guest(context, "WEAR red"):
        players.set_wearing(context.party, guest, said.rest)
        facts = {"name": guest.name, "colours": guest.get_wearing_display().lower()}
        context.say(_("Noted, %(name)s: you are wearing %(colours)s.") % facts)


def choose_news(context: MessageContext, said: Said) -> None:
    promises = {
        "all": _("You will hear about every move."),
        "mine": _("You will hear about your turn and what happens to your gift."),
        "least": _("You will hear only about your turn and your result."),
    }
    if said.rest not in promises:
        context.say(_("Send NEWS ALL for every move, NEWS MINE for what happens to you, or NEWS LEAST."))
        return
    # One copy of every move is enough for a shared phone.
    for guest in [context.guest] if said.rest == "all" else context.meant:
        guests.update_guest(guest, news=said.rest)
    context.say(promises[said.rest])


def erase(context: MessageContext, said: Said) -> None:
    if not (guest := one_guest(context, "ERASE")):
        return
    if said.rest == "for good":
        erasure.erase(context.party, guest)
        context.answer.is_silent = True
        return
    warning = _(
        "This erases the name, contacts, address and messages of %(name)s from %(party)s, and we will not "
        'write again. To go ahead, send "%(words)s".'
    )
    words = f"{guest.name}: ERASE FOR GOOD" if len(context.guests) > 1 else "ERASE FOR GOOD"
    context.say(warning % {"name": guest.name, "party": context.party.name, "words": words})
