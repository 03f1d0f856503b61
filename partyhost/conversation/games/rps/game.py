from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop
from msgspec.structs import replace

from games.classic.view import StealingOptions
from games.engine.types import Ask, Event
from games.registry import RULES
from games.rps.rules import RockPaperScissors
from games.rps.view import RpsView
from partyhost.conversation.games.classic import guide, questions, table
from partyhost.conversation.games.descriptor import Game
from partyhost.conversation.games.rps import duels
from partyhost.conversation.games.rps.board import RpsBoard
from partyhost.conversation.games.rps.verbs import GRAMMARS
from partyhost.conversation.prompt import Cast, Prompt
from partyhost.conversation.wording.names import player_name
from partyhost.conversation.wording.options import moves_of, seats_by_player
from partyhost.conversation.wording.reference import Section
from partyhost.conversation.wording.text import sentences


class RpsGame(Game[RpsView]):
    rules = RULES[RockPaperScissors.key]
    title = gettext_lazy("Rock-Paper-Scissors")
    blurb = gettext_lazy("White Elephant in which every steal is a duel. Win the throw, or open a new gift.")
    skill = 1
    grammars = GRAMMARS
    board = RpsBoard()
    refusals = guide.REFUSALS | {"already_thrown": gettext_noop("Your throw is in, and a throw is final.")}
    unreported = ("threw",)

    option_labels = staticmethod(guide.stealing_labels)
    tell = staticmethod(duels.tell)
    cast_at = staticmethod(table.cast_at)

    def rules_text(self, options: StealingOptions) -> str:
        return sentences(*(text for _heading, text in _rules(options)))

    def cheat_sheet(self, options: StealingOptions) -> list[Section]:
        duel = [
            (_("What wins"), _("Rock blunts scissors, scissors cut paper, and paper wraps rock.")),
            (_("A tie"), _("Throw again. The third tie goes to whoever holds the gift.")),
            (_("A lost duel"), _("It does not count as a steal.")),
        ]
        return [Section(_("How to play"), _rules(options)), Section(_("Duels"), duel)]

    def pose(self, view: RpsView, ask: Ask, cast: Cast) -> Prompt:
        if view.duel:
            return duels.pose(view, view.duel, ask, cast)
        prompt = questions.pose(view, ask, cast)
        if not moves_of(ask, "steal"):
            return prompt
        if seats_by_player(view.seats)[ask.player].played:
            return replace(prompt, intro=_("Duel for another, or open:"))
        return replace(prompt, intro=_("Steal, if you can win at Rock-Paper-Scissors, or open:"))

    def describe(self, view: RpsView, player: str, cast: Cast) -> list[str]:
        return table.describe(view, player, cast, duels.standing(view, view.duel, cast) if view.duel else "")

    def caption(self, event: Event, view: RpsView, cast: Cast) -> str:
        match event.kind:
            case "challenged":
                return duels.challenge(event, cast)
            case "threw":
                return _("{name} has thrown.").format(name=player_name(event.player, cast))
            case "shown":
                return duels.outcome(event, cast)
        return table.caption(event, view, cast)

    def yet_to_play(self, view: RpsView) -> list[str]:
        """A duel is a part of the thief's turn."""
        return super().yet_to_play(replace(view, to_move=(view.duel.thief,)) if view.duel else view)


def _rules(options: StealingOptions) -> list[tuple[str, str]]:
    return [
        (_("Your turn"), _("On your turn, unwrap a gift (OPEN) or try to steal an open one.")),
        (_("To steal"), _("To steal, beat its holder at Rock-Paper-Scissors. Lose, and you open.")),
        *guide.after_a_steal(options),
        *guide.limits(options),
    ]
