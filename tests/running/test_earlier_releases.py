"""Parties that stored releases left under way. store_release.py adds a release.

Each is opened at a set time after it was stored, so today's date plays no part.
"""

import gzip
import json
from datetime import datetime, timedelta
from zipfile import ZipFile

import pytest

from tests.running import store_release
from tests.running.many_parties import phones_at

SOON, LONG_AFTER = timedelta(hours=1), timedelta(days=400)
each_release = pytest.mark.parametrize(
    "release", sorted(store_release.RELEASES.iterdir()), ids=lambda folder: folder.name
)


@each_release
@pytest.mark.one_stack
def test_stored_database_opens_and_its_parties_end(server, release):
    site = server(start=False, DATABASE_URL="")
    database = gzip.decompress((release / "partyhost.sqlite3.gz").read_bytes())
    (site.folder / "partyhost.sqlite3").write_bytes(database)
    finish(site, release, LONG_AFTER)


@each_release
def test_stored_backup_is_restored_and_its_parties_end(server, release):
    site = server(start=False).migrate()
    site.run("restore", release / "backup.zip")
    finish(site, release, SOON)


def test_a_stored_release_is_never_rewritten(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text('[project]\nversion = "0.1.0"')
    monkeypatch.setattr(store_release, "CHECKOUT", tmp_path)
    with pytest.raises(SystemExit, match="never rewritten"):
        store_release.main()


def finish(site, release, wait):
    with ZipFile(release / "backup.zip") as backup:
        manifest = json.loads(backup.read("manifest.json"))
    ids = range(1, manifest["tables"]["parties.party"]["rows"] + 1)
    with phones_at(datetime.fromisoformat(manifest["made_at"]) + wait, site) as phones:
        site.start()
        known = remembered(release)
        phones.questions |= known["questions"]
        phones.read()
        if wait == SOON:
            assert {text.to for text in phones.sent} >= set(known["untold"])
        phones.answer_all()

        parties = site.export(*ids)
        if wait == SOON:  # The checks were still waiting, and their OK counted.
            assert "planning" not in [party["status"] for party in parties]
            assert {phone for party in parties for phone in recipients(party)} >= set(known["thanking"])
        for party in parties:
            move_on(party, phones)

        for party in site.export(*ids):
            assert_over(party, phones)
    assert "ERROR" not in site.output()


def remembered(release):
    """What the guests' phones held when it was stored. Release 0.1.0 has no such file."""
    if (path := release / "phones.json").exists():
        return json.loads(path.read_text("utf-8"))
    return {"questions": {}, "thanking": [], "untold": []}


def phone_book(party):
    return {guest["name"]: guest["phone"] for guest in party["guests"] if guest.get("phone")}


def recipients(party):
    return [phone_book(party)[parcel["to"]] for parcel in party["parcels"] if parcel["status"] == "arrived"]


def move_on(party, phones):
    """Does what no question asks for."""
    book = phone_book(party)
    if command := {"planning": "BEGIN", "drawn": "REVEAL"}.get(party["status"]):
        phones.send(party["host_phone"], command)
    elif party["status"] == "playing":
        for phone in book.values():
            phones.send(phone, "pardon")  # Whoever has the turn is asked again.
    phones.answer_all()
    for parcel in party["parcels"]:
        if parcel["status"] not in ("sent", "arrived"):
            phones.send(book[parcel["from"]], "SENT")
        if parcel["status"] != "arrived":
            phones.send(book[parcel["to"]], "GOT")


def assert_over(party, phones):
    book = phone_book(party)
    assert party["status"] == "finished", party["name"]
    assert {parcel["status"] for parcel in party["parcels"]} <= {"arrived"}
    if "draw" in party:
        assert sorted(party["draw"]) == sorted(party["draw"].values()) == sorted(book)
    # Parcels were posted for a game that had ended before it was stored.
    elif not party["parcels"]:
        assert phones.results.keys() >= set(book.values()), party["name"]
        brought = {guest["name"]: guest["gift"]["name"] for guest in party["guests"] if guest.get("gift")}
        if holds := party["tables"][0].get("holds"):
            assert sorted(holds.values()) == sorted(book)
            for name, phone in book.items():
                assert brought[holds[name]] in phones.results[phone]
