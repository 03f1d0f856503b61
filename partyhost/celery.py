"""The Celery application. Tasks only hurry work that the database already holds."""

import time
from typing import Any

from celery import Celery
from celery.contrib.django.task import DjangoTask
from django.conf import settings
from kombu.exceptions import OperationalError

SECONDS_BETWEEN_BROKER_TRIES = 2


class ImpatientTask(DjangoTask):  # type: ignore[misc]
    """After one failed publish, the next fail at once: a silent broker costs one time-out, not one each."""

    _failed_at = float("-inf")

    def apply_async(self, *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() - ImpatientTask._failed_at < SECONDS_BETWEEN_BROKER_TRIES:
            raise OperationalError("The broker did not answer a moment ago.")
        try:
            return super().apply_async(*args, **kwargs)
        except OperationalError:
            ImpatientTask._failed_at = time.monotonic()
            raise


# Celery's Django fix-up is left out: it puts the current folder first on the import path, and reopens
# the embedded database around every task.
app = Celery("partyhost", fixups=[], task_cls=ImpatientTask)
app.set_default()
app.add_defaults(
    lambda: {
        **settings.BROKER,
        "broker_connection_max_retries": None,
        "broker_connection_retry_on_startup": True,
        "broker_channel_error_retry": True,
        "broker_pool_limit": 32,
        "task_ignore_result": True,
        "task_publish_retry": False,
        "worker_enable_remote_control": False,
        "worker_hijack_root_logger": False,
        "worker_prefetch_multiplier": 0,
    }
)
app.autodiscover_tasks(["notifications", "partyhost.conversation"])
