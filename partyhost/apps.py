from importlib import import_module

from django.apps import AppConfig


class PartyhostConfig(AppConfig):
    name = "partyhost"

    def ready(self) -> None:
        # Shared tasks belong to whichever Celery application is the default when they are first used.
        import_module("partyhost.celery")
