"""Every command in a draw, in the order in which COMMANDS lists them."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from partyhost.conversation.incoming.commands import table
from partyhost.conversation.incoming.commands.santa import facts, matches, note_passing, wish_lists
from partyhost.conversation.incoming.commands.table import COMMANDS as IN_A_GAME
from partyhost.conversation.incoming.commands.table import PLANNING, Command, Handler
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said, Wording
from partyhost.conversation.reading.english.santa import cues
from partyhost.parties.models import Party


def _list_commands(context: MessageContext, said: Said) -> None:
    table.say_commands(context, COMMANDS)


def _is_drawn(party: Party) -> bool:
    return party.gifts_assigned


def _has_notes(party: Party) -> bool:
    return party.gifts_assigned and party.passes_notes


def _same(*words: str) -> dict[str, Command]:
    return {word: IN_A_GAME[word] for word in words}


def _answered_by(word: str, handler: Handler) -> dict[str, Command]:
    return {word: replace(IN_A_GAME[word], handler=handler, help="")}


COMMANDS: dict[str, Command] = {
    "in": replace(
        IN_A_GAME["in"],
        handler=matches.say_in,
        wording=Wording({"": "in"}, cues.IN),
        if_likely=matches.check_answer,
    ),
    "match": Command(matches.show, Wording(cues=cues.MATCH), _("MATCH: whom you give to"), _is_drawn),
    "seen": Command(matches.seen, Wording(cues=cues.SEEN), if_likely=matches.check_seen),
    "swap": Command(facts.no_swaps, Wording(cues=cues.SWAP)),
    "who has me": Command(matches.who_has_me, Wording(cues=cues.WHO_HAS_ME)),
    # `reading/santa/dictating.py` finds the next four.
    "wish": Command(
        wish_lists.wish, help=_("WISH and an idea or a link"), if_likely=wish_lists.check_wish, ends_undo=True
    ),
    "unwish": Command(wish_lists.unwish, if_likely=wish_lists.check_unwish, ends_undo=True),
    "ask": Command(
        note_passing.ask,
        help=_("ASK and an unsigned note to your person"),
        listed=_has_notes,
        if_likely=note_passing.check_ask,
        ends_undo=True,
    ),
    "to santa": Command(
        note_passing.to_santa,
        help=_("SANTA and a note to your Santa"),
        listed=_has_notes,
        if_likely=note_passing.check_to_santa,
        ends_undo=True,
    ),
    "wishes": Command(wish_lists.show, Wording(cues=cues.WISHES), _("WISHES: see the lists")),
    "notes off": Command(
        note_passing.switch,
        Wording(cues=cues.NOTES_OFF),
        _("NOTES OFF or NOTES ON"),
        _has_notes,
        if_likely=note_passing.check_off,
    ),
    "notes on": Command(note_passing.switch, Wording(cues=cues.NOTES_ON)),
    "not bought": Command(matches.not_bought, Wording(cues=cues.NOT_BOUGHT), ends_undo=True),
    "bought": Command(
        matches.bought,
        Wording(cues=cues.BOUGHT),
        _("BOUGHT: you have the gift"),
        _is_drawn,
        if_likely=matches.check_bought,
        ends_undo=True,
    ),
    "volunteer": Command(
        matches.volunteer, Wording(cues=cues.VOLUNTEER), if_likely=matches.check_volunteer, ends_undo=True
    ),
    **_same("maybe", "in person", "far away", "address", "sent", "got"),
    "rules": replace(IN_A_GAME["rules"], wording=replace(IN_A_GAME["rules"].wording, cues=cues.RULES)),
    "order locally": replace(
        IN_A_GAME["order locally"], help=_("ORDER from a shop near your person, or POST")
    ),
    **_same("ordered", "post", "not sent", "not got"),
    "out": replace(
        IN_A_GAME["out"],
        handler=matches.say_out,
        wording=Wording({"": "out"}, cues.OUT),
        if_likely=matches.check_answer,
        help=_("OUT: ask to leave the draw"),
        listed=lambda party: party.status not in (PLANNING, Party.Status.FINISHED),
    ),
    **_same("undo", "host", "erase", "choose language", "about", "entered", "where", "page", "coming"),
    "limit": replace(IN_A_GAME["limit"], wording=Wording(cues=cues.LIMIT)),
    "when": Command(facts.when, Wording(cues=cues.WHEN)),
    "when drawn": Command(facts.when_drawn, Wording(cues=cues.WHEN_DRAWN)),
    "when revealed": Command(facts.when_revealed, Wording(cues=cues.WHEN_REVEALED)),
    **_answered_by("commands", _list_commands),
    **_answered_by("look", facts.look),
    **_answered_by("now", facts.now),
    **_answered_by("sending", facts.sending),
    "parcel": Command(matches.arriving, Wording(cues=cues.PARCEL)),
    "never came": Command(matches.never_came, Wording(cues=cues.NEVER_CAME)),
    **_answered_by("say", facts.no_table_talk),
    **_same("for host", "later", "chat", "household address", "own address"),
    # Only `meanings.py` leads to these.
    "changed": Command(matches.show_change_first),
    "absent": Command(facts.absent),
    "about standing in": Command(facts.about_standing_in),
    "unsend": Command(note_passing.take_back),
    "about gifts": Command(facts.about_gifts),
}
