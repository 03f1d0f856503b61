"""A form that adds a guest asks first when the list has nearly that name."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from partyhost.parties import guests
from partyhost.parties.files.guestlists.values.names import spelling_key
from partyhost.parties.models import Party
from partyhost.web.editing import AskingForm
from partyhost.web.fields import FollowUpField


class AddingForm(AskingForm):
    namesake = FollowUpField(gettext_lazy("The same person?"))

    def details(self, party: Party) -> dict[str, Any]:
        """The new guest's values. Call it under the lock."""
        name = self.cleaned_data["name"]
        near = [other for other in party.guests.all() if spelling_key(other.name) == spelling_key(name)]
        # An identical name needs no question, since adding the guest will refuse it.
        if near and not guests.find_guest(party, name):
            why = _("%(name)s is on the list already. If that is who you mean, there is nobody to add.")
            choices = {near[0].key: _("No, this is someone else")}
            self.follow_up("namesake", why % {"name": near[0].name}, choices)
        return {field: value for field, value in self.cleaned_data.items() if field != "namesake"}
