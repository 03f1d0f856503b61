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
_MANAGE = Path("tests", "support", "seeded_manage.py")


@cache
def folder() -> Path:
    """Its files, which last as long as this process. It runs on the libraries that are installed now."""
    made = Path(tempfile.mkdtemp(prefix="partyhost-release-"))
    atexit.register(shutil.rmtree, made, ignore_errors=True)
    archive = made / "release.zip"
    if subprocess.run(["git", "-C", CHECKOUT, "archive", f"--output={archive}", COMMIT]).returncode:
        sys.exit(f"The baseline is commit {COMMIT}, so the benchmarks need a git clone with its history.")
    shutil.unpack_archive(archive, made)
    shutil.copyfile(CHECKOUT / _MANAGE, made / _MANAGE)
    return made


def program() -> list[str]:
    """Its command, with the same seeded shuffles as today's."""
    return [sys.executable, str(folder() / _MANAGE)]
