"""Forgetting the changes that a guest's UNDO would take back, once a page or an erasure overtakes them."""

from partyhost.parties.models import Party


def forget(party: Party, guest_ids: set[int]) -> None:
    for change in party.last_changes.all():
        if guest_ids & {details["guest"] for details in change.before}:
            change.delete()
