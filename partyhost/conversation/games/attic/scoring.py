"""Points, as a guest should hear them."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.attic.cards import score
from games.attic.view import AtticSeat
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import player_name, points
from partyhost.languages.formats import listed


def gain(seat: AtticSeat, card: str) -> int:
    """What keeping the card would add to this player's score."""
    return score(seat.colours, (*seat.kept, card)) - score(seat.colours, seat.kept)


def who_won(winners: Sequence[str], scores: Mapping[str, int], cast: Cast) -> str:
    names = listed([player_name(winner, cast) for winner in winners])
    sentence = ngettext("{names} wins with {points}!", "{names} share the win with {points}!", len(winners))
    return sentence.format(names=names, points=points(scores[winners[0]]))


def outcome(player: str, winners: Sequence[str], scores: Mapping[str, int], cast: Cast) -> str:
    """Starts with the player's own score."""
    others = listed([player_name(winner, cast) for winner in winners if winner != player])
    if player not in winners:
        sentence = ngettext(
            "{points}. {names} won with {best}.",
            "{points}. {names} tied for the win with {best}.",
            len(winners),
        )
    elif others:
        sentence = _("{points}. You, {name}, share the win with {names}!")
    else:
        sentence = _("{points}. You win by {lead}, {name}! Take a bow.")
    best = scores[winners[0]]
    lead = best - max((score for other, score in scores.items() if other != player), default=0)
    name = player_name(player, cast)
    return sentence.format(points=points(scores[player]), name=name, names=others, best=best, lead=lead)
