"""The Celery application. Tasks only hurry work that the database already holds."""

from celery import Celery
from django.conf import settings

# Celery's Django fix-up is left out: it puts the current folder first on the import path, and reopens
# the embedded database around every task.
app = Celery("partyhost", fixups=[])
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
        # How late a countdown may be behind a longer one. The default is a second.
        "worker_timer_precision": 0.05,
    }
)
app.autodiscover_tasks(["notifications"])
