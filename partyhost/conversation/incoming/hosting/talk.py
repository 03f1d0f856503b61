"""MUTE, UNMUTE, HIDE, UNHIDE, TALK OFF and TALK ON."""

from django.utils.translation import gettext as _

from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.models import Remark
from partyhost.conversation.reading.hosting import Instruction
from partyhost.conversation.remarks import moderation, showing
from partyhost.parties.problems import Problem


def mute(context: HostContext, instruction: Instruction) -> None:
    muted = instruction.word == "mute"
    others = [guest for guest in context.everyone if guest.muted != muted]
    if not (named := context.named(instruction, others) or ([] if muted else others)):
        raise Problem(_("Send MUTE and a guest's name, or TALK OFF.") if muted else _("Nobody is muted."))
    question = _("Mute %(names)s, and hide what they said?") if muted else _("Let %(names)s talk again?")
    is_sure = instruction.sure and bool(instruction.guests or instruction.namesakes)
    context.confirm(question % {"names": context.names(named)}, unless=is_sure)
    for guest in named:
        context.say(moderation.set_muted(guest, muted))


def hide(context: HostContext, instruction: Instruction) -> None:
    """Hide or show the latest remark, or one guest's latest.

    The check names the writer and does not quote the remark, which may give away a gift.
    """
    hidden = instruction.word == "hide"
    state = Remark.State.SHOWN if hidden else Remark.State.HIDDEN
    remarks = showing.current(context.party).filter(state=state, reaction="", guest__muted=False)
    named = context.named(instruction, [remark.guest for remark in remarks])
    if not (remark := (remarks.filter(guest__in=named) if named else remarks).first()):
        raise Problem(_("There is no such remark to hide.") if hidden else _("No such remark is hidden."))
    question = _("Hide the last remark by %(name)s?") if hidden else _("Show the remark by %(name)s again?")
    # Without a name, somebody else may have spoken while she typed.
    is_sure = instruction.sure and len(named) == 1
    context.confirm(question % {"name": context.names([remark.guest])}, remark.pk, unless=is_sure)
    context.say(moderation.set_hidden(context.party, remark.pk, hidden))


def switch(context: HostContext, instruction: Instruction) -> None:
    on = instruction.word == "talk on"
    question = _("Turn table talk on?") if on else _("Turn table talk off for everyone?")
    context.confirm(question, unless=instruction.sure)
    context.say(moderation.set_table_talk(context.party, on))
