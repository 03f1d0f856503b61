import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.contrib.auth.models import User
from django.db import connection

from partyhost.running.backups import rows
from tests.support.server import Server

PLANT = """
from datetime import date
from decimal import Decimal
from django.contrib.auth.models import Permission, User
from django.core.files.base import ContentFile
from notifications.models import Attachment, Incoming, Topic
from partyhost.parties.models import Gift, Guest, Party

host = User.objects.create_user("host", password="a long password")
host.user_permissions.add(Permission.objects.get(codename="view_party"))
party = Party.objects.create(name="Noël 🎄", owner=host, topic=Topic.objects.create(), options={"a": [None]})
party.cohosts.add(host)
party.first_guest = Guest.objects.create(party=party, name="Ann\\nO'Neil", birthday=date(1950, 2, 3))
party.save()
gift = Gift.objects.create(party=party, bringer=party.first_guest, price=Decimal("18.50"))
gift.photo.save("teapot.jpg", ContentFile(bytes(range(256))))
Attachment.objects.create(incoming=Incoming.objects.create(provider_id="1"), content=bytes(range(256)))
"""
EVERYTHING = """
import json
from django.apps import apps
shown = lambda value: bytes(value).hex() if isinstance(value, (bytes, memoryview)) else str(value)
tables = {m._meta.label: list(m._base_manager.order_by("pk").values()) for m in apps.get_models(True)}
print(json.dumps(tables, default=shown))
"""
EMBEDDED = {"DATABASE_URL": "", "CELERY_BROKER_URL": ""}


def python(site, code):
    return site.run("shell", "--no-imports", "--command", f"exec({code!r}, {{}})").stdout


def everything(site):
    return json.loads(python(site, EVERYTHING))


@pytest.fixture(scope="module")
def original():
    with Server(**EMBEDDED) as site:
        site.migrate()
        python(site, PLANT)
        (site.folder / ".env").write_text("TWILIO_AUTH_TOKEN=planted-token")
        site.run("backup", "saved.zip")
        yield site


@pytest.fixture(scope="module")
def empty():
    with Server(**EMBEDDED) as site:
        site.migrate().run("clearsessions")  # Any first command makes the key and the lock files.
        yield site


def altered(original, folder, change):
    with ZipFile(original.folder / "saved.zip") as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(entries["manifest.json"])
    change(manifest, entries)
    with ZipFile(folder / "altered.zip", "w") as archive:
        for name, content in (entries | {"manifest.json": json.dumps(manifest)}).items():
            archive.writestr(name, content)
    return folder / "altered.zip"


def test_every_row_and_photo_survives_a_trip_through_postgresql(original, own_postgres, server):
    middle = server(start=False, DATABASE_URL=own_postgres.url)
    last = server(start=False, **EMBEDDED).migrate()

    assert "1 party, 1 photo" in middle.run("restore", original.folder / "saved.zip").stdout
    middle.run("backup", "saved.zip")
    last.run("restore", middle.folder / "saved.zip")

    assert everything(original) == everything(middle) == everything(last)
    assert (last.folder / "photos/teapot.jpg").read_bytes() == bytes(range(256))
    new_id = "from notifications.models import Topic; print(Topic.objects.create().pk)"
    assert python(middle, new_id) == "2\n"


def test_backup_is_private_and_holds_no_setting_or_key(original):
    with ZipFile(original.folder / "saved.zip") as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert b"O'Neil" in content
    assert b"planted-token" not in content
    assert (original.folder / "secret_key").read_bytes() not in content
    assert (original.folder / "saved.zip").stat().st_mode & 0o777 == 0o600


def test_backup_of_an_older_schema_is_migrated_as_it_is_restored(server):
    old, new = server(start=False, **EMBEDDED), server(start=False).migrate()
    old.run("migrate", "auth", "0007")
    with closing(sqlite3.connect(old.folder / "partyhost.sqlite3")) as database, database:
        database.execute("INSERT INTO auth_group (name) VALUES ('Elves')")
    old.run("backup", "old.zip")

    new.run("restore", old.folder / "old.zip")

    found = everything(new)
    assert found["auth.Group"] == [{"id": 1, "name": "Elves"}]
    assert "view_party" in [permission["codename"] for permission in found["auth.Permission"]]


def test_installation_in_use_is_not_overwritten(original):
    done = original.run("restore", "saved.zip", check=False)
    assert (done.returncode, "is not empty" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("name", "why"),
    [("secret_key", "is not a backup"), ("no/folder.zip", "Cannot write"), (".", "is not a backup")],
)
def test_backup_refuses_a_bad_destination(original, name, why):
    done = original.run("backup", name, check=False)
    assert (done.returncode, why in done.stderr) == (1, True)


def add_photo(name):
    return lambda manifest, entries: (
        manifest["photos"].append(name),
        entries.update({f"photos/{name}": "x"}),
    )


def replace_table(label, content):
    return lambda manifest, entries: entries.update({f"tables/{label}.jsonl": content})


def drop_host(manifest, entries):
    entries["tables/auth.user.jsonl"], manifest["tables"]["auth.user"]["rows"] = "", 0


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (add_photo("../../escaped"), "a photo is named"),
        (replace_table("parties.gift", ""), "wrong number of rows"),
        (replace_table("parties.gift", "[1, {"), "damaged"),
        (drop_host, "foreign key"),
        (lambda manifest, entries: entries.pop("photos/teapot.jpg"), "teapot.jpg"),
        (lambda manifest, entries: manifest["tables"].pop("parties.gift"), "parties.gift is missing"),
        (lambda manifest, entries: manifest["tables"]["auth.user"]["columns"].append('x"'), "wrong columns"),
        (lambda manifest, entries: manifest["migrations"].append(["games", "0999_new"]), "newer release"),
        (lambda manifest, entries: manifest.update(format=99), "newer release"),
    ],
)
def test_unsound_backup_is_refused_with_nothing_stored(original, empty, tmp_path, change, why):
    files = set(empty.folder.iterdir())

    done = empty.run("restore", altered(original, tmp_path, change), check=False)

    assert (done.returncode, why in done.stderr, "Traceback" in done.stderr) == (1, True, False), done.stderr
    assert {path for path in empty.folder.iterdir() if not path.name.endswith(("-wal", "-shm"))} <= files
    with closing(sqlite3.connect(empty.folder / "partyhost.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM parties_party").fetchone() == (0,)


def test_cut_off_or_missing_file_is_refused(original, empty, tmp_path):
    with shutil.copy(original.folder / "saved.zip", tmp_path / "cut.zip").open("r+b") as file:
        file.truncate(2000)
    assert "not a partyhost backup" in empty.run("restore", tmp_path / "cut.zip", check=False).stderr
    assert "There is no file" in empty.run("restore", tmp_path / "none.zip", check=False).stderr


def test_snapshot_sees_one_moment_and_lets_writers_carry_on(transactional_db):
    def write():
        User.objects.create(username="later")
        connection.close()

    with rows.snapshot(), ThreadPoolExecutor(1) as elsewhere:
        assert list(rows.read(User)) == []
        elsewhere.submit(write).result()
        assert list(rows.read(User)) == []
    assert User.objects.count() == 1
