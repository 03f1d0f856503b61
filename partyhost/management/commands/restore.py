from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.utils.translation import gettext as _

from partyhost.running.backups.restoring import restore


class Command(BaseCommand):
    help = "Brings a backup back, into an empty installation."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="A file that `backup` wrote.")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        manifest = restore(file)
        self.stdout.write(
            _("Restored %(file)s: %(content)s.") % {"file": file, "content": manifest.summary()}
        )
        self.stdout.write(_("Guests' links and hosts' passwords are as they were. Hosts must sign in again."))
        self.stdout.write(_("Twilio and mail settings are not in a backup: copy .env, or enter them again."))
