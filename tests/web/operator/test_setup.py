import pytest

from notifications import config
from notifications.channels import registry
from notifications.channels.email import config as mail_config
from notifications.channels.registry import TRANSPORTS
from notifications.channels.twilio import config as twilio_config
from notifications.models import Incoming, Outgoing
from partyhost.environment import Environment
from tests.support.pages import Form, errors, make_host, signed_in, soup, words

SID = "AC" + "1" * 32
TWILIO = {"sid": SID, "token": "very-secret", "number": "(202) 555-0199"}
LOGIN = {"host": "localhost", "user": "party@example.com", "password": 'p@ss:/#?"% word'}


@pytest.fixture(autouse=True)
def saved(settings, tmp_path):
    settings.ENVIRONMENT = Environment(tmp_path / ".env")
    return settings.ENVIRONMENT


@pytest.fixture
def client(db):
    return signed_in(make_host(operator=True))


def save(client, section, values, button="Save"):
    form = Form(client.get("/setup/"), button, f"form:has([value={section}])")
    return form.send({f"{section}-{name}": value for name, value in values.items()})


def test_twilio_details_turn_texts_on_and_can_be_erased(client):
    save(client, "twilio", TWILIO | {"countries": "us, gb", "daily": 0})
    account = twilio_config.twilio_account()
    assert (account.sid, account.token, account.number) == (SID, "very-secret", "+12025550199")
    assert (twilio_config.sms_countries(), config.daily_segments()) == (["US", "GB"], 0)

    save(client, "twilio", {}, "Erase")
    assert not TRANSPORTS["sms"].is_live()
    assert registry.problems() == []


def test_a_secret_is_never_shown_and_an_empty_field_keeps_it(client):
    refused = save(client, "twilio", TWILIO | {"sid": "wrong"})
    pages = [refused, save(client, "twilio", TWILIO), save(client, "twilio", {"daily": 50})]

    assert [b"very-secret" in page.content for page in pages] == [False] * 3
    assert (twilio_config.twilio_account().token, config.daily_segments()) == ("very-secret", 50)


def test_mail_passwords_survive_any_character(client):
    save(client, "sending", LOGIN | {"security": "smtp+ssl", "port": 465})
    page = save(client, "mailbox", LOGIN)

    assert mail_config.smtp_server() == mail_config.MailServer(
        "smtp+ssl", "localhost", 465, LOGIN["user"], LOGIN["password"], "INBOX"
    )
    assert mail_config.imap_server() == mail_config.MailServer(
        "imaps", "localhost", 993, LOGIN["user"], LOGIN["password"], "INBOX"
    )
    assert b"p@ss" not in page.content
    assert b"p%40ss" not in page.content


def test_a_saved_password_is_not_carried_to_another_server(client):
    save(client, "sending", LOGIN)
    save(client, "sending", {"port": 2525})
    assert (mail_config.smtp_server().port, mail_config.smtp_server().password) == (2525, LOGIN["password"])

    assert "sending-password" in errors(save(client, "sending", {"host": "127.0.0.1"}))
    assert mail_config.smtp_server().host == "localhost"


@pytest.mark.parametrize(
    ("section", "values", "field"),
    [
        ("twilio", TWILIO | {"token": ""}, "token"),
        ("twilio", TWILIO | {"number": ""}, "number"),
        ("twilio", TWILIO | {"countries": "US, UK"}, "countries"),
        ("sending", LOGIN | {"host": "smtp://localhost"}, "host"),
        ("sending", LOGIN | {"user": "party"}, "sender"),
        ("site", {"url": "https://example.com/party"}, "url"),
    ],
)
def test_a_bad_value_is_named_and_nothing_is_written(client, saved, section, values, field):
    assert list(errors(save(client, section, values))) == [f"{section}-{field}"]
    assert not saved.path.exists()


def test_what_the_environment_sets_is_marked_and_left_alone(client, saved, monkeypatch):
    monkeypatch.setenv("TWILIO_AUTH_TOKEN", "from-outside")
    page = save(client, "twilio", {"sid": SID, "number": "+12025550199"})

    assert soup(page).select_one("[name=twilio-token]").has_attr("disabled")
    assert "Set by TWILIO_AUTH_TOKEN" in words(page)
    assert TRANSPORTS["sms"].is_live()
    assert "from-outside" not in saved.path.read_text() + page.text


def test_a_new_public_address_goes_into_links_only_after_a_restart(client, saved, settings):
    page = save(client, "site", {"url": "https://Party.example/"})
    assert client.get("/", headers={"host": "party.example"}).status_code == 400
    assert config.public_url() == ""
    assert "Restart partyhost" in words(page)
    assert soup(page).select_one("[name=site-url]")["value"] == "https://party.example"

    settings.ENVIRONMENT = Environment(saved.path)
    assert config.public_url() == "https://party.example"
    assert "Restart partyhost" not in words(client.get("/setup/"))


def test_the_checks_give_the_remedy(client, smtp):
    smtp.stop()
    assert "Outgoing mail Needs mending Mail cannot be sent" in words(client.get("/setup/checks/"))


def test_a_test_message_needs_its_channel(client):
    page = Form(client.get("/setup/"), "Send a test").send(to="202 555 0101")
    assert errors(page) == {"to": "Set up texts first."}
    assert not Outgoing.objects.exists()


def test_a_test_text_is_followed_out_and_back(client, twilio):
    form = Form(client.get("/setup/"), "Send a test")
    page = [form.send(to="202 555 0101") for _click in range(2)][-1]
    assert Outgoing.objects.get().contact.address == "+12025550101"
    assert soup(page).select_one("#probe-state[hx-get]")

    Incoming.objects.create(contact=Outgoing.objects.get().contact, provider_id="SM1", body="<b>hi</b>")
    page = client.get("/setup/")
    assert "Way back Received <b>hi</b>" in words(page)
    assert not soup(page).select_one("#probe-state[hx-get]")
