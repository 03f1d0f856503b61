import gc
import sys
from pathlib import Path

import hypothesis

TESTS = Path(__file__).parent
# Long simulations, and commands that choose their own database.
ONE_STACK = [
    "conversation/forecast/test_played_games.py",
    "conversation/news/test_whole_games.py",
    "installation/test_commands.py",
    "installation/test_interrupted_migration.py",
    "installation/test_invocation.py",
    "installation/test_packaging.py",
]

# Under PYTHONDONTWRITEBYTECODE, each worker of each run would rewrite and compile every test again.
sys.dont_write_bytecode = False

pytest_plugins = [
    "tests.support.loopback",
    "tests.support.browser",
    "tests.support.server",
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
        if item.path.is_relative_to(TESTS / "faults") or {"own_redis", "own_pgbouncer"} & set(
            item.fixturenames
        ):
            item.add_marker("faults")
        if _is_for_one_stack(item):
            item.add_marker("one_stack")


def _is_for_one_stack(item):
    """Whether the suite's database and broker matter too little to it to be worth a second run."""
    if "browser" in item.fixturenames:
        # Live pages are woken through the broker, whichever game they show.
        return not item.path.is_relative_to(TESTS / "web/live") or "game" in item.fixturenames
    return "own_postgres" in item.fixturenames or any(item.path.is_relative_to(TESTS / p) for p in ONE_STACK)


def pytest_collection_finish():
    # The collector would otherwise keep walking every module and test, none of which is garbage.
    gc.freeze()
    gc.set_threshold(50_000)
