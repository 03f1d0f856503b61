"""Offering a trade and answering one from a guest's page, and the host's reversing one."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from partyhost.conversation.after import trades
from partyhost.parties import shipping
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem, Stale
from partyhost.web import access
from partyhost.web.guest.access import guest_view
from partyhost.web.parcels import guest_views, host_views

ANSWERS = {"accept": trades.accept, "decline": trades.decline, "withdraw": trades.withdraw}


@require_POST
@guest_view
def offer(request: HttpRequest, guest: Guest) -> HttpResponse:
    def act(party: Party, guest: Guest) -> str:
        if not request.POST.get("wanted"):
            raise Problem(_("Choose the gift that you would like."))
        won = {shipping.as_held(gift): gift for gift in shipping.load_won_gifts(party)}
        offered, wanted = (won.get(request.POST.get(name, "")) for name in ("offered", "wanted"))
        if not (offered and wanted and offered.winner == guest):
            raise Stale(_("Those gifts have changed hands since this page was drawn. Please look again."))
        return trades.offer(party, offered, wanted, by=[guest])

    return guest_views.follow_up(request, guest, act)


@require_POST
@guest_view
def answer(request: HttpRequest, guest: Guest) -> HttpResponse:
    def act(party: Party, guest: Guest) -> str:
        word, _colon, pk = request.POST.get("answer", "").partition(":")
        theirs = party.trades.filter(**{"asker" if word == "withdraw" else "asked": guest})
        trade = next((each for each in theirs if str(each.pk) == pk), None)
        if not (trade and word in ANSWERS):
            raise Stale(_("That offer is no longer there."))
        # The page itself shows the new plan, which follows the first line.
        return ANSWERS[word](party, trade.pk, by=[guest]).partition("\n")[0]

    return guest_views.follow_up(request, guest, act)


@require_POST
@access.host_view
def reverse(request: HttpRequest, party: Party) -> HttpResponse:
    def act(party: Party) -> str:
        pk = request.POST.get("trade", "")
        trades.reverse(party, next((each.pk for each in party.trades.all() if str(each.pk) == pk), 0))
        return _("The trade is reversed. We tell those it affects, where we can.")

    return host_views.follow_up(request, party, act)
