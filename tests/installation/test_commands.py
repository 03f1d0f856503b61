"""Bad input ends in a message, never a traceback."""

import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.core.exceptions import ImproperlyConfigured

from partyhost.installation import configuration
from tests.support.server import free_port


@pytest.fixture
def site(server):
    return server(start=False, DATABASE_URL="", CELERY_BROKER_URL="")


def refusal(site, *arguments, **settings):
    done = site.run(*arguments, check=False, **settings)
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert "Traceback" not in done.stderr
    return done.stderr


def query(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


@pytest.mark.parametrize(
    "url",
    [
        "junk",
        "mysql://h/db",
        "postgres://h:port/db",
        "postgres://u:hun/ter2@h/db",
        "postgres://h",
        "postgres://[/",
    ],
)
def test_malformed_database_address_is_refused_by_name(url, tmp_path):
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL") as refused:
        configuration.database(url, tmp_path)
    assert "ter2" not in str(refused.value)


@pytest.mark.parametrize("url", ["junk", "amqp://h", "redis://h:port", "redis://h/first"])
def test_malformed_broker_address_is_refused_by_name(url):
    with pytest.raises(ImproperlyConfigured, match="CELERY_BROKER_URL"):
        configuration.broker(url, "")


@pytest.mark.parametrize(
    "url", ["party.example", "https://", "https://a.example/party", "https://*", "http://a b"]
)
def test_malformed_public_address_is_refused_by_name(url):
    with pytest.raises(ImproperlyConfigured, match="PARTYHOST_URL"):
        configuration.public_address(url)


def test_public_address_is_written_as_browsers_write_it():
    assert configuration.public_address("HTTPS://Party.Example:443/").geturl() == "https://party.example"


def test_bad_setting_stops_any_command_with_its_name(site):
    assert "DATABASE_URL cannot be read" in refusal(site, "serve", DATABASE_URL="junk")
    assert "PARTYHOST_PROXIES" in refusal(site, "doctor", PARTYHOST_PROXIES="many")


def test_data_folder_that_cannot_be_written_is_named(site):
    (site.folder / "file").touch()
    folder = str(site.folder / "file/data")
    assert f"data folder {folder}" in refusal(site, "serve", PARTYHOST_DATA_DIR=folder)


@pytest.mark.parametrize("command", ["worker", "migrate", "clearsessions"])
def test_unreachable_database_is_reported_without_its_password(site, command):
    said = refusal(site, command, DATABASE_URL=f"postgres://ann:hunter2@127.0.0.1:{free_port()}/party")
    assert "Cannot reach the database" in said
    assert "hunter2" not in said


def test_damaged_database_file_is_reported(site):
    (site.folder / "partyhost.sqlite3").write_text("not a database" * 100)
    assert "file is not a database" in refusal(site, "serve", "--port", 0)


def test_busy_port_is_named(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal(site, "serve", "--port", port)


@pytest.mark.parametrize("arguments", [["worker"], ["web", "--port", "0"]])
def test_separate_parts_refuse_an_unmigrated_database(server, arguments):
    assert "Run `partyhost migrate` first" in refusal(server(start=False), *arguments)


def test_database_from_a_newer_release_is_left_alone(site):
    site.migrate()
    query(
        site.folder / "partyhost.sqlite3",
        "INSERT INTO django_migrations VALUES (999, 'games', '0999_new', '')",
    )
    for arguments in (["serve", "--port", 0], ["migrate"], ["backup", "out.zip"]):
        assert "newer release (it has games.0999_new)" in refusal(site, *arguments)


def test_commands_started_together_on_a_fresh_folder_all_find_it_migrated(site):
    with ThreadPoolExecutor(3) as pool:
        done = list(pool.map(site.run, ["clearsessions"] * 3))
    assert [each.stdout + each.stderr for each in done] == [""] * 3
    assert not (site.folder / "backups").exists()


def test_embedded_database_is_copied_before_it_is_migrated(site):
    has_sessions = "SELECT count(*) FROM sqlite_master WHERE name = 'django_session'"
    site.run("migrate", "auth")

    said = site.run("clearsessions").stderr
    site.run("migrate")

    [copy] = (site.folder / "backups").iterdir()
    assert str(copy) in said
    assert query(copy, "SELECT count(*) FROM auth_user") == query(copy, has_sessions) == [(0,)]
    assert query(site.folder / "partyhost.sqlite3", has_sessions) == [(1,)]


def test_help_lists_our_own_commands_first(site):
    listed = [line.split()[0] for line in site.run().stdout.splitlines() if line.startswith("  ")]
    assert listed[:3] == ["serve", "demo", "doctor"]
    assert "startapp" not in listed
