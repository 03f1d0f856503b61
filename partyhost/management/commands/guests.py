from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from partyhost.management.printing import print_json
from partyhost.parties.files.guestlists import MAX_BYTES, read_guest_list
from partyhost.parties.parsing.encodings import ENCODINGS
from partyhost.parties.parsing.phones import is_region
from partyhost.parties.problems import Problem


class Command(BaseCommand):
    help = "Shows how a guest list would be read, and stores nothing."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="CSV, TSV, .xlsx, .xls, .ods, vCard or plain text")
        parser.add_argument("--region", default="US", help="country of numbers written without + (US)")
        parser.add_argument("--encoding", default="", choices=ENCODINGS, help="if names come out wrong")

    def handle(self, *args: Any, file: Path, region: str, encoding: str, **options: Any) -> None:
        if not is_region(region.upper()):
            raise CommandError(f'"{region}" is not a region. Use a two-letter code such as US, GB or DE.')
        try:
            with file.open("rb") as opened:
                listed = read_guest_list(opened.read(MAX_BYTES + 1), region.upper(), file.name, encoding)
        except OSError as error:
            raise CommandError(f"{file} cannot be read: {error.strerror}.") from None
        except Problem as problem:
            raise CommandError(problem) from None
        keys = ["name", "phone", "email", "household", "rsvp"]
        keys += ["language"] if any(row.language for row in listed.guests) else []
        guests = [{key: getattr(row, key) for key in keys} for row in listed.guests]
        problems = [
            {"row": row.number, "message": f"{row.sheet}: {message}" if row.sheet else message}
            for row in listed.rows
            for message in (*row.problems, *row.marks)
        ]
        left_out = [
            {
                "row": row.number,
                "name": row.name,
                "reason": f"{row.sheet}: {row.reason}" if row.sheet else row.reason,
            }
            for row in [*listed.guests, *listed.skipped]
            if row.reason
        ]
        print_json(self.stdout, {"guests": guests, "problems": problems, "left_out": left_out})
