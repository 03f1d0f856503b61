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


def test_the_readmes_conversation_is_from_a_transcript():
    [sample] = re.findall(r"^```\n(Rose >.*?)^```", (CHECKOUT / "README.md").read_text("utf-8"), re.M | re.S)
    assert sample in (CHECKOUT / "tests/transcripts/confused_grandmother.txt").read_text("utf-8")


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in [CHECKOUT / "README.md", *(CHECKOUT / "docs").glob("*.md")]:
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text("utf-8")):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []
