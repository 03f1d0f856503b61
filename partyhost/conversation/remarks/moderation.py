"""What a host can do about table talk. Each returns what to tell her. The caller holds the party's lock."""

from django.utils.translation import gettext as _

from partyhost.conversation.models import Remark
from partyhost.conversation.remarks import riding, showing
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Stale


def set_hidden(party: Party, remark_id: int, hidden: bool) -> str:
    if not (remark := showing.current(party).filter(pk=remark_id).first()):
        raise Stale(_("That remark is no longer there."))
    remark.state = Remark.State.HIDDEN if hidden else Remark.State.SHOWN
    remark.save(update_fields=["state"])
    words = (
        _("The remark by %(name)s is hidden, and goes in no more messages.")
        if hidden
        else _("The remark by %(name)s is no longer hidden.")
    )
    return words % {"name": remark.guest.name}


def set_muted(guest: Guest, muted: bool) -> str:
    """A muted guest's earlier remarks are hidden from pages, and are added to no more messages."""
    if guest.muted and not muted:
        riding.leave_behind(guest)
    guest.muted = muted
    guest.save(update_fields=["muted"])
    words = (
        _("%(name)s is muted, and what they said is hidden. They still play.")
        if muted
        else _("%(name)s can talk again.")
    )
    return words % {"name": guest.name}


def set_table_talk(party: Party, on: bool) -> str:
    party.table_talk = on
    party.save(update_fields=["table_talk"])
    return _("Table talk is on.") if on else _("Table talk is off, and what was said is hidden.")
