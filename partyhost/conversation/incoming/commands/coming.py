"""IN, OUT and MAYBE, and at a mixed party IN PERSON and FAR AWAY."""

from django.utils.translation import gettext as _

from partyhost.conversation.host import attendance, players
from partyhost.conversation.incoming.commands import turns
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing.composing import names_of
from partyhost.conversation.play.news import places
from partyhost.conversation.reading import Said
from partyhost.languages import keyword
from partyhost.parties import guests
from partyhost.parties.models import Guest, Party


def say_in(context: MessageContext, said: Said) -> None:
    if context.party.status != Party.Status.PLANNING:
        _come_to_the_game(context)
        return
    _answer(context, context.meant, Guest.Rsvp.IN, _("You're in, %(names)s!"))
    context.lead_on()


def say_out(context: MessageContext, said: Said) -> None:
    party = context.party
    if party.status == Party.Status.FINISHED:
        context.say(_("The game is over. Send STOP if you want no more messages."), nonsense=True)
    elif party.under_way and context.guest.table_id:
        turns.leave(context, keyword("OUT"))
    else:
        unseated = [guest for guest in context.meant if not guest.table_id]
        _answer(
            context, unseated, Guest.Rsvp.OUT, _("We will miss you, %(names)s. Send IN if your plans change.")
        )
        context.answer.leads_on |= len(unseated) < len(context.guests)


def say_maybe(context: MessageContext, said: Said) -> None:
    _answer(
        context,
        context.meant,
        Guest.Rsvp.MAYBE,
        _("We have you as a maybe, %(names)s. Send IN or OUT when you know."),
    )


def check_answer(context: MessageContext, said: Said) -> None:
    changing = [
        guest for guest in context.meant if guest.rsvp != said.word or guest.autoplay == Guest.Autoplay.LEFT
    ]
    if not changing:
        return
    wordings = {
        "in": _("Shall we count you in, %(names)s?"),
        "out": _("Shall we put you down as not coming, %(names)s?"),
        "maybe": _("Shall we put you down as a maybe, %(names)s?"),
    }
    context.check(wordings[said.word] % {"names": names_of(changing)}, said)


def say_where(context: MessageContext, said: Said) -> None:
    party, in_room = context.party, said.word == "in person"
    if not (listed := _placed(context, said)):
        return
    if party.status == Party.Status.PLANNING:
        for guest in listed:
            guests.set_rsvp(guest, Guest.Rsvp.IN)
    attendance.set_in_room(party, {guest.pk: in_room for guest in listed})
    if in_room:
        words = _("We have %(names)s as in the room. If not, send FAR AWAY.")
        place = party.venue and _("It is at %(venue)s.") % {"venue": party.venue}
    else:
        words = _("We have %(names)s as playing from far away. If not, send IN PERSON.")
        place = party.video_url and _("Video call: %(link)s") % {"link": party.video_url}
    context.say(words % {"names": names_of(listed)})
    context.say(place)
    context.answer.beyond_undo = True
    context.lead_on()


def check_where(context: MessageContext, said: Said) -> None:
    if said.word == "in person":
        wording = _("Shall we put you down as in the room, %(names)s?")
    else:
        wording = _("Shall we put you down as playing from far away, %(names)s?")
    if listed := _placed(context, said):
        context.check(wording % {"names": names_of(listed)}, said)


def _placed(context: MessageContext, said: Said) -> list[Guest]:
    """The guests whom an IN PERSON or FAR AWAY is about.

    It leaves out one who has said no, since "I can't be there in person" may only give their reason.
    """
    is_back = said.sure and len(context.meant) == 1
    return [guest for guest in context.meant if guest.rsvp != Guest.Rsvp.OUT or is_back]


def _answer(context: MessageContext, listed: list[Guest], rsvp: str, wording: str) -> None:
    repeated = all(guest.rsvp == rsvp for guest in listed)
    for guest in listed:
        guests.set_rsvp(guest, rsvp)
    context.say(wording % {"names": names_of(listed)}, nonsense=repeated)


def _come_to_the_game(context: MessageContext) -> None:
    party, away = context.party, [guest for guest in context.meant if guest.autoplay == Guest.Autoplay.LEFT]
    for guest in away:
        players.come_back(party, guest)
    if party.status == Party.Status.FINISHED:
        context.say(_("The game is over. Send LOOK to see how it ended."), nonsense=True)
    elif not context.guest.table_id and not players.takes_latecomers(party):
        context.say(players.too_late(), nonsense=True)
        context.tell_host(nonsense=True)
    elif not context.guest.table_id:
        guests.set_rsvp(context.guest, Guest.Rsvp.IN)
        context.say(_("The game has begun, so only the host can add you."), nonsense=True)
        context.tell_host(nonsense=True)
    elif context.turn and not away:
        context.ask_again(_("You're in, and it is your turn!"))
    else:
        # One who agrees to texts only now has had no welcome.
        words = _("You're in! {place} We will tell you when it is your turn.")
        context.say(words.format(place=places.place_of(context.table, context.guest)), nonsense=not away)
        context.answer.stands_alone = True
