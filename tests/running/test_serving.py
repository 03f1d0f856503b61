"""`serve`, `web` and `worker`, as real processes."""

import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis

from partyhost.running.addresses import lan_addresses
from tests.support.server import wait_until

PARTY = {"name": "Party", "game": "classic", "guests": [{"name": name} for name in ("Ann", "Ben", "Cleo")]}
# Wakes a worker as a webhook would. Prints how it went.
PUBLISH = """
from kombu.exceptions import OperationalError
from partyhost.celery import app
try:
    app.send_task("notifications.tasks.send_due", ["practice"])
    print("published")
except OperationalError:
    print("refused")
"""


def health(site):
    return site.get("/healthz").json()


def publish(site):
    return site.run("shell", "--no-imports", "--command", PUBLISH).stdout.strip()


def test_first_start_gives_a_link_that_works_and_says_that_nothing_is_sent(server):
    site = server(PARTYHOST_URL="")

    link = re.search(rf"{site.url}(/\S+)", site.output())

    assert f"running at {site.url}\n" in site.output()
    assert "Practice mode: nothing is really sent" in site.output()
    assert 'type="password"' in site.get(link[1]).text
    assert health(site) == {"database": "ok", "worker": "ok", "oldest_unsent_seconds": None}


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_stops_cleanly_with_a_live_page_open(server, how):
    site = server()
    [party] = site.load(PARTY, start=False)
    stream = site.get(f"/live/{party['board_url'].split('/')[-2]}/", stream=True)
    lines, said = stream.iter_lines(chunk_size=1), site.output()
    assert next(lines).startswith(b'data: {"version"')

    assert site.stop(how) == 0

    assert site.output() == said
    assert list(lines) == [b""]


def test_comes_back_after_a_kill_and_shares_its_folder_with_a_second_server(server):
    first = server()
    first.kill()
    first.start()
    second = server(beside=first)

    assert first.stop() == 0

    assert health(second)["worker"] == "ok"
    assert "Traceback" not in first.output() + second.output()


def test_lan_accepts_this_computers_address_and_no_other(server):
    if not lan_addresses():
        pytest.skip("This computer is on no network")
    site = server("serve", "--lan", PARTYHOST_URL="")
    address = f"{lan_addresses()[0]}:{site.port}"

    assert f"can open http://{address}" in site.output()
    # Only the header names it: the connection is to loopback.
    assert site.get("/healthz", headers={"Host": address}).status_code == 200
    assert site.get("/healthz", headers={"Host": "other.example"}).status_code == 400


def test_lan_is_refused_beside_an_https_address(server):
    site = server(start=False, PARTYHOST_URL="https://party.example")
    assert "Use one or the other" in site.run("serve", "--lan", "--port", 0, check=False).stderr


def test_demo_opens_a_browser_on_the_link_that_it_prints(server, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    browser.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")

    site = server("demo", BROWSER=f"{sys.executable} {browser} %s")

    link = wait_until(lambda: opened.exists() and opened.read_text(), "the browser")
    assert link in site.output()
    assert site.get(link.removeprefix(site.url), allow_redirects=True).status_code == 200


def test_web_and_worker_outlive_restarts_of_postgresql_and_redis(server, own_postgres, own_redis):
    web = server("web", DATABASE_URL=own_postgres.url, CELERY_BROKER_URL=own_redis.url)
    assert health(web)["worker"] == "down"
    worker = server("worker", beside=web)
    with ThreadPoolExecutor(8) as pool:  # Fills the pool with connections that are about to die.
        assert {answer["worker"] for answer in pool.map(health, [web] * 80)} == {"ok"}

    own_postgres.stop()
    own_postgres.start()
    assert web.get("/healthz").status_code == 200

    own_postgres.stop()
    own_redis.stop()
    assert (web.get("/healthz").status_code, publish(web)) == (503, "refused")

    own_postgres.start()
    own_redis.start()
    assert publish(web) == "published"
    with redis.Redis.from_url(own_redis.url) as broker:
        wait_until(lambda: not broker.keys("*:celery") + broker.keys("celery"), "the worker to take the task")
    wait_until(lambda: health(web)["worker"] == "ok", "the worker to sweep again")
    assert (web.stop(), worker.stop()) == (0, 0)


def test_worker_starts_and_stops_while_redis_is_down(server, own_redis):
    own_redis.stop()
    worker = server("worker", CELERY_BROKER_URL=own_redis.url)
    assert "Cannot reach the broker" in worker.output()
    assert worker.stop() == 0


def test_publish_to_a_frozen_redis_gives_up(server, own_redis):
    own_redis.process.send_signal(signal.SIGSTOP)
    assert publish(server(start=False, CELERY_BROKER_URL=own_redis.url)) == "refused"
