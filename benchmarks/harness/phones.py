"""The guests' phones and Twilio's webhooks, on one event loop so that they leave the cores to the server."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Self

import aiohttp
from twilio.request_validator import RequestValidator

from benchmarks.harness.installation import Installation
from benchmarks.harness.parties import Party
from tests.support.answers import answers
from tests.support.twilio import NUMBER, TOKEN, Text

# Twilio gives up on a webhook after this long.
WEBHOOK_SECONDS = 15
QUESTION_SECONDS = 90
MOST_MOVES = 5000
REPORTS = ("sent", "delivered")
# A report that came sooner than a carrier's would race the sender's own record of the text.
REPORT_SECONDS = 0.2


@dataclass(frozen=True)
class Move:
    """A reply, and the texts that it set off."""

    at: float
    texts: list[Text]

    @property
    def until_question(self) -> float | None:
        return next((text.at - self.at for text in self.texts if answers(text.body)), None)

    @property
    def until_all_sent(self) -> float:
        return self.texts[-1].at - self.at


class Phones:
    """Parties are known by their place in the list."""

    def __init__(self, installation: Installation, parties: list[Party]) -> None:
        self.installation = installation
        self.party_of = {guest["phone"]: n for n, party in enumerate(parties) for guest in party["guests"]}
        self.heard: list[Text] = []
        self.questions: list[dict[str, Text]] = [{} for _ in parties]
        self.errors: Counter[str] = Counter()
        # When set, each text gets its delivery reports by itself, this many seconds apart.
        self.report_after: float | None = None
        self.reporting: list[asyncio.Task[None]] = []
        self._asked = [asyncio.Event() for _ in parties]
        self._dice = random.Random(0)
        self._signer = RequestValidator(TOKEN)

    async def __aenter__(self) -> Self:
        loop = asyncio.get_running_loop()
        self.installation.twilio.on_text = lambda text: loop.call_soon_threadsafe(self._hear, text)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=600),
            timeout=aiohttp.ClientTimeout(sock_connect=WEBHOOK_SECONDS, sock_read=WEBHOOK_SECONDS),
        )
        return self

    async def __aexit__(self, *failure: object) -> None:
        self.installation.twilio.on_text = None
        await self._session.close()

    def prompt(self, party: int) -> None:
        """Lets one of the party's guests write first, since the bare view only ever answers."""
        number = next(number for number, n in self.party_of.items() if n == party)
        self.questions[party] = {number: Text(number, "")}

    async def next_question(self, party: int) -> Text:
        """The party's oldest unanswered question, once there is one."""
        async with asyncio.timeout(QUESTION_SECONDS):
            while not self.questions[party]:
                self._asked[party].clear()
                await self._asked[party].wait()
        return next(iter(self.questions[party].values()))

    async def reply(self, question: Text, body: str = "") -> None:
        """By default with one of the question's answers, at random."""
        party, urls = self.party_of[question.to], self.installation.urls
        del self.questions[party][question.to]
        body = body or self._dice.choice(sorted(set(answers(question.body))))
        text = self.installation.twilio.queue_text(question.to, body)
        form = {"MessageSid": text.sid, "From": text.sender, "To": NUMBER, "Body": body, "NumMedia": "0"}
        await self._post(urls[party % len(urls)] + "/hooks/twilio/sms", form)

    async def report(self, text: Text, pause: float = 0) -> None:
        for status in REPORTS:
            await asyncio.sleep(pause)
            form = {"MessageSid": text.sid, "MessageStatus": status, "To": text.to, "From": NUMBER}
            await self._post(text.callback, form)

    async def settle(self) -> None:
        await self.installation.sent_everything()
        await asyncio.sleep(0.005)  # For the last text to be heard, and the sender's last look at the outbox.

    async def move(self, party: int, body: str = "") -> Move:
        """One reply to a server that has nothing else to do."""
        question = await self.next_question(party)
        before, at = len(self.heard), time.time()
        await self.reply(question, body)
        await self.settle()
        if self.errors:
            raise RuntimeError(f"A webhook failed: {dict(self.errors)}\n{self.installation.site.output()}")
        return Move(at, self.heard[before:])

    async def game(self, party: int) -> AsyncIterator[Move]:
        """The rest of the party's game, a move at a time."""
        await self.settle()
        for _ in range(MOST_MOVES):
            if not self.questions[party]:
                return
            yield await self.move(party)
        raise RuntimeError(f"The game was not over after {MOST_MOVES} replies.")

    def _hear(self, text: Text) -> None:
        self.heard.append(text)
        if answers(text.body):
            party = self.party_of[text.to]
            self.questions[party][text.to] = text
            self._asked[party].set()
        if self.report_after is not None:
            self.reporting.append(asyncio.create_task(self.report(text, self.report_after)))

    async def _post(self, url: str, form: dict[str, str]) -> None:
        if not url.startswith(tuple(f"{base}/" for base in self.installation.urls)):
            raise ValueError(f"{url!r} is not at a server of this benchmark.")
        headers = {"X-Twilio-Signature": self._signer.compute_signature(url, form)}
        try:
            async with self._session.post(url, data=form, headers=headers, allow_redirects=False) as response:
                await response.read()
                if response.status not in (200, 204):
                    self.errors[f"HTTP {response.status}"] += 1
        except aiohttp.ClientError as error:
            self.errors[type(error).__name__] += 1
