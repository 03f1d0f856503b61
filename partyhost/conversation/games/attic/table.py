"""White Elephant Card Game as the whole room sees it."""

from django.utils.translation import gettext as _

from games.attic.view import AtticSeat, AtticView
from games.engine.types import Event
from partyhost.conversation.games.attic.cards import colour_name, full_name, shopping_list
from partyhost.conversation.games.attic.scoring import who_won
from partyhost.conversation.prompt import Cast
from partyhost.conversation.wording.names import gift_name, name_and_sticker, player_name, points
from partyhost.conversation.wording.options import seats_by_player, whose_turn
from partyhost.conversation.wording.standings import ranking, standings
from partyhost.conversation.wording.text import sentences
from partyhost.languages.formats import listed


def describe(view: AtticView, player: str, cast: Cast) -> list[str]:
    lines = [_progress(view, cast)]
    if table := standings(view, cast):
        lines.append(_("Scores: {ranking}").format(ranking=ranking(table, player)))
    if mine := seats_by_player(view.seats).get(player):
        about_me = _("You have {points}, shopping for {people}.").format(
            points=points(mine.score or 0), people=listed(shopping_list(mine.colours))
        )
        held = _("You hold {gift}.").format(gift=_held(mine, view, cast)) if mine.gift else ""
        lines = [sentences(about_me, held), *lines, *_put_by(view, mine)]
    if view.phase == "turns":
        names = listed([player_name(by, cast) for by in view.pile])
        lines.append(_("Still wrapped: the gifts from {names}").format(names=names))
    for seat in view.seats:
        if seat.player != player:
            line = _("{name} wants {colours}, holds {gift}") if seat.gift else _("{name} wants {colours}")
            lines.append(
                line.format(
                    name=player_name(seat.player, cast),
                    colours="/".join(map(colour_name, seat.colours)),
                    gift=_held(seat, view, cast),
                )
            )
    return lines


def own_cards(view: AtticView, player: str) -> list[str]:
    if not (mine := seats_by_player(view.seats).get(player)):
        return []
    held = [_("You hold: {card}").format(card=full_name(mine.gift))] if mine.gift else []
    return [*reversed(_put_by(view, mine)), *(held if view.phase == "turns" else [])]


def _put_by(view: AtticView, mine: AtticSeat) -> list[str]:
    kinds = (
        (_("You kept: {cards}"), mine.kept),
        (_("You wrapped: {cards}"), (view.laid,) if view.laid else ()),
        (_("Your attic: {cards}"), view.attic),
    )
    return [line.format(cards=", ".join(map(full_name, cards))) for line, cards in kinds if cards]


def _held(seat: AtticSeat, view: AtticView, cast: Cast) -> str:
    return full_name(seat.gift) if seat.gift and view.phase == "turns" else name_and_sticker(seat.gift, cast)


def _progress(view: AtticView, cast: Cast) -> str:
    if view.phase in ("prizes", "finished"):
        return whose_turn(view, cast)
    now = _("Round {round} of {rounds}.").format(round=view.round, rounds=view.rounds)
    if view.phase == "turns":
        return sentences(now, whose_turn(view, cast))
    names = listed([player_name(player, cast) for player in view.to_move])
    return sentences(now, _("Waiting for {names} to wrap a card.").format(names=names))


def caption(event: Event, view: AtticView, cast: Cast) -> str:
    facts = event.facts
    blanks = {
        "name": player_name(event.player, cast),
        "other": player_name(facts.get("other") or facts.get("by", ""), cast),
        "card": full_name(facts["card"]) if "card" in facts else "",
        "gift": gift_name(facts.get("gift"), cast),
    }
    match event.kind:
        case "round":
            line = _("Round {round} of {rounds}. Everyone wrap a card from your attic!")
        case "laid":
            line = _("{name} has wrapped a gift.")
        case "all_laid":
            line = _("All wrapped! {name} goes first.")
        case "opened" if facts["by"] == event.player:
            line = _("{name} unwraps their own gift: {card}.")
        case "opened":
            line = _("{name} unwraps {other}'s gift: {card}.")
        case "stole":
            line = _("{name} steals {card} from {other}!")
        case "round_over":
            line = _("Round {round} is over. Everyone keep the card you hold.")
        case "scored":
            return who_won(facts["winners"], facts["scores"], cast)
        case "took" if cast.gifts.get(facts["gift"]):
            line = _("{name} takes prize #{number}: {gift}.")
        case "took":
            line = _("{name} takes a prize: {gift}.")
        case "set_aside":
            line = _("The prize from {name} isn't here, so it is set aside.")
        case "put_back":
            line = _("The prize from {name} has turned up, and is back in play.")
        case "finished":
            line = _("That's the game!")
        case _:
            line = ""
    return line.format(round=facts.get("round"), number=facts.get("number"), rounds=view.rounds, **blanks)
