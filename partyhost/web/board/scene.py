"""One table as the whole room may see it. It is drawn from the public view and events, and later trades."""

import dataclasses
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from msgspec.structs import replace

from games import matches
from games.engine.types import Event
from games.engine.view import Seat
from partyhost.conversation.after.delivery_wording import gift_among
from partyhost.conversation.games.board import PileItem
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.play import stickers
from partyhost.conversation.prompt import Cast, Option
from partyhost.conversation.wording.names import gift_name
from partyhost.conversation.wording.standings import Standing, standings
from partyhost.parties.models import Gift, Party, Table
from partyhost.web.board import captions
from partyhost.web.board.records import Records

LARGEST_RING = 12
MOST_IN_PILE = 40


@dataclass(frozen=True)
class Thing:
    """A gift or a card. While it is wrapped it has only its paper, and what the pile calls it."""

    tag: str  # stays with it from seat to seat, so that a page can animate the move
    paper: int  # which wrapping it is drawn in
    wrapped: bool = False
    number: int | None = None
    name: str = ""
    picture: str = ""  # of a card
    gift: Gift | None = None
    photo_url: str = ""
    bringer: str = ""


@dataclass(frozen=True)
class Place:
    """A player's seat, with all that is drawn in it."""

    seat: Seat
    name: str
    thing: Thing | None
    moving: bool
    winner: bool
    standing: Standing | None
    badge: str
    empty_hands: str
    extra: Any  # for the game's own template


