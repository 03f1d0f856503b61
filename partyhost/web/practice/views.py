"""Practice phones: the host answers as any guest, through the same inbox as a real text."""

from django.contrib import messages
from django.core.signing import Signer
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from notifications.channels.registry import PRACTICE
from notifications.incoming import inbox
from partyhost.conversation.host import players
from partyhost.conversation.host.rematch.starting import start_rematch
from partyhost.conversation.play.sealing import Seals
from partyhost.parties import copies
from partyhost.parties.locking import changing
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem, Stale
from partyhost.web.access import hides_spoilers, host_view, secret_since
from partyhost.web.board.per_version import scene_of
from partyhost.web.live.refreshing import HEADER, stamped
from partyhost.web.practice.phones import Phone, front_first, phones_of

MOST_SHOWN = 8
DRAW_COMMANDS = ("SEEN", "WISHES", "BOUGHT", "GOT")


def rehearsal_path(party: Party) -> str:
    """Opens a rehearsal's phones with no sign-in. It ends when the board's link is replaced."""
    return reverse("rehearsal_phones", args=[party.pk, _rehearsal_key(party)])


def _rehearsal_key(party: Party) -> str:
    return Signer(salt="rehearsal phones").signature(party.board_token)


@host_view
def party_phones(request: HttpRequest, party: Party) -> HttpResponse:
    return _phones(request, party, hosting=True)


@never_cache
def rehearsal_phones(request: HttpRequest, party_id: int, key: str) -> HttpResponse:
    party = get_object_or_404(Party, pk=party_id, rehearsal=True)
    if not constant_time_compare(key, _rehearsal_key(party)):
        raise Http404
    return _phones(request, party, hosting=False)


def _phones(request: HttpRequest, party: Party, *, hosting: bool) -> HttpResponse:
    everyone = readable = phones_of(party)
    if hosting and hides_spoilers(request, party):
        readable = [phone for phone in everyone if phone.belongs_to(request.user.pk)]
    if request.method == "POST":
        try:
            if party.is_draw and request.POST.keys() & {"rematch", "bots"}:
                raise Stale(_("A Secret Santa has no turns to play."))
            if "rematch" in request.POST and party.rehearsal:
                rematch = _rematch(party, request.POST["rematch"])
                return redirect(
                    reverse("party_phones", args=[rematch.pk]) if hosting else rehearsal_path(rematch)
                )
            if "bots" in request.POST:
                _switch_bots(request, party, everyone)
            else:
                _send(request, party, _chosen(request, readable))
        except Problem as problem:
            messages.warning(request, str(problem))
        return redirect(request.get_full_path())

    in_order = front_first(party, readable, request.GET.get("phone", ""))
    if secret_since(party):
        # The host sees only their own phone and the chosen one, so that no page gives away the whole draw.
        chosen = request.GET.get("phone")
        in_order = [p for p in in_order if p.belongs_to(request.user.pk) or str(p.contact.pk) == chosen]
    seals = Seals(party)
    for phone in in_order[:MOST_SHOWN]:
        phone.read(seals)
    tables = list(party.tables.values_list("pk", flat=True))
    context = {
        "party": party,
        "hosting": hosting,
        "frame": "web/base_party.html" if hosting else "web/base.html",
        "phones": in_order[:MOST_SHOWN],
        "others": [phone for phone in readable if phone not in in_order[:MOST_SHOWN]],
        "everyone": everyone,
        "draw_commands": DRAW_COMMANDS,
        "any_bots": any(phone.is_bot for phone in everyone),
        "all_bots": all(phone.is_bot for phone in everyone if phone.guests),
        "scene": scene_of(party, tables[0]) if len(tables) == 1 else None,
    }
    # A refresh must leave flashed messages for the page that is waiting for them.
    template = "now" if HEADER in request.headers else "page"
    return stamped(render(request, f"web/practice/{template}.html", context), party)


def _chosen(request: HttpRequest, phones: list[Phone]) -> Phone:
    for phone in phones:
        if str(phone.contact.pk) == request.POST.get("phone"):
            return phone
    raise Stale(_("That phone is not one that you can use here."))


def _send(request: HttpRequest, party: Party, phone: Phone) -> None:
    body, question = request.POST.get("body", "").strip(), request.POST.get("question")
    if not body:
        raise Problem(_("Type a message first."))
    if question and question != str(phone.question and phone.question.pk):
        raise Stale(_("That question is over, so nothing was sent."))
    # Two taps on one question's answers are one message, which the inbox stores once.
    tap = f"tap:{question}:{phone.question.last_asked_at}" if question and phone.question else None
    inbox.receive(PRACTICE.key, phone.contact.address, body, topic=party.topic, provider_id=tap)


def _rematch(party: Party, game: str) -> Party:
    """Gives the existing rematch if there is one, so that a double tap starts only one."""
    with changing(party.pk) as party:
        return copies.rematch_of(party) or start_rematch(party, game)


def _switch_bots(request: HttpRequest, party: Party, everyone: list[Phone]) -> None:
    on = request.POST["bots"] == "on"
    phones = [_chosen(request, everyone)] if "phone" in request.POST else everyone
    # A guest who has left the game is not handed to a bot.
    before = "" if on else Guest.Autoplay.BOT
    with changing(party.pk) as party:
        players.set_bots(party, [g for phone in phones for g in phone.guests if g.autoplay == before], on)
