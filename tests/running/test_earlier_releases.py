"""Games that stored releases left in progress. store_release.py adds one."""

import gzip
from contextlib import closing

import pytest

from tests.running.store_release import RELEASES
from tests.running.texting import PHONES, Guests

pytestmark = pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)


def finish(site):
    with closing(Guests(site)) as guests:
        site.start()
        for phone in PHONES.values():
            guests.post_text(phone, "pardon")  # Whoever has the turn is asked again.
        guests.play_to_the_end(site, 1)


def test_stored_database_opens_and_its_game_ends(server, release):
    site = server(start=False, DATABASE_URL="")
    database = gzip.decompress((release / "partyhost.sqlite3.gz").read_bytes())
    (site.folder / "partyhost.sqlite3").write_bytes(database)
    finish(site)


def test_stored_backup_is_restored_and_its_game_ends(server, release):
    site = server(start=False).migrate()
    site.run("restore", release / "backup.zip")
    finish(site)