class Scene:
    def __init__(self, party: Party, table: Table, records: Records | None = None) -> None:
        """Scenes that share their `records` take no queries of their own."""
        records = records or Records(party, [table])
        loaded = records.tables[table.pk]
        self.party, self.table, self.view = party, table, loaded.view(None)
        self.loaded = loaded
        self.game, board = loaded.game, loaded.game.board
        self.steps = [
            replace(step, events=[event for event in step.events if event.audience is None])
            for step in records.history(table)
        ]
        self.events = [event for step in self.steps for event in step.events]
        self.cast, self._gifts = self.game.cast_at(self.view, self._cast_with_removed(records)), loaded.gifts
        self._drop_false_starts()
        self.handing_out = self.is_handing_out(self.events)
        self._stickers = stickers.in_hands(loaded, all_wrapped=self.handing_out)
        if self.handing_out:
            self._keep_wrapped()
        view, tags = self.view, board.trail(self.view, self.events)

        # A trade after the game is no move, so the match knows nothing of it.
        self._traded = records.traded if view.finished else {}

        # Best first, once the points are final.
        ranked = standings(view, self.cast) if view.winners and self.game.has_points else []
        self.ranking = {standing.player: standing for standing in ranked}
        self.places = {seat.player: self._place(seat, tags.get(seat.player, 0)) for seat in view.seats}
        self.pile = {(item.action, item.target): self._in_pile(item) for item in board.pile(view)}
        self.stage = board.stage_context(view)
        self.lines = captions.latest_lines(self.game, view, self.steps, self.cast)
        if self.handing_out:
            words = board.once_handed_out(self.cast.players[view.to_move[0]])
            self.lines.append(captions.Line(words, False))
        self.chapter = _("The big reveal") if view.finished else board.chapter(view)
        self.waiting_for = captions.waiting_for(view, self.cast)
        self.next_up = self.game.next_up(view)
        self.next_name = self.cast.players.get(self.next_up, "")
        self.arriving = [self.cast.players[player] for player in view.arriving]
        self.in_ring = len(view.seats) <= LARGEST_RING and not view.finished
        self.pile_shown = list(self.pile.values())[:MOST_IN_PILE]
        self.pile_unshown = len(self.pile) - len(self.pile_shown)
        self.far_away = [] if view.finished else stickers.far_away(loaded)

    @property
    def places_in_order(self) -> list[Place]:
        """Clockwise, or from the highest score down once a game for points is over."""
        if self.view.finished and self.ranking:
            return [self.places[player] for player in self.ranking]
        return list(self.places.values())

    @property
    def story(self) -> list[str]:
        trades = [
            _("After the game, %(name)s traded for %(gift)s.")
            % {"name": place.name, "gift": place.thing.name}
            for place in self.traders
            if place.thing
        ]
        return captions.story(self.game, self.view, self.steps, self.cast) + trades

    @property
    def traders(self) -> list[Place]:
        """Those who go home with another gift than the game gave them."""
        traded = {key: gift.key for key, gift in self._traded.items()}
        return [
            place for key, place in self.places.items() if traded.get(key, place.seat.gift) != place.seat.gift
        ]

    def is_boomerang(self, place: Place) -> bool:
        """Whether play brought their own gift back to them. A gift that was set aside does not count."""
        player, gift = place.seat.player, place.thing.gift if place.thing and place.thing.bringer else None
        return bool(gift and str(gift.bringer_id) == player) and player not in self.set_aside

    @cached_property
    def ended_early(self) -> bool:
        return any(event.kind == "ended" for event in self.events)

    @cached_property
    def has_been_played(self) -> bool:
        """Whether anything has happened since the deal but arrivals, removals and the like."""
        return any(step.action not in ("remove", *self.table.match.rules.asides) for step in self.steps[1:])

    @cached_property
    def set_aside(self) -> set[str]:
        return matches.set_aside(self.events)

    def is_handing_out(self, events: list[Event]) -> bool:
        return self.party.place == Party.Place.ROOM and self.game.board.is_handing_out(events)

    def thing_for(self, option: Option) -> Thing | None:
        """What the option would get, from the pile or from somebody's hands."""
        holder = self.places.get(option.player)
        return self.pile.get((option.move.action, option.move.target)) or (holder.thing if holder else None)

    def _cast_with_removed(self, records: Records) -> Cast:
        """The story still names those who were taken out of the game, and any gift that went with them."""
        cast = self.loaded.cast
        if not (removed := [event.player for event in self.events if event.kind == "removed"]):
            return cast
        players = {player: name for player, name in records.guest_names.items() if player in removed}
        gifts = records.names_of_gifts_out_of_play
        return replace(cast, players={**players, **cast.players}, gifts={**gifts, **cast.gifts})

    def _drop_false_starts(self) -> None:
        """The deal opens the first gift. If that turns out to be a no-show's, nobody ever unwrapped it."""
        dealt: list[Event] = []
        for place, step in enumerate(self.steps):
            dealt += step.events
            if not self.game.board.is_handing_out(dealt):
                return
            real = [e for e in step.events if not e.facts.get("unwrapped") or e.facts["gift"] in self._gifts]
            self.steps[place] = replace(step, events=real)

    def _keep_wrapped(self) -> None:
        """The rules open the first gift at the deal, before the room has seen it."""
        seats = tuple(replace(seat, gift=None, wrapped=True) for seat in self.view.seats)
        self.view = replace(self.view, seats=seats)
        self.steps = [
            replace(step, events=[event for event in step.events if "unwrapped" not in event.facts])
            for step in self.steps
        ]

    def _place(self, seat: Seat, tag: int) -> Place:
        thing = None
        if traded := self._traded.get(seat.player):
            name = gift_among(traded, self._gifts.values())
            thing = self._gift(traded, tag, name, traded.bringer.name if traded.bringer else "")
        elif seat.gift:
            thing = self.opened(seat.gift, tag)
        elif seat.wrapped:
            thing = Thing(self._tag(tag), tag, wrapped=True, number=self._stickers.get(seat.player))
        player, view, board = seat.player, self.view, self.game.board
        badge = _("Winner") if player in view.winners else "" if view.finished else board.badge(view, player)
        return Place(
            seat,
            self.cast.players[player],
            thing,
            moving=player in view.to_move,
            winner=player in view.winners,
            standing=self.ranking.get(player),
            badge=badge,
            empty_hands=board.empty_hands(view, player),
            extra=board.seat_context(view, player),
        )

    def _in_pile(self, item: PileItem) -> Thing:
        if item.gift:
            return dataclasses.replace(self.opened(item.gift, item.tag), number=item.number)
        return Thing(
            self._tag(item.tag), item.tag, True, item.number, bringer=self.cast.players.get(item.by, "")
        )

    def opened(self, key: str, tag: int) -> Thing:
        """For a gift or card that the room has seen."""
        gift = self._gifts.get(key)
        if gift is None:
            card = self.game.board.card(key)
            return Thing(self._tag(tag), tag, name=card.name, picture=card.picture)
        name = gift_name(key, self.cast)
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
        return f"{self.table.number}-{self.game.board.stretch(self.view)}-{tag}"


def every_scene(party: Party) -> list[Scene]:
    """Read afresh, in the same few queries for any number of tables."""
    tables = list(party.tables.select_related("match"))
    records = Records(party, tables)
    return [Scene(party, table, records) for table in tables]


def photo_url(path: str, gift: Gift) -> str:
    """Changes with the photo, so that browsers may keep it."""
    return f"{path}?v={gift.photo.name[:6]}" if gift.photo.name else ""


def is_open(gift: Gift) -> bool:
    """Whether anyone who watches the board may see what it is."""
    if not gift.table:
        return False
    return GAMES[gift.table.match.game].board.shows(matches.view(gift.table.match, None), gift.key)
