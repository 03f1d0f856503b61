"""Stores this release's database and backup, with a game in progress, for later releases to finish.

Run it once for each release, and commit what it writes: python -m tests.running.store_release
"""

import gzip
import shutil
import tomllib
from contextlib import closing
from pathlib import Path

from tests.running.texting import PARTY, Guests
from tests.support.server import CHECKOUT, Server

RELEASES = Path(__file__).parent / "releases"


def main():
    folder = RELEASES / tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]["version"]
    folder.mkdir(parents=True, exist_ok=True)
    with Server(DATABASE_URL="", CELERY_BROKER_URL="") as site, closing(Guests(site)) as guests:
        site.start().load(PARTY)
        for _ in range(2):
            guests.answer(guests.next_question())
        assert guests.next_question()
        assert site.stop() == 0
        site.run("backup", "backup.zip")
        shutil.copyfile(site.folder / "backup.zip", folder / "backup.zip")
        assert not (site.folder / "partyhost.sqlite3-wal").exists()
        database = (site.folder / "partyhost.sqlite3").read_bytes()
        (folder / "partyhost.sqlite3.gz").write_bytes(gzip.compress(database))


if __name__ == "__main__":
    main()
