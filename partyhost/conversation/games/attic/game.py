from django.utils.translation import gettext_lazy as _

from games.attic.rules import Attic
from games.attic.view import AtticOptions, AtticView
from games.registry import RULES
from partyhost.conversation.games.attic import guide, questions, story, table
from partyhost.conversation.games.attic.board import AtticBoard
from partyhost.conversation.games.attic.verbs import GRAMMARS
from partyhost.conversation.games.descriptor import Game


class AtticGame(Game[AtticView]):
    rules = RULES[Attic.key]
    title = _("White Elephant Card Game")
    blurb = _("Trade junk from your attic to find presents for three people. For points: nothing to buy.")
    primer = _("Wrap a card, then open or steal one. Most points wins.")
    skill = 3
    grammars = GRAMMARS
    board = AtticBoard()
    refusals = guide.REFUSALS
    unreported = ("laid",)
    on_screen = on_screen_far_away = _("Cards are on screen only.")
    has_points = has_secret_hands = True
    keeps_its_order = False

    option_labels = staticmethod(guide.option_labels)
    rules_text = staticmethod(guide.rules_text)
    cheat_sheet = staticmethod(guide.cheat_sheet)
    pose = staticmethod(questions.pose)
    describe = staticmethod(table.describe)
    own_cards = staticmethod(table.own_cards)
    caption = staticmethod(table.caption)
    tell = staticmethod(story.tell)
    results = staticmethod(story.results)

    def blurb_with(self, options: AtticOptions) -> str:
        with_prizes = _("Trade junk from your attic to find presents for three people. For real prizes.")
        return str(with_prizes if options.prizes else self.blurb)

    def yet_to_play(self, view: AtticView) -> list[str]:
        waiting = super().yet_to_play(view) if view.phase == "turns" else []
        return sorted(waiting, key=story.order_of_round(view).index)

    def laps(self, view: AtticView) -> int:
        return view.rounds

    def is_first_lap(self, view: AtticView) -> bool:
        return view.round == 1
