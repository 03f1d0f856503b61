"""A passing game as the whole room sees it."""

from django.utils.translation import gettext as _

from games.engine.types import Event
from games.passing.dealing import opening_pass
from games.passing.view import PassingView
from partyhost.conversation.games.passing.names import seat_count, side_name
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import gift_name, player_name
from partyhost.conversation.wording.options import holding, whose_turn
from partyhost.conversation.wording.text import sentences


def describe(view: PassingView, player: str, cast: Cast) -> list[str]:
    if mine := view.seat(player):
        about_me = _("You have locked in {gift}.") if mine.settled else _("You hold {gift}.")
        about_me = about_me.format(gift=gift_name(mine.gift, cast))
    else:
        about_me = _("You sit down after this move.") if player in view.arriving else ""
    lines = [sentences(about_me, whose_turn(view, cast))]
    for seat in view.seats:
        if seat.player != player:
            lines.append(sentences(holding(seat, cast), _("(locked)") if seat.settled else ""))
    return lines


def caption(event: Event, view: PassingView, cast: Cast) -> str:
    facts = event.facts
    blanks = {key: gift_name(facts[key], cast) for key in ("gift", "gave", "got") if key in facts}
    blanks |= {"name": player_name(event.player, cast), "other": player_name(facts.get("other", ""), cast)}
    match event.kind:
        case "dealt" if view.options.start == "pass":
            line = _("Everyone hold the gift you brought, and pass it {seats} to the right.")
            blanks["seats"] = seat_count(opening_pass(facts["players"], view.options.pass_seats))
        case "dealt":
            line = _("The gifts are dealt. Keep yours wrapped for now!")
        case "turn" | "opened" if facts.get("unwrapped", True):
            line = _("{name} unwraps {gift}.")
        case "turn":
            line = _("{name} is up, holding {gift}.")
        case "swapped" if facts["unwrapped"]:
            line = _("{name} and {other} swap: {other} gets {gave}, and {name} unwraps {got}.")
        case "swapped" if facts["gave"] or facts["got"]:
            line = _("{name} and {other} swap: {other} gets {gave}, and {name} gets {got}.")
        case "swapped":
            line = _("{name} and {other} swap wrapped gifts.")
        case "passed":
            line = _("Everyone pass {side}!") if facts["seats"] == 1 else _("Everyone pass {side} {seats}!")
            blanks |= {"side": side_name(facts["side"]), "seats": seat_count(facts["seats"])}
        case "kept" | "unmoved":
            line = _("{name} keeps {gift}.")
        case "locked":
            line = _("{name} locks in {gift} and leaves the circle. Passes skip them from now on.")
        case "stayed":
            line = _("{name} stays in the game.")
        case "reshuffled":
            line = _("The discards are shuffled into a new deck.")
        case "overtime":
            line = _("Overtime! Anyone who holds their own gift must swap it.")
        case "finished" if facts["unwrapping"]:
            line = _("That's the game! Unwrap what is still wrapped, and keep what you hold.")
        case "finished":
            line = _("That's the game! Keep what you hold.")
        case _:
            line = ""
    return line.format(**blanks)
