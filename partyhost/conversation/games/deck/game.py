from django.utils.translation import gettext_lazy as _

from games.deck.rules import Deck
from games.deck.view import DeckView
from games.registry import RULES
from partyhost.conversation.games.deck import guide, questions, story, table
from partyhost.conversation.games.deck.board import DeckBoard
from partyhost.conversation.games.deck.verbs import GRAMMARS
from partyhost.conversation.games.passing.game import PassingGame
from partyhost.conversation.games.passing.guide import option_labels


class DeckGame(PassingGame[DeckView]):
    rules = RULES[Deck.key]
    title = _("Deck of Cards")
    blurb = _("Everyone draws one card, and the card sends gifts around the circle. Quick, and all luck.")
    grammars = GRAMMARS
    board = DeckBoard()
    refusals = guide.REFUSALS
    has_clothes = True

    option_labels = staticmethod(option_labels)
    rules_text = staticmethod(guide.rules_text)
    cheat_sheet = staticmethod(guide.cheat_sheet)
    pose = staticmethod(questions.pose)
    caption = staticmethod(table.caption)
    tell = staticmethod(story.tell)
