"""Commands that only show something."""

from django.utils.translation import gettext as _

from notifications import segments
from notifications.models import Outgoing
from partyhost.conversation import wording
from partyhost.conversation.after import deliveries
from partyhost.conversation.host import invitations
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing import routing
from partyhost.conversation.outgoing.composing import page_link
from partyhost.conversation.play.tables import LoadedTable
from partyhost.parties.hours import show_time
from partyhost.parties.models import Guest, Party


def look(context: MessageContext, rest: str, start: int = 0) -> None:
    guest = context.guest
    if not guest.table_id:
        context.say(_before_the_game(context.party, guest))
        return
    table = LoadedTable.at(context.party, guest.table_id)
    lines = wording.look(context.party.game, table.view(guest.key), guest.key, table.cast)
    if context.party.finished_at and (plan := deliveries.plans(context.party).get(guest)):
        lines = [*plan, _("How the game ended:"), *lines[1:]]
    if len(context.guests) > 1:
        lines[0] = _("For %(name)s:") % {"name": guest.name} + " " + lines[0]
    more_line, end = _("Send MORE for the rest."), len(lines)
    if context.contact.channel != routing.EMAIL and not _fits(lines[start:]):
        end = start + 1
        while end < len(lines) and _fits([*lines[start : end + 1], more_line]):
            end += 1
    shown = lines[start:end] + ([more_line] if end < len(lines) else [])
    context.say("\n".join(shown or lines[:1]), memo={"look_from": end if end < len(lines) else None})


def more(context: MessageContext, rest: str) -> None:
    """The rest of the last list that was cut short: the table's, or the open question's."""
    sent = context.contact.outgoing.filter(topic=context.party.topic_id).exclude(state=Outgoing.State.DROPPED)
    question = context.question
    for memo in sent.order_by("-pk").values_list("memo", flat=True)[:10]:
        if memo.get("look_from"):
            look(context, "", memo["look_from"])
            return
        if question and memo.get("question") == question.pk:
            start = memo["more"] or 0
            context.ask_again("" if start else _("That was all. From the top:"), nonsense=False, start=start)
            return
        if "look_from" in memo:
            break
    context.say(_("There is no more to show. Send LOOK to see the table."), nonsense=True)


def rules(context: MessageContext, rest: str) -> None:
    context.say(wording.rules_text(context.party.game, context.party.options))


def list_commands(context: MessageContext, rest: str) -> None:
    party = context.party
    planning, posts = party.status == Party.Status.PLANNING, party.place != Party.Place.ROOM
    offered = [
        (planning, _("IN or OUT: are you coming?")),
        (planning and party.guests_bring_gifts, _("GIFT and its name, price, link or photo")),
        (posts and party.uses_real_gifts, _("ADDRESS and where you live")),
        (party.game == "deck" and not party.finished_at, _("WEAR red, black, both or neither")),
        (True, _("LOOK: how things stand")),
        (True, _("RULES: how to play")),
        (party.under_way, _("MORE: the rest of a list")),
        (not party.finished_at, _("NEWS all, mine or least")),
        (party.under_way, _("OUT: we play for you")),
        (posts and party.finished_at, _("SENT and any tracking number")),
        (party.finished_at and party.uses_real_gifts, _("GOT and a thank-you")),
        (True, _("ERASE: remove your details")),
        (True, _("STOP: no more messages")),
    ]
    lines = [_("You can send:"), *(line for applies, line in offered if applies), page_link(context.guest)]
    text = "\n".join(filter(None, lines))
    if context.question and not context.question.queued and party.status == Party.Status.PLAYING:
        context.ask_again(text + "\n", nonsense=False)
    else:
        context.say(text)


def _before_the_game(party: Party, guest: Guest) -> str:
    coming = party.guests.filter(rsvp=Guest.Rsvp.IN).count()
    lines = [_("%(party)s: %(count)d coming so far.") % {"party": party.name, "count": coming}]
    if party.status != Party.Status.PLANNING:
        return _("The game has begun without you. Ask the host to add you.")
    if party.starts_at:
        lines.append(_("It starts %(when)s.") % {"when": show_time(party.starts_at, guest.zone)})
    lines += [invitations.how_to_give(party, thing) for thing in invitations.owed(party, [guest])[guest][:1]]
    return " ".join(lines)


def _fits(lines: list[str]) -> bool:
    return segments.count(wording.straighten("\n".join(lines))) <= 2
