"""Answers from what we know, within what the guest may see. What we do not know goes to the host."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from partyhost.conversation.after import deliveries
from partyhost.conversation.games.registry import exchange
from partyhost.conversation.host.forecast.words import clock, length
from partyhost.conversation.host.invitations import likely_length
from partyhost.conversation.incoming.commands import gifts
from partyhost.conversation.incoming.commands.sharing import label_for
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.composing import page_links
from partyhost.conversation.play import stickers
from partyhost.conversation.play.news import places
from partyhost.conversation.play.tables import LoadedTable
from partyhost.conversation.reading import Said
from partyhost.conversation.wording.text import on_one_line, sentences
from partyhost.languages.formats import listed
from partyhost.parties.gifts import gift_of
from partyhost.parties.hours import show_time
from partyhost.parties.models import Guest, Party
from partyhost.parties.santa import pairings

MOST_NAMES = 12
MOST_NAMED_AHEAD = 3


def about(context: MessageContext, said: Said) -> None:
    party = context.party
    words = {"party": party.name, "host": context.host_name, "game": exchange(party.game).title}
    context.say(
        _("This is the automatic helper for %(party)s, a gift game (%(game)s) run by %(host)s.") % words
    )
    if party.status == Party.Status.PLANNING and party.starts_at and not party.is_draw:
        when(context, said)
    context.lead_on()


def when(context: MessageContext, said: Said) -> None:
    party = context.party
    if party.status != Party.Status.PLANNING:
        context.say(_("The game has already begun."))
    elif party.starts_at:
        context.say(_("It starts %(when)s.") % {"when": show_time(party.starts_at, context.guest.zone)})
    else:
        context.say(_("No date has been set yet."))
        context.tell_host()


def how_long(context: MessageContext, said: Said) -> None:
    context.say(_("The game should take about %(time)s.") % {"time": length(likely_length(context.party))})


def turn_length(context: MessageContext, said: Said) -> None:
    party, deadline = context.party, context.turn.deadline if context.turn else None
    if not party.turn_seconds:
        context.say(_("Turns have no clock, so take your time."))
        return
    if deadline and party.pace == Party.Pace.SLOW:
        time = _("You have until %(time)s.") % {"time": show_time(deadline, context.guest.zone)}
    elif deadline:
        seconds = max(int((deadline - timezone.now()).total_seconds()), 1)
        left = length(timedelta(seconds=seconds))
        if seconds < 120:
            left = ngettext("%(count)d second", "%(count)d seconds", seconds) % {"count": seconds}
        time = _("You have %(time)s left.") % {"time": left}
    elif party.pace == Party.Pace.SLOW:
        time = _("You get %(clock)s, not counting the night.") % {"clock": clock(party.turn_seconds)}
    else:
        time = _("You get %(clock)s.") % {"clock": clock(party.turn_seconds)}
    context.say(sentences(time, _("Then we play it safe for you.")))


def where(context: MessageContext, said: Said) -> None:
    party = context.party
    if not context.guest.is_in_room:
        context.say(_("You play from wherever you are, by answering our messages."))
    elif party.venue:
        context.say(_("It is at %(venue)s.") % {"venue": party.venue.rstrip(".")})
    else:
        context.say(_("We have not been told where it is."))
    if party.video_url:
        context.say(_("Video call: %(link)s") % {"link": party.video_url})
    elif not (context.guest.is_in_room and party.venue):
        context.say("" if context.guest.is_in_room else _("We have no link for a call."))
        context.tell_host()


def page(context: MessageContext, said: Said) -> None:
    if links := page_links(context.meant):
        context.say("\n".join([_("Keep this to yourself, since it needs no password:"), *links]))
    else:
        context.say(_("We have no link to send you. You can do everything by answering our messages."))


def limit(context: MessageContext, said: Said) -> None:
    party = context.party
    if not party.guests_buy_gifts:
        context.say(_("You need not bring a gift to this game."))
    elif party.limit_words:
        context.say(_("A gift should cost %(limit)s.") % {"limit": party.limit_words})
    else:
        context.say(_("No price limit has been set."))


def coming(context: MessageContext, said: Said) -> None:
    present = [guest for guest in context.roster.everyone if guest.approved and not guest.erased_at]
    if context.party.status == Party.Status.PLANNING:
        words = _("Coming so far: %(names)s.")
        names = [guest.name for guest in present if guest.rsvp == Guest.Rsvp.IN]
    elif context.party.is_draw:
        drawn = pairings.members(context.party)
        words, names = _("In the draw: %(names)s."), [guest.name for guest in present if guest.pk in drawn]
    elif context.guest.table_id and context.table.is_one_of_several:
        words = _("At your table: %(names)s.")
        names = [guest.name for guest in present if guest.table_id == context.guest.table_id]
    else:
        words, names = _("The players: %(names)s."), [guest.name for guest in present if guest.table_id]
    context.answer.memo = memos.AnswerMemo(about=tuple(g.pk for g in present if g.name in names[:MOST_NAMES]))
    if more := len(names[MOST_NAMES:]):
        names[MOST_NAMES:] = [_("%(count)d more") % {"count": more}]
    context.say(words % {"names": listed(names)} if names else _("Nobody has said yes yet."))


def entered(context: MessageContext, said: Said) -> None:
    party = context.party
    for guest in context.meant:
        if party.guests_bring_gifts and (gift := gift_of(guest)).pk:
            context.say(gifts.describe(context, guest, gift))
        if guest.home_address:
            address = on_one_line(guest.home_address)
            context.say(_("We have your address as %(address)s.") % {"address": address})
    if not context.answer.lines:
        is_in = context.guest.rsvp == Guest.Rsvp.IN
        context.say(
            _("You're in, and that is all we have so far.") if is_in else _("We have nothing from you yet.")
        )
    context.lead_on()


def turn(context: MessageContext, said: Said) -> None:
    party, guest = context.party, context.guest
    if context.turn and not context.turn.queued:
        context.ask_again(_("It is your turn now!"), nonsense=False)
    elif party.status == Party.Status.PLANNING:
        context.say(
            _("The order is settled when the game starts, and we will tell you when it is your turn.")
        )
    elif not guest.table_id:
        context.say(_("The game has begun without you."))
        context.tell_host()
    else:
        table = context.table
        context.say(sentences(table.if_paused(), table.standing(guest), _place(context), _wait(context)))


def gift_number(context: MessageContext, said: Said) -> None:
    party = context.party
    for guest in context.meant:
        if guest.table_id:
            words = stickers.own_numbers(LoadedTable.at(party, guest.table_id), guest)
        elif party.guests_bring_gifts and guest.is_in_room:
            words = _("We tell you the number to write on your gift when you are dealt in.")
        else:
            words = ""
        context.say(
            sentences(label_for(context, guest), words or _("You need not write a number on a gift."))
        )


def now(context: MessageContext, said: Said) -> None:
    """What to do next."""
    party = context.party
    if party.under_way:
        if context.guest.table_id and not context.question:
            context.say(_("You need do nothing just now."))
        turn(context, said)
    elif party.status == Party.Status.FINISHED:
        lines = filter(None, deliveries.part_of(party, context.guest))
        context.say("\n".join(lines) or _("The game is over, and there is nothing more to do."))
    elif context.guest.rsvp == Guest.Rsvp.OUT:
        context.say(_("We have you down as not coming. Send IN if your plans change."))
    elif context.guest.rsvp == Guest.Rsvp.UNKNOWN:
        about(context, said)
    else:
        context.say("")
        context.lead_on()


def sending(context: MessageContext, said: Said) -> None:
    party = context.party
    if party.status == Party.Status.FINISHED:
        lines = [deliveries.part_of(party, guest)[1] for guest in context.meant]
        context.say("\n".join(filter(None, lines)) or _("You have nothing to send."))
    elif not party.guests_bring_gifts:
        context.say(_("You need not bring or send a gift."))
    elif party.place == Party.Place.ROOM:
        context.say(_("Bring your gift with you, wrapped. Nothing is posted."))
    elif context.guest.is_in_room:
        context.say(
            _("Bring your gift with you, wrapped. If someone far away wins it, we tell you where to mail it.")
        )
    else:
        context.say(
            _("Keep your gift until after the game. Then we tell you who won it, and where to mail it.")
        )
        context.say(_("Your own address goes only to the host and whoever sends you yours."))


def parcel(context: MessageContext, said: Said) -> None:
    lines = [deliveries.part_of(context.party, guest)[0] for guest in context.meant]
    context.say("\n".join(filter(None, lines)) or _("Nothing is on its way to you."))


def _place(context: MessageContext) -> str:
    table, key = context.table, context.guest.key
    view = table.view(key)
    mine = view.seat(key)
    if view.finished:
        return ""
    if not (mine and table.game.keeps_its_order) or mine.played:
        return _("We will tell you when you are up.")
    place = view.seats.index(mine)
    ahead = [table.cast.players[seat.player] for seat in view.seats[:place] if not seat.played]
    facts = {"place": place + 1, "all": len(view.seats), "ahead": len(ahead), "names": listed(ahead)}
    if not ahead:
        return _("You are player %(place)d of %(all)d, and you are next.") % facts
    if len(ahead) > MOST_NAMED_AHEAD:
        return _("You are player %(place)d of %(all)d, with %(ahead)d to go before you.") % facts
    return _("You are player %(place)d of %(all)d, with %(ahead)d to go before you: %(names)s.") % facts


def _wait(context: MessageContext) -> str:
    table, is_moving = context.table, context.party.status == Party.Status.PLAYING
    wait = is_moving and places.wait_of(table, table.view(None), context.guest)
    return _("Expect your turn in %(wait)s.") % {"wait": wait} if wait else ""
