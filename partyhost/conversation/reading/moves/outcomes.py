"""The four things that a reply to a question can turn out to be."""

from msgspec import Struct

from games.engine.types import Move
from partyhost.conversation.prompt import Option


class Understood(Struct, frozen=True):
    """One of the options. `bare_number` says that a number alone chose it, so it could fit any list."""

    move: Move
    bare_number: bool = False


class Unreadable(Struct, frozen=True):
    """Not an answer to this question."""


class Ambiguous(Struct, frozen=True):
    """Two readings, a negation or a doubt. The candidates, if any, are worth asking about."""

    candidates: tuple[Option, ...] = ()


class Illegal(Struct, frozen=True):
    """A well-formed move that is not on offer. Its target is "" when the reply named no real one."""

    move: Move


Reading = Understood | Unreadable | Ambiguous | Illegal
