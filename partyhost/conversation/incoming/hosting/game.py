"""BEGIN, PAUSE, RESUME, WAIT, SKIP and FINISH."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from partyhost.conversation.host import controls, starting
from partyhost.conversation.host.forecast.outlook import Outlook
from partyhost.conversation.incoming import doubts
from partyhost.conversation.incoming.hosting import forecast
from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.models import Question
from partyhost.conversation.reading.hosting import Instruction
from partyhost.conversation.wording.text import sentences
from partyhost.languages import formats
from partyhost.parties import seating
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem


class Start:
    """Who is seated by a BEGIN, and the `caveats` that the host should read before her OK."""

    def __init__(self, context: HostContext, instruction: Instruction, lineup: seating.Lineup) -> None:
        self._party, self._absent = context.party, context.named(instruction) if instruction.without else []
        self._with_unanswered = bool(self._absent) or not instruction.without
        left_out = self._absent if self._with_unanswered else lineup.unanswered
        self.seated = [guest for guest in lineup.players if guest not in left_out]
        silent = [guest for guest in self.seated if guest.is_undecided and guest not in context.own[:1]]
        lines = []
        if left_out:
            lines.append(_("Left out: %(names)s.") % {"names": context.names(left_out)})
        if silent:
            lines.append(_("Playing, but yet to say yes: %(names)s.") % {"names": context.names(silent)})
        if lineup.unanswered and not instruction.without:
            lines.append(_('To leave them out, send "begin without them".'))
        if context.applicants:
            lines.append(_("Still asking to join: %(names)s.") % {"names": context.names(context.applicants)})
        self.caveats = lines

    def make(self) -> None:
        absent = [guest.pk for guest in self._absent]
        starting.start_game(self._party, unanswered=self._with_unanswered, absent=absent)


def begin(context: HostContext, instruction: Instruction) -> None:
    party, lineup = context.party, seating.lineup_of(context.party)
    start = Start(context, instruction, lineup)
    tables = len(seating.split(party, start.seated))
    question = _("Start %(party)s with %(count)d players?")
    if tables > 1:
        question = _("Start %(party)s with %(count)d players at %(tables)d tables?")
    question %= {"party": party.name, "count": len(start.seated), "tables": tables}
    # As a hint, so that an address that comes in meanwhile does not make her OK lapse.
    hint = forecast.warnings(Outlook(party, start.seated))
    context.confirm(sentences(question, *start.caveats), lineup.mark, hint=hint)
    start.make()
    context.say(sentences(_("The game is on."), _whose_turn(context)))


def pause(context: HostContext, instruction: Instruction) -> None:
    context.confirm(_("Pause the game for everyone?"), unless=instruction.sure and not instruction.table)
    controls.pause(context.party)
    context.say(_("The game is paused. Send RESUME to go on."))


def resume(context: HostContext, instruction: Instruction) -> None:
    context.confirm(_("Go on with the game?"), unless=instruction.sure)
    controls.resume(context.party)
    context.say(sentences(_("The game is on again."), _whose_turn(context)))


def wait(context: HostContext, instruction: Instruction) -> None:
    party, asked = context.party, _meant(context, instruction)
    facts = {"names": context.names([question.guest for question in asked])}
    if not party.turn_seconds:
        context.say(_("This game has no clock, so we will wait for %(names)s however long it takes.") % facts)
        return
    if not (running := [question for question in asked if question.deadline or question.time_left]):
        raise Problem(_("The clock has not started for %(names)s yet.") % facts)
    facts = {"names": context.names([question.guest for question in running]), "long": _a_turn(party)}
    # In her own turn, a bare WAIT may be only for herself.
    is_hers_too = not instruction.guests and any(question.guest in context.own for question in running)
    is_sure = instruction.sure and not (is_hers_too and running[1:] and not instruction.everyone)
    hint = _('For yourself alone, send "give me a minute".') if is_hers_too and running[1:] else ""
    context.confirm(_("Give %(names)s another %(long)s?") % facts, unless=is_sure, hint=hint)
    controls.more_time(party, *(question.pk for question in running))
    context.say(_("Another %(long)s for %(names)s.") % facts)


def skip(context: HostContext, instruction: Instruction) -> None:
    asked = _meant(context, instruction)
    facts = {"names": context.names([question.guest for question in asked])}
    is_named = bool(instruction.guests or instruction.namesakes or instruction.myself)
    if asked[1:] and not (is_named or instruction.everyone):
        raise Problem(_("We are waiting for %(names)s. Send SKIP and a name.") % facts)
    # Without a name it may not be what she meant: that player may have moved while she typed, and in her own
    # turn "skip" may be a move.
    is_new = timezone.now() - asked[0].created_at < doubts.usual_window()
    is_plain = is_named or not (asked[1:] or is_new or asked[0].guest in context.own)
    question = _("Skip %(names)s, and make the safe move for them?") % facts
    if [each.guest for each in asked] == context.own[:1]:
        question = _("Skip your own turn, and make the safe move for you?")
    context.confirm(question, [each.pk for each in asked], unless=instruction.sure and is_plain)
    for each in asked:
        if Question.objects.open().filter(pk=each.pk).exists():
            controls.skip(context.party, each)
    context.say(sentences(_("We made the safe move for %(names)s.") % facts, _whose_turn(context)))


def finish(context: HostContext, instruction: Instruction) -> None:
    party = context.party
    question = _("End %(party)s now, for everyone? Nobody gets another turn, and the results go out.")
    moves = list(party.tables.values_list("pk", "match__move_count"))
    is_second_try = context.agreed is not None and party.status == Party.Status.PLAYING
    hint = _("If they keep moving, send PAUSE first.") if is_second_try else ""
    context.confirm(question % {"party": party.name}, moves, hint=hint)
    controls.end_early(party)
    context.say(_("The game is over, and everyone is being told their result."))


def stop(context: HostContext, instruction: Instruction) -> None:
    context.say(_("For a break, send PAUSE. To end the game, send FINISH."))
    context.say(_("STOP on its own would end our messages to you."))


def _meant(context: HostContext, instruction: Instruction) -> list[Question]:
    """The open questions of those whom she names, or else all that are waiting for an answer."""
    asked = context.asked(instruction.table)
    named = context.named(instruction, [question.guest for question in asked])
    if idle := [guest for guest in named if all(question.guest != guest for question in asked)]:
        words = _("We are not waiting for %(names)s.") % {"names": context.names(idle)}
        raise Problem(sentences(words, _whose_turn(context)))
    if not (meant := [q for q in asked if (q.guest in named if named else not q.queued)]):
        raise Problem(_("That table has finished."))
    return meant


def _whose_turn(context: HostContext) -> str:
    asked: list[Guest] = [question.guest for question in context.asked() if not question.queued]
    if not asked:
        return _("The game is over.")
    if asked == context.own[:1]:
        return _("It is your turn.")
    return _("Waiting for %(names)s.") % {"names": context.names(asked)}


def _a_turn(party: Party) -> str:
    if party.turn_seconds < 120:
        return _("%(count)d seconds") % {"count": party.turn_seconds}
    return formats.show_length(timedelta(seconds=party.turn_seconds))
