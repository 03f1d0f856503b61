"""ASK, SANTA, and NOTES ON or OFF."""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from partyhost.conversation.incoming.commands.santa.matches import if_named, not_in_draw, theirs, undone_by
from partyhost.conversation.incoming.commands.sharing import label_for
from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said
from partyhost.conversation.reading.santa.noting import is_reported, seems_signed
from partyhost.conversation.santa import notes, telling
from partyhost.conversation.wording.text import sentences
from partyhost.parties.models import Guest, Pairing, Party
from partyhost.parties.santa import pairings, timing


def ask(context: MessageContext, said: Said) -> None:
    if not (pairing := _to_ask(context, said)):
        return
    # `_check_ask` sets `trouble`, so that a note is not checked again after its OK.
    if not said.trouble and _is_signed(context, said.rest):
        _check_ask(context, pairing, said)
        return
    telling.confirm([pairing])
    words = _('We will pass this to %(name)s, unsigned: "%(text)s"')
    _write(context, pairing, said, words, from_santa=True)


def check_ask(context: MessageContext, said: Said) -> None:
    if pairing := _to_ask(context, said):
        _check_ask(context, pairing, said)


def to_santa(context: MessageContext, said: Said) -> None:
    if pairing := _to_answer(context, said):
        _write(
            context, pairing, said, _('We will pass this to your Secret Santa: "%(text)s"'), from_santa=False
        )
        if pairing.recipient.notes == Guest.Notes.MUTED:
            context.say(_("To let them answer, send NOTES ON."))


def check_to_santa(context: MessageContext, said: Said) -> None:
    if pairing := _to_answer(context, said):
        question = _('Send "%(text)s" to your Secret Santa?')
        text = notes.checked(pairing, said.rest, from_santa=False)
        words = sentences(label_for(context, context.guest), question % {"text": text})
        context.check(words, said, otherwise=said.then)


def take_back(context: MessageContext, said: Said) -> None:
    notes.take_back(context.guest, int(said.rest))
    context.say(_("Undone. That note will not be passed on."))


def switch(context: MessageContext, said: Said) -> None:
    is_off = said.word == "notes off"
    for guest in context.meant:
        notes.mute(guest, is_off)
    off = _("You will get no more notes from your Secret Santa. To allow them again, send NOTES ON.")
    context.say(
        sentences(if_named(context), off if is_off else _("Your Secret Santa can write to you again."))
    )


def check_off(context: MessageContext, said: Said) -> None:
    context.check(_("Turn off notes from your Secret Santa?"), said)


def _to_ask(context: MessageContext, said: Said) -> Pairing | None:
    """The pairing whose recipient the note is for, or None once they have been told what is missing.

    On a shared phone the note is its owner's, unless it names a child or a child's recipient.
    """
    if not (found := theirs(context)):
        return None
    named = [each for each in found if each.recipient.name == said.naming]
    meant = named or [each for each in found if each.santa == found[0].santa]
    if not said.rest:
        context.say(_("Send ASK and your question, and we will pass it on unsigned."), nonsense=True)
    elif meant[1:]:
        words = _('You give to two people, so put a name first, like "ASK %(name)s: what size are you?"')
        context.say(words % {"name": meant[-1].recipient})
    else:
        return meant[0]
    return None


def _check_ask(context: MessageContext, pairing: Pairing, said: Said) -> None:
    facts = {"name": pairing.recipient, "text": notes.checked(pairing, said.rest, from_santa=True)}
    question = _('Send "%(text)s" to %(name)s, unsigned?') % facts
    warning = ""
    if _is_signed(context, said.rest):
        warning = _("That may give you away, since it has your name or number in it.")
    elif said.naming not in ("", pairing.recipient.name):
        warning = _("ASK writes only to the one that you give to.")
    elif said.in_own_words:
        host = _("To ask %(host)s, send HOST.") % {"host": context.host_name}
        warning = sentences(_("We do not know that."), "" if context.is_from_host else host)
    elif is_reported(said.rest):
        warning = _("We would pass on your exact words. To put it another way, send ASK and your question.")
    proposal = replace(said, trouble=True, guest=pairing.santa.key, naming=pairing.recipient.name)
    context.check(sentences(warning, question), proposal, otherwise=said.then)


def _is_signed(context: MessageContext, text: str) -> bool:
    is_named = any(notes.gives_away(guest, text) for guest in context.guests)
    return is_named or (context.party.hides_givers and seems_signed(text))


def _to_answer(context: MessageContext, said: Said) -> Pairing | None:
    pairing = pairings.given_to(context.party, context.guest)
    if not pairing and context.party.status == Party.Status.PLANNING:
        context.say(_("You have no Secret Santa until the names are drawn. To leave them a hint, send WISH."))
    elif not pairing:
        context.say(not_in_draw(context.party), nonsense=True)
    elif not said.rest:
        context.say(_("Send SANTA and your words, and we will pass them on."), nonsense=True)
    return pairing if said.rest else None


def _write(context: MessageContext, pairing: Pairing, said: Said, words: str, *, from_santa: bool) -> None:
    note = notes.write(pairing, said.rest, from_santa=from_santa)
    writer = pairing.santa if from_santa else pairing.recipient
    context.say(sentences(label_for(context, writer), words % {"name": pairing.recipient, "text": note.text}))
    if context.message.has_attachments:
        context.say(_("We do not pass on photos."))
    if timing.is_delayed(context.party):
        wait = _("It waits up to %(minutes)d minutes, so that nobody can tell by the timing. UNDO stops it.")
        context.say(wait % {"minutes": timing.MOST_MINUTES})
    undone_by(context, Said("unsend", str(note.pk), guest=writer.key))
