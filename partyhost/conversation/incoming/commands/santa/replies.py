"""Plain words that answer a note, a match or a call for a stand-in."""

from collections.abc import Sequence

from msgspec.structs import replace

from partyhost.conversation.incoming.commands.santa import own_words
from partyhost.conversation.incoming.commands.santa.table import COMMANDS
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.models import SantaNote
from partyhost.conversation.reading import Said
from partyhost.conversation.reading.english.santa import cues
from partyhost.conversation.reading.hosting import only_acknowledges
from partyhost.conversation.reading.santa.keywords import with_draw_keywords
from partyhost.conversation.reading.santa.typed import names
from partyhost.conversation.reading.talk.cues import Cue
from partyhost.conversation.reading.talk.meanings import Situation
from partyhost.conversation.reading.talk.message import NEED, NO, NOBODY, QUESTION, UNKNOWN, YES
from partyhost.conversation.reading.talk.splitting import split_parts
from partyhost.conversation.reading.words import is_shouted
from partyhost.parties.models import Guest, Pairing

_VAGUE = {"chat", "later", "for host", "gift"}
_UNPLACED = {UNKNOWN, QUESTION, NEED}
_AN_ACKNOWLEDGEMENT = {YES, "chat", "in", "got", "seen"}
# They mean the same whatever a note has asked.
_NEVER_AN_ANSWER = {"notes off", "notes on", "host", "erase", "undo"}
_MOST_WORDS_IN_A_COMMAND = 4


def words_of(said: Sequence[Said]) -> set[str]:
    return {each.word for each in said}


def commands_in(said: Sequence[Said]) -> list[Said]:
    return [each for each in said if each.sure and each.word in COMMANDS.keys() - _VAGUE - {"in"}]


def says(cue: Cue, words: str, host: str = "") -> bool:
    return any(map(cue.match, split_parts(words, Situation(NOBODY.guests, host=host))))


def to_note(context: MessageContext, note: SantaNote, words: str, said: list[Said]) -> list[Said] | None:
    """Read the words as an answer to the note, to be checked. None if they are a command for us.

    "I already bought one" answers the note, where "bought it" is for us. A NO to the check leads to the
    command.
    """
    if words_of(said) & _NEVER_AN_ANSWER or (only_acknowledges(words) and "?" not in note.text):
        return None
    if says(cues.COMPLAINT, words, context.party.host_name):
        return [Said("for host"), *([Said("notes off", sure=False)] if note.from_santa else [])]
    given = commands_in(said)
    changing = [each for each in given if COMMANDS[each.word].if_likely]
    first = with_draw_keywords(words).split()[0].strip(":,.!")
    is_keyword = not is_shouted(words) and first in {e.word.upper() for e in changing}
    is_brief = not note.from_santa or len(words.split()) <= _MOST_WORDS_IN_A_COMMAND
    if is_keyword or (given and not words_of(said) & _UNPLACED and (is_brief or not changing)):
        return None
    word, writer = ("to santa", note.recipient) if note.from_santa else ("ask", note.santa)
    text = context.whole(words) if note.from_santa else own_words.unsigned(context, words)
    offered = Said(word, text, guest=(context.named or writer).key, sure=False)
    others = [
        each for each in said if each.word in COMMANDS.keys() - _VAGUE and COMMANDS[each.word].if_likely
    ]
    then = replace(others[0], sure=False) if others else None
    naming = "" if context.named else note.recipient.name
    return [*(each for each in given if each not in changing), replace(offered, naming=naming, then=then)]


def to_plea(words: str, said: list[Said]) -> list[Said] | None:
    """Read the words as an answer to a call for a stand-in, where a no is not a wish to leave the draw."""
    if (
        words_of(commands_in(said)) - {"out"}
        or words_of(said) == {"chat"}
        or with_draw_keywords(words).upper() == "OUT"
    ):
        return None
    is_unwilling = words_of(said) & {NO, "out", QUESTION} or says(cues.NEGATION, words)
    return [Said("about standing in") if is_unwilling else Said("volunteer", sure=False)]


def to_match(
    context: MessageContext, waiting: list[Pairing], words: str, said: list[Said]
) -> list[Said] | None:
    """Read the words as an answer to the message with their match, where "got it" means SEEN.

    None if they have yet to say IN, since the IN that agrees to texts comes before any match is sent.
    """
    if not waiting or context.hosts_words or any(each.rsvp != Guest.Rsvp.IN for each in context.meant):
        return None
    meant = words_of(said)
    if "got" in meant and is_on_its_way(context):
        return None
    if meant == {NO}:
        return [Said("swap" if waiting[0].is_change else "match")]
    is_doubtful = says(cues.NEGATION, words)
    if meant <= _AN_ACKNOWLEDGEMENT and ("seen" in meant or not is_doubtful):
        guest = next((each.guest for each in said if each.word == "seen"), "")
        return [Said("seen", guest=guest, sure="seen" in meant or not says(cues.DIGRESSES, words))]
    if not meant <= {*_AN_ACKNOWLEDGEMENT, UNKNOWN, "gift"} or words.split()[10:]:
        return None
    names_them = any(names(words, each.recipient.name) for each in waiting)
    return [Said("seen", sure="seen" in meant or (names_them and not is_doubtful))]


def is_on_its_way(context: MessageContext) -> bool:
    return context.party.gifts.filter(winner__in=context.meant, parcel__sent_at__isnull=False).exists()
