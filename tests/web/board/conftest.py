from pathlib import Path

import pytest

from tests.web.board.watching import SMALL, catch_up


@pytest.fixture
def watch(live_server, visit):
    def open_board(party, viewport=SMALL, **options):
        page = visit("about:blank", viewport, **options)
        page.clock.install()
        page.add_init_script(path=Path(__file__).with_name("watch.js"))
        page.goto(f"{live_server.url}/b/{party.board_token}/")
        catch_up(page, party)
        return page

    return open_board
