"""How one kind of question is answered. Each game declares its own, so the reader knows no game."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple, Protocol

from partyhost.conversation.prompt import Cast, Option, Prompt
from partyhost.conversation.reading import english
from partyhost.conversation.reading.words import Phrase, Word
from partyhost.conversation.reading.wrapping import unwrap


class NamedCard(NamedTuple):
    size: int  # how many words name it; 0 for none
    options: Sequence[Option] = ()
    card: str = ""  # its code, when the words name exactly one card, on offer or not


class CardReader(Protocol):
    @property
    def words(self) -> Collection[str]:
        """Those worth mending a typo towards."""

    @property
    def other_words(self) -> Collection[str]:
        """The rest of those that it reads."""

    def named(self, words: Sequence[Word], options: Sequence[Option], *, definite: bool) -> NamedCard:
        """The card at the start of the words. They are `definite` after "the" or "my"."""

    def value(self, card: str) -> str:
        """What is printed on it, which is easily confused with its line's number."""


@dataclass(frozen=True, eq=False)
class Grammar:
    verbs: Mapping[str, frozenset[Phrase]]
    """By action. "take" is loose unless it is the listed action, and "wrapped" points to the pile."""
    listed_action: str = ""
    """What a line's number does."""
    names_players: bool = False
    fillers: frozenset[Phrase] = frozenset()
    """Words that add nothing here, and would elsewhere."""
    yes_action: str = ""
    """What a plain yes does, where it can mean only one thing."""
    no_action: str = ""
    """What a plain no probably means, where it is on offer."""
    also_yes: frozenset[Phrase] = frozenset()
    own_gift: frozenset[Phrase] = frozenset()
    """Words by which a player names themselves."""
    unclear: Collection[str] = ()
    """Actions among `verbs` that could mean any of the real ones."""
    for_good: Collection[str] = ()
    """Actions that need their own word, spelled rightly and not merely wondered about."""
    everyday_verbs: bool = False
    """They turn up in ordinary talk, as in "I left" and "Right."."""
    signs: Mapping[str, str] = field(default_factory=dict)
    """Characters that stand for a word."""
    counts: Mapping[str, int] = field(default_factory=dict)
    places: Mapping[str, int] = field(default_factory=dict)
    """Words for a line's number, and for a place in the list."""
    cards: CardReader | None = None
    verb_takes_value: bool = False
    """A number after the verb may be what is printed on a card, as in "bring 3"."""

    @cached_property
    def phrases(self) -> frozenset[Phrase]:
        """All that mean something here, beyond those that do at any question."""
        cards = (*self.cards.words, *self.cards.other_words) if self.cards else ()
        words = ((word,) for word in (*self.counts, *self.places, *cards))
        return self.fillers.union(self.also_yes, words, *self.verbs.values())

    def has_verb(self, words: str) -> bool:
        return any(tuple(words.split()) in verbs for verbs in self.verbs.values())

    def knows(self, gloss: str) -> bool:
        """Whether another language's words for this have a place here."""
        is_mine = not self.everyday_verbs and self.has_verb(gloss.removeprefix("i "))
        return is_mine or tuple(gloss.split()) in self.phrases


SWAPPING = Grammar(
    {"swap": english.SWAP | english.STEAL, "take": english.TAKE, "keep": english.KEEP},
    listed_action="swap",
    names_players=True,
    no_action="keep",
)
STEALING = Grammar(
    {
        "open": english.OPEN,
        "wrapped": english.WRAPPED,
        "steal": english.STEAL,
        "swap": english.SWAP,
        "take": english.TAKE,
    },
    listed_action="steal",
    names_players=True,
    own_gift=english.OWN_GIFT,
    unclear={"swap"},
)


def words_of(grammars: Mapping[str, Grammar]) -> frozenset[str]:
    """A game's one-word verbs, which are never taken for a typo or a part of a name."""
    return _one_word_verbs(*grammars.values())


@cache
def _one_word_verbs(*grammars: Grammar) -> frozenset[str]:
    verbs = (verb for grammar in grammars for listed in grammar.verbs.values() for verb in listed)
    return frozenset(verb[0] for verb in verbs if len(verb) == 1)


def card_words_of(grammars: Mapping[str, Grammar]) -> frozenset[str]:
    return frozenset(word for grammar in grammars.values() if grammar.cards for word in grammar.cards.words)


@dataclass(frozen=True)
class Asked:
    """All that a reply is read against."""

    prompt: Prompt
    cast: Cast
    grammar: Grammar
    game_words: frozenset[str]
    keywords: frozenset[str]  # of the commands
    host: str = ""  # whom a greeting may name, besides the players
    language: str = ""  # the guest's, which settles a word that two languages have

    def own_words(self, text: str) -> str:
        names = dict(self.cast.players)
        return unwrap(text, names.pop(self.prompt.safe.player), [*names.values(), self.host])

    @cached_property
    def known_words(self) -> frozenset[str]:
        return english.KNOWN_WORDS | self.game_words | self.keywords
