"""A reply to a game question: making its move, or saying why not."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import replace

from games import matches
from games.engine.types import Move
from partyhost import languages
from partyhost.conversation.games.descriptor import Game
from partyhost.conversation.games.registry import exchange
from partyhost.conversation.incoming import commands, doubts
from partyhost.conversation.incoming.commands import turns
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.models import Question
from partyhost.conversation.play import moves
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.prompt import Cast, Prompt
from partyhost.conversation.reading import (
    Ambiguous,
    Illegal,
    Reading,
    Said,
    Understood,
    Unreadable,
    likely_option,
    understand,
)
from partyhost.conversation.reading.moves.grammar import Asked, words_of
from partyhost.conversation.reading.moves.vocabulary import has_a_verb
from partyhost.conversation.reading.talk.message import QUESTION, UNKNOWN
from partyhost.conversation.reading.words import split_reply, texts_of
from partyhost.languages.formats import listed
from partyhost.parties.models import Guest, Party

MOST_CANDIDATES_NAMED = 3
_LONGEST_MOVE = 5  # words


def asked(game: Game[Any], prompt: Prompt, cast: Cast, host: str = "") -> Asked:
    grammar, language = game.grammars[prompt.kind], languages.active().code
    return Asked(prompt, cast, grammar, words_of(game.grammars), commands.keywords(), host, language)


def read(context: MessageContext, text: str) -> Reading:
    if not context.turn:
        return Unreadable()
    reading = understand(text, _asked(context))
    is_blind = context.turn.queued and isinstance(reading, Understood) and reading.bare_number
    return Unreadable() if is_blind else reading


def with_move(context: MessageContext, text: str, reading: Reading, said: list[Said]) -> list[Said]:
    """What else a reply says, once its sure or likely move has been taken out of it."""
    if not isinstance(reading, Unreadable):
        # Here "gift 3" is a choice.
        said = [each for each in said if each.word != "gift"]
    others = commands.surely_given(said, lambda command: command.beside_a_move)
    if others and len(unplaced := [each for each in said if each not in others]) == 1:
        # A question that we can answer casts no doubt on the move beside it.
        beside = read(context, unplaced[0].rest)
        reading = beside if isinstance(beside, Understood) else reading
    if isinstance(reading, Understood):
        context.answer.move = reading
        asks = [
            each for each in said if each.word == QUESTION and not likely_option(each.rest, _asked(context))
        ]
        return [*others, *(each for each in asks if isinstance(read(context, each.rest), Unreadable))]
    if isinstance(reading, Illegal) or commands.surely_given(said, lambda command: command.instead_of_a_move):
        return said
    if not (option := likely_option(text, _asked(context))) or doubts.answers_an_old_check(context):
        return said
    return [*others, turns.likely_move(context, option.move)]


def accept(context: MessageContext, lead: str) -> None:
    """Make the move. With a `lead`, commands ran first and may have changed the table, so it is reread."""
    assert context.turn
    assert context.answer.move
    move, source, typed = context.answer.move.move, context.transport.source, doubts.fold(context.text)
    table = LoadedTable.at(context.party, context.turn.table_id) if lead else context.table
    moves.make_move(table, context.turn, move, source, typed=typed, lead=lead, wrote=context.awake)


def refuse(context: MessageContext, reading: Reading) -> None:
    if doubts.is_copy(context):
        context.ask_again(_("We got that the first time."))
    elif isinstance(reading, Illegal):
        context.ask_again(_against_the_rules(context.table, reading.move))
    elif isinstance(reading, Ambiguous) and 1 < len(reading.candidates) <= MOST_CANDIDATES_NAMED:
        readings = listed([option.label for option in reading.candidates], "or")
        context.ask_again(_("That could mean %(readings)s, and we never guess.") % {"readings": readings})
    elif isinstance(reading, Ambiguous):
        context.ask_again(_("We can't be sure what you want, and we never guess. Send just your choice."))
    else:
        context.ask_again(_("Sorry, we did not understand that."))


def looks_like_a_move(context: MessageContext, said: Sequence[Said]) -> bool:
    words = texts_of(split_reply(context.text))
    is_one_word = len(words) == 1 and [each.word for each in said] == [UNKNOWN]
    is_short = len(words) <= _LONGEST_MOVE and "?" not in context.text
    return is_one_word or (is_short and has_a_verb(context.text, exchange(context.party.game).grammars))


def is_second_thought(context: MessageContext) -> bool:
    """Whether they speak of an answer that is sealed, which must not be passed on to anyone."""
    if context.turn or not (context.party.under_way and context.guest.table_id):
        return False
    if context.guest.key not in context.table.view(None).sealed:
        return False
    grammars = context.table.game.grammars
    has_a_sign = any(sign in context.text for grammar in grammars.values() for sign in grammar.signs)
    return has_a_sign or has_a_verb(context.text, grammars)


def out_of_turn(context: MessageContext) -> None:
    """Answer a would-be move from a guest who is not being asked anything."""
    guest = context.guest
    current = (
        Question.objects.open().filter(contact=context.contact, party=context.party, queued=False).first()
    )
    if context.party.status == Party.Status.PAUSED:
        context.say(_("The game is paused. We will tell you when it is your move."), nonsense=True)
    elif current:
        context.question = current
        context.ask_again(_("We are not asking %(name)s just now.") % {"name": guest.name})
    else:
        context.say(_why_no_question(context, guest), nonsense=True)


def _asked(context: MessageContext) -> Asked:
    assert context.turn
    prompt, table = context.turn.prompt, context.table
    if context.turn.queued:
        # Its numbers have not been sent, so only words can answer it.
        prompt = replace(
            prompt, options=tuple(replace(option, number=None, reply="") for option in prompt.options)
        )
    return asked(table.game, prompt, table.cast, context.party.host_name)


def _why_no_question(context: MessageContext, guest: Guest) -> str:
    if not guest.table_id:
        return _("The game has begun without you. Ask the host to add you.")
    table = context.table
    if table.match.finished:
        return _("The game is over. Send LOOK to see how it ended, or COMMANDS for more.")
    last = Question.objects.filter(guest=guest).last()
    movers = [table.cast.players[ask.player] for ask in matches.asks(table.match)]
    if last and last.state == Question.State.TIMED_OUT:
        why = _("Time ran out on your last question, so we played it for you.")
    elif last and doubts.repeats(context, last):
        why = _("We got that the first time.")
    elif guest.key in table.view(None).sealed:
        return _("Your answer is in, and is final. We are waiting for %(names)s.") % {"names": listed(movers)}
    elif len(movers) == 1:
        why = _("It is not your turn: %(name)s is playing.") % {"name": movers[0]}
    else:
        why = _("It is not your turn: the others are choosing.")
    return why + " " + _("We will tell you when you are up. Send LOOK to see the table.")


def _against_the_rules(table: LoadedTable, move: Move) -> str:
    reason = matches.why_not(table.match, move)
    # A number that is on no line names nobody.
    if reason and (move.target or reason != "no_such_player"):
        return table.game.refusal(reason, table.cast, move)
    return _("That is not one of the choices.")
