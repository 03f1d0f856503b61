"""What a guest's page shows: the public scene, and their own secrets alone."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from partyhost import languages
from partyhost.conversation.games.registry import exchange
from partyhost.conversation.host import players
from partyhost.conversation.play import stickers
from partyhost.conversation.wording.standings import standings
from partyhost.parties import gifts
from partyhost.parties.guests import wards_of
from partyhost.parties.hours import show_time
from partyhost.parties.models import Gift, Guest, Party, Trade
from partyhost.web.board.per_version import scene_of
from partyhost.web.board.scene import Scene, photo_url
from partyhost.web.gift_form import GiftForm
from partyhost.web.guest import at_table, choices, recent_messages
from partyhost.web.guest.forms import AddressForm, PreferencesForm, needs_address
from partyhost.web.live.refreshing import stamped
from partyhost.web.santa import page as santa_page
from partyhost.web.santa.onlookers import is_onlooker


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
        "recent": recent_messages.shown_to(guest, [] if party.is_draw else wards),
        "live_template": "web/santa/now.html" if party.is_draw else "web/guest/now.html",
    }
    return context | (santa_page.live_part(guest, wards) if party.is_draw else _game(guest, wards))


def _game(guest: Guest, wards: list[Guest]) -> dict[str, Any]:
    party, gift, readers = guest.party, gifts.gift_of(guest), [guest, *wards]
    context = {
        "takes_latecomers": not guest.table_id and players.takes_latecomers(party),
        "gift": gift,
        "gift_is_entered": gifts.is_entered(gift),
        "price_warning": "" if gift.table_id else gifts.price_warning(party, gift.price),
        "gift_photo_url": photo_url(reverse("guest_photo", args=[guest.token]), gift),
        "gift_form": GiftForm(party, gift) if may_enter_gift(guest, gift) else None,
        "askings": choices.askings(party, readers, choices.open_questions(party, readers)),
    }
    scene = scene_of(party, guest.table_id) if guest.table_id else None
    return context | _at_table(guest, scene) if scene else context


def _at_table(guest: Guest, scene: Scene) -> dict[str, Any]:
    party, board = guest.party, scene.game.board
    return at_table.context(guest, scene) | {
        "seats": at_table.seats(scene).values(),
        "sees_gifts": guest.is_in_room or bool(party.video_url),
        # A notice lasts until the next move, and after the game until their offer is answered.
        "offers_settled": party.status == Party.Status.FINISHED
        and party.trades.filter(asker=guest).exclude(state=Trade.State.OPEN).count(),
        "standings": standings(scene.view, scene.cast),
        "to_write": stickers.what_to_write(scene.loaded, guest),
        "own": board.own_context(scene.loaded.view(guest.key)) if board.own_template else None,
    }
