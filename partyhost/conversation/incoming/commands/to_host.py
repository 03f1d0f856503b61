"""HOST, and whatever else only a person can deal with."""

from django.utils.translation import gettext as _

from partyhost.conversation.incoming.context import MessageContext
from partyhost.conversation.reading import Said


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
