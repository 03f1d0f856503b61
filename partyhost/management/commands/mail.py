from argparse import ArgumentParser
from codecs import BOM_UTF8
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from notifications.channels.email.reading import parts, reader
from partyhost.management.printing import print_json


class Command(BaseCommand):
    help = "Shows how a saved email would be read, and stores nothing."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="one email with its headers (.eml)")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                raw = opened.read(reader.LARGEST + 1)
        except OSError as error:
            raise CommandError(f"{file} cannot be read: {error.strerror}.") from None
        if len(raw) > reader.LARGEST:
            raise CommandError(f"{file} is over {reader.LARGEST // 2**20} MB, so it would not be read.")
        raw = raw.removeprefix(BOM_UTF8).lstrip()
        try:
            mail = reader.read(raw)
        except reader.Unreadable as error:
            raise CommandError(f"{file} is a damaged email: {error.__cause__}. Save it again.") from None
        headers = parts.parse(raw)
        if not any(name in headers for name in reader.HEADERS):
            raise CommandError(
                f"{file} is not an email: it does not start with headers such as From and To. "
                'Save the message as an .eml file, or with "Download original".'
            )
        print_json(self.stdout, {"kind": mail.kind, "text": mail.text, "photos": len(mail.pictures)})
