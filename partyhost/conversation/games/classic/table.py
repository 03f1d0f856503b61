"""Classic White Elephant as the whole room sees it."""

from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from games.classic.view import ClassicView
from games.engine.stealing import StealingSeat
from games.engine.types import Event
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import gift_name, player_name
from partyhost.conversation.wording.nicknames import once_erased
from partyhost.conversation.wording.options import holding, seats_by_player, whose_turn
from partyhost.conversation.wording.text import sentences


def cast_at(view: ClassicView, cast: Cast) -> Cast:
    """An unnamed gift goes by its number in the pile."""
    return replace(cast, gift_numbers=view.numbers) if view.numbers else cast


def describe(view: ClassicView, player: str, cast: Cast, now: str = "") -> list[str]:
    """`now`, if given, replaces the sentence on whose turn it is."""
    mine = seats_by_player(view.seats).get(player)
    if mine and mine.gift:
        about_me = _("You hold {gift}.").format(
            gift=sentences(gift_name(mine.gift, cast), _state(mine, view))
        )
    else:
        about_me = _("You hold nothing yet.")
    lines = [sentences(about_me, now or whose_turn(view, cast))]
    if view.pile:
        lines.append(_("Still wrapped: {numbers}").format(numbers=_runs(view.pile)))
    others = (seat for seat in view.seats if seat.gift and seat.player != player)
    return lines + [sentences(holding(seat, cast), _state(seat, view)) for seat in others]


def _state(seat: StealingSeat, view: ClassicView) -> str:
    if view.finished or not (seat.steals or seat.safe):
        return ""
    if seat.settled:
        return _("(frozen)")
    if seat.safe:
        return _("(safe for now)")
    return ngettext("(taken {count} time)", "(taken {count} times)", seat.steals).format(count=seat.steals)


def _runs(numbers: tuple[int, ...]) -> str:
    """Such as "#2, #5-9"."""
    runs = ([n for _place, n in run] for _gap, run in groupby(enumerate(numbers), lambda at: at[1] - at[0]))
    return ", ".join(f"#{run[0]}-{run[-1]}" if len(run) > 1 else f"#{run[0]}" for run in runs)


def caption(event: Event, view: ClassicView, cast: Cast) -> str:
    facts = event.facts
    blanks = {key: gift_name(facts[key], cast) for key in ("gift", "gave", "got") if key in facts}
    blanks |= {"name": player_name(event.player, cast), "other": player_name(facts.get("other", ""), cast)}
    match event.kind:
        case "dealt":
            line = _("The gifts are shuffled and numbered. Let the unwrapping begin!")
        case "opened" if cast.gifts.get(facts["gift"], "") not in ("", once_erased(facts.get("number", 0))):
            line = _("{name} unwraps gift #{number}: {gift}.")
        case "opened":
            line = _("{name} unwraps {gift}.")
        case "stole":
            line = _("{name} steals {got} from {other}!")
        case "swapped":
            line = _("{name} and {other} swap: {other} gets {gave}, and {name} gets {got}.")
        case "kept":
            line = _("{name} keeps {gift}.")
        case "final_swap":
            line = _("{name} went first, and may make one last swap.")
            line = _("{name} went first, and may start the last swaps.") if view.options.final_chain else line
        case "finished":
            line = _("That's the game! Keep what you hold.")
        case _:
            line = ""
    frozen = _("It is now frozen.") if facts.get("frozen") else ""
    return sentences(line, frozen).format(number=facts.get("number"), **blanks)
