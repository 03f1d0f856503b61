from django.utils.translation import gettext as _

from partyhost.parties.problems import Stale


def plan_changed() -> Stale:
    """For a form that names a gift or parcel which is no longer as its page showed it."""
    return Stale(_("The plan has changed since this page was drawn. Please look again."))
