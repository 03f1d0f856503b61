"""What we note on an outgoing message: who it is for, and enough to say it again another way."""

from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct

from notifications.models import Outgoing


class Memo(Struct, frozen=True, kw_only=True, tag_field="kind"):
    """A field that is renamed or retyped needs a data migration."""

    party: int = 0
    guests: tuple[int, ...] = ()  # its readers, with the one who is asked first
    # The other guests whom it names, for erasure. None in the game's own messages, which may name anyone
    # at the table, and in those that an earlier release stored.
    about: tuple[int, ...] | None = None
    quiet: bool = False  # waits out its reader's night
    tried: tuple[str, ...] = ()  # channels that have already failed
    dated: bool = False  # it was so late that it says when it was written


class Told(Struct, frozen=True):
    guest: int
    story: str
    result: str
    news_only: bool
    up_next: str = ""
    tips: str = ""
    undone: bool = False  # it tells of the host's undo


class GameMemo(Memo, frozen=True, kw_only=True, tag="game"):
    told: tuple[Told, ...] = ()
    question: int | None = None
    more_from: int | None = None  # where MORE goes on, when its options were cut
    nudge: str = ""  # the sentence about the time left, which is updated as it leaves
    up_next: int | None = None  # the guest whom it tells that they are next


class NoticeMemo(Memo, frozen=True, kw_only=True, tag="notice"):
    texts: dict[int, str] = {}  # by guest; on the first piece only, which stands for the whole
    reply_line: str = ""
    not_before: datetime | None = None


class AnswerMemo(Memo, frozen=True, kw_only=True, tag="answer"):
    offered: int = 0  # the incoming message that it offers to pass on as table talk
    undone_by: tuple[str, ...] = ()  # in a draw: the command, words and guest that UNDO then stands for


class CheckMemo(Memo, frozen=True, kw_only=True, tag="check"):
    """Asks for an OK to a move."""

    question: int


class LookMemo(Memo, frozen=True, kw_only=True, tag="look"):
    more_from: int | None = None  # where MORE goes on, when its lines were cut


class InvitationMemo(Memo, frozen=True, kw_only=True, tag="invitation"):
    pass


class WelcomeMemo(Memo, frozen=True, kw_only=True, tag="welcome"):
    pass


class ProbeMemo(Memo, frozen=True, kw_only=True, tag="probe"):
    pass


class HostMailMemo(Memo, frozen=True, kw_only=True, tag="host mail"):
    pass


class HostMemo(HostMailMemo, frozen=True, kw_only=True, tag="host"):
    """To a number or address by which a host runs the party."""

    # When it tells of what needs her: each need's guest, and the command that a yes to it would give.
    needs: tuple[tuple[int, str], ...] = ()
    need_keys: tuple[str, ...] = ()  # those that count as told, unless it never arrives
    did: str = ""  # the command that it reports as done


AnyMemo = (
    GameMemo
    | NoticeMemo
    | AnswerMemo
    | CheckMemo
    | LookMemo
    | InvitationMemo
    | WelcomeMemo
    | ProbeMemo
    | HostMailMemo
    | HostMemo
)


def of(message: Outgoing) -> Memo:
    """An empty one for a message that was erased, or that is no party's."""
    memo: Memo = msgspec.convert(message.memo, AnyMemo, str_keys=True) if message.memo else Memo()
    return memo


def asked_in(message: Outgoing) -> int | None:
    """The question that it puts, or whose answer it checks. A nudge only reminds."""
    match of(message):
        case CheckMemo(question=question) | GameMemo(question=question, nudge=""):
            return question
    return None


def dump(memo: Memo) -> dict[str, Any]:
    stored: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(memo))
    return stored


def kinds(*wanted: type[Memo]) -> list[str]:
    """For a query on `memo__kind`."""
    return [str(kind.__struct_config__.tag) for kind in wanted]
