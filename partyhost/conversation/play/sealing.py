"""Messages that would give away an answer which is still a secret, even from the host."""

from datetime import datetime

from django.utils.translation import gettext as _

from games import matches
from notifications.models import Incoming, Outgoing
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import memos
from partyhost.parties.models import Party


class Seals:
    def __init__(self, party: Party) -> None:
        self._since: dict[int | None, datetime] = {}
        for table in party.tables.select_related("match") if party.under_way else []:
            view = matches.view(table.match, None)
            if not view.in_secret:
                continue
            # From the move that asked them, since an answer may be checked first, or undone.
            theirs = table.match.moves.filter(player__in=view.in_secret).order_by("-number")
            times = theirs.values_list("created_at", flat=True)[len(view.sealed) :]
            players = [int(player) for player in view.in_secret]
            asked = Question.objects.filter(party=party, guest__in=players, contact__isnull=False)
            contacts = asked.values_list("contact", flat=True)
            self._since |= dict.fromkeys(contacts, times.first() or party.created_at)

    def words_of(self, message: Incoming | Outgoing) -> str:
        """Its body, or what stands in for it. Of our own messages, only a check repeats an answer."""
        if not message.body or not (since := self._since.get(message.contact_id)):
            return message.body
        if isinstance(message, Incoming):
            is_sealed = message.received_at >= since
        else:
            is_sealed = message.created_at >= since and isinstance(memos.of(message), memos.CheckMemo)
        return _("(A secret until both players have answered.)") if is_sealed else message.body
