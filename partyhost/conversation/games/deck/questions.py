"""The questions of Deck of Cards. Each teaches the card that led to it."""

from django.utils.translation import gettext as _

from games.deck.cards import effect_of
from games.deck.view import DeckSeat, DeckView
from games.engine.types import Ask, Move
from partyhost.conversation.games.deck.guide import brief_effect
from partyhost.conversation.games.deck.names import card_in_sentence, card_name, clothes_name
from partyhost.conversation.games.passing.names import seat_count, side_name
from partyhost.conversation.games.passing.questions import Parts, draw_a_card, held, lock_or_stay, most_wanted
from partyhost.conversation.prompt import Cast, Option, Prompt
from partyhost.conversation.wording.names import name_in_question, player_name, short_name
from partyhost.conversation.wording.options import keep_option, line, moves_of, seats_by_player
from partyhost.conversation.wording.text import sentences


def pose(view: DeckView, ask: Ask, cast: Cast) -> Prompt:
    posers = {
        "draw": _draw,
        "swap": _swap,
        "must_swap": _must_swap,
        "lock": _lock,
        "direction": _direction,
        "pick": _pick,
        "seats": _seats,
    }
    intro, options, reply_line = posers[ask.kind](view, ask, cast)
    return Prompt(ask.kind, intro, tuple(options), reply_line, ask.safe, held(view, ask, cast))


def _seat_at(view: DeckView, player: str, side: str = "left", seats: int = 0) -> DeckSeat:
    circle = [seat for seat in view.seats if not seat.settled]
    place = [seat.player for seat in circle].index(player)
    return circle[(place + (seats if side == "left" else -seats)) % len(circle)]


def _drew(view: DeckView) -> str:
    sentence = _("You drew the {card}!") if len(view.cards) == 1 else _("You picked the {card}!")
    return sentence.format(card=card_in_sentence(view.card))


def _draw(view: DeckView, ask: Ask, cast: Cast) -> Parts:
    return draw_a_card(ask, _("Draw a card to see who you swap with.") if view.phase == "overtime" else "")


def _swap(view: DeckView, ask: Ask, cast: Cast) -> Parts:
    effect, seats = effect_of(view.card, view.phase), seats_by_player(view.seats)
    swaps, gift = moves_of(ask, "swap"), held(view, ask, cast)
    if effect.colour:
        neighbour = _seat_at(view, ask.player, effect.side, 1).player
        unsaid = {move.target for move in swaps if seats[move.target].wearing is None} - {neighbour}
        # Among equals, the surest come first.
        swaps.sort(key=lambda move: (move.target != neighbour, move.target in unsaid))
        if unsaid:
            offer = _("Swap {gift} with {name} on your {side}, or anyone wearing {colour} (on your honour)?")
        else:
            offer = _("Swap {gift} with {name} on your {side}, or anyone wearing {colour}?")
        name, colour = player_name(neighbour, cast), clothes_name(effect.colour)
        offer = offer.format(gift=gift, name=name, side=side_name(effect.side), colour=colour)
    else:
        offer = _("Swap {gift} with anyone you like?").format(gift=gift)
    options = [*most_wanted(swaps, view, cast), keep_option(ask)]
    return sentences(_drew(view), offer), options, _("Reply a number or KEEP")


def _must_swap(view: DeckView, ask: Ask, cast: Cast) -> Parts:
    offer = _("You must swap {gift}, but you choose who with:").format(gift=held(view, ask, cast))
    return sentences(_drew(view), offer), most_wanted(ask.moves, view, cast), _("Reply a number")


def _lock(view: DeckView, ask: Ask, cast: Cast) -> Parts:
    intro = _("Your Ace lets you lock in your gift for good, or stay in and let it move on.")
    return lock_or_stay(intro, ask)


def _direction(view: DeckView, ask: Ask, cast: Cast) -> Parts:
    left, right = (_seat_at(view, ask.player, side, -1).gift for side in ("left", "right"))
    offer = _("Everyone passes, and you pick the way. Left brings you {left}, right {right}.")
    options = [
        Option(Move(ask.player, "left"), "LEFT", _("Pass left"), thing=short_name(left, cast)),
        Option(Move(ask.player, "right"), "RIGHT", _("Pass right"), thing=short_name(right, cast)),
    ]
    offer = offer.format(left=name_in_question(left, cast), right=name_in_question(right, cast))
    return sentences(_drew(view), offer), options, _("Reply LEFT or RIGHT")


def _pick(view: DeckView, ask: Ask, cast: Cast) -> Parts:
    options = []
    for number, (move, card) in enumerate(zip(ask.moves, view.cards, strict=True), 1):
        label = f"{card_name(card)}: {brief_effect(effect_of(card, view.phase))}"
        options.append(line(number, move, label, thing=card_name(card), card=card))
    intro = _("You got the {card}! Pick a card to play:")
    return intro.format(card=card_in_sentence(view.card)), options, _("Reply 1, 2 or 3")


def _seats(view: DeckView, ask: Ask, cast: Cast) -> Parts:
    side = effect_of(view.card, view.phase).side
    options = []
    for seats, move in enumerate(ask.moves, 1):
        gift = _seat_at(view, ask.player, side, -seats).gift
        label = _("{seats}: you get {gift}").format(
            seats=seat_count(seats), gift=name_in_question(gift, cast)
        )
        options.append(line(seats, move, label, thing=short_name(gift, cast)))
    offer = _("All pass {side}. How far?").format(side=side_name(side))
    return sentences(_drew(view), offer), options, _("Reply 1, 2 or 3")
