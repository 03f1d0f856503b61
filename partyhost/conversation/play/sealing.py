"""Messages that would give away an answer which is still a secret, even from the host."""

from datetime import datetime

from django.utils.translation import gettext as _

from games import matches
from games.models import Move
from notifications.models import Incoming, Outgoing
from partyhost.conversation.models import Question
from partyhost.conversation.outgoing import memos
from partyhost.parties.models import Party


class Seals:
    """Knows, for each contact of a player who is answering in secret, since when its messages are hidden."""

    def __init__(self, party: Party) -> None:
        self._since: dict[int | None, datetime] = {}
        tables = party.tables.select_related("match") if party.under_way else []
        views = {t.match_id: view for t in tables if (view := matches.view(t.match, None)).in_secret}
        if not views:
            return
        players = [player for view in views.values() for player in view.in_secret]
        moves = Move.objects.filter(match__in=views, player__in=players).order_by("-number")
        moved = list(moves.values_list("match", "player", "created_at"))
        since: dict[int, datetime] = {}
        for match_id, view in views.items():
            # From the move that asked them, since an answer may be checked first, or undone.
            times = [at for match, player, at in moved if match == match_id and player in view.in_secret]
            asked_at = next(iter(times[len(view.sealed) :]), party.created_at)
            since |= dict.fromkeys(map(int, view.in_secret), asked_at)
        asked = Question.objects.filter(party=party, guest__in=since, contact__isnull=False)
        self._since = {contact: since[guest] for contact, guest in asked.values_list("contact", "guest")}

    def words_of(self, message: Incoming | Outgoing) -> str:
        """Its body, or what stands in for it. Of our own messages, only a check repeats an answer."""
        if not message.body or not (since := self._since.get(message.contact_id)):
            return message.body
        if isinstance(message, Incoming):
            is_sealed = message.received_at >= since
        else:
            is_sealed = message.created_at >= since and isinstance(memos.of(message), memos.CheckMemo)
        return _("(A secret until both players have answered.)") if is_sealed else message.body
