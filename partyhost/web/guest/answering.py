"""One option of one question, which is what both a page's button and an email's link point to."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.engine.types import Source
from partyhost.conversation.models import Question
from partyhost.conversation.play import moves
from partyhost.parties.guests import wards_of
from partyhost.parties.models import Guest
from partyhost.parties.problems import Problem, Stale
from partyhost.web.guest.access import acting, guest_view
from partyhost.web.guest.choices import Asking


@guest_view
def answer(request: HttpRequest, guest: Guest, question_id: int, index: int) -> HttpResponse:
    """A GET only offers the button, since mail scanners open links."""
    question = Question.objects.filter(pk=question_id, guest__in=[guest, *wards_of(guest)]).first()
    if question and index >= len(question.prompt.options):
        raise Http404
    if request.method != "POST":
        is_open = question and question.state == Question.State.OPEN
        option = question.prompt.options[index] if question and is_open else None
        context = {"guest": guest, "party": guest.party, "question": question, "option": option}
        intro = Asking(guest.party, question, None).intro if question else ""
        return render(request, "web/guest/confirm.html", context | {"intro": intro})
    try:
        if not question:
            raise Stale("")
        with acting(guest) as guest:
            moves.answer(guest.party, question.pk, question.prompt.options[index].move, Source.PAGE)
    except Stale:
        messages.info(request, _("That question is over, so nothing changed. Here is how things stand."))
    except Problem as problem:
        messages.warning(request, str(problem))
    return redirect(guest.path)
