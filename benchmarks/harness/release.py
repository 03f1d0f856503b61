"""The first release, taken from this clone's history, to be run beside today's code as a baseline."""

import atexit
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from tests.support.server import CHECKOUT

COMMIT = "fcbc31a"
# Its deals get the seeds that today's get from tests/support/seeded_manage.py.
_SEEDED_MANAGE = """
import os
from itertools import count
from types import SimpleNamespace

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "partyhost.settings")
django.setup()

from games import matches
from partyhost.cli import main

seeds = map(str, count())
matches.secrets = SimpleNamespace(token_hex=lambda size: next(seeds))
main()
"""


@cache
def folder() -> Path:
    """Its files, which last as long as this process. It runs on the libraries that are installed now."""
    made = Path(tempfile.mkdtemp(prefix="partyhost-release-"))
    atexit.register(shutil.rmtree, made, ignore_errors=True)
    archive = made / "release.zip"
    if subprocess.run(["git", "-C", CHECKOUT, "archive", f"--output={archive}", COMMIT]).returncode:
        sys.exit(f"The baseline is commit {COMMIT}, so the benchmarks need a git clone with its history.")
    shutil.unpack_archive(archive, made)
    (made / "manage.py").write_text(_SEEDED_MANAGE)
    return made


def program() -> list[str]:
    return [sys.executable, str(folder() / "manage.py")]
