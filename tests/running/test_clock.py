import threading

from partyhost.running.clock import Ticker
from tests.support.server import wait_until


def test_job_that_fails_or_hangs_stops_neither_itself_nor_another(caplog):
    stopping, calls = threading.Event(), []

    def fail():
        calls.append("fail")
        raise ConnectionError("no database")

    tickers = [Ticker(job, stopping, interval=0.01) for job in (stopping.wait, fail)]
    for ticker in tickers:
        ticker.start()
    wait_until(lambda: len(calls) >= 5)
    stopping.set()
    for ticker in tickers:
        ticker.join()

    assert caplog.messages == ["The fail failed, and will be tried again every second"]
