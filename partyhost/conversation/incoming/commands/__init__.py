"""What a guest can send at any time. `table` has a row for each command."""

import re
from collections.abc import Callable, Mapping, Sequence

from django.db import transaction
from django.utils.functional import Promise
from django.utils.translation import gettext as _

from partyhost.conversation.incoming.commands.santa.table import COMMANDS as IN_A_DRAW
from partyhost.conversation.incoming.commands.table import COMMANDS, Command
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said, Situation, Standing, read_message, unwrap
from partyhost.conversation.reading.english.santa.cues import KEYWORDS
from partyhost.conversation.reading.santa.dictating import take_dictated
from partyhost.conversation.reading.santa.keywords import opens_with_any_keyword, with_draw_keywords
from partyhost.conversation.reading.santa.typed import STRANGERS
from partyhost.conversation.reading.talk.meanings import Tag
from partyhost.conversation.reading.talk.message import NOBODY
from partyhost.parties.models import Party
from partyhost.parties.problems import Problem

__all__ = [
    "COMMANDS",
    "allows",
    "draw_word",
    "keywords",
    "likely_word",
    "may_change",
    "obey",
    "read",
    "surely_given",
    "table_of",
]
_EVERY = IN_A_DRAW | COMMANDS


def table_of(party: Party) -> dict[str, Command]:
    return IN_A_DRAW if party.is_draw else COMMANDS


def keywords(party: Party | None = None) -> frozenset[str]:
    """The commands that guests are told of, which no reply may have as a name or a typo."""
    own = KEYWORDS if party and party.is_draw else ()
    # Asking whether its help is empty would translate it.
    taught = (word for word, command in COMMANDS.items() if isinstance(command.help, Promise) or command.help)
    return frozenset({"commands", *own, *taught})


def read(text: str, situation: Situation, table: Mapping[str, Command] = COMMANDS) -> list[Said]:
    text = with_draw_keywords(text) if table is IN_A_DRAW else text
    return read_message(text, situation, {word: command.wording for word, command in table.items()})


def draw_word(body: str) -> str:
    """The Secret Santa command that the message gives, if no game has it too. Else "".

    It is read before we know which party the message is for.
    """
    words = unwrap(body)
    said = take_dictated(body, STRANGERS)[0] or take_dictated(words, STRANGERS)[0]
    # "Ask Ben if he is in" has our keyword, but "tell them I am late" could be said at any party.
    said = [each for each in said if each.sure or opens_with_any_keyword(words)]
    said = said or [each for each in read(words, NOBODY, IN_A_DRAW) if each.sure]
    return next((each.word for each in said if each.word in IN_A_DRAW.keys() - COMMANDS.keys()), "")


def likely_word(body: str, *, just_invited: bool) -> str:
    """The command that a message surely gives, read before we know which party it is for."""
    tags: set[Tag] = {"planning", "finished", "won", "to_send", "on_its_way"}
    standing = Standing("", frozenset(tags | {"rsvp"} if just_invited else tags))
    said = read(unwrap(body), Situation({"": standing}))
    # In the middle of a turn, "gift 3" is a choice. A tracking number is all digits too, but longer.
    sure = (each for each in said if each.sure)
    return next((each.word for each in sure if not re.fullmatch(r"\d{1,3}", each.rest or each.price)), "")


def allows(context: MessageContext, said: Said) -> bool:
    command = table_of(context.party).get(said.word)
    return bool(command and command.allowed(context))


def surely_given(said: Sequence[Said], flag: Callable[[Command], bool]) -> list[Said]:
    return [each for each in said if each.sure and each.word in COMMANDS and flag(COMMANDS[each.word])]


def may_change(said: Said) -> bool:
    """Whether its command changes something, and so has a check for when it is only likely."""
    return said.word in _EVERY and _EVERY[said.word].if_likely is not None


def obey(context: MessageContext, said: Said) -> None:
    """Run the command, or its check if `said` is not sure. A refusal is rolled back, and answered."""
    command = table_of(context.party)[said.word]
    try:
        with transaction.atomic():
            (command.handler if said.sure else command.if_likely or command.handler)(context, said)
    except Problem as problem:
        context.say(_("%(problem)s Nothing was changed.") % {"problem": problem})
    # We only guessed at their question, so the host hears it too.
    if not said.sure and not command.if_likely:
        context.tell_host()
