"""WEAR, NEWS and ERASE."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from partyhost.conversation.games.registry import exchange
from partyhost.conversation.host import erasure, players
from partyhost.conversation.incoming.commands.sharing import one_guest
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing.composing import names_of
from partyhost.conversation.reading import Said
from partyhost.languages import keyword
from partyhost.languages.formats import listed
from partyhost.parties import guests


def enter_clothes(context: MessageContext, said: Said) -> None:
    if not exchange(context.party.game).has_clothes:
        context.say(_("What you wear makes no difference in this game."))
    elif not said.rest:
        context.say(_("A Queen lets a player swap by colour. Send WEAR and red, black, both or neither."))
    elif guest := one_guest(context, _("WEAR red")):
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
    if not (guest := one_guest(context, keyword("ERASE"))):
        return
    if said.rest == "for good":
        erasure.erase(context.party, guest)
        context.answer.is_silent = True
        return
    command = keyword("ERASE FOR GOOD")
    words = f"{guest.name}: {command}" if len(context.guests) > 1 else command
    warning = _(
        "This erases the name, contacts, address, gift details and messages of %(name)s from %(party)s, and "
        "we will not write again. What others wrote or were sent stays."
    )
    context.say(warning % {"name": guest.name, "party": context.party.name})
    for line in _beyond(erasure.effects_of(guest)):
        context.say(line)
    context.say(_('To go ahead, send "%(words)s".') % {"words": words})


def _beyond(effects: erasure.Effects) -> Iterator[str]:
    """What else the erasure would do, a line at a time."""
    facts = {"names": names_of(effects.wards), "carer": effects.next_carer}
    if effects.housemates:
        yield _("The household keeps its address.")
    if effects.next_carer:
        yield _("Messages for %(names)s will go to %(carer)s.") % facts
    elif effects.wards:
        yield _("Messages for %(names)s will stop too, until the host finds another way.") % facts
    if effects.left_waiting:
        yield _("%(name)s is still waiting for the gift that you brought.") % {"name": effects.left_waiting}
    if effects.is_waiting:
        yield _("The gift that you won has not been sent, and would not be.")
    if effects.going:
        yield _("The same goes for copies of this party that you have not been invited to.")
    if names := listed([row.party.name for row in effects.staying]):
        yield _("Your details stay in %(parties)s. To erase those, send ERASE again afterwards.") % {
            "parties": names
        }
