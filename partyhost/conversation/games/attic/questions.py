"""The questions of White Elephant Card Game."""

from django.utils.translation import gettext as _

from games.attic.view import AtticView
from games.engine.types import Ask
from partyhost.conversation.games.attic.cards import colour_name, full_name, present_name, shopping_list
from partyhost.conversation.games.attic.scoring import gain
from partyhost.conversation.prompt import Cast, Option, Prompt
from partyhost.conversation.wording.names import name_in_question, player_name, short_name
from partyhost.conversation.wording.options import line, moves_of, seats_by_player
from partyhost.languages.formats import listed

BEST_FEW = 2  # this many steals that would score are listed even if the text then needs another segment


def pose(view: AtticView, ask: Ask, cast: Cast) -> Prompt:
    return {"bring": _bring, "open": _open, "take": _take}[ask.kind](view, ask, cast)


def _bring(view: AtticView, ask: Ask, cast: Cast) -> Prompt:
    colours = seats_by_player(view.seats)[ask.player].colours
    if view.round == 1:
        intro = _("You shop for {people}. Win high cards in those colours. Wrap one you don't need:")
    else:
        intro = _("Round {round}/{rounds}. You want {colours}. Wrap one:")
    intro = intro.format(
        people=listed(shopping_list(colours)),
        colours="/".join(map(colour_name, colours)),
        round=view.round,
        rounds=view.rounds,
    )
    options = [
        line(number, move, full_name(move.target), thing=present_name(move.target), card=move.target)
        for number, move in enumerate(ask.moves, 1)
    ]
    return Prompt(ask.kind, intro, tuple(options), _("Reply a number"), ask.safe, is_hand=True)


def _open(view: AtticView, ask: Ask, cast: Cast) -> Prompt:
    seats = seats_by_player(view.seats)

    cards = {move: seats[move.target].gift or "" for move in moves_of(ask, "steal")}
    gains = {move: gain(seats[ask.player], card) for move, card in cards.items()}
    steals, opens = [], []
    for number, move in enumerate(sorted(cards, key=lambda move: -gains[move]), 1):
        other, card = move.target, cards[move]
        label = _("{name}: {card} +{gain}") if gains[move] else _("{name}: {card}")
        label = label.format(name=player_name(other, cast), card=full_name(card), gain=gains[move])
        steals.append(line(number, move, label, thing=present_name(card), player=other, card=card))
    for move in moves_of(ask, "open"):
        name = player_name(move.target, cast)
        label = _("Open my own gift") if move.target == ask.player else _("Open {name}'s gift")
        opens.append(Option(move, f"OPEN {name}", label.format(name=name), player=move.target))
    if steals:
        explains = view.round == 1 and any(gains.values())
        intro = _("Steal (+points) or open:") if explains else _("Steal or open:")
        reply_line = _("Reply a number or OPEN")
    elif others := [move.target for move in ask.moves if move.target != ask.player]:
        intro = _("Unwrap a gift, or say whose, like OPEN {name}.")
        intro, reply_line = intro.format(name=player_name(others[-1], cast)), _("Reply OPEN")
    else:
        intro, reply_line = _("Only your own gift is left to unwrap."), _("Reply OPEN")
    wanted = min(sum(map(bool, gains.values())), BEST_FEW)
    return Prompt(ask.kind, intro, (*steals, *opens), reply_line, ask.safe, wanted=wanted)


def _take(view: AtticView, ask: Ask, cast: Cast) -> Prompt:
    options = tuple(
        line(int(move.target), move, name_in_question(gift, cast), thing=short_name(gift, cast))
        for move in ask.moves
        for gift in [view.prizes[int(move.target)]]
    )
    return Prompt(ask.kind, _("Your turn to choose a real prize:"), options, _("Reply a number"), ask.safe)
