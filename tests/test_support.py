"""The guards that the rest of the suite relies on."""

import os
import subprocess
import sys

import pytest
from django.contrib.auth.models import User
from playwright.sync_api import Error as BrowserError

from tests.support import loopback
from tests.support.browser import assert_accessible
from tests.support.server import CHECKOUT


def test_browser_signs_in_to_the_admin_under_the_content_policy(browser, server):
    site = server()
    site.run("createsuperuser", "--no-input", "--username=op", "--email=", DJANGO_SUPERUSER_PASSWORD="pw")
    page, complaints = browser.new_page(), []
    page.on("console", lambda message: complaints.append(message.text))

    page.goto(f"{site.url}/admin/login/")
    assert_accessible(page)
    page.fill("[name=username]", "op")
    page.fill("[name=password]", "pw")
    page.click("[type=submit]")
    for path in ("auth/user/", "auth/user/1/change/"):
        page.goto(f"{site.url}/admin/{path}")

    assert page.locator(".selector-available").count() == 2  # Drawn by the admin's scripts.
    assert [text for text in complaints if "Content Security Policy" in text] == []
    page.evaluate("document.body.insertAdjacentHTML('beforeend', '<button></button>')")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)
    # This name is loopback too, so only the browser's own rule can refuse it.
    with pytest.raises(BrowserError, match="ERR_NAME_NOT_RESOLVED"):
        page.goto(f"http://other.localhost:{site.port}/healthz")


def test_database_can_be_used_beside_a_browser(transactional_db, browser):
    User.objects.create(username="ann")
    assert User.objects.count() == 1


@pytest.mark.parametrize(
    ("event", "arguments"),
    [
        ("socket.connect", (None, ("elsewhere.invalid", 80))),
        ("socket.getaddrinfo", ("elsewhere.invalid", 80)),
    ],
)
def test_guard_refuses_and_remembers_another_host(event, arguments):
    with pytest.raises(PermissionError):
        sys.audit(event, *arguments)  # The announcement alone: no socket is opened.
    assert loopback.refused.pop() == "elsewhere.invalid"


@pytest.mark.parametrize(("ci", "status"), [("true", 1), ("", 0)])
def test_skip_fails_the_run_only_in_ci(tmp_path, ci, status):
    (tmp_path / "test_it.py").write_text("import pytest\ndef test_it(): pytest.skip('no program')")
    env = {**os.environ, "CI": ci, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": str(CHECKOUT)}
    command = [sys.executable, "-m", "pytest", "-p", "tests.support.skips"]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (done.returncode, "1 skipped" in done.stdout) == (status, True)
