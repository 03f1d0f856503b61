"""The questions of White Elephant Card Game."""

from django.utils.translation import gettext as _

from games.engine.types import Ask
from games.engine.view import View
from partyhost.conversation.prompt import Cast, Option, Prompt
from partyhost.conversation.wording.attic.scoring import gain
from partyhost.conversation.wording.gift_cards import colour_name, full_name, present_name, shopping_list
from partyhost.conversation.wording.names import gift_name, given_name, player_name
from partyhost.conversation.wording.options import moves_of, numbered, seats_by_player
from partyhost.conversation.wording.text import listed


def pose(view: View, ask: Ask, cast: Cast) -> Prompt:
    return {"bring": _bring, "open": _open, "take": _take}[ask.kind](view, ask, cast)


def _bring(view: View, ask: Ask, cast: Cast) -> Prompt:
    colours = seats_by_player(view)[ask.player].colours
    if view.round == 1:
        intro = _("You shop for {people}. Your best card in each colour scores. Wrap some junk for the pile:")
    else:
        intro = _("Round {round} of {rounds}. You want {colours}. Wrap one:")
    intro = intro.format(
        people=listed(shopping_list(colours)),
        colours=", ".join(map(colour_name, colours)),
        round=view.round,
        rounds=view.rounds,
    )
    options = numbered(ask.moves, lambda card: (full_name(card), present_name(card)))
    return Prompt(ask.kind, intro, tuple(options), _("Reply a number"), ask.safe)


def _open(view: View, ask: Ask, cast: Cast) -> Prompt:
    seats = seats_by_player(view)

    def describe(other: str) -> tuple[str, str]:
        card = seats[other].gift or ""
        label = _("{name}: {card} (+{gain})").format(
            name=player_name(other, cast), card=present_name(card), gain=gain(seats[ask.player], card)
        )
        return label, present_name(card)

    steals, opens = numbered(moves_of(ask, "steal"), describe), []
    for move in moves_of(ask, "open"):
        name = player_name(move.target, cast)
        label = _("Open my own gift") if move.target == ask.player else _("Open {name}'s gift")
        opens.append(Option(move, f"OPEN {name}", label.format(name=name)))
    if steals:
        intro, reply_line = _("Unwrap a gift, or steal (+ points):"), _("Reply a number or OPEN")
    else:
        intro = _("Unwrap the next gift, or say whose, like OPEN {name}.")
        intro, reply_line = intro.format(name=player_name(ask.moves[-1].target, cast)), _("Reply OPEN")
    return Prompt(ask.kind, intro, (*steals, *opens), reply_line, ask.safe)


def _take(view: View, ask: Ask, cast: Cast) -> Prompt:
    prizes = {str(prize.number): prize.gift for prize in view.prizes}
    options = tuple(
        Option(move, move.target, gift_name(gift, cast), int(move.target), given_name(gift, cast))
        for move in ask.moves
        for gift in [prizes[move.target]]
    )
    return Prompt(ask.kind, _("Your turn to choose a real prize:"), options, _("Reply a number"), ask.safe)
