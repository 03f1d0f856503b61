"""Running a Secret Santa by message: BEGIN, WHO, REMIND, ADMIT, DROP, DECLINE, REVEAL and FINISH."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from partyhost.conversation.host import starting
from partyhost.conversation.incoming.hosting import game, guests
from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.reading.hosting import Instruction
from partyhost.conversation.santa import drawing, telling, wording
from partyhost.conversation.wording.text import sentences
from partyhost.parties import seating
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem
from partyhost.parties.santa import hat, pairings, progress


def begin(context: HostContext, instruction: Instruction) -> None:
    party, lineup = context.party, seating.lineup_of(context.party)
    start = game.Start(context, instruction, lineup)
    if hitch := hat.hitch_in(party, start.seated):
        raise Problem(hitch)
    question = _("Draw names for %(party)s, among %(count)d guests?")
    context.confirm(
        sentences(question % {"party": party.name, "count": len(start.seated)}, *start.caveats), lineup.mark
    )
    start.make()
    context.say(_("The names are drawn, and everyone is being told. You will not see who has whom."))


def who(context: HostContext, instruction: Instruction) -> None:
    party = context.party
    if party.status == Party.Status.PLANNING:
        guests.who(context, instruction)
        return
    found, waiting = progress.of(party), pairings.waiting(party)
    words = _("Santas: %(guests)d. Seen their match: %(seen)d. Bought: %(bought)d.")
    posted = _("Sent: %(sent)d of %(posted)d.") if found.posted else ""
    context.say(sentences(words, posted, _("Arrived: %(arrived)d.")) % vars(found))
    groups = {
        _("Yet to confirm any match"): found.never_seen,
        _("Asking to join"): waiting.joining,
        _("Asking to drop out"): waiting.leaving,
        _("Waiting for your answer"): context.waiting,
    }
    for label, group in groups.items():
        context.say(f"{label}: {context.names(group)}." if group else "")


def remind(context: HostContext, instruction: Instruction) -> None:
    if context.party.status == Party.Status.PLANNING:
        guests.remind(context, instruction)
        return
    named = context.named(instruction)
    whom = context.names(named) if named else _("everyone")
    question = _("Remind %(names)s to confirm their match and buy a gift, unless they have?")
    context.confirm(question % {"names": whom}, unless=instruction.sure)
    telling.remind(context.party, named or None)
    context.say(_("Whoever needs it is being reminded."))


def admit(context: HostContext, instruction: Instruction) -> None:
    if context.party.status == Party.Status.PLANNING:
        guests.admit(context, instruction)
        return
    if not (named := context.named(instruction, context.applicants) or context.applicants):
        raise Problem(_("Nobody is asking to join. To add someone on the guest list, send ADMIT and a name."))
    _change(context, _("Add %(names)s to the draw?"), joining=named)


def drop(context: HostContext, instruction: Instruction) -> None:
    leaving = pairings.waiting(context.party).leaving
    # Her yes to an alert may be about one who has erased their details, and so has no name.
    erased = [guest for guest in leaving if guest.erased_at and (guest.pk,) == instruction.guests]
    if not (named := erased or context.named(instruction, leaving) or leaving):
        raise Problem(_("Send DROP and a name."))
    _change(context, _("Take %(names)s out of the draw?"), leaving=named)


def decline(context: HostContext, instruction: Instruction) -> None:
    if context.party.status == Party.Status.PLANNING:
        guests.decline(context, instruction)
        return
    waiting = pairings.waiting(context.party)
    asking = [*waiting.joining, *waiting.leaving]
    if not (named := context.named(instruction, asking) or asking):
        raise Problem(_("Nobody is asking to join or to drop out."))
    context.confirm(_("Say no to %(names)s, and leave the draw as it is?") % {"names": context.names(named)})
    for guest in named:
        drawing.turn_down(context.party, guest)
    context.say(_("Done. The draw stays as it is."))


def reveal(context: HostContext, instruction: Instruction) -> None:
    party = context.party
    if party.hides_givers:
        found = progress.of(party)
        hint = _("Gifts arrived: %(arrived)d of %(guests)d.") % vars(found) if found.posted else ""
        context.confirm(_("Tell everyone who their Secret Santa was? That cannot be undone."), hint=hint)
    drawing.reveal(party)
    context.say(_("The secret is out! The board shows it, and everyone is being told."))


def finish(context: HostContext, instruction: Instruction) -> None:
    question = _("End %(party)s without telling anyone who their Secret Santa was?")
    context.confirm(question % {"party": context.party.name}, hint=_("To tell them, send REVEAL."))
    drawing.end_unrevealed(context.party)
    context.say(_("It is over, and the Santas stay secret. You can still send REVEAL."))


def call_off(context: HostContext, instruction: Instruction) -> None:
    context.say(_('To call off the draw, or draw again, press "Call off the draw" on the Party tab.'))
    context.say(_("To add or take out one guest, send ADMIT or DROP and a name."))


def _change(
    context: HostContext, question: str, joining: Sequence[Guest] = (), leaving: Sequence[Guest] = ()
) -> None:
    planned = pairings.plan_change(context.party, joining, leaving)
    names = {"names": context.names([*joining, *leaving])}
    context.confirm(sentences(question % names, wording.cost_of(planned)), planned.mark)
    starting.change_draw(context.party, joining, leaving, planned.mark)
    context.say(_("Done. Whoever has a new match is being told, and must confirm it."))
