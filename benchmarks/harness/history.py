"""Fills an embedded database with past parties, by copying the one finished party that it holds."""

import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.harness.parties import phone

TABLES = [
    "notifications_topic",
    "notifications_contact",
    "notifications_outgoing",
    "notifications_incoming",
    "games_match",
    "games_move",
    "parties_party",
    "parties_table",
    "parties_guest",
    "parties_gift",
    "conversation_question",
]
MESSAGES = (
    "SELECT (SELECT COUNT(*) FROM notifications_outgoing) + (SELECT COUNT(*) FROM notifications_incoming)"
)
# Each copy's ids are the original's plus a multiple of this, so that its rows refer to one another.
STRIDE = 10_000
TOKEN = "lower(hex(randomblob(12)))"
FRESH = {
    "token": TOKEN,
    "board_token": TOKEN,
    "join_token": TOKEN,
    "provider_id": f"'SM' || {TOKEN}",
    "parties_guest.phone": "moved(phone, copy)",
    "notifications_contact.address": "moved(address, copy)",
    "notifications_outgoing.key": "CASE key WHEN '' THEN '' ELSE key || ':' || copy END",
    # Nothing reads these of a past party, and they would take gigabytes.
    "games_move.state": "'{}'",
    "stored_ask": "'{}'",
    "stored_prompt": "'{}'",
}


def fill(path: Path, messages: int) -> None:
    """Each copy takes the next numbers that `phone` gives, so new parties' guests have old messages."""
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA synchronous=OFF; PRAGMA cache_size=-500000")
        [(each,)] = database.execute(MESSAGES)
        [(guests,)] = database.execute("SELECT COUNT(*) FROM parties_guest")
        seats = {phone(seat): seat for seat in range(guests)}
        database.create_function("moved", 2, lambda number, copy: phone(copy * guests + seats[number]))
        database.execute("CREATE TEMP TABLE copies (copy INTEGER PRIMARY KEY)")
        database.executemany("INSERT INTO copies VALUES (?)", [(n,) for n in range(1, -(-messages // each))])
        for table in TABLES:
            database.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table}")
            values = _values(database, table)
            database.execute(f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN original")
            database.execute("DROP TABLE original")
        database.commit()
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _values(database: sqlite3.Connection, table: str) -> str:
    ids = {"id", *(row[3] for row in database.execute(f"PRAGMA foreign_key_list({table})"))}
    return ", ".join(
        f"{name} + copy * {STRIDE}"
        if name in ids
        else FRESH.get(f"{table}.{name}", FRESH.get(name, f'"{name}"'))
        for _place, name, *_rest in database.execute(f"PRAGMA table_info({table})")
    )
