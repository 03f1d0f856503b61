"""A question as the host's buttons. It is worded from the public view, since the room may be watching."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from games.engine.types import Move
from partyhost.conversation.models import Question
from partyhost.web.board.scene import Scene, Thing

SAFE = "safe"


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    thing: Thing | None = None
    picture: str = ""


@dataclass
class Choices:
    intro: str
    main: list[Choice] = field(default_factory=list)
    taking: list[Choice] = field(default_factory=list)
    taking_title: str = ""
    pile: list[Choice] = field(default_factory=list)
    secret: list[Choice] = field(default_factory=list)
    unseen: bool = False
    footnote: str = ""


def move_from(value: str, question: Question) -> Move:
    action, _space, target = value.partition(" ")
    return question.ask.safe if value == SAFE else Move(question.ask.player, action, target)


def choices_for(scene: Scene, question: Question, may_see_secrets: bool) -> Choices:
    prompt, board = scene.game.prompt(scene.view, question.ask, scene.cast), scene.game.board
    if unseen := board.unseen_answer(question.ask):
        shown = prompt.options if may_see_secrets else ()
        secret = [Choice(_value(each.move), each.label, picture=board.option_picture(each)) for each in shown]
        return Choices(prompt.intro if secret else "", [Choice(SAFE, unseen)], secret=secret, unseen=True)
    # Every open gift in the pile is offered, since leaving one out would show which the player brought.
    if on_show := [
        Choice(" ".join(key), thing.name, thing) for key, thing in scene.pile.items() if thing.gift
    ]:
        footnote = _("They may not take the one they brought. It is listed to keep whose it is a secret.")
        return Choices(prompt.intro, taking=on_show, footnote=footnote)
    choices = Choices(prompt.intro)
    for option in prompt.options:
        thing = scene.thing_for(option)
        choice = Choice(
            _value(option.move), option.label, thing, "" if thing else board.option_picture(option)
        )
        if option.move.action == "open":
            choices.pile.append(choice)
        elif thing or choice.picture:
            choices.taking.append(choice)
            if option.player:
                choices.taking_title = _("Or steal from") if option.move.action == "steal" else _("Swap with")
        else:
            choices.main.append(choice)
    if choices.pile:
        choices.intro = ""
        choices.main = [
            Choice(SAFE, _("Open the next gift") if choices.pile[1:] else _("Open the last gift"))
        ]
    return choices


def _value(move: Move) -> str:
    return f"{move.action} {move.target}".strip()
