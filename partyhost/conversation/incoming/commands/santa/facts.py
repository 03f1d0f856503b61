"""Answers from what any guest of a draw may know."""

from django.utils.translation import gettext as _

from partyhost.conversation.incoming.commands import facts, lookups
from partyhost.conversation.incoming.commands.santa import matches
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said
from partyhost.conversation.santa import wording
from partyhost.parties.models import Party


def look(context: MessageContext, said: Said) -> None:
    (lookups.look if context.party.status == Party.Status.PLANNING else matches.show)(context, said)


def now(context: MessageContext, said: Said) -> None:
    (facts.now if context.party.status == Party.Status.PLANNING else matches.show)(context, said)


def when(context: MessageContext, said: Said) -> None:
    party = context.party
    context.say(wording.date(party, context.guest))
    context.say(wording.send_by(party))
    if not context.answer.lines:
        context.say(_("No date has been set yet."))
        context.tell_host()


def when_drawn(context: MessageContext, said: Said) -> None:
    context.say(_("The host draws the names once everyone has answered. We will tell you yours at once."))
    if not context.is_from_host:
        context.tell_host()


def when_revealed(context: MessageContext, said: Said) -> None:
    if context.party.revealed_at:
        matches.who_has_me(context, said)
    elif context.party.status == Party.Status.FINISHED:
        context.say(_("The host has left the Santas a secret."))
    else:
        context.say(
            _("The host decides whether to reveal the Santas, and when. If so, we will tell you yours.")
        )
        context.say(wording.date(context.party, context.guest))


def about_gifts(context: MessageContext, said: Said) -> None:
    if context.party.status == Party.Status.PLANNING:
        context.say(
            _("There is no gift to enter or send yet: first we draw names, and tell you whose to find.")
        )
    context.say(_("To say what you would like, send WISH and your idea, or a link. We keep no photos."))


def sending(context: MessageContext, said: Said) -> None:
    (about_gifts if context.party.status == Party.Status.PLANNING else matches.show)(context, said)


def no_table_talk(context: MessageContext, said: Said) -> None:
    context.say(_("A Secret Santa has no table talk. ASK writes to your person, and SANTA to your Santa."))


def no_swaps(context: MessageContext, said: Said) -> None:
    context.say(_("We cannot swap names, since that would give other matches away."))
    if not context.is_from_host:
        context.tell_host()


def absent(context: MessageContext, said: Said) -> None:
    context.say(_("You stay in the draw even if you miss the day. To leave it, send OUT."))
    if not context.is_from_host:
        context.tell_host()


def about_standing_in(context: MessageContext, said: Said) -> None:
    context.say(_("Nobody has to stand in. If you can, send VOLUNTEER, and we will tell you who it is for."))
