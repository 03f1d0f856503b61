"""WHO, INVITE, REMIND, ADMIT and DECLINE."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from partyhost.conversation.host import invitations, players, reminders
from partyhost.conversation.incoming.hosting.context import HostContext
from partyhost.conversation.reading.hosting import Instruction
from partyhost.parties import guests, host_contacts, shipping
from partyhost.parties.models import Guest, HostContact, Party
from partyhost.parties.problems import Problem


def who(context: HostContext, instruction: Instruction) -> None:
    """List the guests by how they stand. It shows nothing of any gift, since the host may be playing."""
    party = context.party
    listed = [guest for guest in context.everyone if guest.approved]
    if party.status == Party.Status.PLANNING:
        groups = _answers(party, listed)
    else:
        context.say({Party.Status.PAUSED.value: _("The game is paused.")}.get(party.status, ""))
        context.say("" if party.under_way else _("The game is over."))
        groups = _turns(context)
        groups |= {} if party.under_way else _parcels(party)
        groups[pgettext("a label for the guests who play", "Playing") if party.under_way else _("Played")] = [
            guest for guest in listed if guest.table_id
        ]
    groups[_("Asking to join")] = context.applicants
    groups[_("Waiting for your answer")] = context.waiting
    for label, group in groups.items():
        count = f" ({len(group)})" if group[2:] else ""
        context.say(f"{label}{count}: {context.names(group)}." if group else "")
    if not context.lines:
        context.say(_("Nobody is on the guest list yet. Send INVITE, a name and a number or email."))


def _answers(party: Party, listed: list[Guest]) -> dict[str, list[Guest]]:
    owing = reminders.owed(party, listed)
    by_answer = {answer: [guest for guest in listed if guest.rsvp == answer] for answer in Guest.Rsvp}
    coming, silent = by_answer[Guest.Rsvp.IN], by_answer[Guest.Rsvp.UNKNOWN]
    return {
        _("In"): coming,
        _("Maybe"): by_answer[Guest.Rsvp.MAYBE],
        _("Out"): by_answer[Guest.Rsvp.OUT],
        _("No answer yet"): [guest for guest in silent if guest.invited_at],
        _("Not invited yet"): [guest for guest in silent if not guest.invited_at],
        _("Yet to name a gift"): [guest for guest in coming if "gift" in owing[guest]],
        _("Yet to give an address"): [guest for guest in coming if "address" in owing[guest]],
    }


def _parcels(party: Party) -> dict[str, list[Guest]]:
    posted = [gift for gift in shipping.load_won_gifts(party) if gift.parcel and not gift.received_at]
    senders = (gift.bringer for gift in posted if gift.bringer and not shipping.has_gone(gift))
    return {
        _("Yet to send"): list(dict.fromkeys(senders)),
        _("Yet to get their gift"): [gift.winner for gift in posted if gift.winner],
    }


def _turns(context: HostContext) -> dict[str, list[Guest]]:
    tables, asked = list(context.party.tables.all()), context.asked()
    label = _("Table %(number)d is waiting for") if tables[1:] else _("Waiting for")
    return {label % {"number": t.number}: [q.guest for q in asked if q.table_id == t.pk] for t in tables}


def invite(context: HostContext, instruction: Instruction) -> None:
    party = context.party
    if instruction.address:
        named = [_add(context, instruction)]
    elif named := context.named(instruction):
        question = _("Send %(names)s the invitation?") % {"names": context.names(named)}
        context.confirm(question, unless=instruction.sure)
    elif instruction.text:
        words = _(
            "%(name)s is not on the guest list. To add someone, send INVITE, a name and a number or email."
        )
        raise Problem(words % {"name": instruction.text})
    else:
        due = invitations.progress(party).due.reached
        question = _("Invite %(names)s?") % {"names": context.names(due)}
        context.confirm(question, unless=instruction.sure or not due)
        audience = invitations.invite_everyone(party)
        context.say(_("Inviting %(names)s.") % {"names": context.names(audience.reached)})
        context.say_missed(audience)
        return
    for guest in named:
        players.resend(party, guest)
    context.say(_("Inviting %(names)s.") % {"names": context.names(named)})


def _add(context: HostContext, instruction: Instruction) -> Guest:
    """Add the guest that an INVITE names, or give one who is on the list this number or address."""
    party, name = context.party, instruction.text
    kind = (HostContact.Kind.EMAIL if "@" in instruction.address else HostContact.Kind.PHONE).value
    address = host_contacts.read_address(party, kind, instruction.address)
    guest = next((g for g in context.everyone if guests.name_key(g.name) == guests.name_key(name)), None)
    if guest:
        question = _("Change where we write to %(name)s to %(address)s, and send the invitation there?")
        context.confirm(question % {"name": context.names([guest]), "address": instruction.address})
        guests.update_guest(guest, **{kind: address}, consented=False, prefers_email="@" in address)
        return guest
    question = _("Add %(name)s to the guest list, and send the invitation to %(address)s?")
    context.confirm(question % {"name": name, "address": instruction.address})
    return guests.add_guest(party, name=name, **{kind: address})


def remind(context: HostContext, instruction: Instruction) -> None:
    if context.party.status == Party.Status.PLANNING:
        _remind_before_the_game(context, instruction)
        return
    asked = [question.guest for question in context.asked(instruction.table) if not question.queued]
    named = context.named(instruction, asked)
    if not (due := [guest for guest in asked if (guest in named if named else guest not in context.own[:1])]):
        raise Problem(_("Only a player whose turn it is can be reminded. Send WHO to see who that is."))
    context.confirm(_("Ask %(names)s again?") % {"names": context.names(due)}, unless=instruction.sure)
    players.resend(context.party, *due)
    context.say(_("Asking %(names)s again.") % {"names": context.names(due)})


def _remind_before_the_game(context: HostContext, instruction: Instruction) -> None:
    named = context.named(instruction)
    question = _("Remind those who owe an answer, a gift or an address?")
    if named:
        question = _("Remind %(names)s of what they owe?") % {"names": context.names(named)}
    context.confirm(question, unless=instruction.sure)
    audience = reminders.remind(context.party, named or None)
    context.say(_("Reminding %(names)s.") % {"names": context.names(audience.reached)})
    context.say_missed(audience)


def admit(context: HostContext, instruction: Instruction) -> None:
    party, named = context.party, _applicants(context, instruction)
    names = {"names": context.names(named)}
    # Somebody else may have asked since she last heard.
    context.confirm(_("Let %(names)s join?") % names, unless=instruction.sure and bool(instruction.guests))
    for guest in named:
        guests.update_guest(guest, approved=True)
        if party.under_way:
            players.add_latecomer(party, guest)
    context.say(
        (_("Dealing in %(names)s.") if party.under_way else _("Added to the guest list: %(names)s.")) % names
    )


def decline(context: HostContext, instruction: Instruction) -> None:
    named = _applicants(context, instruction)
    context.confirm(_("Turn away %(names)s?") % {"names": context.names(named)})
    for guest in named:
        players.turn_away(guest)
    context.say(_("Done. They will not be playing."))


def _applicants(context: HostContext, instruction: Instruction) -> list[Guest]:
    named = context.named(instruction, context.applicants) or context.applicants
    if others := [guest for guest in named if guest not in context.applicants]:
        raise Problem(_("We have no request to join from %(names)s.") % {"names": context.names(others)})
    if not named:
        raise Problem(_("Nobody is asking to join."))
    return named
