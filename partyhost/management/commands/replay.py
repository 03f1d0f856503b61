import json
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from partyhost.conversation.incoming.replay import BadScenario, replay_lines


class Command(BaseCommand):
    help = "Plays each scenario of a JSON Lines file through the reply reader and the rules."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="one scenario on each line")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            content = file.read_bytes()
            # All or nothing, so that a result's line always matches its scenario's.
            results = list(replay_lines(content.decode(json.detect_encoding(content))))
        except OSError as error:
            raise CommandError(f"{file} cannot be read: {error.strerror}.") from error
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise CommandError(f"{file}, line {line}: not UTF-8 text. Save the file as UTF-8.") from error
        except BadScenario as error:
            raise CommandError(f"{file}, {error}") from error
        if not results:
            raise CommandError(f"{file} holds no scenario.")
        for result in results:
            self.stdout.write(json.dumps(result))
