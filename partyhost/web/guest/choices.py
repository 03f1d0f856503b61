"""An open question, laid out as buttons with pictures."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from partyhost.conversation import wording
from partyhost.conversation.models import Question
from partyhost.conversation.prompt import Option
from partyhost.web.board.scene import Scene, Thing


@dataclass(frozen=True)
class Choice:
    index: int
    label: str
    action: str
    thing: Thing | None = None
    playing_card: str = ""
    attic_card: str = ""
    attic_name: str = ""


class Asking:
    def __init__(self, question: Question, scene: Scene | None) -> None:
        prompt = question.prompt
        self.question, self.scene, self.intro = question, scene, prompt.intro
        choices = [_choice(index, option, scene) for index, option in enumerate(prompt.options)]
        self.gifts_to_open = [choice for choice in choices if choice.action == "open"]
        # KEEP comes first, where a list of 99 swaps cannot bury it.
        others = [choice for choice in choices if choice.action != "open"]
        self.choices = sorted(others, key=lambda choice: choice.action != "keep")
        # What led here, such as who robbed them. A question about a drawn card says so itself.
        about_card = scene and scene.view.card and prompt.kind != "draw"
        self.recap = (
            next((line.text for line in scene.lines if line.loud), "") if scene and not about_card else ""
        )
        if self.gifts_to_open:
            # The stored intro explains what to type.
            self.intro = _("Unwrap a new gift, or steal one?") if others else _("Pick a gift to unwrap.")


def _choice(index: int, option: Option, scene: Scene | None) -> Choice:
    action, target, label = option.move.action, option.move.target, option.label
    if action == "bring":
        return Choice(index, label, action, attic_card=target, attic_name=wording.card_name(target))
    if scene and action == "pick" and len(scene.view.cards) >= int(target):
        return Choice(index, label, action, playing_card=scene.view.cards[int(target) - 1])
    if scene and action in ("open", "take"):
        return Choice(index, label, action, scene.pile.get(target))
    if scene and action in ("swap", "steal") and target in scene.places:
        return Choice(index, label, action, scene.places[target].thing)
    return Choice(index, label, action)
