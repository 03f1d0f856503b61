"""One table as the whole room may see it. It is drawn from the public view and events, and later trades."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import matches
from games.attic import cards
from games.engine.types import Event
from games.engine.view import Seat, View
from partyhost.conversation import wording
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.wording.gift_cards import colour_name, full_name
from partyhost.parties import shipping
from partyhost.parties.models import Gift, Party, Table
from partyhost.web.board import captions, trail

LARGEST_RING = 12
MOST_IN_PILE = 16


@dataclass(frozen=True)
class Thing:
    """A gift or an attic card. While it is wrapped it has only its paper, and what the pile calls it."""

    tag: str
    paper: int
    wrapped: bool = False
    number: int | None = None
    name: str = ""
    card: str = ""
    card_label: str = ""
    gift: Gift | None = None
    photo_url: str = ""
    bringer: str = ""


@dataclass(frozen=True)
class Want:
    """A colour on a gift list, with the best card kept in it."""

    colour: str
    label: str
    best: int


@dataclass(frozen=True)
class Place:
    seat: Seat
    name: str
    thing: Thing | None
    moving: bool
    winner: bool
    badge: str
    wants: list[Want]


class Scene:
    def __init__(self, party: Party, table: Table) -> None:
        loaded = LoadedTable(party, table)
        self.party, self.table, self.view = party, table, loaded.view(None)
        self.cast, self._gifts = wording.with_pile_numbers(loaded.cast, self.view), loaded.gifts
        # A move made since the match was read belongs to the next scene.
        moves = matches.history(table.match)[: table.match.move_count + 1]
        seen: list[list[Event]] = [[event for event in move if event.audience is None] for move in moves]
        view, tags = self.view, trail.follow(self.view, (event for move in seen for event in move))

        # A trade after the game is no move, and may cross tables, so the match knows nothing of it.
        traded = shipping.won_gifts(party).filter(traded=True) if view.finished else []
        self._traded = {gift.winner.key: gift for gift in traded if gift.winner}

        self.places = {seat.player: self._place(seat, tags.get(seat.player, 0)) for seat in view.seats}
        self.pile = self._pile()
        self.cards = [(card, wording.card_name(card)) for card in view.cards]
        self.lines = captions.latest_lines(view, seen, self.cast)
        self.chapter = captions.chapter(view)
        self.waiting_for = captions.waiting_for(view, self.cast)
        self.arriving = [self.cast.players[player] for player in view.arriving]
        self.in_ring = len(view.seats) <= LARGEST_RING and not view.finished
        self.pile_shown = list(self.pile.values())[:MOST_IN_PILE]
        self.pile_unshown = len(self.pile) - len(self.pile_shown)

    @property
    def places_in_order(self) -> list[Place]:
        """Clockwise, or from the highest score down once a game for points is over."""
        if self.view.finished:
            return sorted(self.places.values(), key=lambda place: -(place.seat.score or 0))
        return list(self.places.values())

    def _place(self, seat: Seat, tag: int) -> Place:
        thing = None
        if traded := self._traded.get(seat.player):
            name = traded.name or _("Gift #%(number)s") % {"number": traded.number}
            thing = self._gift(traded, tag, name, traded.bringer.name if traded.bringer else "")
        elif seat.gift:
            thing = self._opened(seat.gift, tag)
        elif seat.wrapped:
            thing = Thing(self._tag(tag), tag, wrapped=True)
        wants = [
            Want(
                colour,
                f"{wording.person_name(colour)} ({colour_name(colour)})",
                cards.score([colour], seat.kept),
            )
            for colour in seat.colours
        ]
        moving, winner = seat.player in self.view.to_move, seat.player in self.view.winners
        name = self.cast.players[seat.player]
        return Place(seat, name, thing, moving, winner, _badge(seat, self.view), wants)

    def _pile(self) -> dict[str, Thing]:
        """By the target of the move that takes each."""
        seats = {seat.player: place for place, seat in enumerate(self.view.seats, 1)}
        pile = {str(prize.number): self._opened(prize.gift, 0) for prize in self.view.prizes}
        for each in self.view.pile:
            tag, by = each.number or seats[each.by], self.cast.players.get(each.by, "")
            pile[each.by or str(tag)] = Thing(self._tag(tag), tag, True, each.number, bringer=by)
        return pile

    def _opened(self, key: str, tag: int) -> Thing:
        gift = self._gifts.get(key)
        if gift is None:
            return Thing(
                self._tag(tag), tag, name=wording.card_name(key), card=key, card_label=full_name(key)
            )
        name = wording.gift_name(key, self.cast)
        bringer = self.cast.players.get(self.view.brought_by.get(key, ""), "")
        return self._gift(gift, tag, name if gift.name else name[:1].upper() + name[1:], bringer)

    def _gift(self, gift: Gift, tag: int, name: str, bringer: str) -> Thing:
        tag = tag or gift.number or 0
        return Thing(
            self._tag(tag),
            tag,
            name=name,
            gift=gift,
            photo_url=photo_url(reverse("board_photo", args=[self.party.board_token, gift.pk]), gift),
            bringer=bringer,
        )

    def _tag(self, tag: int) -> str:
        stretch = "prizes" if self.view.winners else self.view.round
        return f"{self.table.number}-{stretch}-{tag}"


def photo_url(path: str, gift: Gift) -> str:
    """Changes with the photo, so that browsers may keep it."""
    return f"{path}?v={gift.photo.name[:6]}" if gift.photo.name else ""


def is_open(gift: Gift) -> bool:
    if not gift.table:
        return False
    view = matches.view(gift.table.match, None)
    return gift.key in {seat.gift for seat in view.seats} | {prize.gift for prize in view.prizes}


def _badge(seat: Seat, view: View) -> str:
    if seat.player in view.winners:
        return _("Winner")
    if view.finished:
        return ""
    if seat.locked:
        return _("Locked in")
    if seat.frozen:
        return _("Frozen")
    if seat.safe:
        return _("Just stolen")
    if seat.steals and view.game == "classic":
        return ngettext("%d steal", "%d steals", seat.steals) % seat.steals
    return ""
