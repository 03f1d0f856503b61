"""Under CI=true a skipped test fails the run, so that a missing program cannot pass for a green suite."""

import os

import pytest


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") == "true" and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nCI=true allows no skipped test.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
