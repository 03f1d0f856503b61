"""Commands by which guests tell us about themselves and their gifts."""

from typing import Any

from django.utils.translation import gettext as _

from partyhost.conversation.games.registry import GAMES
from partyhost.conversation.host import edits, erasure, players, reminders
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.outgoing.composing import names_of
from partyhost.parties import gifts, guests
from partyhost.parties.models import Gift, Guest, Party
from partyhost.parties.parsing.photos import clean_photo
from partyhost.parties.parsing.prices import read_gift_text, show_price
from partyhost.parties.problems import Problem


def say_in(context: MessageContext, rest: str) -> None:
    party, meant = context.party, context.meant
    if party.status != Party.Status.PLANNING:
        _come_to_the_game(context)
        return
    repeated = all(guest.rsvp == Guest.Rsvp.IN for guest in meant)
    for guest in meant:
        guests.set_rsvp(party, guest, True)
    text = _("You're in, %(names)s!") % {"names": names_of(meant)}
    context.say(f"{text} {_next_step(context)}", nonsense=repeated)


def say_out(context: MessageContext, rest: str) -> None:
    party = context.party
    if party.status == Party.Status.FINISHED:
        context.say(_("The game is over. Send STOP if you want no more messages."), nonsense=True)
    elif party.under_way and context.guest.table_id:
        if guest := _one_guest(context, "OUT"):
            players.let_leave(party, guest)
            context.say(_("We will play your turns safely and send you the result. Send IN to come back."))
    else:
        unseated = [guest for guest in context.meant if not guest.table_id]
        repeated = all(guest.rsvp == Guest.Rsvp.OUT for guest in unseated)
        for guest in unseated:
            guests.set_rsvp(party, guest, False)
        text = _("We will miss you, %(names)s. Send IN if your plans change.") % {"names": names_of(unseated)}
        context.say(text, nonsense=repeated)


def enter_gift(context: MessageContext, rest: str) -> None:
    party = context.party
    if not party.guests_bring_gifts:
        context.say(_("You need not bring a gift to this game."))
        return
    if not (guest := _one_guest(context, "GIFT teapot")):
        return
    gift = gifts.gift_of(guest)
    values = _gift_values(context, rest)
    if guest.table_id and not gift.table_id:
        raise Problem(_("The game has begun, with one of the host's gifts in place of yours."))
    if gift.table_id and gift.name and "name" in values:
        raise Problem(_("Your gift is already in the game, so only the host can rename it."))
    warning = gifts.save_gift(gift, **values) if values else ""
    if not gift.pk:
        context.say(reminders.how_to_give(party, "gift"))
        return
    if party.status == Party.Status.PLANNING and guest.rsvp == Guest.Rsvp.UNKNOWN:
        guests.set_rsvp(party, guest, True)
    context.say(" ".join(filter(None, [_describe(context, guest, gift), warning, _next_step(context)])))


def enter_address(context: MessageContext, rest: str) -> None:
    if not rest.strip():
        known = context.guest.home_address
        current = [_("We have: %(address)s") % {"address": known}] if known else []
        context.say("\n".join([*current, reminders.how_to_give(context.party, "address")]))
        return
    edits.set_address(context.party, context.meant, rest)
    saved = _("Address saved: %(address)s. Only the host and whoever sends your gift will see it.")
    saved %= {"address": ", ".join(rest.splitlines()).rstrip(".")}
    context.say(f"{saved} {_next_step(context)}".strip())


def enter_clothes(context: MessageContext, rest: str) -> None:
    if not GAMES[context.party.game].has_clothes:
        context.say(_("What you wear makes no difference in this game."))
    elif not rest:
        context.say(_("A Queen lets a player swap by colour. Send WEAR and red, black, both or neither."))
    elif guest := _one_guest(context, "WEAR red"):
        players.set_wearing(context.party, guest, rest)
        facts = {"name": guest.name, "colours": guest.get_wearing_display().lower()}
        context.say(_("Noted, %(name)s: you are wearing %(colours)s.") % facts)


