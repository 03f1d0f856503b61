"""The `partyhost` command: Django's, with our commands first and a plain message for every bad start."""

import gc
import os
import sqlite3
import sys
from importlib.metadata import PackageNotFoundError, version
from typing import Any

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import (
    BaseCommand,
    CommandError,
    CommandParser,
    ManagementUtility,
    get_commands,
    load_command_class,
)
from django.db import DatabaseError, OperationalError

from partyhost.installation import database
from partyhost.installation.invocation import command, program

LISTED_FIRST = ["serve", "demo", "doctor", "load", "export", "guests", "mail", "replay", "backup", "restore"]
# These need no database, or prepare it themselves. It is made ready before our other commands run.
RUN_WITHOUT_MIGRATING_FIRST = {
    "serve",
    "demo",
    "web",
    "worker",
    "doctor",
    "backup",
    "restore",
    "replay",
    "guests",
    "mail",
}
OTHERS_THAT_NEED_TABLES = {"changepassword", "clearsessions", "createsuperuser", "dumpdata", "loaddata"}


class _Utility(ManagementUtility):
    """Names the program in usage lines as it was started. Django would cut `./run` down to `run`."""

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(["partyhost", *arguments])
        self.prog_name = program()

    def fetch_command(self, subcommand: str) -> BaseCommand:
        found = super().fetch_command(subcommand)
        create_parser = found.create_parser

        def named_parser(*args: Any, **kwargs: Any) -> CommandParser:
            parser = create_parser(*args, **kwargs)
            parser.prog = command(subcommand)
            return parser

        found.create_parser = named_parser  # type: ignore[method-assign]
        return found


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "partyhost.settings")
    try:
        _load_django()
        _dispatch(sys.argv[1:])
    except (CommandError, ImproperlyConfigured) as error:
        sys.exit(f"partyhost: {error}")
    except (DatabaseError, sqlite3.DatabaseError) as error:
        # The narrower kinds, such as a broken constraint, are our own faults and deserve their traceback.
        if type(error) not in (
            DatabaseError,
            OperationalError,
            sqlite3.DatabaseError,
            sqlite3.OperationalError,
        ):
            raise
        sys.exit(f"partyhost: The database cannot be used: {error}. `{command('doctor')}` may say more.")
    except BrokenPipeError:
        # Whoever was reading has gone, as `head` does. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        sys.exit(f"partyhost: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def own_commands() -> list[str]:
    names = [name for name, app in get_commands().items() if app.startswith(("partyhost", "games", "notif"))]
    return [name for name in LISTED_FIRST if name in names] + sorted(set(names) - set(LISTED_FIRST))


def release() -> str:
    try:
        return version("partyhost")
    except PackageNotFoundError:
        return "from a checkout"


def _load_django() -> None:
    """Hides what it loads from the garbage collector, which would walk it all many times for nothing."""
    gc.disable()
    try:
        django.setup()
    finally:
        gc.freeze()
        gc.enable()


def _dispatch(arguments: list[str]) -> None:
    name = arguments[0] if arguments else "help"
    utility = _Utility(arguments)
    if name in ("help", "--help", "-h") and len(arguments) <= 1:
        print(_overview())
    elif name in ("version", "--version"):
        print(f"partyhost {release()}")
    elif {"--help", "-h"} & set(arguments):
        utility.execute()
    elif name == "migrate":
        database.migrate_as_told(arguments[1:])
    elif name in own_commands():
        if name not in RUN_WITHOUT_MIGRATING_FIRST:
            database.ensure_ready()
        # With --traceback, Django hands a refusal on to `main` and does not print "CommandError" before it.
        _Utility([name, "--traceback", *arguments[1:]]).execute()
    else:
        if name in OTHERS_THAT_NEED_TABLES or name.startswith("axes_"):
            database.ensure_ready()
        utility.execute()


def _overview() -> str:
    summaries = {name: load_command_class(get_commands()[name], name).help for name in own_commands()}
    summaries["migrate"] = "Brings the database up to date. `serve` does this by itself."
    summaries["changepassword"] = "Sets a host's password."
    return "\n".join(
        [
            f"Usage: {command('COMMAND')} [OPTIONS]\n",
            *(f"  {name:<16}{summary}" for name, summary in summaries.items()),
            f"\n`{command('COMMAND --help')}` says more. `{command('help --commands')}` lists Django's too.",
        ]
    )
