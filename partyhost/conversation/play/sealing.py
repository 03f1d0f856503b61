"""Messages that would give away an answer which is still a secret, even from the host."""

from datetime import datetime

from django.db.models import Max
from django.utils.translation import gettext as _

from games import matches
from notifications.models import Incoming, Outgoing
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import memos
from partyhost.parties.models import Party


class Seals:
    def __init__(self, party: Party) -> None:
        tables = party.tables.select_related("match") if party.under_way else []
        players = [int(player) for table in tables for player in matches.view(table.match, None).sealed]
        answered = Question.objects.filter(party=party, guest__in=players, contact__isnull=False)
        self._since: dict[int | None, datetime] = dict(
            answered.values_list("contact").annotate(Max("created_at"))
        )

    def words_of(self, message: Incoming | Outgoing) -> str:
        """Its body, or what stands in for it. Of our own messages, only a check repeats an answer."""
        if not message.body or not (since := self._since.get(message.contact_id)):
            return message.body
        if isinstance(message, Incoming):
            is_sealed = message.received_at >= since
        else:
            is_sealed = message.created_at >= since and isinstance(memos.of(message), memos.CheckMemo)
        return _("(A secret until the other player has answered.)") if is_sealed else message.body
