from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from partyhost.installation.doctor import findings


class Command(BaseCommand):
    help = "Checks the settings, database, broker, Twilio and mail, and says how to mend each fault."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        marks = {True: _("ok"), None: _("off"), False: _("FAULT")}
        found = findings()
        for title, finding in found:
            self.stdout.write(f"{marks[finding.ok]:<6}{title}: {finding.summary}")
            if finding.remedy:
                self.stdout.write(f"{'':<6}{finding.remedy}")
        if faults := [title for title, finding in found if finding.ok is False]:
            raise CommandError(_("To mend: %s.") % ", ".join(faults))
