from datetime import timedelta

import pytest
import time_machine
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from partyhost.parties import planning
from partyhost.parties.problems import Stale
from partyhost.web.accounts import host_links
from partyhost.web.accounts.host_links import first_host_path
from tests.support.pages import PASSWORD, Form, errors, make_host, signed_in, soup, words

pytestmark = pytest.mark.django_db

ANN = {"name": "Ann", "email": "Ann@Example.com", "password": PASSWORD}


@pytest.fixture
def operator():
    return signed_in(make_host(operator=True))


@pytest.fixture
def link(operator):
    return soup(Form(operator.get("/setup/hosts/"), "Make a link").send()).select_one("[data-copy]")[
        "data-copy"
    ]


def sign_up(link, **changes):
    return Form(Client().get(link), "Create my account").send(ANN | changes)


def test_the_first_link_makes_the_operator_who_adopts_loaded_parties():
    party = planning.create_party(None, name="Loaded")
    path = first_host_path()
    assert first_host_path() == path

    assert "Loaded" in words(sign_up(path))
    party.refresh_from_db()
    assert (party.owner.username, party.owner.is_superuser) == ("ann@example.com", True)
    assert first_host_path() is None
    assert Client().get(path).status_code == 404


def test_the_first_link_dies_when_a_host_is_made_another_way():
    path = first_host_path()
    make_host()
    assert Client().post(path, ANN).status_code == 404


def test_of_two_people_on_one_link_only_the_first_gets_in():
    first_host_path()
    one, two = host_links.usable().get(), host_links.usable().get()
    host_links.spend(one, User(username="one"))
    with pytest.raises(Stale):
        host_links.spend(two, User(username="two"))
    assert User.objects.get().username == "one"


def test_an_invited_host_plans_parties_but_does_not_run_the_site(link):
    client = sign_up(link).client
    assert client.get("/parties/new/").status_code == 200
    assert [client.get(path).status_code for path in ("/setup/", "/setup/checks/", "/setup/hosts/")] == [
        403
    ] * 3
    assert Client().get(link).status_code == 404


def test_a_link_lasts_a_week(link):
    for days, status in [(6, 200), (7, 404)]:
        with time_machine.travel(timezone.now() + timedelta(days)):
            assert Client().get(link).status_code == status


def test_a_withdrawn_link_is_dead(operator, link):
    Form(operator.get("/setup/hosts/"), "Withdraw").send()
    assert "no longer works" in words(Client().get(link))


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [("email", "MARIA@example.com", "already has an account"), ("password", "password", "too common")],
)
def test_a_refusal_does_not_spend_the_link(link, field, typed, message):
    assert message in errors(sign_up(link, **{field: typed}))[field]
    assert "Hello, Ann" in words(sign_up(link))


def test_a_cohost_becomes_a_host_by_a_link(link):
    client = signed_in(User.objects.create_user("cy@example.com"))
    assert client.get("/parties/new/").status_code == 403
    Form(client.get(link), "Accept").send()
    assert client.get("/parties/new/").status_code == 200
