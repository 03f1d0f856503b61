"""/healthz, for load balancers and monitors."""

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from notifications.leases import last_renewed
from notifications.outgoing.outbox import oldest_unsent_age

# A worker sweeps every second, and another takes over from a dead one within a few.
WORKER_SILENCE_SECONDS = 10


def worker_is_running() -> bool:
    swept = last_renewed("sweep")
    return swept is not None and (timezone.now() - swept).total_seconds() < WORKER_SILENCE_SECONDS


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """200 whenever the database answers: without a worker, replies must still be taken in and stored."""
    try:
        worker, age = worker_is_running(), oldest_unsent_age()
    except Error:
        return JsonResponse(
            {"database": "down", "worker": "unknown", "oldest_unsent_seconds": None}, status=503
        )
    return JsonResponse(
        {
            "database": "ok",
            "worker": "ok" if worker else "down",
            "oldest_unsent_seconds": None if age is None else round(age.total_seconds()),
        }
    )
