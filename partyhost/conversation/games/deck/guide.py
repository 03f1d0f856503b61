"""Deck of Cards, explained."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.deck.cards import OVERTIME, TURNS, Effect, Row
from games.passing.view import PassingOptions
from partyhost.conversation.games.deck.names import clothes_name
from partyhost.conversation.games.passing import guide as passing
from partyhost.conversation.games.passing.names import side_name
from partyhost.conversation.wording.reference import Section
from partyhost.conversation.wording.text import sentences

REFUSALS = passing.REFUSALS | {
    "no_such_colour": gettext_noop("Only red and black count in this game."),
    "not_wearing": gettext_noop("{name} isn't wearing your Queen's colour."),
}


def effect_text(effect: Effect) -> str:
    """What a card does, in a few words."""
    if effect.then_lock:
        return _("swap with anyone, then lock if you like")
    if effect.colour:
        text = _("swap {side} or with anyone in {colour}, if you like")
        return text.format(side=side_name(effect.side), colour=clothes_name(effect.colour))
    return {
        "swap_beside": _("swap with the player on your {side}"),
        "pass": _("everyone passes {side}"),
        "swap": _("swap with anyone, if you like"),
        "must_swap": _("you must swap, with anyone"),
        "direction": _("everyone passes, you pick the way"),
        "seats": _("everyone passes 1, 2 or 3 seats {side}"),
        "pick": _("draw three cards and pick one"),
    }[effect.kind].format(side=side_name(effect.side))


def brief_effect(effect: Effect) -> str:
    """Short enough for three cards to fit in one segment."""
    if effect.then_lock:
        return _("any swap, then lock")
    if effect.colour:
        return _("swap {side}, or anyone in {colour}").format(
            side=side_name(effect.side), colour=clothes_name(effect.colour)
        )
    return {
        "swap_beside": _("swap {side}"),
        "pass": _("all pass {side}"),
        "swap": _("any swap, or none"),
        "must_swap": _("must swap, with anyone"),
        "direction": _("all pass, your way"),
        "seats": _("all pass 1-3 {side}"),
        "pick": _("three more cards"),
    }[effect.kind].format(side=side_name(effect.side))


def rules_text(options: PassingOptions) -> str:
    return sentences(
        _(
            "On your turn, unwrap your gift and draw a card. Hearts: swap right. Spades: swap left. "
            "Diamonds: all pass right. Clubs: all pass left. Jack: pick from 3 cards. "
            "Queen: you may swap with a neighbour or someone in her colour. King: all pass, your way. "
            "Joker: all pass 1-3 left. Ace: you may swap with anyone, then lock your gift."
        ),
        _("Left with your own gift? You swap it in overtime.") if options.players_brought else "",
        _("You keep what you hold at the end."),
    )


def cheat_sheet(options: PassingOptions) -> list[Section]:
    sections = [Section(_("Unwrap your gift, then draw a card"), _rows(TURNS))]
    if options.players_brought:
        sections.append(Section(_("Overtime, for those who hold their own gift"), _rows(OVERTIME)))
    return sections


def _rows(table: tuple[Row, ...]) -> list[tuple[str, str]]:
    names = {
        "ace": _("Ace"),
        "king": _("King"),
        "red_queen": _("Red Queen"),
        "black_queen": _("Black Queen"),
        "jack": _("Jack"),
        "joker": _("Joker"),
        "hearts": _("Hearts 2-10"),
        "spades": _("Spades 2-10"),
        "diamonds": _("Diamonds 2-10"),
        "clubs": _("Clubs 2-10"),
        "faces": _("Jack, Queen, King or Joker"),
        "other_red": _("Any other red card"),
        "other_black": _("Any other black card"),
    }
    return [(names[row.name], str(capfirst(effect_text(row.effect)))) for row in table]
