"""What the Party tab shows once the game is over."""

from typing import Any

from django.http import HttpRequest

from partyhost.conversation.host import controls
from partyhost.conversation.play import stickers
from partyhost.parties import shipping
from partyhost.parties.models import Party
from partyhost.web import access
from partyhost.web.board.scene import every_scene
from partyhost.web.console.turns import naming


def context(request: HttpRequest, party: Party) -> dict[str, Any]:
    scenes, names = every_scene(party), dict(party.guests.values_list("pk", "name"))
    undoable = controls.undoable_at(party, [scene.table for scene in scenes])
    return {
        "scenes": scenes,
        "last_moves": [(s, moves[0].pk if (moves := undoable[s.table]) else 0) for s in scenes],
        **naming(scenes),
        "to_collect": [each for scene in scenes for each in stickers.to_collect(scene.loaded, names)],
        "still_to_collect": any(scene.game.has_points or scene.ended_early for scene in scenes),
        "ships": party.uses_real_gifts and party.place != Party.Place.ROOM,
        "all_arrived": _all_arrived(party),
        "may_copy": access.may_create_parties(access.host_of(request)),
        "no_reopening": shipping.why_not_reopen(party),
    }


def _all_arrived(party: Party) -> bool:
    if party.place == Party.Place.ROOM or not party.parcels.exists():
        return False
    if party.parcels.filter(received_at=None).exists():
        return False
    return not any(map(shipping.is_stranded, shipping.load_won_gifts(party)))
