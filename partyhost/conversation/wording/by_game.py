"""Finds a game's wording by its key, and adds what all games say alike."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import takewhile
from typing import Any, Protocol

from django.utils.translation import gettext as _

from games.engine.types import Ask, Event
from games.engine.view import View
from games.registry import GAMES
from notifications.segments import count
from partyhost.conversation.prompt import Cast, Prompt
from partyhost.conversation.wording import attic, classic, deck, names
from partyhost.conversation.wording.narrator import Narrator, Story
from partyhost.conversation.wording.reference import OptionLabel, Section
from partyhost.conversation.wording.text import defuse, one_line, sentences


class GameWording(Protocol):
    """What a game's package exports."""

    def title(self) -> str: ...
    def blurb(self) -> str: ...
    def option_labels(self) -> dict[str, OptionLabel]: ...
    def rules_text(self, options: Mapping[str, Any]) -> str: ...
    def cheat_sheet(self, options: Mapping[str, Any]) -> list[Section]: ...
    def pose(self, view: View, ask: Ask, cast: Cast) -> Prompt: ...
    def look(self, view: View, player: str, cast: Cast) -> list[str]: ...
    def announce(self, event: Event, view: View, cast: Cast) -> str: ...
    def tell(self, narrator: Narrator, events: Sequence[Event]) -> None: ...
    def results(self, narrator: Narrator) -> dict[str, str]: ...


WORDINGS: dict[str, GameWording] = {"deck": deck, "attic": attic, "classic": classic}


def title(game: str) -> str:
    return WORDINGS[game].title()


def blurb(game: str) -> str:
    return WORDINGS[game].blurb()


def option_labels(game: str) -> dict[str, OptionLabel]:
    return WORDINGS[game].option_labels()


def rules_text(game: str, options: Mapping[str, Any]) -> str:
    return WORDINGS[game].rules_text(GAMES[game].options(options))


def cheat_sheet(game: str, options: Mapping[str, Any]) -> list[Section]:
    return WORDINGS[game].cheat_sheet(GAMES[game].options(options))


def pose(game: str, view: View, ask: Ask, cast: Cast) -> Prompt:
    return WORDINGS[game].pose(view, ask, names.with_pile_numbers(cast, view))


def look(game: str, view: View, player: str, cast: Cast) -> list[str]:
    """The table now. The first line is about the reader."""
    return [defuse(line) for line in WORDINGS[game].look(view, player, names.with_pile_numbers(cast, view))]


def announce(game: str, public_view: View, events: Sequence[Event], cast: Cast) -> list[str]:
    """Lines for the whole room. Private events are passed over."""
    cast = names.with_pile_numbers(cast, public_view)
    lines = (_announce(game, event, public_view, cast) for event in events if event.audience is None)
    return [line for line in lines if line]


def _announce(game: str, event: Event, view: View, cast: Cast) -> str:
    if event.kind == "ended":
        return _("The host ended the game early.")
    if event.kind == "joined":
        return _("{name} joins the game, in the last seat.").format(
            name=names.player_name(event.player, cast)
        )
    return WORDINGS[game].announce(event, view, cast)


def narrate(
    game: str,
    view_for: Callable[[str | None], View],
    events: Sequence[Event],
    cast: Cast,
    memory: dict[str, Any],
    news: Mapping[str, str],
    asked: Collection[str],
) -> tuple[dict[str, Story], dict[str, Any]]:
    """What each player hears about the deal or a move, and the memory to pass in next time.

    `news` has each player's level: "all", "mine" (the default) or "least". `asked` are those whose
    message will end with a question, so their story leaves out what its intro says.
    """
    view = view_for(None)
    narrator = Narrator(view, names.with_pile_numbers(cast, view), memory, news, asked)
    played = list(takewhile(lambda event: event.kind != "ended", events))
    _tell_every_move(game, narrator, played)
    WORDINGS[game].tell(narrator, played)
    if view.finished:
        for player, result in WORDINGS[game].results(narrator).items():
            narrator.results[player] = sentences(result, _("Thanks for playing!"))
            if len(played) < len(events):
                narrator.tell(player, _("The host ended the game early."))
    return narrator.stories_told(), narrator.memory


def _tell_every_move(game: str, narrator: Narrator, events: Sequence[Event]) -> None:
    listeners = [player for player in narrator.seats if narrator.level(player) == "all"]
    if not listeners:
        return
    for event in events:
        # The rest tell a room what to do, or reach each player in their own story.
        if not event.player or event.kind in ("turn", "laid"):
            continue
        for line in announce(game, narrator.view, [event], narrator.cast):
            for player in listeners:
                if player not in (event.player, event.facts.get("other")):
                    narrator.news.setdefault(player, []).append(line)


def welcome(game: str, party_name: str, host_name: str, player_name: str, view: View, cast: Cast) -> str:
    """The fullest greeting that costs no more than the barest."""
    players = [*(seat.player for seat in view.seats), *view.arriving]
    blanks = {"name": player_name, "host": host_name, "party": party_name, "game": title(game)}
    if host_name.strip():
        greeting = _("Hi {name}! {host} has dealt you in at {party}.").format(**blanks)
    else:
        greeting = _("Hi {name}! You're dealt in at {party}.").format(**blanks)
    playing = _("We're playing {game}.").format(**blanks)
    place = ""
    if view.reader in players and not view.rounds:
        place = _("You're player {place} of {count}.").format(
            place=players.index(view.reader) + 1, count=len(players)
        )
    wait = _("We'll say when it's your turn.")
    drafts = [
        defuse(one_line(sentences(greeting, *middle, _("Text STOP to opt out"))))
        for middle in ((playing, place, wait), (playing, wait), (place, wait), (wait,), ())
    ]
    return min(drafts, key=count)
