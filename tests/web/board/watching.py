"""Looking at the board in Chromium."""

from pathlib import Path

from playwright.sync_api import expect

SMALL, LARGE, PHONE = ({"width": w, "height": h} for w, h in [(1280, 720), (1920, 1080), (360, 640)])
MEASURE = Path(__file__).with_name("measure.js").read_text()
ONE_LONG_WORD = "Wolfeschlegelsteinhausenbergerdorff"


def catch_up(page, party):
    expect(page.locator("#board")).to_have_attribute("data-version", str(party.version))
    expect(page.locator("#board")).to_have_attribute("data-connection", "open")


def shown(page, party, seconds=8):
    """What the spotlight shows of the party's latest changes, all of which must be over in that time."""
    catch_up(page, party)
    page.clock.run_for(seconds * 1000)
    assert page.locator(".spotlight .moment").count() == 0
    catch_up(page, party)
    return page.evaluate("seen.splice(0)")


def kinds(states):
    return [kind for _move, kind in dict.fromkeys((state["move"], state["kind"]) for state in states)]


def assert_readable(page):
    for size in sorted((SMALL, LARGE), key=lambda size: size != page.viewport_size):
        if size != page.viewport_size:
            page.set_viewport_size(size)
            page.evaluate("dispatchEvent(new Event('resize'))")
        measured = page.evaluate(MEASURE)
        assert measured["faults"] == []
        assert measured["smallest"] > 0.021
        assert all(ONE_LONG_WORD in text for text in measured["cutShort"])
