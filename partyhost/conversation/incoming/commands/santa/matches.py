"""SEEN, MATCH, BOUGHT, VOLUNTEER, and joining or leaving once the names are drawn."""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from partyhost.conversation.after import deliveries
from partyhost.conversation.host import needs_you
from partyhost.conversation.incoming.commands import coming
from partyhost.conversation.incoming.commands.sharing import label_for, one_guest
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing import memos
from partyhost.conversation.outgoing.composing import names_of
from partyhost.conversation.reading import Said
from partyhost.conversation.santa import calling_off, drawing, stand_ins, telling, wording
from partyhost.conversation.wording.text import sentences
from partyhost.languages import keyword
from partyhost.parties.models import Guest, Pairing, Party
from partyhost.parties.santa import pairings


def theirs(context: MessageContext) -> list[Pairing]:
    """The pairings in which the meant guests give. If there are none, the answer says why."""
    if not (found := pairings.given_by(context.party, context.meant)):
        context.say(_why_none(context), nonsense=True)
    return found


def if_named(context: MessageContext) -> str:
    """The label for an answer that holds for only one of those on the phone."""
    return label_for(context, context.named) if context.named else ""


def undone_by(context: MessageContext, said: Said) -> None:
    """Record the command that an UNDO would stand for, if it is their next message."""
    about = context.answer.memo.about if context.answer.memo else None
    context.answer.memo = memos.AnswerMemo(about=about, undone_by=(said.word, said.rest, said.guest))


def show(context: MessageContext, said: Said) -> None:
    _show(context, theirs(context))


def _show(context: MessageContext, found: list[Pairing]) -> None:
    for each in found:
        changed = "" if each.seen_at else wording.why_changed(each)
        context.say(sentences(label_for(context, each.santa), changed, wording.details(each)))
    if any(not (each.seen_at or each.recipient.erased_at) for each in found):
        context.say(_("Send SEEN so that we know you have it."))


def show_change_first(context: MessageContext, said: Said) -> None:
    context.say(_("Your match has changed, so we have done nothing with that yet."))
    _show(context, [each for each in theirs(context) if each.is_change and not each.seen_at])


def seen(context: MessageContext, said: Said) -> None:
    if not (found := theirs(context)):
        return
    if not (unseen := [each for each in found if not each.seen_at]):
        context.say(_("Thank you, we have that. Send MATCH to see it again."), nonsense=True)
    elif not telling.has_reached(context.contact, unseen, context.message):
        show(context, said)
    else:
        telling.confirm(unseen)
        thanks = _("Thank you! When you have the gift, send BOUGHT. MATCH shows it all again.")
        context.say(sentences(if_named(context), thanks))


def check_seen(context: MessageContext, said: Said) -> None:
    if any(not each.seen_at for each in theirs(context)):
        context.check(_("Have you seen whom you give to?"), said, otherwise=Said("match", guest=said.guest))


def who_has_me(context: MessageContext, said: Said) -> None:
    party = context.party
    for guest in context.meant:
        if party.revealed_at and (pairing := pairings.given_to(party, guest)):
            words = _("Your Secret Santa was %(name)s.") % {"name": wording.santa_name(pairing)}
            context.say(sentences(label_for(context, guest), words))
    if not context.answer.lines:
        context.say(_("That is the secret! To see whom you give to, send MATCH."))


def bought(context: MessageContext, said: Said) -> None:
    if pairing := _to_buy(context):
        telling.set_bought(pairing, True)
        context.say(_("Noted: you have the gift for %(name)s.") % {"name": pairing.recipient})
        if pairing.gift.parcel and not pairing.is_sent:
            context.say(_("Once it has gone, send SENT and any tracking number."))
        elif context.party.place == Party.Place.ROOM and not pairing.is_sent:
            context.say(_("Bring it wrapped, with only their name on it."))
        undone_by(context, Said("not bought", guest=pairing.santa.key))


def check_bought(context: MessageContext, said: Said) -> None:
    if pairing := _to_buy(context):
        question = _("Have you bought the gift for %(name)s?") % {"name": pairing.recipient}
        context.check(question, replace(said, guest=pairing.santa.key))


def not_bought(context: MessageContext, said: Said) -> None:
    found = theirs(context)
    if (marked := [each for each in found if each.bought_at]) and not one_guest(
        context, keyword("NOT BOUGHT")
    ):
        return
    for each in marked[-1:]:
        telling.set_bought(each, False)
    context.say(_("All right. When you have the gift, send BOUGHT.") if found else "")


