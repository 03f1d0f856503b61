"""All the reading that one message gets, by who sends it and when, without the database.

These make the calls that `conversation/incoming/` makes for a message that it cannot settle early.
Import this only where Django is set up.
"""

from dataclasses import replace

from partyhost.conversation import reading
from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.incoming import commands
from partyhost.conversation.incoming.commands.santa.table import COMMANDS as IN_A_DRAW
from partyhost.conversation.reading import Situation, Standing, hosting
from partyhost.conversation.reading.santa import dictating, noting, wishing
from partyhost.conversation.reading.santa.typed import Circle
from partyhost.conversation.reading.talk.meanings import Tag
from partyhost.conversation.reading.talk.plainness import with_form_noted
from partyhost.languages.asking import request_in
from tests.conversation.reading.questions import GIFTS, QUESTIONS

_WRITER, *_OTHERS = GIFTS
_HOST = "Mina"


def talk(body: str) -> object:
    return _commands(_guests_words(body), "planning", "rsvp", "gift", "address")


def move(body: str) -> object:
    # A copy of the question, since each real reply starts without its cached properties.
    words, asked = _guests_words(body), replace(QUESTIONS["swap"])
    return (
        reading.understand(body, asked),
        _commands(words, "playing", "turn"),
        reading.likely_option(body, asked),
    )


def draw(body: str) -> object:
    words, circle = _guests_words(body), Circle(tuple(_OTHERS[:1]), _HOST, tuple(_OTHERS[1:]))
    own, left = dictating.take_dictated(words, circle)
    rest = left if own else words
    return (
        own,
        commands.read(rest, _situation("finished", "drawn", "to_send", "to_get"), IN_A_DRAW),
        [
            wishing.likely_wish(clause, circle) or (start and dictating.dictated(clause, circle))
            for start, clause in dictating.clauses(rest)
        ],
        noting.question_about(rest, circle),
        wishing.no_longer_wanted(rest, ["a scarf"]),
    )


def host(body: str) -> object:
    _on_arrival(body)
    words = body.strip() if hosting.is_dictated(body) else reading.unwrap(body, _HOST)
    gathering = hosting.Gathering(dict(enumerate(GIFTS)), frozenset(["playing"]))
    return hosting.read_instruction(words, gathering) or reading.answer_to_check(words)


def _on_arrival(body: str) -> None:
    hosting.is_dictated(body)
    reading.keyword_of(body)
    reading.is_automatic(body)
    request_in(body)


def _guests_words(body: str) -> str:
    _on_arrival(body)
    if ":" in body:
        reading.addressed_to(body, {_WRITER: _WRITER}, GAMES["deck"].grammars, commands.keywords())
    words = reading.unwrap(body, _WRITER, [*_OTHERS, _HOST])
    reading.remark_in(words)
    reading.language_written_in(words, GIFTS)
    return words


def _commands(words: str, *tags: Tag) -> object:
    return [with_form_noted(said, words) for said in commands.read(words, _situation(*tags))]


def _situation(*tags: Tag) -> Situation:
    return Situation({_WRITER: Standing(_WRITER, frozenset(tags))}, _HOST, tuple(_OTHERS))
