"""What stands between a visitor and Django."""

import socket
from contextlib import ExitStack

import pytest
import time_machine
from django.contrib.auth.models import User
from django.core.cache import cache
from django.utils import timezone

from tests.support.server import Server

MB = 1024 * 1024
FORM, UPLOAD = "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"


@pytest.fixture(scope="module")
def site():
    with Server(PARTYHOST_URL="https://party.example/") as made:
        yield made.migrate().start()


def through_proxy(**headers):
    return {"Host": "party.example", "X-Forwarded-Proto": "https", **headers}


@pytest.mark.parametrize(
    ("path", "kind", "limit", "named"),
    [
        ("/hooks/x", UPLOAD, 64 * 1024, "64 kB"),
        ("/x/y", FORM, 6 * MB, "6 MB"),
        ("/x/y", UPLOAD, 25 * MB, "25 MB"),
    ],
)
@pytest.mark.parametrize("framing", [bytes, lambda size: iter([bytes(size)])], ids=["declared", "chunked"])
def test_body_is_refused_one_byte_over_its_limit(site, path, kind, limit, named, framing):
    headers = through_proxy(**{"Content-Type": kind})
    assert site.request("POST", path, data=framing(limit), headers=headers).status_code == 404
    refusal = site.request("POST", path, data=framing(limit + 1), headers=headers)
    assert refusal.status_code == 413
    assert named in refusal.text


def test_slow_uploads_hold_up_nobody_else(site):
    with ExitStack() as open_uploads:
        for _ in range(20):
            upload = open_uploads.enter_context(socket.create_connection(("127.0.0.1", site.port)))
            upload.sendall(
                b"POST /admin/login/ HTTP/1.1\r\nHost: party.example\r\nX-Forwarded-Proto: https\r\n"
                b"Origin: https://party.example\r\nCookie: csrftoken=" + b"a" * 32 + b"\r\n"
                b"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\na="
            )
        assert site.get("/healthz").status_code == 200


def test_https_address_makes_pages_and_cookies_secure(site):
    page = site.get("/admin/login/", headers=through_proxy())

    assert page.status_code == 200
    assert "Secure" in page.headers["Set-Cookie"]
    assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
    assert page.headers["Referrer-Policy"] == "strict-origin"
    assert set(page.headers["Content-Security-Policy"].split("; ")) == {
        *("default-src 'self'", "img-src 'self' data:", "form-action 'self'"),
        *("object-src 'none'", "base-uri 'none'", "frame-ancestors 'none'"),
    }
    assert site.get("/admin/login/").headers["Location"] == "https://party.example/admin/login/"
    assert site.get("/admin/login/", headers=through_proxy(Host="other.example")).status_code == 400


@pytest.mark.parametrize(
    ("origin", "status"), [("https://party.example", 200), ("https://other.example", 403)]
)
def test_large_form_passes_the_csrf_check_only_from_our_own_pages(site, origin, status):
    token = "a" * 32
    form = {"csrfmiddlewaretoken": token} | {f"field-{number}": "x" for number in range(12_000)}
    headers = through_proxy(Origin=origin, Cookie=f"csrftoken={token}")
    assert site.request("POST", "/admin/login/", data=form, headers=headers).status_code == status


def test_deployment_check_is_clean(site):
    assert "no issues (0 silenced)" in site.run("check", "--deploy", "--fail-level", "WARNING").stdout


def test_static_files_need_no_collect_step(site):
    sheet = site.get("/static/admin/css/base.css", headers=through_proxy())
    assert (sheet.status_code, sheet.headers["Content-Type"].split(";")[0]) == (200, "text/css")


def test_log_holds_no_personal_link(site):
    for start in ("g", "b", "j", "live", "hooks", "accounts"):
        site.request("POST", f"/{start}/PlantedSecret/?To=PlantedSecret", headers=through_proxy())
    assert "/hooks/[hidden]" in site.output()
    assert "PlantedSecret" not in site.output()


def sign_in(client, name, password, address):
    form = {"username": name, "password": password, "next": "/admin/"}
    return client.post("/admin/login/", form, REMOTE_ADDR=address).status_code


@pytest.fixture
def operator(db):
    return User.objects.create_superuser("op", password="right")


def test_account_is_locked_for_a_while_after_ten_failures_from_anywhere(client, operator, settings):
    for number in range(10):
        sign_in(client, "op", "wrong", f"127.0.1.{number}")

    assert sign_in(client, "op", "right", "127.0.2.1") == 429
    with time_machine.travel(timezone.now() + settings.AXES_COOLOFF_TIME * 1.1):
        assert sign_in(client, "op", "right", "127.0.2.1") == 302


def test_address_is_locked_after_ten_failures_on_any_accounts(client, operator):
    for number in range(10):
        sign_in(client, f"guess{number}", "wrong", "127.0.1.1")

    assert sign_in(client, "op", "right", "127.0.1.1") == 429
    assert sign_in(client, "op", "right", "127.0.2.1") == 302


def test_cache_keeps_an_entry_through_a_crowd_of_others(db):
    cache.set("count", 3)
    cache.set_many({f"other-{number}": 1 for number in range(400)})
    assert cache.get("count") == 3
