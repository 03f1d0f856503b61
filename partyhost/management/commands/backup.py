from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.utils.translation import gettext as _

from partyhost.running.backups.writing import back_up


class Command(BaseCommand):
    help = "Saves all data and photos in one file, even while the server runs."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="The zip file to write.")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        manifest = back_up(file)
        self.stdout.write(_("Saved %(file)s: %(content)s.") % {"file": file, "content": manifest.summary()})
        self.stdout.write(
            _("Keep it private: it holds guests' details, their links and hosts' password hashes.")
        )
        self.stdout.write(_("It does not hold the secret key, or the Twilio and mail settings in .env."))
