"""What a draw is made from, and why one may be impossible. Guests are known by number."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

Pair = tuple[int, int]
"""A giver and a recipient."""


@dataclass(frozen=True)
class Group:
    guests: Sequence[int]
    homes: Mapping[int, int] = field(default_factory=dict)  # by guest; only those that are kept apart
    never: Collection[Pair] = ()
    earlier: Sequence[Collection[Pair]] = ()  # newest first
    overheard: Collection[Pair] = ()  # the recipient reads the giver's messages

    @property
    def has_room_to_spare(self) -> bool:
        """Everyone may give to half the group, and get from half. By Hall's theorem, a draw then exists."""
        sizes = Counter(self.homes[guest] for guest in self.guests if guest in self.homes)
        giving, getting = Counter(pair[0] for pair in self.never), Counter(pair[1] for pair in self.never)
        for guest in self.guests:
            at_home = sizes[self.homes[guest]] if guest in self.homes else 1
            if 2 * (at_home + max(giving[guest], getting[guest])) > len(self.guests):
                return False
        return True


@dataclass(frozen=True)
class Standing:
    """The draw that a late arrival or a drop-out changes. It may name guests who have left."""

    pairs: Mapping[int, int] = field(default_factory=dict)
    bought: Collection[int] = ()  # givers
    sent: Collection[int] = ()


@dataclass(frozen=True)
class Obstacle:
    """Givers with fewer possible recipients than members, and the exclusions that leave them so few."""

    givers: list[int]
    recipients: list[int]
    homes: list[int]
    never: list[Pair]


class Impossible(Exception):
    def __init__(self, obstacle: Obstacle) -> None:
        self.obstacle = obstacle
