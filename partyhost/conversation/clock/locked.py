"""Acting on what has come due, each in its own transaction and under its party's lock."""

import logging
from collections.abc import Callable, Iterable

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet

from partyhost.conversation.models import Question
from partyhost.parties import guests
from partyhost.parties.locking import lock
from partyhost.parties.models import Party

logger = logging.getLogger(__name__)


def each_party(act: Callable[[Party], None], parties: QuerySet[Party]) -> None:
    each_row(lambda party, _pk: act(party), parties.values_list("pk", "pk"))


def each_row(
    act: Callable[[Party, int], None], rows: Iterable[tuple[int, int]], take: Callable[[int], Party] = lock
) -> None:
    """Act on each (party, row) under that party's lock. A fault in one party holds up no other."""
    for party_id, pk in list(rows):
        try:
            with transaction.atomic():
                act(take(party_id), pk)
        except (OperationalError, InterfaceError):
            raise  # Ends the tick, so that downtime is not recorded as made up for before it has been.
        except Exception:
            logger.exception("The clock could not act on party %d", party_id)


def still_open(party: Party, pk: int) -> Question | None:
    """The question as it is now that its party is locked, unless it has been closed meanwhile."""
    question = Question.objects.open().filter(pk=pk).select_related("contact").first()
    if question:
        question.guest = guests.of(party).get(pk=question.guest_id)
    return question
