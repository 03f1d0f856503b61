from django.utils.translation import gettext_lazy as _

from games.classic.rules import Classic
from games.classic.view import ClassicView
from games.registry import RULES
from partyhost.conversation.games.classic import guide, questions, story, table
from partyhost.conversation.games.classic.board import ClassicBoard
from partyhost.conversation.games.classic.verbs import GRAMMARS
from partyhost.conversation.games.descriptor import Game


class ClassicGame(Game[ClassicView]):
    rules = RULES[Classic.key]
    title = _("White Elephant")
    blurb = _("Unwrap a new gift, or steal one you like better. Also called Yankee Swap or Dirty Santa.")
    skill = 2
    grammars = GRAMMARS
    board = ClassicBoard()
    refusals = guide.REFUSALS

    option_labels = staticmethod(guide.option_labels)
    rules_text = staticmethod(guide.rules_text)
    cheat_sheet = staticmethod(guide.cheat_sheet)
    pose = staticmethod(questions.pose)
    describe = staticmethod(table.describe)
    caption = staticmethod(table.caption)
    tell = staticmethod(story.tell)
    cast_at = staticmethod(table.cast_at)
