"""The counts behind rate limits. They are rows, so all processes share them and a rollback undoes them."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from partyhost.models import RateCount


def count(key: str, window: timedelta) -> int:
    """Counts one use of `key`, and gives its uses so far in a window that began with the first of them."""
    now = timezone.now()
    # A key may hold a visitor's address or an email address.
    digest = salted_hmac("rate count", key, algorithm="sha256").hexdigest()
    with transaction.atomic():
        row, _created = RateCount.objects.select_for_update().get_or_create(
            key=digest, defaults={"expires": now}
        )
        if row.expires <= now:
            row.uses, row.expires = 0, now + window
            # Afterwards, so that the caller's transaction never waits for another key's row.
            transaction.on_commit(lambda: RateCount.objects.filter(expires__lte=now).delete(), robust=True)
        row.uses += 1
        row.save()
    return row.uses
