from django.utils.translation import gettext_lazy as _

from games.engine.types import Event
from partyhost.conversation.games.descriptor import Game
from partyhost.conversation.games.passing import guide, table
from partyhost.conversation.games.passing.story import AnyView


class PassingGame(Game[AnyView]):
    refusals = guide.REFUSALS
    unreported: tuple[str, ...] = ("turn",)
    headlines = ("locked", "swapped", "opened", "turn")
    on_screen = _("Cards are on screen only.")
    on_screen_far_away = _("Cards and unwrapping are on screen only.")

    describe = staticmethod(table.describe)

    def is_headline(self, event: Event) -> bool:
        return super().is_headline(event) and (event.kind != "turn" or event.facts["unwrapped"])
