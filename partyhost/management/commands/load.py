import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction

from notifications import config
from partyhost.conversation.host import invitations
from partyhost.conversation.host.by_message import teaching
from partyhost.conversation.host.starting import start_game
from partyhost.parties.files.partyfile import LARGEST_FILE, PartyEntry, load_party, read_party_file
from partyhost.parties.locking import lock
from partyhost.parties.models import Guest, Party
from partyhost.parties.problems import Problem


class Command(BaseCommand):
    help = "Create the parties in a party file, and print their links."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--invite", action="store_true", help="send the invitations")
        parser.add_argument("--start", action="store_true", help="count every guest as coming, and start")

    def handle(self, *, file: Path, invite: bool, start: bool, **options: Any) -> None:
        try:
            with file.open("rb") as stream:
                entries = read_party_file(stream.read(LARGEST_FILE + 1))
            # One transaction, so that a fault in the last party stores none. Nobody else can hold new rows.
            with transaction.atomic():
                parties = [self._load(path, entry, invite, start) for path, entry in entries]
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except Problem as problem:
            raise CommandError(f"{file}: {problem}") from None
        base = config.public_url() or "http://127.0.0.1:8000"
        for party in parties:
            guests = [{"name": guest.name, "url": base + guest.path} for guest in party.guests.order_by("pk")]
            self.stdout.write(
                json.dumps({"id": party.pk, "board_url": f"{base}/b/{party.board_token}/", "guests": guests})
            )

    def _load(self, path: str, entry: PartyEntry, invite: bool, start: bool) -> Party:
        party, warnings = load_party(entry, User.objects.order_by("pk").first(), path)
        for warning in warnings:
            self.stderr.write(f"Warning: {warning}")
        teaching.teach(party)
        if invite:
            invitations.invite(lock(party.pk))
        if start:
            party.guests.update(rsvp=Guest.Rsvp.IN)
            try:
                start_game(lock(party.pk))
            except Problem as problem:
                raise Problem(f"{path}.guests: {problem}") from None
        return party
