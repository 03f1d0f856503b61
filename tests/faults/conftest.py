from contextlib import closing

import psycopg
import pytest

from tests.support.twilio import Twilio


class Installation:
    """Processes that share a PostgreSQL, a Redis and a data folder of their own."""

    def __init__(self, server, postgres, redis):
        self.postgres, self.redis, self._server = postgres, redis, server
        self.site = server(
            "web",
            start=False,
            DATABASE_URL=postgres.url,
            CELERY_BROKER_URL=redis.url,
            PARTYHOST_DOUBLE_TEXT_SECONDS="0",
            PARTYHOST_LOG_PRIVATE_DATA="yes",
        )
        self.site.run("migrate")

    def text_through(self, twilio):
        """Call it before starting any process."""
        twilio.public_url = self.site.url
        self.site.env |= twilio.environment()

    def second_web(self):
        """It takes webhooks that are signed for its own address, since there is no proxy in front."""
        web = self._server("web", beside=self.site, start=False)
        web.env["PARTYHOST_URL"] = web.url
        return web.start()

    def worker(self, **settings):
        return self._server("worker", beside=self.site, **settings)

    def rows(self, query, *values):
        with psycopg.connect(self.postgres.url) as database:
            return database.execute(query, values).fetchall()


@pytest.fixture
def installation(own_postgres, own_redis, server):
    return Installation(server, own_postgres, own_redis)


@pytest.fixture
def texts(installation):
    with closing(Twilio()) as twilio:
        installation.text_through(twilio)
        yield twilio
