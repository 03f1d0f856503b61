import re

from partyhost.cli import own_commands
from tests.support.server import CHECKOUT

SETTING = re.compile(r"\b(?:(?:PARTYHOST|TWILIO)_[A-Z_]*[A-Z]|[A-Z_]+_URL|DEFAULT_FROM_EMAIL)\b")
READ = re.compile(
    r"""(?:ENVIRONMENT\.get|environ\.get|\bsetting|\bquantity|\b_mail_server)\(\s*"([A-Z_]+)\""""
)


def test_settings_page_lists_exactly_the_settings_that_are_read():
    sources = [path for app in ("partyhost", "notifications") for path in (CHECKOUT / app).rglob("*.py")]
    read = {name for path in sources for name in READ.findall(path.read_text()) if SETTING.fullmatch(name)}
    listed = re.findall(r"^\| `([A-Z_]+)` \|", (CHECKOUT / "docs/settings.md").read_text(), re.M)
    assert "DATABASE_URL" in read
    assert set(listed) == read


def test_every_command_is_in_the_table_of_commands():
    listed = re.findall(r"^\| `([a-z_]+)", (CHECKOUT / "docs/running.md").read_text(), re.M)
    assert "serve" in own_commands()
    assert set(own_commands()) - set(listed) == set()
