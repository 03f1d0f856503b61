"""A party from start to finish. INSTALLED_PARTYHOST names a command to try in place of this checkout."""

import os
import re
from contextlib import closing

from partyhost.languages import ENGLISH, LANGUAGES
from tests.running.texting import PARTY, PHONES, Guests

PROGRAM = [os.environ["INSTALLED_PARTYHOST"]] if "INSTALLED_PARTYHOST" in os.environ else None


def test_serve_plays_a_party_by_text_and_shows_its_board(server):
    site = server(start=False, program=PROGRAM)
    site.migrate()  # Only the embedded database migrates itself for `load`.
    with closing(Guests(site)) as guests:
        [party] = site.load(PARTY)
        site.start()

        guests.play_to_the_end(site, party["id"])

    board = site.get(party["board_url"].removeprefix(site.url))
    assert (board.status_code, "Smith Christmas" in board.text) == (200, True)
    files = re.findall(r'"(/static/[^"#?]+)', board.text)
    assert any(path.endswith(".css") for path in files)
    assert {site.get(path).status_code for path in files} == {200}
    for code, language in LANGUAGES.items():
        page = site.get("/accounts/login/", headers={"Accept-Language": code})
        assert (f'lang="{code}"' in page.text, "Sign in" in page.text) == (True, language is ENGLISH)
    assert site.stop() == 0
    assert not re.search("WARNING|ERROR|" + "|".join(phone[2:] for phone in PHONES.values()), site.output())


def test_backup_made_in_mid_game_is_finished_by_separate_processes(server):
    first = server(start=False, program=PROGRAM, DATABASE_URL="", CELERY_BROKER_URL="")
    with closing(Guests(first)) as guests:
        [party] = first.start().load(PARTY)
        guests.answer(guests.next_question())
        question = guests.next_question()
        first.run("backup", "party.zip")
        first.kill()

        web = server("web", start=False, program=PROGRAM)
        guests.public_url = web.url
        web.env |= {**guests.environment(), "PARTYHOST_DOUBLE_TEXT_SECONDS": "0"}
        web.run("restore", first.folder / "party.zip")
        web.start()
        server("worker", beside=web)

        guests.answer(question)
        guests.play_to_the_end(web, party["id"])
