"""The buttons during the game."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.engine.types import Source
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.host import controls
from partyhost.conversation.models import Question
from partyhost.conversation.play import moves
from partyhost.conversation.wording.text import sentences
from partyhost.parties import gifts
from partyhost.parties.models import Party
from partyhost.parties.problems import Problem, Stale
from partyhost.web.board.scene import is_open
from partyhost.web.console.actions import Done, posted_number
from partyhost.web.console.choices import move_from


def move(request: HttpRequest, party: Party) -> Done:
    question = Question.objects.open().filter(party=party, pk=posted_number(request, "question")).first()
    if not question:
        raise Stale(_("That question has already been answered."))
    chosen = move_from(request.POST.get("move", ""), question)
    if chosen not in question.ask.moves and (why := GAMES[party.game].board.withheld(chosen)):
        raise Problem(why)
    is_own = question.guest.user_id == request.user.pk
    moves.answer(party, question.pk, chosen, Source.PAGE if is_own else Source.HOST)
    return Done()


def pause(request: HttpRequest, party: Party) -> Done:
    controls.pause(party)
    return Done()


def resume(request: HttpRequest, party: Party) -> Done:
    controls.resume(party)
    return Done()


def more_time(request: HttpRequest, party: Party) -> Done:
    controls.more_time(party, posted_number(request, "question"))
    return Done()


def undo(request: HttpRequest, party: Party, table_id: int) -> Done:
    if not party.tables.filter(pk=table_id).exists():
        raise Stale(_("That table is not in this game."))
    changes = controls.undo(party, table_id, posted_number(request, "last_move"))
    return Done(sentences(_("The last move was taken back."), changes))


def name_gift(request: HttpRequest, party: Party, gift_id: int) -> Done:
    gift = party.gifts.filter(pk=gift_id).first()
    if not gift or not is_open(gift):
        raise Stale(_("That gift has not been opened."))
    if gift.name and gift.name != request.POST.get("was"):
        raise Stale(_("Someone has already named that gift “%(name)s”.") % {"name": gift.name})
    gifts.save_gift(gift, name=request.POST.get("name", ""))
    if not gift.name:
        raise Problem(_("Type what the gift is first."))
    return Done()


def end(request: HttpRequest, party: Party) -> Done:
    if request.POST.get("confirmed") != "yes":
        raise Problem(_("The game was not ended, because that was not confirmed."))
    controls.end_early(party)
    return Done()
