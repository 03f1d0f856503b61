"""What is said of any exchange, whether it is a game or a draw."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from django.utils.functional import Promise

from games.engine.terms import Terms
from partyhost.conversation.reading.moves.grammar import Grammar
from partyhost.conversation.wording.reference import OptionLabel, Section


class Exchange(ABC):
    title: Promise | str
    blurb: Promise | str
    grammars: Mapping[str, Grammar] = {}  # how each kind of question is answered

    has_points = False
    has_clothes = False  # its rules take a "wear" move, and a deal's "wearing"
    has_secret_hands = False

    @property
    @abstractmethod
    def terms(self) -> Terms[Any]: ...

    @property
    def key(self) -> str:
        return self.terms.key

    @abstractmethod
    def option_labels(self) -> dict[str, OptionLabel]: ...

    @abstractmethod
    def rules_text(self, options: Any) -> str:
        """The rules in three segments or fewer. `options` is its own struct."""

    @abstractmethod
    def cheat_sheet(self, options: Any) -> list[Section]: ...

    def blurb_with(self, options: Any) -> str:
        """The blurb for a party that has chosen these options."""
        return str(self.blurb)
