"""Which messages leave next."""

from collections import defaultdict
from datetime import datetime, timedelta

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

import prepared
from notifications.models import Outgoing

# An opening message that has failed this often no longer holds back the contact's others.
OPENING_ATTEMPTS = 4
# A big game always has a question waiting, so an answer or announcement this old goes before them.
# It does so only in alternate spells of a few seconds, or a long announcement would stop the game.
_OVERDUE, _SPELL_SECONDS = timedelta(seconds=30), 4

# The most urgent messages whose contacts are free, each replaced by its contact's opening if there is one.
# It is SQL because it runs at least twice a reply, and the ORM takes 3 ms to build it.
# The `+ 0` keeps PostgreSQL from looking for the least id by walking the whole table in order.
_NEXT_DUE = """
    SELECT COALESCE(
        (
            SELECT MIN(id + 0) FROM notifications_outgoing AS own
            WHERE own.contact_id = urgent.contact_id AND state = 'waiting'
            AND opening AND attempts < %(attempts)s AND not_before <= %(now)s
        ),
        urgent.id
    ), topic_id, EXISTS (
        SELECT 1 FROM notifications_channeloutage
        WHERE channel = %(channel)s AND way = 'out' AND trials_left > 0
    )
    FROM (
        SELECT id, contact_id, topic_id, {ranks} FROM notifications_outgoing AS ready
        WHERE state = 'waiting' AND channel = %(channel)s AND not_before <= %(now)s AND NOT EXISTS (
            SELECT 1 FROM notifications_channeloutage
            WHERE channel = %(channel)s AND way = 'out' AND trials_left > 0 AND retry_at > %(now)s
        ) AND NOT EXISTS (
            SELECT 1 FROM notifications_outgoing AS ahead
            WHERE ahead.contact_id = ready.contact_id AND state IN ('sending', 'waiting') AND (
                state = 'sending'
                OR (opening AND attempts > 0 AND attempts < %(attempts)s AND not_before > %(now)s)
            )
        )
        ORDER BY {order} LIMIT %(most)s
    ) AS urgent
    ORDER BY {order}
"""
_BY_URGENCY = _NEXT_DUE.format(ranks="priority", order="priority, id")
# This one reads the whole backlog, which only a slow sender has the time or the need for.
_IN_TURNS = _NEXT_DUE.format(
    ranks=f"""
        COALESCE(
            (SELECT yields_until FROM notifications_topic WHERE id = topic_id AND yields_until > %(now)s),
            %(now)s
        ) AS turn,
        CASE WHEN priority = {Outgoing.Priority.ANSWER} AND not_before < %(overdue)s THEN 0 ELSE priority END
        AS urgency
    """,
    order="turn, urgency, id",
)


def due(channel: str, most: int = 1, *, in_turns: bool = False) -> list[Outgoing]:
    """The messages to send next, one to a contact. In an outage, only a trial is due.

    An urgent message brings others of its topic forward, since one transaction can claim them all.
    """
    while True:
        now, adapt = timezone.now(), connection.ops.adapt_datetimefield_value
        values: dict[str, str | int | None] = {
            "channel": channel,
            "attempts": OPENING_ATTEMPTS,
            "most": most**2,
        }
        is_their_spell = now.timestamp() // _SPELL_SECONDS % 2
        values |= {"now": adapt(now), "overdue": adapt(now - _OVERDUE) if is_their_spell else None}
        with connection.cursor() as cursor:
            cursor.execute(_IN_TURNS if in_turns else _BY_URGENCY, values)
            urgent = cursor.fetchall()
        if not urgent:
            return []
        is_out = bool(urgent[0][2])
        by_topic: dict[int | None, list[int]] = defaultdict(list)
        for pk, topic_id, _is_out in urgent:
            by_topic[topic_id].append(pk)
        # Another worker may have just taken them all.
        if messages := still_due([pk for ids in by_topic.values() for pk in ids][:most]):
            messages[0].is_trial = is_out
            return messages[:1] if is_out else messages


def still_due(ids: list[int]) -> list[Outgoing]:
    """These messages as they are now, in the same order, with only the first for each contact."""
    firsts: dict[int, Outgoing] = {}
    for message in sorted(_waiting(ids, timezone.now()), key=lambda message: ids.index(message.pk)):
        firsts.setdefault(message.contact_id, message)
    return list(firsts.values())


@prepared.select
def _waiting(ids: list[int], now: datetime) -> QuerySet[Outgoing]:
    waiting = Outgoing.objects.filter(pk__in=ids, state=Outgoing.State.WAITING, not_before__lte=now)
    return waiting.select_related("contact")
