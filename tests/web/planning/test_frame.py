import pytest
from django.test import Client

from notifications.channels import registry
from notifications.channels.transport import Transport
from partyhost.parties import planning
from partyhost.parties.models import Party
from partyhost.web.templatetags.frame import TABS
from tests.support.pages import make_host, signed_in, soup, words
from tests.web.playing import plan

TEXTS = {"TWILIO_ACCOUNT_SID": "AC1", "TWILIO_AUTH_TOKEN": "secret", "TWILIO_FROM_NUMBER": "+12025550199"}
MAIL = {"EMAIL_URL": "smtp://127.0.0.1:25"}


@pytest.mark.parametrize(
    ("environment", "rehearsal", "banner"),
    [
        ({}, False, ["Practice mode: no text or email is really sent."]),
        (TEXTS, False, ["Texts are really sent. Email is not set up, so none is sent."]),
        (MAIL, False, ["Email is really sent. Texting is not set up, so no text is sent."]),
        (TEXTS | MAIL, False, []),
        (TEXTS | MAIL, True, ["This is a rehearsal: nothing is really sent."]),
    ],
)
def test_the_banner_says_what_is_really_sent(client, party, monkeypatch, environment, rehearsal, banner):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    planning.update_party(party, rehearsal=rehearsal)

    page = soup(client.get(f"/parties/{party.pk}/guests/"))
    assert [each.get_text() for each in page.select(".notice.warning strong")] == banner


@pytest.mark.parametrize(("environment", "is_live"), [(TEXTS | MAIL, False), (MAIL, True)])
def test_one_live_channel_for_phones_is_enough(client, party, monkeypatch, environment, is_live):
    class Pigeon(Transport):
        key, address_kind, unset_notice = "pigeon", "phone", "Pigeons are not set up."

        def is_live(self):
            return is_live

    monkeypatch.setitem(registry.TRANSPORTS, "pigeon", Pigeon())
    for name, value in environment.items():
        monkeypatch.setenv(name, value)

    page = soup(client.get(f"/parties/{party.pk}/guests/"))
    assert not page.select(".notice.warning")
    assert "Phones" not in page.select_one(".tabs").get_text()
    assert "not set up" not in registry.sending_notice()


def test_a_page_under_a_tab_marks_that_tab(client, party):
    page = soup(client.get(f"/parties/{party.pk}/guests/households/"))
    assert [tab.get_text() for tab in page.select(".tabs [aria-current]")] == ["Guests"]


@pytest.mark.parametrize(
    ("values", "environment", "left_out"),
    [
        ({"place": "remote"}, {}, set()),
        ({"place": "remote"}, TEXTS | MAIL, {"Phones"}),
        ({"place": "remote", "rehearsal": True}, TEXTS | MAIL, set()),
        ({"place": "room"}, {}, {"Parcels"}),
        ({"place": "room", "status": "finished"}, {}, {"Seats"}),
        ({"place": "remote", "game": "attic", "options": {}}, {}, {"Gifts", "Parcels"}),
        ({"place": "remote", "game": "attic", "options": {"prizes": True}}, {}, set()),
    ],
)
def test_tabs_that_do_not_apply_are_left_out(client, party, monkeypatch, values, environment, left_out):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    Party.objects.update(**values)

    shown = {tab.get_text() for tab in soup(client.get(f"/parties/{party.pk}/guests/")).select(".tabs a")}
    assert {str(label) for label in TABS.values()} - shown == left_out | {"Exclusions", "Wish lists"}


def test_the_banner_does_not_link_to_the_page_it_is_on(client, party):
    assert "See the practice phones" in words(client.get(f"/parties/{party.pk}/guests/"))
    assert "See the practice phones" not in words(client.get(f"/parties/{party.pk}/phones/"))


def test_the_spoilers_switch_returns_only_to_this_site(host, party):
    client = Client()
    client.force_login(host, "django.contrib.auth.backends.ModelBackend")
    for asked, given in [("/parties/", "/parties/"), ("//example.com/", f"/parties/{party.pk}/gifts/")]:
        assert client.post(f"/parties/{party.pk}/spoilers/", {"next": asked}).url == given


def test_error_pages_say_what_happened(client, party):
    assert "no such page" in words(client.get("/nowhere/"))
    assert "Only the person who runs this site" in words(client.get("/setup/"))
    assert "reload the page" in words(client.post("/parties/new/"))
    assert "PARTYHOST_URL" in words(client.get("/", headers={"host": "other.example"}))


def test_a_fault_gets_a_page_of_our_own(client, monkeypatch):
    monkeypatch.setattr("notifications.channels.registry.live", lambda: 1 / 0)
    client.raise_request_exception = False
    page = client.get("/")
    assert page.status_code == 500
    assert "went wrong on our side" in words(page)


@pytest.mark.django_db
def test_the_list_of_parties_names_each_ones_game():
    host = make_host()
    plan("classic", ["Ann", "Ben"], owner=host)
    assert "White Elephant · 2 guests" in signed_in(host).get("/").text
