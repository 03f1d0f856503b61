import re
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from tests.support.pages import PASSWORD, Form, make_host, signed_in, words

NEW = "mistletoe and wine"


@pytest.fixture(autouse=True)
def host(db):
    return make_host()


@pytest.fixture
def mail(smtp, monkeypatch):
    monkeypatch.setenv("PARTYHOST_URL", "http://party.example")
    return smtp


def sign_in(email="maria@example.com", password=PASSWORD, address="127.0.0.1"):
    page = Client(REMOTE_ADDR=address).get("/accounts/login/")
    return Form(page, "Sign in").send(username=email, password=password)


def ask_for_reset(email="maria@example.com", address="127.0.0.1"):
    return Form(Client(REMOTE_ADDR=address).get("/accounts/forgotten/"), "Email me").send(email=email)


def emailed_path(mail):
    return re.search(r"http://party\.example(/\S+)", mail.messages[-1].get_content())[1]


def test_a_host_signs_in_by_email_in_any_case_and_out_again():
    page = sign_in("Maria@Example.com")
    assert "Hello, Maria" in words(page)

    Form(page.client.get("/accounts/"), "Sign out").send()
    assert page.client.get("/").status_code == 302


def test_wrong_passwords_pause_the_account_however_it_is_spelled():
    assert "do not match" in words(sign_in(password="wrong"))
    for n in range(9):
        sign_in("MARIA@example.com", "wrong", f"10.0.0.{n}")

    page = sign_in(address="10.0.1.1")
    assert page.status_code == 429
    assert "Try again in 15 minutes" in words(page)


def test_a_host_changes_their_password(host):
    form = Form(signed_in(host).get("/accounts/"), "Change password")
    assert "is changed" in words(form.send(old_password=PASSWORD, new_password1=NEW, new_password2=NEW))
    assert "Hello" in words(sign_in(password=NEW))


def test_a_reset_link_uses_the_public_address_and_works_once(mail):
    ask_for_reset()
    path = emailed_path(mail)
    Form(Client().get(path, follow=True), "Change password").send(new_password1=NEW, new_password2=NEW)

    assert mail.messages[0]["To"] == "maria@example.com"
    assert "Hello" in words(sign_in(password=NEW))
    assert "no longer works" in words(Client().get(path, follow=True))


def test_a_reset_link_lasts_an_hour(mail):
    ask_for_reset()
    with time_machine.travel(timezone.now() + timedelta(minutes=61)):
        assert "no longer works" in words(Client().get(emailed_path(mail), follow=True))


def test_the_answer_does_not_tell_who_has_an_account(mail):
    known, unknown = words(ask_for_reset()), words(ask_for_reset("nobody@example.com"))
    mail.stop()
    assert known == unknown == words(ask_for_reset())
    assert len(mail.messages) == 1


def test_resets_are_limited_by_mailbox_and_by_visitor(mail):
    assert [ask_for_reset(address=f"10.0.0.{n}").status_code for n in range(4)] == [200, 200, 200, 429]
    assert len(mail.messages) == 3
    assert [ask_for_reset(f"{n}@example.com").status_code for n in range(11)] == [200] * 10 + [429]


def test_without_a_public_address_the_page_names_the_command(smtp):
    page = Client().post("/accounts/forgotten/", {"email": "maria@example.com"})
    assert "partyhost changepassword" in words(page)
    assert smtp.messages == []
