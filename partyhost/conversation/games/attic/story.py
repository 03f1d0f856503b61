"""What each player hears in White Elephant Card Game."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.attic.view import AtticView
from games.engine.types import Event
from partyhost.conversation.games.attic.cards import full_name, present_name
from partyhost.conversation.games.attic.scoring import gain, outcome
from partyhost.conversation.wording.names import name_and_sticker, points
from partyhost.conversation.wording.narrator import Narrator
from partyhost.conversation.wording.options import seats_by_player
from partyhost.conversation.wording.standings import leaders, ranking, standings

# How many places a text lists besides its reader's own. LOOK has them all.
LEADERS = 2
PODIUM = 5


def results(narrator: Narrator[AtticView]) -> dict[str, str]:
    view = narrator.view
    scores = {seat.player: seat.score or 0 for seat in view.seats}
    table = standings(view, narrator.cast)
    outcomes = {player: outcome(player, view.winners, scores, narrator.cast) for player in scores}
    for player in outcomes:
        others = [each for each in table if each.player != player]
        if others and list(view.winners) == [player]:
            narrator.tell(player, _("Behind you: {ranking}."), ranking=ranking(others, player, PODIUM - 1))
        else:
            narrator.tell(player, _("Final scores: {ranking}."), ranking=ranking(table, player, PODIUM))
    if not view.options.prizes:
        return outcomes
    prizes = narrator.gift_results(name_and_sticker)
    sentence = _("{outcome} And {prize}")
    return {player: sentence.format(outcome=outcomes[player], prize=prizes[player]) for player in scores}


def tell(narrator: Narrator[AtticView], events: Sequence[Event]) -> None:
    round_ended = any(event.kind == "round_over" for event in events)
    forced = ""
    for event in events:
        if event.kind == "round_over":
            _tell_round(narrator, event, events)
        else:
            _tell_event(narrator, event, forced=forced == event.player, with_gain=not round_ended)
        forced = event.player if event.kind == "forced" else ""
    for player in narrator.asked:
        if narrator.view.phase == "turns" and not any(e.facts.get("other") == player for e in events):
            narrator.tell(player, _("Your turn, {name}!"), name=narrator.name(player))


def _tell_event(narrator: Narrator[AtticView], event: Event, *, forced: bool, with_gain: bool) -> None:
    player, facts = event.player, event.facts
    card = full_name(facts["card"]) if "card" in facts else ""
    match event.kind:
        case "brought" if forced:
            sentence = _("Round {round}: you wrap {card}, all you have left.")
            narrator.tell(player, sentence, round=narrator.view.round, card=card)
        case "brought":
            narrator.tell(player, _("You wrap {card}."), card=card)
            if narrator.is_done(player):
                _tell_place(narrator, player)
        case "opened":
            if forced:
                sentence = _("You unwrap the last gift... {card}!")
            elif facts["by"] == player:
                sentence = _("You unwrap your own gift... {card}!")
            else:
                sentence = _("You unwrap {name}'s gift... {card}!")
            narrator.tell(player, sentence, name=narrator.name(facts["by"]), card=card)
        case "stole":
            other, present = facts["other"], present_name(facts["card"])
            narrator.tell(player, _("You steal {card} from {name}!"), name=narrator.name(other), card=card)
            narrator.tell(other, _("{name} stole your {card}!"), name=narrator.name(player), card=present)
        case "scored" if not narrator.view.finished:
            for scorer in narrator.seats:
                narrator.tell(scorer, _("Now for the prizes, best score first."))
        case "took":
            sentence = _("That leaves you {gift}.") if forced else _("You choose {gift}. Enjoy!")
            narrator.tell(player, sentence, gift=name_and_sticker(facts["gift"], narrator.cast))
    if with_gain and event.kind in ("opened", "stole"):
        if gained := gain(seats_by_player(narrator.view.seats)[player], facts["card"]):
            narrator.tell(player, _("It adds {points} if you can hold on to it."), points=points(gained))
        else:
            narrator.tell(player, _("It adds nothing to your score, so hope for a thief."))


def order_of_round(view: AtticView) -> list[str]:
    """The lead moves one seat on each round."""
    players = [seat.player for seat in view.seats]
    first = (view.round - 1) % len(players)
    return players[first:] + players[:first]


def _tell_place(narrator: Narrator[AtticView], player: str) -> None:
    order = order_of_round(narrator.view)
    place = order.index(player)
    if place == 1 and narrator.view.phase == "turns":
        return  # They hear that they are next.
    if place:
        sentence = _("This round you're player {place} of {count}, after {name}.")
        narrator.tell(
            player, sentence, place=place + 1, count=len(order), name=narrator.name(order[place - 1])
        )
    else:
        narrator.tell(player, _("You go first, once everyone has wrapped."))


def _tell_round(narrator: Narrator[AtticView], event: Event, events: Sequence[Event]) -> None:
    if narrator.view.finished:
        return
    just_got = {earlier.player for earlier in events if earlier.kind in ("opened", "stole")}
    table = standings(narrator.view, narrator.cast)
    for player, card in event.facts["kept"].items():
        sentence = _("You keep it.") if player in just_got else _("You keep {card}.")
        narrator.tell(player, sentence, card=present_name(card))
        if table:
            narrator.tell(player, _("Scores: {ranking}."), ranking=leaders(table, player, LEADERS))
        else:
            narrator.tell(player, _("Nobody has scored yet."))
