"""HOST, and whatever else only a person can deal with."""

from django.utils.translation import gettext as _

from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said
from partyhost.conversation.reading.hosting import Gathering, read_instruction

# Hosts' commands that a guest may try, and is told are not theirs.
_ORDERS = ("invite", "remind", "begin", "pause", "resume", "skip", "finish", "mute")


def pass_on(context: MessageContext, said: Said) -> None:
    context.tell_host()


def pass_on_last(context: MessageContext, said: Said) -> None:
    """HOST alone passes on the message before it."""
    earlier = context.contact.incoming.filter(topic=context.party.topic_id, pk__lt=context.message.pk)
    if not said.rest and not (last := earlier.order_by("-pk").values_list("body", flat=True).first()):
        context.say(_("Send HOST and your message, and we will pass it on."))
        return
    context.answer.host_reads = "" if said.rest else last or ""
    context.tell_host()


def is_an_order(context: MessageContext) -> bool:
    """Whether a guest has sent what only a host can, such as "start the game"."""
    names = context.roster.names
    order = read_instruction(context.words, Gathering(names, frozenset([context.party.status, "plays"])))
    return bool(order and order.sure and order.word in _ORDERS and not context.is_host)


def refuse_order(context: MessageContext) -> None:
    context.say(
        _("Only %(host)s can do that. To ask, send HOST.") % {"host": context.host_name}, nonsense=True
    )
    context.lead_on()
