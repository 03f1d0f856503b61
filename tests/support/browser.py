"""A real Chromium that can reach only this computer."""

import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.db import connections
from playwright.sync_api import expect, sync_playwright

from tests.support.server import PATIENCE

NAMES = ("chromium", "chromium-browser", "google-chrome")
DISABLED_FEATURES = [
    # Each new window would draw its address bar's pop-ups and start a spare renderer, though nobody sees it.
    # That takes three times the CPU of the page itself.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
    # Chromium heeds only the last such flag, so these repeat what Playwright's own disables.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
]
FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={','.join(DISABLED_FEATURES)}",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
]

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture
def browser(monkeypatch):
    """Playwright's Browser. Each `browser.new_page()` is a separate visitor, with cookies of their own."""
    chromium = next(filter(None, map(shutil.which, NAMES)), None)
    if not chromium:
        pytest.skip("Chromium is not on PATH")
    # While Playwright runs, this thread has an event loop. Django refuses queries there unless told, and
    # gives them connections of their own. So Playwright lives for one test, and those are closed with it.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield launched
        launched.close()
        connections.close_all()


def welcomed(site, page):
    """The page, signed in as a new installation's first host."""
    page.goto(re.search(r"http\S+/accounts/welcome/\S+", site.output())[0])
    page.get_by_label("Your name").fill("Hana")
    page.get_by_label("Email").fill("hana@example.com")
    page.get_by_label("Choose a password").fill("tinsel and teapots")
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: "welcome" not in url)
    return page


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def assert_accessible(page):
    """Fails on any serious or critical axe violation on the page as it stands."""
    faults = [
        f"{violation['id']}: {violation['help']}\n  {node['html'][:200]}\n  {node['failureSummary']}"
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not faults, f"{page.url}\n" + "\n".join(faults)
