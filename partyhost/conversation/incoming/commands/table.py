"""Every command, in the order in which COMMANDS lists them."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.incoming.commands import details, lookups, parcels
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing.composing import page_link
from partyhost.conversation.reading import arguments
from partyhost.conversation.reading.commands import Said, Wording
from partyhost.parties.models import Party

PLANNING, FINISHED = Party.Status.PLANNING, Party.Status.FINISHED


@dataclass(frozen=True)
class Command:
    handler: Callable[[MessageContext, str], None]
    wording: Wording
    help: Promise | str = ""
    listed: Callable[[Party], object] = lambda party: True
    """When its help is shown. The handler explains itself at other times."""
    allowed: Callable[[MessageContext], bool] = lambda context: True
    """Who may send it."""
    usual_status: str = ""
    """For a contact in several parties: the kind that it is most likely meant for."""


def list_commands(context: MessageContext, rest: str) -> None:
    party = context.party
    offered = [row.help for row in COMMANDS.values() if row.listed(party) and row.allowed(context)]
    lines = [_("You can send:"), *offered, _("STOP: no more messages"), page_link(context.guest)]
    text = "\n".join(str(line) for line in lines if line)
    if context.question and not context.question.queued and party.status == Party.Status.PLAYING:
        context.ask_again(text + "\n", nonsense=False)
    else:
        context.say(text)


_NOT_COMING = """
    out, i'm out, i am out, we're out, we are out, count me out, count us out, can't come, cannot come,
    can't make it, cannot make it, can't go, can't attend, not coming, i'm not coming, i am not coming,
    we're not coming, we are not coming, won't be there, won't make it, won't be coming, not going,
    won't be able to come, won't be able to make it, unable to attend, not this year, not this time,
    i'm not playing, i'm not in"""

COMMANDS = {
    "in": Command(
        details.say_in,
        Wording(
            {
                "": """
            in, i'm in, i am in, we're in, we are in, count me in, count us in, i'm coming, i am coming,
            coming, we're coming, we are coming, i'll be there, i will be there, we'll be there,
            we will be there, i'll come, we'll come, i can come, we can come, i can make it, we can make it,
            sign me up, sign us up, i'll play, i want to play, i'd love to, we'd love to, i would love to,
            wouldn't miss it, join, deal me in"""
            }
        ),
        _("IN or OUT: are you coming?"),
        lambda party: party.status == PLANNING,
        usual_status=PLANNING,
    ),
    "gift": Command(
        details.enter_gift,
        Wording(opens=r"(?:my\s+)? gift (?:\s+is\b)?", rest=arguments.gift),
        _("GIFT and its name, price, link or photo"),
        lambda party: party.status == PLANNING and party.guests_bring_gifts,
        usual_status=PLANNING,
    ),
    "address": Command(
        details.enter_address,
        Wording(opens=r"(?:my\s+)? address (?:\s+is\b)?", rest=arguments.address),
        _("ADDRESS and where you live"),
        lambda party: party.place != Party.Place.ROOM and party.uses_real_gifts,
    ),
    "wear": Command(
        details.enter_clothes,
        Wording(
            opens=r"(?:i (?:['’]?m | \s+am | ['’]?ll | \s+will)? \s+ (?:be\s+)?)? wear(?:ing)?",
            rest=arguments.clothes,
        ),
        _("WEAR red, black, both or neither"),
        lambda party: GAMES[party.game].has_clothes and not party.finished_at,
    ),
    "look": Command(
        lookups.look,
        Wording(
            {
                "": """
            look, status, board, what do i have, what have i got, who has what, whose turn, whose turn is it,
            who's turn is it, is it my turn, where are we, what's happening, what's going on"""
            }
        ),
        _("LOOK: how things stand"),
    ),
    "rules": Command(
        lookups.rules,
        Wording(
            {
                "": """
            rules, rule, the rules, what are the rules, how do i play, how do you play, how do we play,
            how to play, how does this work, how does it work, instructions"""
            }
        ),
        _("RULES: how to play"),
    ),
    "more": Command(
        lookups.more,
        Wording({"": "more, show more, more options, see more, the rest, show the rest"}),
        _("MORE: the rest of a list"),
        lambda party: party.under_way,
    ),
    "news": Command(
        details.choose_news,
        Wording(
            {
                "": "news",
                "all": "news all, all news, news everything, news every move, news on",
                "mine": "news mine, my news, news me, news normal, news default",
                "least": "news least, least news, less news, news less, news off, news none, no news",
            }
        ),
        _("NEWS all, mine or least"),
        lambda party: not party.finished_at,
    ),
    "out": Command(
        details.say_out,
        Wording({"": ",".join(_NOT_COMING.replace(",", f",{who} ") for who in ("", "i", "we"))}),
        _("OUT: we play for you"),
        lambda party: party.under_way,
        usual_status=PLANNING,
    ),
    "sent": Command(
        parcels.say_sent,
        Wording(
            opens=r"""(?:(?:i|we)\s+(?=\w+\s+it\b))? (?:sent|mailed|posted|shipped)
                (?!\s+from\s+my\b) (?:\s+it\b)?""",
            rest=arguments.sent,
        ),
        _("SENT and any tracking number"),
        lambda party: party.place != Party.Place.ROOM and party.finished_at,
        usual_status=FINISHED,
    ),
    "got": Command(
        parcels.say_got,
        Wording(
            opens=r"""(?:(?:i|we)\s+(?=got\s+it\b))? got (?!\s+(?:to|an?|any|no)\b) (?:\s+it\b)?
                | (?:it\s+)?(?:has\s+)?arrived""",
            rest=arguments.got,
        ),
        _("GOT and a thank-you"),
        lambda party: party.finished_at and party.uses_real_gifts,
        usual_status=FINISHED,
    ),
    "erase": Command(
        details.erase,
        Wording(opens="erase", rest=lambda gap, rest: Said("erase", rest)),
        _("ERASE: remove your details"),
    ),
    "commands": Command(
        list_commands,
        Wording({"": "commands, command, menu, help, help me, i need help, info, options, what can i say"}),
    ),
}
