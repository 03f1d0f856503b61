import time
from typing import Any

from django.utils.translation import gettext as _

from partyhost.installation import database
from partyhost.installation.doctor import sending_notices
from partyhost.running.command import LongRunningCommand
from partyhost.running.worker import working


class Command(LongRunningCommand):
    help = "Sends and fetches messages, and acts on deadlines. Run any number, after `migrate`."

    def run(self, **options: Any) -> None:
        database.require_migrated()
        with working():
            self.say(_("The partyhost worker is running."), *sending_notices())
            while True:
                time.sleep(1)
