import gc
import sys
from pathlib import Path

import hypothesis
import pytest

TESTS = Path(__file__).parent
# CI runs the suite on two stacks: SQLite with the embedded broker, then PostgreSQL with Redis.
# These need only the first: long simulations, and commands that choose their own database.
ONE_STACK = [
    "conversation/forecast/test_played_games.py",
    "conversation/news/test_whole_games.py",
    "installation/test_commands.py",
    "installation/test_interrupted_migration.py",
    "installation/test_invocation.py",
    "installation/test_packaging.py",
]
# Here a test may reach the database or the broker through Celery, the settings or a process of its own.
NEAR_THE_STACK = ["installation", "notifications", "running"]
DATABASE_FIXTURES = {"db", "transactional_db", "live_server", "server"}

# Under PYTHONDONTWRITEBYTECODE, each worker of each run would rewrite and compile every test again.
sys.dont_write_bytecode = False

# Each comes before those that import it, or pytest could not rewrite its assertions.
pytest_plugins = [
    "tests.support.loopback",
    "tests.support.server",
    "tests.support.browser",
    "tests.support.seeds",
    "tests.support.services",
    "tests.support.skips",
    "tests.support.twilio",
    "tests.support.mail",
    "tests.support.made_up",
    "tests.support.room",
]

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        # A test has a Redis or a PgBouncer of its own only in order to stop or freeze something.
        if _is_in(item, ["faults"]) or {"own_redis", "own_pgbouncer"} & set(item.fixturenames):
            item.add_marker("faults")
        if _is_for_one_stack(item):
            item.add_marker("one_stack")
    # These mostly wait for real deadlines. At the front, one worker takes them while the others have work.
    items.sort(key=lambda item: not item.get_closest_marker("faults"))


def _is_for_one_stack(item):
    """Whether the suite's database and broker matter too little to it to be worth a second run."""
    if "browser" in item.fixturenames:
        # Of the pages, only live ones depend on the broker. They are woken alike for every game, so the
        # tests that take each game in turn run once.
        return not _is_in(item, ["web/live"]) or "game" in item.fixturenames
    if "own_postgres" in item.fixturenames or _is_in(item, ONE_STACK):
        return True
    return _needs_no_database(item)


def _needs_no_database(item):
    """pytest-django refuses every query of such a test, so it runs alike on both stacks."""
    asks_for_one = item.get_closest_marker("django_db") or DATABASE_FIXTURES & set(item.fixturenames)
    return not asks_for_one and not _is_in(item, NEAR_THE_STACK)


def _is_in(item, paths):
    return any(item.path.is_relative_to(TESTS / path) for path in paths)


@pytest.fixture(autouse=True)
def _database_is_declared(request):
    """A database that is asked for only as the test runs would silently keep the test off PostgreSQL."""
    yield
    if DATABASE_FIXTURES & set(request.fixturenames) and _needs_no_database(request.node):
        pytest.fail("This test gets a database through getfixturevalue, so mark it django_db.")


def pytest_collection_finish():
    # The collector would otherwise keep walking every module and test, none of which is garbage.
    gc.freeze()
    gc.set_threshold(50_000)
