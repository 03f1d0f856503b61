"""The parts of a seated guest's page that follow the table's moves. They hold no form and no secret."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from partyhost.conversation.play import stickers
from partyhost.languages.proofreading import proofread_page
from partyhost.parties.models import Guest
from partyhost.web.board.per_version import deadlines, once_per_version
from partyhost.web.board.scene import Scene, Thing


def context(guest: Guest, scene: Scene) -> dict[str, Any]:
    """For the templates in web/guest/parts/."""
    return {
        "guest": guest,
        "game": scene.game,
        "scene": scene,
        "waiting_for": _waiting_for(guest, scene),
        "deadline": deadlines(guest.party).get(scene.table.pk),
        "place": scene.places.get(guest.key),
        "to_take": stickers.which_to_take(scene.loaded, guest) if scene.ended_early else "",
        "taker": next((place for place in scene.places.values() if _is_from(guest, place.thing)), None),
    }


def seats(scene: Scene) -> dict[str, SafeString]:
    """Each seat's HTML in the order shown, by its CSS selector."""

    def draw() -> dict[str, SafeString]:
        values = {"scene": scene, "details": True}
        return {
            f"#seat-{place.seat.player}": _draw("web/board/seat.html", values | {"place": place})
            for place in scene.places_in_order
        }

    return once_per_version(scene.party, f"seats {scene.table.pk}", draw)


def parts(guest: Guest, scene: Scene) -> dict[str, str]:
    """Each part's HTML, by its CSS selector. A page may lack some, such as the news on its own turn."""
    values = context(guest, scene)

    def draw(name: str) -> str:
        return _draw(f"web/guest/parts/{name}.html", values)

    shared = once_per_version(
        scene.party,
        f"parts {scene.table.pk} {values['waiting_for']}",
        lambda: {"#chapter": draw("chapter"), "#guest > .notices": draw("notices"), "#news": draw("news")},
    )
    return {**shared, **seats(scene), "#held, #result": draw("held")}


def _draw(template: str, values: dict[str, Any]) -> SafeString:
    """Proofread here, since a stream passes through no middleware."""
    return SafeString(proofread_page(render_to_string(template, values).strip()))


def _waiting_for(guest: Guest, scene: Scene) -> str:
    """The board speaks to whoever is to move, but a guest's page speaks to its guest."""
    match scene.view.to_move:
        case [player] if player != guest.key:
            return _("Waiting for %s") % scene.cast.players[player]
    return scene.waiting_for


def _is_from(guest: Guest, thing: Thing | None) -> bool:
    """Only once the table knows who brought it."""
    return bool(thing and thing.bringer and thing.gift and thing.gift.bringer_id == guest.pk)
