"""Jobs that one process at a time may do, agreed through the database."""

import os
import secrets
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from notifications.models import Lease

_RUN = secrets.token_hex(8)
# A holder that died before the clock was set back would otherwise keep its lease for the difference.
_CLOCK_SLIP = timedelta(seconds=30)


def _holder() -> str:
    return f"{_RUN}-{os.getpid()}"


def hold(name: str, seconds: float) -> bool:
    """Take or renew a lease, unless another process has it."""
    with transaction.atomic():
        now = timezone.now()
        terms = {"holder": _holder(), "renewed_at": now, "ends_at": now + timedelta(seconds=seconds)}
        free = Q(holder=_holder()) | Q(ends_at__lte=now) | Q(renewed_at__gt=now + _CLOCK_SLIP)
        if Lease.objects.filter(free, name=name).update(**terms):
            return True
        return Lease.objects.get_or_create(name=name, defaults=terms)[1]


def last_renewed(name: str) -> datetime | None:
    return Lease.objects.filter(name=name).values_list("renewed_at", flat=True).first()


def release_all() -> None:
    with transaction.atomic():
        Lease.objects.filter(holder=_holder()).update(holder="", ends_at=timezone.now())
