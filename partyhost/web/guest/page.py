"""What a guest's page shows: the public scene, and their own secrets alone."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from notifications.models import Outgoing
from partyhost import languages
from partyhost.conversation.games.registry import exchange
from partyhost.conversation.host import players
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import memos, routing
from partyhost.conversation.play import stickers
from partyhost.conversation.wording.standings import standings
from partyhost.parties import gifts
from partyhost.parties.guests import wards_of
from partyhost.parties.hours import show_time
from partyhost.parties.models import Gift, Guest, Party, Trade
from partyhost.web.board.drawing import deadlines, once_per_version, scene_of
from partyhost.web.board.scene import Scene, Thing, photo_url
from partyhost.web.gift_form import GiftForm
from partyhost.web.guest.choices import Asking
from partyhost.web.guest.forms import AddressForm, PreferencesForm, needs_address
from partyhost.web.live.refreshing import stamped
from partyhost.web.santa import page as santa_page
from partyhost.web.santa.looking import is_onlooker

MOST_MESSAGES = 6


def may_enter_gift(guest: Guest, gift: Gift) -> bool:
    """Until the game ends, unless one of the host's gifts plays in place of theirs."""
    party = guest.party
    if not party.guests_bring_gifts or party.status == Party.Status.FINISHED:
        return False
    return not guest.table_id or bool(gift.table_id)


def render_page(request: HttpRequest, guest: Guest, **extra: Any) -> HttpResponse:
    party = guest.party
    around = {
        "preferences_form": PreferencesForm(guest),
        "rules": exchange(party.game).cheat_sheet(party.game_options),
        "languages": languages.choices(),
        "is_onlooker": is_onlooker(request, guest),
    }
    return stamped(render(request, "web/guest/page.html", _live_part(guest) | around | extra), party)


def render_live_part(request: HttpRequest, guest: Guest) -> HttpResponse:
    context = _live_part(guest)
    return render(request, context["live_template"], context)


def _live_part(guest: Guest) -> dict[str, Any]:
    party, wards = guest.party, wards_of(guest)
    context = {
        "guest": guest,
        "party": party,
        "game": exchange(party.game),
        "when": show_time(party.starts_at, guest.zone) if party.starts_at else "",
        "wards": wards,
        "address_form": AddressForm(guest) if needs_address(guest) else None,
        # In a draw, a ward's messages name a match that their carer may not want to know.
        "recent": _recent_messages(guest, [] if party.is_draw else wards),
        "live_template": "web/santa/now.html" if party.is_draw else "web/guest/now.html",
    }
    return context | (santa_page.live_part(guest, wards) if party.is_draw else _game(guest, wards))


def _game(guest: Guest, wards: list[Guest]) -> dict[str, Any]:
    party, gift = guest.party, gifts.gift_of(guest)
    context = {
        "takes_latecomers": not guest.table_id and players.takes_latecomers(party),
        "gift": gift,
        "gift_is_entered": gifts.is_entered(gift),
        "price_warning": "" if gift.table_id else gifts.price_warning(party, gift.price),
        "gift_photo_url": photo_url(reverse("guest_photo", args=[guest.token]), gift),
        "gift_form": GiftForm(party, gift) if may_enter_gift(guest, gift) else None,
        "askings": _askings(party, [guest, *wards]),
    }
    scene = scene_of(party, guest.table_id) if guest.table_id else None
    return context | _at_table(guest, scene) if scene else context


def _at_table(guest: Guest, scene: Scene) -> dict[str, Any]:
    party, places = guest.party, scene.places.values()
    seats = once_per_version(
        party,
        f"seats {scene.table.pk}",
        lambda: render_to_string("web/board/seats.html", {"scene": scene, "details": True}),
    )
    return {
        "scene": scene,
        "seats": seats,
        "waiting_for": _waiting_for(guest, scene),
        "deadline": deadlines(party).get(scene.table.pk),
        "place": scene.places.get(guest.key),
        "sees_gifts": guest.is_in_room or bool(party.video_url),
        # A notice lasts until the next move, and after the game until their offer is answered.
        "offers_settled": scene.view.finished
        and party.trades.filter(asker=guest).exclude(state=Trade.State.OPEN).count(),
        "standings": standings(scene.view, scene.cast),
        "to_write": stickers.what_to_write(scene.loaded, guest),
        "to_take": stickers.which_to_take(scene.loaded, guest) if scene.ended_early else "",
        "own": scene.game.board.own_context(scene.loaded.view(guest.key)),
        "taker": next((place for place in places if _is_from(guest, place.thing)), None),
    }


def _waiting_for(guest: Guest, scene: Scene) -> str:
    """The board speaks to whoever is to move, but a guest's page speaks to its guest."""
    match scene.view.to_move:
        case [player] if player != guest.key:
            return _("Waiting for %s") % scene.cast.players[player]
    return scene.waiting_for


def _is_from(guest: Guest, thing: Thing | None) -> bool:
    """Only once the table knows who brought it."""
    return bool(thing and thing.bringer and thing.gift and thing.gift.bringer_id == guest.pk)


def _askings(party: Party, readers: list[Guest]) -> list[Asking]:
    if party.status != Party.Status.PLAYING:
        return []
    asked = Question.objects.open().filter(guest__in=readers).select_related("guest")
    # A question is stored as it is sent, and a shared phone may be in another language than this page.
    foreign = {guest.pk for guest in readers if guest.written_to_in != readers[0].reads_in}
    return [Asking(party, q, scene_of(party, q.table_id), afresh=q.guest_id in foreign) for q in asked]


def _recent_messages(guest: Guest, wards: list[Guest]) -> list[Outgoing]:
    owner = guest.spoken_for_by
    addresses = [address for address in (owner.phone, owner.email) if address]
    sent = Outgoing.objects.filter(
        topic=guest.party.topic_id, contact__address__in=[*addresses, routing.practice_address(guest)]
    )
    latest = sent.exclude(state=Outgoing.State.DROPPED).defer("html").order_by("-pk")[: MOST_MESSAGES * 4]
    # On a shared phone, a message that is also for someone else may hold their secrets or their link.
    ours = {guest.pk, *(ward.pk for ward in wards)}
    own = [each for each in latest if (readers := memos.of(each).guests) and ours.issuperset(readers)]
    return [each for each in own if not (guest.party.is_draw and _is_held(each))][:MOST_MESSAGES]


def _is_held(message: Outgoing) -> bool:
    """Showing it early would undo the wait that hides who set it off."""
    memo, now = memos.of(message), timezone.now()
    waits = isinstance(memo, memos.NoticeMemo) and memo.not_before and memo.not_before > now
    return message.state == Outgoing.State.WAITING and bool(waits or message.not_before > now)
