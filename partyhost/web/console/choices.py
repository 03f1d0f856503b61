"""A question as the host's buttons. It is worded from the public view, since the room may be watching."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from games.engine.types import Move
from partyhost.conversation import wording
from partyhost.conversation.models import Question
from partyhost.conversation.prompt import Option
from partyhost.web.board.scene import Scene, Thing

SAFE = "safe"


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    thing: Thing | None = None
    playing_card: str = ""


@dataclass
class Choices:
    intro: str
    main: list[Choice] = field(default_factory=list)
    taking: list[Choice] = field(default_factory=list)
    taking_title: str = ""
    pile: list[Choice] = field(default_factory=list)
    secret: list[Choice] = field(default_factory=list)


def move_from(value: str, question: Question) -> Move:
    action, _space, target = value.partition(" ")
    return question.ask.safe if value == SAFE else Move(question.ask.player, action, target)


def choices_for(scene: Scene, question: Question, may_see_secrets: bool) -> Choices:
    prompt = wording.pose(scene.view.game, scene.view, question.ask, scene.cast)
    if prompt.kind == "bring":
        cards = [_card_choice(option) for option in prompt.options] if may_see_secrets else []
        return Choices(
            prompt.intro if cards else "", [Choice(SAFE, _("Bring a spare card, unseen"))], secret=cards
        )
    if prompt.kind == "take":
        # Every prize is offered, since the one left out would be the player's own.
        prizes = [Choice(f"take {number}", thing.name, thing) for number, thing in scene.pile.items()]
        return Choices(prompt.intro, taking=prizes)
    choices = Choices(prompt.intro)
    for option in prompt.options:
        move, value = option.move, _value(option.move)
        if move.action == "open":
            choices.pile.append(Choice(value, option.label, scene.pile[move.target]))
        elif move.action in ("swap", "steal"):
            choices.taking.append(Choice(value, option.label, scene.places[move.target].thing))
            choices.taking_title = _("Swap with") if move.action == "swap" else _("Or steal from")
        elif move.action == "pick":
            card = scene.view.cards[int(move.target) - 1]
            choices.taking.append(Choice(value, option.label, playing_card=card))
        else:
            choices.main.append(Choice(value, option.label))
    if choices.pile:
        choices.intro = ""
        choices.main = [
            Choice(SAFE, _("Open the next gift") if choices.pile[1:] else _("Open the last gift"))
        ]
    return choices


def _card_choice(option: Option) -> Choice:
    return Choice(_value(option.move), option.label, Thing("", 0, card=option.move.target))


def _value(move: Move) -> str:
    return f"{move.action} {move.target}".strip()
