from collections import Counter
from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.types import Ask, Event
from games.rps.view import BEATS, RpsView
from partyhost.conversation.games.board import Cue
from partyhost.conversation.games.classic.board import ClassicBoard
from partyhost.conversation.games.highlights import Highlight, at_the_top, few, times
from partyhost.conversation.games.rps import art, duels
from partyhost.conversation.prompt import Cast, Option
from partyhost.conversation.wording.names import player_name


class RpsBoard(ClassicBoard[RpsView]):
    stage_template = "games/rps/duel.html"
    stylesheet = "partyhost/games/rps.css"
    art_class = "blue"
    silent_events = ("threw",)

    def art(self) -> list[str]:
        return [art.hand(throw, cuff) for cuff, throw in enumerate(BEATS)]

    def cues(self, event: Event, view: RpsView, cast: Cast) -> list[Cue]:
        if event.kind == "challenged":
            return [Cue("chapter", _("Duel!"), note=duels.challenge(event, cast))]
        if event.kind == "shown":
            names = [player_name(player, cast) for player in (event.player, event.facts["other"])]
            hands, note = art.thrown(names, event.facts["throws"]), duels.outcome(event, cast)
            return [Cue("reveal", _("Rock, paper, scissors…"), note=note, picture=hands, reading_ms=700)]
        return super().cues(event, view, cast)

    def badge(self, view: RpsView, player: str) -> str:
        if view.duel and player in (view.duel.thief, view.duel.holder):
            return _("Has thrown") if player in view.sealed else _("To throw")
        return super().badge(view, player)

    def stage_context(self, view: RpsView) -> str:
        return art.fists() if view.duel else ""

    def options_class(self, ask: Ask) -> str:
        return "throws" if ask.kind == "throw" else ""

    def option_picture(self, option: Option, *, alone: bool = False) -> str:
        return art.hand(option.move.action) if option.move.action in BEATS else ""

    def highlights(
        self, events: Sequence[Event], cast: Cast, traders: Collection[str]
    ) -> list[Highlight | None]:
        shown = [event.facts for event in events if event.kind == "shown"]
        champions, wins = at_the_top(Counter(facts["winner"] for facts in shown if facts["winner"]))
        throws, count = at_the_top(Counter(throw for facts in shown for throw in facts["throws"]))
        won = ngettext("Won %d duel", "Won %d duels", wins) % wins
        favourite = [duels.throw_name(throw).capitalize() for throw in throws]
        return [
            few(_("Champion duellist"), [cast.players[player] for player in champions], won),
            few(_("Favourite throw"), favourite, times(count)) if len(favourite) == 1 else None,
        ]
