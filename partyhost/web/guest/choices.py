"""An open question, laid out as buttons with pictures."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.models import Question
from partyhost.conversation.play import questions
from partyhost.parties.models import Guest, Party
from partyhost.web.board.per_version import scene_of
from partyhost.web.board.scene import Scene, Thing


@dataclass(frozen=True)
class Choice:
    index: int
    label: str
    action: str
    thing: Thing | None = None
    picture: str = ""
    confirmation: str = ""
    wrapped_with: str = ""


class Asking:
    def __init__(
        self, party: Party, question: Question, scene: Scene | None, *, afresh: bool = False
    ) -> None:
        """`afresh` words the question in the page's language, instead of as it was sent."""
        board = GAMES[party.game].board
        prompt = questions.as_now_worded(scene.loaded, question) if afresh and scene else question.prompt
        self.question, self.intro = question, prompt.intro
        self.layout = board.options_class(question.ask)
        self.picture = board.question_picture(scene.view, question.ask) if scene else ""
        choices = []
        for index, option in enumerate(prompt.options):
            thing = scene.thing_for(option) if scene else None
            picture = "" if thing else board.option_picture(option, alone=self.layout == "cards")
            move = option.move
            check = board.confirmation(move)
            choices.append(
                Choice(index, option.label, move.action, thing, picture, check, option.wrapped_with)
            )
        self.gifts_to_open = [choice for choice in choices if choice.action == "open"]
        self.surprises = [choice for choice in choices if choice.wrapped_with]
        # KEEP comes first, where a list of 99 swaps cannot bury it.
        others = [choice for choice in choices if choice.action != "open" and not choice.wrapped_with]
        self.choices = sorted(others, key=lambda choice: choice.action != "keep")
        # What led here, such as who robbed them. A question about a drawn card says so itself.
        about_card = self.picture and question.ask.continues_turn
        lines = scene.lines if scene and not about_card else []
        self.recap = " ".join(line.text for line in lines if line.loud or line.is_who_chose)
        if self.gifts_to_open:
            # The stored intro explains what to type, which is no use beside buttons.
            self.intro = _("Unwrap a new gift, or steal one?") if others else _("Pick a gift to unwrap.")


def open_questions(party: Party, listed: list[Guest]) -> list[Question]:
    """None can be answered in a pause."""
    if party.status != Party.Status.PLAYING:
        return []
    return list(Question.objects.open().filter(guest__in=listed).select_related("guest"))


def askings(party: Party, readers: list[Guest], asked: list[Question]) -> list[Asking]:
    """Those of the questions that are for the `readers`: a page's guest, and then their wards."""
    # A question is stored as it is sent, and a shared phone may be in another language than this page.
    is_foreign = {guest.pk: guest.written_to_in != readers[0].reads_in for guest in readers}
    return [
        Asking(party, question, scene_of(party, question.table_id), afresh=is_foreign[question.guest_id])
        for question in asked
        if question.guest_id in is_foreign
    ]
