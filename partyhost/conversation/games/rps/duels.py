"""A duel in words: its question, what its two players hear, and what the room hears."""

from collections.abc import Sequence
from itertools import pairwise

from django.utils.translation import gettext as _

from games.engine.types import Ask, Event
from games.rps.view import MOST_TIES, Duel, RpsView
from partyhost.conversation.games.classic import story as classic
from partyhost.conversation.prompt import Cast, Option, Prompt
from partyhost.conversation.wording.names import gift_name, name_in_question, player_name
from partyhost.conversation.wording.narrator import Narrator
from partyhost.conversation.wording.options import seats_by_player
from partyhost.conversation.wording.text import sentences


def throw_name(throw: str) -> str:
    return {"rock": _("rock"), "paper": _("paper"), "scissors": _("scissors")}[throw]


def pose(view: RpsView, duel: Duel, ask: Ask, cast: Cast) -> Prompt:
    is_thief = ask.player == duel.thief
    if duel.ties:
        intro = _("Throw again against {name}, for {gift}.")
    elif is_thief:
        intro = _("Beat {name} to win {gift}!")
    else:
        intro = _("{name} wants your {gift}! Win the duel to keep it.")
    if duel.ties == MOST_TIES - 1:
        intro = sentences(
            intro, _("One more tie and you lose.") if is_thief else _("One more tie and you win.")
        )
    gift = name_in_question(seats_by_player(view.seats)[duel.holder].gift, cast)
    intro = intro.format(name=player_name(duel.holder if is_thief else duel.thief, cast), gift=gift)
    options = tuple(
        Option(move, move.action.upper(), throw_name(move.action).capitalize()) for move in ask.moves
    )
    return Prompt(ask.kind, intro, options, _("Reply ROCK, PAPER or SCISSORS"), ask.safe)


def tell(narrator: Narrator[RpsView], events: Sequence[Event]) -> None:
    for before, event in pairwise([Event(""), *events]):
        if event.kind == "shown":
            _tell_throws(narrator, event)
        elif event.kind == "threw" and event.player in narrator.view.sealed:
            # The throw is not named, since the other player may share the phone.
            other = narrator.view.to_move[0]
            if narrator.cast.share_a_phone(event.player, other):
                sentence = _("Your throw is in. Delete it before {name} sees this phone!")
            else:
                sentence = _("Your throw is in, and stays secret until {name} has thrown.")
            narrator.tell(event.player, sentence, name=narrator.name(other))
        classic.tell_event(narrator, event, forced=before.kind == "forced")
    if not narrator.view.duel:
        classic.round_off(narrator, events)


def _tell_throws(narrator: Narrator[RpsView], event: Event) -> None:
    facts, thief, holder = event.facts, event.player, event.facts["other"]
    throws, winner = (
        dict(zip((thief, holder), map(throw_name, facts["throws"]), strict=True)),
        facts["winner"],
    )
    for player, other in ((thief, holder), (holder, thief)):
        if throws[player] == throws[other]:
            sentence = _("You both threw {mine}: a third tie!") if winner else _("You both threw {mine}.")
        elif player == winner:
            sentence = _("You win: {mine} beats {theirs}!")
        else:
            sentence = _("{name} wins: {theirs} beats {mine}.")
        if winner == holder:
            sentence = sentences(
                sentence, _("You keep {gift}.") if player == holder else _("{name} keeps {gift}.")
            )
        name, gift = narrator.name(other), narrator.gift(facts["gift"])
        narrator.tell(player, sentence, name=name, gift=gift, mine=throws[player], theirs=throws[other])


def standing(view: RpsView, duel: Duel, cast: Cast) -> str:
    if view.reader == duel.thief:
        line = _("You're in a duel with {holder}.")
    else:
        line = (
            _("You're in a duel with {thief}.")
            if view.reader == duel.holder
            else _("{thief} has challenged {holder} to a duel.")
        )
    return line.format(thief=player_name(duel.thief, cast), holder=player_name(duel.holder, cast))


def outcome(event: Event, cast: Cast) -> str:
    """The room's line for a "shown" event: both throws, and who won."""
    facts, (attack, defence) = event.facts, map(throw_name, event.facts["throws"])
    if not facts["winner"]:
        line = _("{name} and {other} both throw {attack}. Again!")
    elif attack == defence:
        line = _("{name} and {other} both throw {attack}. A third tie, so {other} keeps {gift}.")
    elif facts["winner"] == event.player:
        line = _("{name} beats {other}, {attack} against {defence}.")
    else:
        line = _("{other} beats {name}, {defence} against {attack}, and keeps {gift}.")
    return line.format(attack=attack, defence=defence, **_blanks(event, cast))


def challenge(event: Event, cast: Cast) -> str:
    return _("{name} challenges {other} for {gift}!").format(**_blanks(event, cast))


def _blanks(event: Event, cast: Cast) -> dict[str, str]:
    name, other = player_name(event.player, cast), player_name(event.facts["other"], cast)
    return {"name": name, "other": other, "gift": gift_name(event.facts["gift"], cast)}
