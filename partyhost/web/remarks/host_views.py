"""The console's buttons for table talk. Each names the state that it wants, so it can be sent twice."""

from django.http import HttpRequest

from partyhost.conversation.remarks import moderation
from partyhost.parties.models import Party
from partyhost.web.console.actions import Done, guest_of, posted_number


def hide(request: HttpRequest, party: Party, remark_id: int) -> Done:
    return Done(moderation.set_hidden(party, remark_id, bool(posted_number(request, "hidden"))))


def mute(request: HttpRequest, party: Party, guest_id: int) -> Done:
    return Done(moderation.set_muted(guest_of(party, guest_id), bool(posted_number(request, "muted"))))


def switch(request: HttpRequest, party: Party) -> Done:
    return Done(moderation.set_table_talk(party, bool(posted_number(request, "on"))))