def choose_news(context: MessageContext, rest: str) -> None:
    promises = {
        "all": _("You will hear about every move."),
        "mine": _("You will hear about your turn and what happens to your gift."),
        "least": _("You will hear only about your turn and your result."),
    }
    if rest not in promises:
        context.say(_("Send NEWS ALL for every move, NEWS MINE for what happens to you, or NEWS LEAST."))
        return
    # One copy of every move is enough for a shared phone.
    for guest in [context.guest] if rest == "all" else context.meant:
        guests.update_guest(guest, news=rest)
    context.say(promises[rest])


def erase(context: MessageContext, rest: str) -> None:
    if not (guest := _one_guest(context, "ERASE")):
        return
    if rest.strip(" .!").casefold() == "for good":
        erasure.erase(context.party, guest)
        return
    warning = _(
        "This erases the name, contacts, address and messages of %(name)s from %(party)s, and we will not "
        'write again. To go ahead, send "%(words)s".'
    )
    words = f"{guest.name}: ERASE FOR GOOD" if len(context.guests) > 1 else "ERASE FOR GOOD"
    context.say(warning % {"name": guest.name, "party": context.party.name, "words": words})


def _come_to_the_game(context: MessageContext) -> None:
    party, away = context.party, [guest for guest in context.meant if guest.autoplay == Guest.Autoplay.LEFT]
    for guest in away:
        players.come_back(party, guest)
    if party.status == Party.Status.FINISHED:
        context.say(_("The game is over. Send LOOK to see how it ended."), nonsense=True)
    elif not context.guest.table_id:
        guests.set_rsvp(party, context.guest, True)
        context.say(_("The game has begun. Ask the host to add you."), nonsense=True)
    elif context.question and not away and party.status == Party.Status.PLAYING:
        context.ask_again(_("You're in, and it is your turn!"))
    else:
        context.say(_("You're in! We will tell you when it is your turn."), nonsense=not away)


def _one_guest(context: MessageContext, example: str) -> Guest | None:
    """The guest that a personal command is about. On a shared contact it needs a name."""
    coming = [guest for guest in context.meant if guest.rsvp != Guest.Rsvp.OUT] or context.meant
    if len(coming) == 1:
        return coming[0]
    facts = {"name": coming[-1].name, "example": example}
    context.say(_('Who is that for? Put their name first, like "%(name)s: %(example)s".') % facts)
    return None


def _gift_values(context: MessageContext, rest: str) -> dict[str, Any]:
    party = context.party
    typed = read_gift_text(rest, party.currency, party.region)
    values: dict[str, Any] = {"name": typed.name, "price": typed.price, "link": typed.link}
    if attachment := context.message.attachments.first():
        if attachment.problem:
            raise Problem(attachment.problem)
        values["photo"] = clean_photo(bytes(attachment.content))
    return {field: value for field, value in values.items() if value not in ("", None)}


def _describe(context: MessageContext, guest: Guest, gift: Gift) -> str:
    parts = [
        gift.name or _("no name yet"),
        show_price(gift.price, context.party.currency) if gift.price is not None else "",
        _("with a link") if gift.link else "",
        _("with a photo") if gift.photo else "",
    ]
    facts = {"name": guest.name, "gift": ", ".join(filter(None, parts))}
    if len(context.guests) > 1:
        return _("%(name)s's gift is wrapped: %(gift)s.") % facts
    return _("Your gift is wrapped: %(gift)s.") % facts


def _next_step(context: MessageContext) -> str:
    """The next thing that anyone on this contact owes, so that one message leads to the next."""
    party = context.party
    if party.status != Party.Status.PLANNING:
        return ""
    coming = guests.of(party).filter(pk__in=[guest.pk for guest in context.guests], rsvp=Guest.Rsvp.IN)
    for guest, due in reminders.owed(party, coming).items():
        if due and due[0] == "gift" and len(context.guests) > 1:
            ask = _('Send "%(name)s: GIFT" and what %(name)s is bringing') % {"name": guest.name}
            return ask + (f" ({party.limit_words})." if party.limit_words else ".")
        if due:
            return reminders.how_to_give(party, due[0])
    return _("You are all set. We will write when the game starts.")
