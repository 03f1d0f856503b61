"""What a guest can send at any time. `table` has a row for each command."""

import re
from collections.abc import Callable, Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from partyhost.conversation.incoming.commands.table import COMMANDS, Command
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said, Situation, Standing, read_message, unwrap
from partyhost.conversation.reading.talk.meanings import Tag
from partyhost.parties.problems import Problem

__all__ = ["COMMANDS", "allows", "keywords", "likely_word", "may_change", "obey", "read", "surely_given"]


def keywords() -> frozenset[str]:
    """The commands that guests are told of, which no reply may have as a name or a typo."""
    return frozenset({"commands", *(word for word, command in COMMANDS.items() if command.help)})


def read(text: str, situation: Situation) -> list[Said]:
    return read_message(text, situation, {word: command.wording for word, command in COMMANDS.items()})


def likely_word(body: str, *, just_invited: bool) -> str:
    """The command that a message surely gives, read before we know which party it is for."""
    tags: set[Tag] = {"planning", "finished", "won", "to_send", "on_its_way"}
    standing = Standing("", frozenset(tags | {"rsvp"} if just_invited else tags))
    said = read(unwrap(body), Situation({"": standing}))
    # In the middle of a turn, "gift 3" is a choice. A tracking number is all digits too, but longer.
    sure = (each for each in said if each.sure)
    return next((each.word for each in sure if not re.fullmatch(r"\d{1,3}", each.rest or each.price)), "")


def allows(context: MessageContext, said: Said) -> bool:
    return said.word in COMMANDS and bool(COMMANDS[said.word].allowed(context))


def surely_given(said: Sequence[Said], flag: Callable[[Command], bool]) -> list[Said]:
    return [each for each in said if each.sure and each.word in COMMANDS and flag(COMMANDS[each.word])]


def may_change(said: Said) -> bool:
    return said.word in COMMANDS and COMMANDS[said.word].if_likely is not None


def obey(context: MessageContext, said: Said) -> None:
    command = COMMANDS[said.word]
    try:
        with transaction.atomic():
            (command.handler if said.sure else command.if_likely or command.handler)(context, said)
    except Problem as problem:
        context.say(_("%(problem)s Nothing was changed.") % {"problem": problem})
    # Our answer may not be to what they asked.
    if not said.sure and not command.if_likely:
        context.tell_host()