def volunteer(context: MessageContext, said: Said) -> None:
    pairing = stand_ins.volunteer(context.guest)
    context.say(sentences(_("Thank you!"), wording.details(pairing)))


def check_volunteer(context: MessageContext, said: Said) -> None:
    if stand_ins.open_to(context.guest):
        context.check(_("Will you stand in, and give a second gift?"), said)
    else:
        context.say(_("Thank you, but no stand-in is needed from you just now."))


def say_in(context: MessageContext, said: Said) -> None:
    party = context.party
    if party.status == Party.Status.PLANNING:
        coming.say_in(context, said)
    elif not _is_over(context):
        drawn = pairings.members(party)
        drawing.answer(party, context.meant, Guest.Rsvp.IN)
        if staying := [guest for guest in context.meant if guest.pk in drawn]:
            context.say(_("You're in the draw, %(names)s!") % {"names": names_of(staying)})
        if len(staying) < len(context.meant):
            context.say(
                _("The names are drawn, so we have asked %(host)s to add you.") % {"host": context.host_name}
            )


def say_out(context: MessageContext, said: Said) -> None:
    party = context.party
    if _is_over(context):
        return
    if pairings.members(party).isdisjoint(guest.pk for guest in context.meant):
        coming.say_out(context, said)
        return
    drawing.answer(party, context.meant, Guest.Rsvp.OUT)
    words = _("We have asked %(host)s to take you out of the draw. To stay after all, send IN.")
    context.say(words % {"host": context.host_name})


def check_answer(context: MessageContext, said: Said) -> None:
    """Check a likely IN or OUT. An OUT is spelt out, since missing the party is not leaving the draw."""
    drawn = pairings.members(context.party)
    leaving = [guest for guest in context.meant if guest.pk in drawn and guest.rsvp != Guest.Rsvp.OUT]
    if said.word == "out" and leaving:
        words = _("Do you want to drop out of the draw, %(names)s, and neither give nor get a gift?")
        context.check(words % {"names": names_of(leaving)}, said, otherwise=Said("host", guest=said.guest))
    else:
        coming.check_answer(context, said)


def arriving(context: MessageContext, said: Said) -> None:
    for guest in context.meant:
        if words := deliveries.part_of(context.party, guest)[0]:
            context.say(sentences(label_for(context, guest), words))
    if not context.answer.lines:
        context.say(_why_none(context))
    elif any(wording.is_overdue(context.party, guest) for guest in context.meant):
        context.tell_host()


def never_came(context: MessageContext, said: Said) -> None:
    if not (guest := one_guest(context, _("my gift never came"))):
        return
    if (pairing := pairings.given_to(context.party, guest)) and not pairing.gift.received_at:
        context.say(sentences(if_named(context), needs_you.report_missing_gift(guest)))
    else:
        context.tell_host()


def _to_buy(context: MessageContext) -> Pairing | None:
    """The pairing that a BOUGHT is about, or None once the answer says why there is no single one."""
    found = theirs(context)
    if _is_called_off(context) and not context.is_from_host:
        context.tell_host()  # Their gift may be wasted.
    if found and all(each.recipient.erased_at for each in found):
        _show(context, found)
        return None
    found = [each for each in found if not each.recipient.erased_at]
    left = [each for each in found if not each.is_bought] or found[-1:]
    if len({each.santa for each in left}) > 1:
        one_guest(context, keyword("BOUGHT"))
        return None
    return next(iter(left), None)


def _is_over(context: MessageContext) -> bool:
    """Whether the draw has ended. If so, the answer says that."""
    if is_over := context.party.status == Party.Status.FINISHED:
        context.say(_("This Secret Santa is over. Send STOP if you want no more messages."), nonsense=True)
    return is_over


def _is_called_off(context: MessageContext) -> bool:
    party = context.party
    return party.status == Party.Status.PLANNING and context.guest.pk in calling_off.had_a_match(party)


def _why_none(context: MessageContext) -> str:
    if _is_called_off(context):
        return _("The host called off the draw, so you have no match for now.")
    if context.party.status == Party.Status.PLANNING:
        return _("The names have not been drawn yet. We will write when they are.")
    if context.guest.pk in pairings.members(context.party):
        return _("A stand-in is giving in your place, so you have nothing to give.")
    return not_in_draw(context.party)


def not_in_draw(party: Party) -> str:
    if party.status == Party.Status.FINISHED:
        return _("This Secret Santa is over, and you were not in the draw.")
    return _("You are not in the draw. To ask to join, send IN.")
