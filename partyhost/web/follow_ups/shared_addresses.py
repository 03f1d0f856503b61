"""A household has one address, so a form asks before anyone's is replaced by another's."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from partyhost.conversation.outgoing.composing import names_of
from partyhost.conversation.wording.text import on_one_line
from partyhost.parties import guests
from partyhost.parties.files.guestlists.checking import is_same_address
from partyhost.parties.models import Guest
from partyhost.parties.problems import fingerprint
from partyhost.web.editing import EditingForm


def one_address(form: EditingForm, addresses: Iterable[tuple[str, str]]) -> str:
    """The address of a household whose people bring these, each with whose it is. The form has `which`."""
    owners: dict[str, list[str]] = {}
    for owner, address in addresses:
        if address:
            known = next((other for other in owners if is_same_address(other, address)), address)
            owners.setdefault(known, []).append(owner)
    if len(owners) < 2:
        return next(iter(owners), "")
    by_mark = {fingerprint(address): address for address in owners}
    choices = {mark: f"{on_one_line(each)} ({', '.join(owners[each])})" for mark, each in by_mark.items()}
    why = _("A household has one address, and these differ. Choose the one to keep, and save again.")
    return by_mark[form.follow_up("which", why, choices)]


def moves_alone(form: EditingForm, guest: Guest) -> bool:
    """Whether a guest's new address is for them alone, and not their household. The form has `whose`."""
    housemates = guests.housemates_of(guest)
    if not (housemates and guest.home_address):
        return False
    facts = {"names": names_of(housemates), "address": on_one_line(guest.home_address)}
    why = _("You share %(address)s with %(names)s. Say whose address this is, and save again.") % facts
    choices = {"all": _("Mine, and also for %(names)s") % facts}
    if guests.may_move_out(guest):
        choices["mine"] = _("Mine alone")
    else:
        why += " " + _("Only the host can give one of you an address of their own.")
    return form.follow_up("whose", why, choices) == "mine"
