"""A likely move, and the other ways to deal with a turn: pick for me, play for me, and more time."""

from datetime import timedelta

from django.utils.translation import gettext as _

from games.engine.types import Move
from partyhost.conversation.host import controls, players
from partyhost.conversation.incoming.commands.sharing import label_for, one_guest
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said, Understood
from partyhost.conversation.wording.options import proposal
from partyhost.conversation.wording.text import sentences
from partyhost.rate_limits import count

MOST_EXTENSIONS = 2


def likely_move(context: MessageContext, move: Move) -> Said:
    """The command that checks this move. Its `rest` is the move's place among the question's options."""
    assert context.turn
    place = [option.move for option in context.turn.prompt.options].index(move)
    return Said("move", str(place), guest=context.guest.key, sure=False)


def make_move(context: MessageContext, said: Said) -> None:
    assert context.turn
    context.answer.move = Understood(context.turn.prompt.options[int(said.rest)].move)
    context.answer.move_is_checked = True


def check_move(context: MessageContext, said: Said) -> None:
    assert context.turn
    wording = proposal(context.turn.prompt.options[int(said.rest)], context.table.cast)
    context.check(sentences(label_for(context, context.guest), wording), said)
    context.answer.checks_move = True


def pick(context: MessageContext, said: Said) -> None:
    if context.turn:
        context.answer.move = Understood(context.turn.prompt.safe)
    else:
        words = _('We are not asking %(name)s just now. To have every turn played, send "play for me".')
        context.say(words % {"name": context.guest.name})


def check_pick(context: MessageContext, said: Said) -> None:
    if not context.turn:
        pick(context, said)
        return
    check_move(context, likely_move(context, context.turn.prompt.safe))


def play(context: MessageContext, said: Said) -> None:
    if not context.answer.move or not context.turn:
        leave(context, _("play for me"))
    context.tell_host()


def check_play(context: MessageContext, said: Said) -> None:
    context.check(_("Shall we play all your turns for you, until you send IN?"), said)


def leave(context: MessageContext, example: str) -> None:
    if guest := one_guest(context, example):
        players.let_leave(context.party, guest)
        context.say(label_for(context, guest))
        context.say(_("We will play your turns safely and send you the result. Send IN to come back."))
        context.answer.stands_alone = True


def more_time(context: MessageContext, said: Said) -> None:
    assert context.turn
    context.answer.stands_alone = True
    if not context.turn.deadline:
        context.say(_("Take your time. We will wait for you."))
    elif _extend(context):
        context.say(_("Of course. You have a whole turn's time more."))
    else:
        context.say(_("Only the host can add any more time."))
        context.tell_host()


def _extend(context: MessageContext) -> bool:
    """Add a turn's time, and return True, unless this question has had all its extensions."""
    assert context.turn
    window = timedelta(seconds=context.party.turn_seconds, days=1) * (MOST_EXTENSIONS + 1)
    if count(f"more time:{context.turn.pk}", window) > MOST_EXTENSIONS:
        return False
    controls.more_time(context.party, context.turn.pk)
    context.turn.refresh_from_db()
    return True
