"""A game's commands, in the order that COMMANDS lists them. Of two that score alike, the first wins."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from partyhost.conversation.games.registry import exchange
from partyhost.conversation.incoming.commands import (
    addresses,
    coming,
    details,
    facts,
    gifts,
    language,
    lookups,
    remarks,
    to_host,
    turns,
    undo,
)
from partyhost.conversation.incoming.commands.parcels import marking, ordering, splitting, taking_back
from partyhost.conversation.incoming.commands.trades import answers, offers
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing.composing import page_links
from partyhost.conversation.outgoing.readers import later
from partyhost.conversation.reading import Said, Wording
from partyhost.conversation.reading.english import coming as coming_cues
from partyhost.conversation.reading.english import ordering as order_cues
from partyhost.conversation.reading.english import parcels as parcel_cues
from partyhost.conversation.reading.english import questions, requests, table_talk
from partyhost.conversation.reading.english import trades as trade_cues
from partyhost.conversation.reading.talk.values.colours import colours
from partyhost.parties import shipping
from partyhost.parties.models import Party

PLANNING, FINISHED = Party.Status.PLANNING, Party.Status.FINISHED

Handler = Callable[[MessageContext, Said], None]


@dataclass(frozen=True)
class Command:
    handler: Handler
    wording: Wording = field(default_factory=Wording)
    help: Promise | str = ""
    """Its line in the answer to COMMANDS."""
    listed: Callable[[Party], object] = lambda party: True
    """When its help is shown. The handler explains itself at other times."""
    allowed: Callable[[MessageContext], object] = lambda context: True
    """Who may send it, and when."""
    if_likely: Handler | None = None
    """Asks the check, for a command that changes something. Without it, the host hears a likely one too."""
    usual_status: str = ""
    """For a contact in several parties: the kind that it is most likely meant for."""
    beside_a_move: bool = False
    """It is still obeyed when the same message makes a move."""
    instead_of_a_move: bool = False
    """A message that surely gives it is not searched for a likely move."""
    ends_undo: bool = False
    """It can change what UNDO does not record, so UNDO must not reach back past it."""


def _list_commands(context: MessageContext, said: Said) -> None:
    say_commands(context, COMMANDS)


def say_commands(context: MessageContext, table: Mapping[str, Command]) -> None:
    party = context.party
    offered = [row.help for row in table.values() if row.listed(party) and row.allowed(context)]
    lines = [
        _("Write as you would to a friend, or send:"),
        *offered,
        _("STOP: no more messages"),
        *page_links(context.guests),
    ]
    context.say("\n".join(str(line) for line in lines if line))


def _is_over(context: MessageContext) -> bool:
    return context.party.gifts_assigned


def _is_seated(context: MessageContext) -> bool:
    return context.party.under_way and bool(context.guest.table_id)


def _is_mixed(party: Party) -> bool:
    return party.place == Party.Place.MIXED and party.status != FINISHED


def _whereabouts(wording: Wording, line: Promise | str = "") -> Command:
    return Command(
        coming.say_where,
        wording,
        line,
        _is_mixed,
        lambda context: _is_mixed(context.party),
        coming.check_where,
        beside_a_move=True,
        instead_of_a_move=True,
    )


def _say_nothing(context: MessageContext, said: Said) -> None:
    """`leftovers` answers small talk, when that is all that a message holds."""


COMMANDS = {
    "in": Command(
        coming.say_in,
        Wording({"": "in"}, coming_cues.IN),
        _("IN, OUT or MAYBE: are you coming?"),
        lambda party: party.status == PLANNING,
        if_likely=coming.check_answer,
        usual_status=PLANNING,
        ends_undo=True,
    ),
    "maybe": Command(
        coming.say_maybe,
        Wording(cues=coming_cues.MAYBE),
        allowed=lambda context: context.party.status == PLANNING,
        if_likely=coming.check_answer,
        usual_status=PLANNING,
    ),
    "in person": _whereabouts(
        Wording(cues=coming_cues.IN_ROOM), _("IN PERSON or FAR AWAY: where you will be")
    ),
    "far away": _whereabouts(Wording(cues=coming_cues.FAR_AWAY)),
    "gift": Command(
        gifts.enter_gift,
        Wording({"": "gift"}),
        _("GIFT and its name, price, link or photo"),
        lambda party: party.status == PLANNING and party.guests_bring_gifts,
        if_likely=gifts.check_gift,
        usual_status=PLANNING,
        instead_of_a_move=True,
    ),
    "address": Command(
        addresses.enter_address,
        Wording({"": "address"}),
        _("ADDRESS and where you live"),
        lambda party: party.place != Party.Place.ROOM and party.uses_real_gifts and party.keeps_addresses,
        if_likely=addresses.check_address,
        beside_a_move=True,
        instead_of_a_move=True,
    ),
    "wear": Command(
        details.enter_clothes,
        Wording(cues=requests.WEARS, opens=requests.WEARING, rest=colours, quotes=True),
        _("WEAR red, black, both or neither"),
        lambda party: exchange(party.game).has_clothes and not party.finished_at,
        beside_a_move=True,
        instead_of_a_move=True,
        ends_undo=True,
    ),
    "look": Command(
        lookups.look,
        Wording({"": "look, status, board, where are we"}, questions.LOOK, quotes=True),
        _("LOOK: how things stand"),
    ),
    "standings": Command(lookups.who_leads, Wording(cues=questions.STANDINGS), beside_a_move=True),
    "own cards": Command(lookups.own_cards, Wording(cues=questions.CARDS)),
    "rules": Command(
        lookups.rules,
        Wording({"": "rules, rule, the rules, instructions"}, questions.RULES),
        _("RULES: how to play"),
        instead_of_a_move=True,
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
        beside_a_move=True,
        instead_of_a_move=True,
        ends_undo=True,
    ),
    "out": Command(
        coming.say_out,
        Wording({"": "out"}, coming_cues.OUT),
        _("OUT: we play for you"),
        lambda party: party.under_way,
        if_likely=coming.check_answer,
        usual_status=PLANNING,
        instead_of_a_move=True,
        ends_undo=True,
    ),
    "sent": Command(
        marking.say_sent,
        Wording(cues=parcel_cues.SENT),
        _("SENT and any tracking number"),
        lambda party: party.place != Party.Place.ROOM,
        _is_over,
        marking.check_sent,
        FINISHED,
    ),
    "got": Command(
        marking.say_got,
        Wording(cues=parcel_cues.GOT),
        _("GOT and a thank-you"),
        lambda party: party.uses_real_gifts,
        _is_over,
        marking.check_got,
        FINISHED,
    ),
    # Not "order": a key of one word is reserved, and could no longer name a gift or a move in a game.
    "order locally": Command(
        ordering.order,
        Wording(cues=order_cues.ORDER),
        _("ORDER from a shop near your winner, or POST"),
        lambda party: party.place != Party.Place.ROOM and party.uses_real_gifts and party.keeps_addresses,
        _is_over,
        ordering.check_order,
    ),
    "ordered": Command(
        ordering.ordered, Wording(cues=order_cues.ORDERED), allowed=_is_over, if_likely=ordering.check_ordered
    ),
    "post": Command(
        ordering.post, Wording(cues=order_cues.POST), allowed=_is_over, if_likely=ordering.check_post
    ),
    # `reading/talk/values/repacking.py` finds these four, and never surely.
    "send apart": Command(
        splitting.separate,
        help=_("SEPARATE or TOGETHER: gifts in a shared parcel"),
        listed=lambda party: party.status == FINISHED and shipping.has_shared_parcels(party),
        allowed=_is_over,
        if_likely=splitting.check_separate,
    ),
    "send together": Command(splitting.together, allowed=_is_over, if_likely=splitting.check_together),
    "not sent": Command(taking_back.not_sent, allowed=_is_over, if_likely=taking_back.not_sent),
    "not got": Command(taking_back.not_got, allowed=_is_over, if_likely=taking_back.not_got),
    "accept offer": Command(
        answers.accept, Wording(cues=trade_cues.ACCEPT), if_likely=answers.accept, ends_undo=True
    ),
    "decline offer": Command(
        answers.decline, Wording(cues=trade_cues.DECLINE), if_likely=answers.decline, ends_undo=True
    ),
    "about offer": Command(answers.explain, Wording(cues=trade_cues.ABOUT_THE_OFFER)),
    "withdraw offer": Command(
        offers.withdraw, Wording(cues=trade_cues.WITHDRAW), if_likely=offers.withdraw, ends_undo=True
    ),
    "offer trade": Command(
        offers.trade,
        Wording(cues=trade_cues.TRADE, quotes=True),
        _("TRADE and a name: offer to swap gifts"),
        lambda party: party.uses_real_gifts and not party.purged_at,
        _is_over,
        offers.trade,
        ends_undo=True,
    ),
    "undo": Command(
        undo.undo,
        Wording(cues=requests.UNDO),
        _("UNDO: take back what you last told us"),
        if_likely=undo.check_undo,
        instead_of_a_move=True,
    ),
    "host": Command(
        to_host.pass_on_last,
        Wording(opens=requests.HOST, takes_all=True),
        _("HOST and a message for your host"),
        beside_a_move=True,
        instead_of_a_move=True,
    ),
    # `responding` takes a remark out of a message before anything else is read.
    "say": Command(
        remarks.say,
        help=_("SAY and words for everyone"),
        listed=lambda party: party.table_talk,
    ),
    "unsay": Command(
        remarks.unsay, Wording({"": table_talk.UNSAY}), beside_a_move=True, instead_of_a_move=True
    ),
    "erase": Command(
        details.erase,
        Wording(
            {"": "erase, erase me, erase my details, erase my data", "for good": "erase for good"},
            only_alone=True,
        ),
        _("ERASE: remove your details"),
        instead_of_a_move=True,
    ),
    # `responding` looks for this one first.
    language.WORD: Command(language.choose, help=later(language.help_line), beside_a_move=True),
    "commands": Command(
        _list_commands, Wording({"": "commands, command, menu, help, info, options, what can i say"})
    ),
    "pick": Command(
        turns.pick,
        Wording(cues=requests.PICK),
        allowed=_is_seated,
        if_likely=turns.check_pick,
        instead_of_a_move=True,
    ),
    "play": Command(
        turns.play,
        Wording(cues=requests.PLAY_FOR_ME),
        allowed=_is_seated,
        if_likely=turns.check_play,
        beside_a_move=True,
        instead_of_a_move=True,
        ends_undo=True,
    ),
    "wait": Command(turns.more_time, Wording(cues=requests.MORE_TIME), allowed=lambda context: context.turn),
    "about": Command(facts.about, Wording(cues=questions.ABOUT)),
    "entered": Command(facts.entered, Wording(cues=questions.ENTERED)),
    "when": Command(facts.when, Wording(cues=questions.WHEN), beside_a_move=True),
    "how long": Command(facts.how_long, Wording(cues=questions.HOW_LONG)),
    "turn length": Command(facts.turn_length, Wording(cues=questions.CLOCK), beside_a_move=True),
    "where": Command(facts.where, Wording(cues=questions.WHERE), beside_a_move=True),
    "page": Command(facts.page, Wording(cues=questions.PAGE)),
    "limit": Command(facts.limit, Wording(cues=questions.LIMIT), beside_a_move=True),
    "coming": Command(facts.coming, Wording(cues=questions.COMING), beside_a_move=True),
    "turn": Command(facts.turn, Wording(cues=questions.TURN)),
    "gift number": Command(facts.gift_number, Wording(cues=questions.GIFT_NUMBER), beside_a_move=True),
    "sending": Command(facts.sending, Wording(cues=questions.SENDING)),
    "parcel": Command(facts.parcel, Wording(cues=questions.PARCEL)),
    "now": Command(facts.now, Wording(cues=questions.NOW)),
    "for host": Command(to_host.pass_on, Wording(cues=requests.FOR_HOST), beside_a_move=True),
    "later": Command(_say_nothing, Wording(cues=requests.LATER)),
    "chat": Command(_say_nothing, Wording(cues=requests.CHAT)),
    # Only a check leads to these.
    "move": Command(turns.make_move, allowed=lambda context: context.turn, if_likely=turns.check_move),
    "checked offer": Command(
        offers.make_checked_offer, allowed=_is_over, if_likely=offers.make_checked_offer, ends_undo=True
    ),
    "household address": Command(addresses.save_for_all, if_likely=addresses.check_address),
    "own address": Command(addresses.save_own, if_likely=addresses.check_own),
}
