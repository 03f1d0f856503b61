"""Every command of a host's. Its wording is under the same key in `reading/english/hosting/cues.py`."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _

from partyhost.conversation.incoming.hosting import (
    draws,
    forecast,
    game,
    guests,
    messages,
    rematch,
    talk,
    undo,
)
from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.reading.hosting import Instruction
from partyhost.parties.models import Party

PLANNING, PLAYING, PAUSED, FINISHED, DRAWN = Party.Status.values


@dataclass(frozen=True)
class Command:
    handler: Callable[[HostContext, Instruction], None]
    """One that changes anything first calls `context.confirm`."""
    statuses: Collection[str] = tuple(Party.Status.values)
    only_reads: bool = False


COMMANDS = {
    "who": Command(guests.who, only_reads=True),
    "invite": Command(guests.invite, [PLANNING]),
    "remind": Command(guests.remind, [PLANNING, PLAYING]),
    "admit": Command(guests.admit, [PLANNING, PLAYING, PAUSED]),
    "decline": Command(guests.decline, [PLANNING, PLAYING, PAUSED]),
    "tell": Command(messages.tell),
    "answer": Command(messages.answer),
    "needs": Command(messages.list_needs, only_reads=True),
    "budget": Command(messages.set_budget),
    "commands": Command(messages.list_commands, only_reads=True),
    "mute": Command(talk.mute),
    "unmute": Command(talk.mute),
    "hide": Command(talk.hide),
    "unhide": Command(talk.hide),
    "talk off": Command(talk.switch),
    "talk on": Command(talk.switch),
    "time": Command(forecast.fit_time, [PLANNING]),
    "time off": Command(forecast.drop_time, [PLANNING]),
    "countries": Command(forecast.seat_by_country, [PLANNING]),
    "countries off": Command(forecast.seat_by_country, [PLANNING]),
    "begin": Command(game.begin, [PLANNING]),
    "pause": Command(game.pause, [PLAYING]),
    "resume": Command(game.resume, [PAUSED]),
    "wait": Command(game.wait, [PLAYING]),
    "skip": Command(game.skip, [PLAYING]),
    "undo": Command(undo.undo, [PLAYING, PAUSED, FINISHED]),
    "finish": Command(game.finish, [PLAYING, PAUSED]),
    "rematch": Command(rematch.rematch, [FINISHED]),
    "stop": Command(game.stop, [PLAYING, PAUSED], only_reads=True),
}


_IN_BOTH = ("invite", "tell", "answer", "needs", "budget", "commands")
IN_A_DRAW = {word: COMMANDS[word] for word in _IN_BOTH} | {
    "who": Command(draws.who, only_reads=True),
    "begin": Command(draws.begin, [PLANNING]),
    "remind": Command(draws.remind, [PLANNING, DRAWN]),
    "admit": Command(draws.admit, [PLANNING, DRAWN]),
    "decline": Command(draws.decline, [PLANNING, DRAWN]),
    "drop": Command(draws.drop, [DRAWN]),
    "call off": Command(draws.call_off, [DRAWN], only_reads=True),
    "reveal": Command(draws.reveal, [DRAWN, FINISHED]),
    "finish": Command(draws.finish, [DRAWN]),
}


def command_for(party: Party, word: str) -> Command | None:
    """The command for this word, or None when it does not apply to the party just now."""
    command = (IN_A_DRAW if party.is_draw else COMMANDS).get(word)
    return command if command and party.status in command.statuses else None


def only_reads(word: str) -> bool:
    return word in COMMANDS and COMMANDS[word].only_reads


def why_not_now(party: Party) -> str:
    if party.is_draw:
        return {
            PLANNING: _("That is not for now. Send BEGIN to draw names, or COMMANDS for a list."),
            DRAWN: _("That is not for now: the names are drawn. Send COMMANDS for a list."),
            FINISHED: _("This Secret Santa is over."),
        }[party.status]
    return {
        PLANNING: _("The game has not started. Send BEGIN to start it."),
        PLAYING: _("The game is already under way."),
        PAUSED: _("The game is paused. Send RESUME to go on."),
        FINISHED: _("The game is over."),
    }[party.status]
