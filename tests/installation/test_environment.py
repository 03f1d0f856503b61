from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured
from hypothesis import example, given
from hypothesis import strategies as st

from partyhost.environment import Environment, secret_key


@pytest.fixture
def environment(tmp_path):
    return Environment(tmp_path / ".env")


@given(st.text(st.characters(codec="utf-8", exclude_characters="\r")))  # No form field can hold one.
@example("pa\"ss\\n $HOME ${HOME} #'\nTWILIO_OTHER=1\r\n")
@example("ends in \\")
def test_any_password_is_read_back_as_saved(tmp_path_factory, password):
    path = tmp_path_factory.mktemp("env") / ".env"
    Environment(path).save({"TWILIO_AUTH_TOKEN": password, "IMAP_URL": "next"})
    Environment(path).save({"EMAIL_URL": "later"})

    read = Environment(path).get
    assert (read("TWILIO_AUTH_TOKEN"), read("IMAP_URL"), read("TWILIO_OTHER")) == (
        password.strip(),
        "next",
        "",
    )


def test_saving_keeps_other_lines_and_makes_the_file_private(environment):
    environment.path.write_text("# mine\nIMAP_URL=old\nEMAIL_URL=gone\nexport KEPT=1")

    environment.save({"IMAP_URL": "new", "EMAIL_URL": ""})

    assert environment.path.read_text() == "# mine\nIMAP_URL='new'\nexport KEPT=1"
    assert environment.path.stat().st_mode & 0o777 == 0o600


def test_saves_at_the_same_moment_are_all_kept_and_seen_by_another_process(environment):
    names = [f"NAME_{number}" for number in range(8)]
    assert environment.get(names[0]) == ""
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda name: Environment(environment.path).save({name: "x"}), names))
    assert [environment.get(name) for name in names] == ["x"] * 8


def test_process_environment_overrides_the_file_and_says_so(environment, monkeypatch):
    environment.save({"IMAP_URL": "saved", "EMAIL_URL": "saved"})
    monkeypatch.setenv("IMAP_URL", "given")
    assert (environment.get("IMAP_URL"), environment.fixed("IMAP_URL")) == ("given", True)
    assert (environment.get("EMAIL_URL"), environment.fixed("EMAIL_URL")) == ("saved", False)


def test_name_that_would_add_a_line_is_refused(environment):
    with pytest.raises(ValueError, match="not the name of a setting"):
        environment.save({"A=1\nB": "2"})
    assert not environment.path.exists()


def test_file_from_notepad_is_read_or_refused_by_name(environment):
    environment.path.write_text("IMAP_URL=x\r\n", encoding="utf-8-sig")
    assert environment.get("IMAP_URL") == "x"
    environment.path.write_text("IMAP_URL=x", encoding="utf-16")
    with pytest.raises(ImproperlyConfigured, match="not UTF-8"):
        environment.get("IMAP_URL")


def test_racing_starts_agree_on_one_private_secret_key(tmp_path):
    path = tmp_path / "secret_key"
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(secret_key, [path] * 8))
    assert keys == {path.read_text()}
    assert len(path.read_text()) >= 50
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_snapshot_holds_for_its_own_thread_and_job(environment):
    environment.save({"TWILIO_REPLIES": "poll"})
    with environment.snapshot(), ThreadPoolExecutor(1) as other_thread:
        assert (environment.get("TWILIO_REPLIES"), environment.get("IMAP_URL", "none")) == ("poll", "none")
        environment.save({"TWILIO_REPLIES": "webhook"})
        assert (environment.get("TWILIO_REPLIES"), environment.get("IMAP_URL")) == ("poll", "")
        assert other_thread.submit(environment.get, "TWILIO_REPLIES").result() == "webhook"
    assert environment.get("TWILIO_REPLIES") == "webhook"
