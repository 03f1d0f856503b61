"""Stores this release's database and backup, with each kind of party under way, for later ones to finish.

Run it once for each release, and commit what it writes: python -m tests.running.store_release
"""

import gzip
import json
import shutil
import sqlite3
import sys
import tomllib
from contextlib import closing
from datetime import UTC, datetime
from itertools import count, cycle
from pathlib import Path

from games.registry import RULES
from partyhost.languages import LANGUAGES
from tests.running.many_parties import phones_at
from tests.support.server import CHECKOUT, Server

RELEASES = Path(__file__).parent / "releases"
GIFTS = {"Ann": "Teapot", "Ben": "Scarf", "Cleo": "Kite", "Dev": "Puzzle"}

_phones = (f"+1202555{line:04}" for line in count(101))


def main():
    folder = RELEASES / tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]["version"]
    if folder.exists():
        sys.exit(f"{folder} exists, and a stored release is never rewritten. Raise the version first.")
    # Midday, since some messages wait out the night.
    midday = datetime.now(UTC).replace(hour=12, minute=0)
    with Server(DATABASE_URL="", CELERY_BROKER_URL="") as site, phones_at(midday, site) as phones:
        site.start().run("createsuperuser", "--noinput", "--username=host", "--email=")
        _ask_to_begin(site, phones)
        _make_a_draw(site, phones)
        thanking = _post_parcels(site, phones)
        _begin_games(site, phones)
        assert site.stop() == 0
        untold = _party("Untold", "deck")
        site.load(untold)
        site.run("backup", "backup.zip")

        folder.mkdir()
        shutil.copyfile(site.folder / "backup.zip", folder / "backup.zip")
        with closing(sqlite3.connect(site.folder / "partyhost.sqlite3")) as database:
            database.execute("PRAGMA wal_checkpoint")
        content = (site.folder / "partyhost.sqlite3").read_bytes()
        (folder / "partyhost.sqlite3.gz").write_bytes(gzip.compress(content))
        known = {"questions": phones.questions, "thanking": [thanking], "untold": _phones_of(untold)}
        (folder / "phones.json").write_text(json.dumps(known, indent=2, ensure_ascii=False) + "\n", "utf-8")


def _party(name, game, *, languages=("en",), **fields):
    guests = [
        {
            "name": guest,
            "phone": next(_phones),
            "consented": True,
            "rsvp": "in",
            "language": language,
            "address": f"{house} Elm St, Dover, DE 19901",
            "gift": {"name": gift},
        }
        for house, (guest, gift), language in zip(count(1), GIFTS.items(), cycle(languages))
    ]
    return {"name": name, "game": game, "guests": guests, **fields}


def _phones_of(party):
    return [guest["phone"] for guest in party["guests"]]


def _begin_games(site, phones):
    parties = [_party(f"A game of {game}", game, languages=LANGUAGES) for game in RULES]
    parties.append(_party("Slow", "classic", pace="slow", turn_seconds=24 * 3600))
    site.load(parties)
    phones.read()
    for party in parties:
        phones.answer_all(_phones_of(party), most=2)
        assert phones.questions.keys() & _phones_of(party), f"{party['name']} is over already."


def _post_parcels(site, phones):
    """One has arrived, one is on its way, and the rest are still to be sent.

    Gives the phone of a guest who has been asked to confirm that the second has come.
    """
    party = _party("Far apart", "deck", place="remote")
    [loaded] = site.load(party)
    phones.read()
    phones.answer_all(_phones_of(party))
    phone_of = {guest["name"]: guest["phone"] for guest in party["guests"]}
    arrived, on_its_way, *_ = site.export(loaded["id"])[0]["parcels"]
    phones.send(phone_of[arrived["from"]], "SENT")
    phones.send(phone_of[arrived["to"]], "GOT thank you!")
    phones.send(phone_of[on_its_way["from"]], "SENT 1Z999AA10123456784")
    assert {each["status"] for each in site.export(loaded["id"])[0]["parcels"]} >= {"sent", "arrived"}
    _leave_a_check(
        phones, phone_of[on_its_way["to"]], "IT CAME TODAY. IT IS BEAUTIFUL THANK YOU LOVE GRANDMA"
    )
    return phone_of[on_its_way["to"]]


def _make_a_draw(site, phones):
    party = _party("A draw", "santa", languages=LANGUAGES, host_phone=next(_phones))
    for guest in party["guests"]:
        del guest["gift"]
    site.load(party)
    phones.read()
    for body in ("SEEN", "WISH wool socks", "BOUGHT"):
        phones.send(party["guests"][0]["phone"], body)


def _ask_to_begin(site, phones):
    party = _party("Not begun", "deck", host_phone=next(_phones))
    site.load(party, start=False)
    _leave_a_check(phones, party["host_phone"], "BEGIN")


def _leave_a_check(phones, phone, body):
    phones.send(phone, body)
    assert "Reply OK or NO" in phones.questions.get(phone, ""), phones.bodies(phone)[-1]


if __name__ == "__main__":
    main()
