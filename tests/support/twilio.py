"""A stand-in for Twilio on loopback that remembers what it was sent. Benchmarks use it without pytest."""

import base64
import json
import threading
import time
import urllib.error
import urllib.request
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import AsyncMock
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from asgiref.sync import async_to_sync
from twilio.request_validator import RequestValidator

from tests.support.twilio_numbers import Numbers

SID, TOKEN, NUMBER = "AC" + "0" * 32, "stand-in-token", "+12025550199"
MESSAGES = f"/2010-04-01/Accounts/{SID}/Messages"
REPORTS = "/hooks/twilio/status/"
PUBLIC_URL = "http://testserver"


@dataclass
class Text:
    to: str
    body: str
    sender: str = NUMBER
    status: str = "queued"
    callback: str = ""
    error_code: int | None = None
    service: str | None = None
    media: list = field(default_factory=list)
    sid: str = field(default_factory=lambda: "SM" + uuid.uuid4().hex)
    at: float = field(default_factory=lambda: time.time())
    updated: float = 0
    listed_at: float = 0
    media_at: float = 0
    valid_seconds: int | None = None

    @property
    def inbound(self):
        return self.to == NUMBER

    def as_json(self):
        stamp = formatdate(self.at)[:-5] + "+0000"
        return {
            "sid": self.sid,
            "account_sid": SID,
            "from": self.sender,
            "to": self.to,
            "body": self.body,
            "direction": "inbound" if self.inbound else "outbound-api",
            "status": self.status,
            "error_code": self.error_code,
            "messaging_service_sid": self.service,
            "num_media": str(len(self.media)),
            "date_created": stamp,
            "date_updated": formatdate(self.updated or self.at)[:-5] + "+0000",
            "date_sent": None if self.status == "queued" else stamp,
        }


class Twilio(ThreadingHTTPServer):
    """The Messages API.

    `faults` holds what happens to the next sends, one each: an HTTP status, "no answer" (the text is taken
    and the connection dropped), "dropped" (not taken) or None. `errors` maps a number to the error code that
    refuses it. While `down`, everything gets 503, and while `locked_out`, 401. `lag()` gives the seconds
    until a text is listed.
    `on_text(text)` runs before a send is answered.
    """

    daemon_threads, request_queue_size = True, 256

    def __init__(self, public_url=PUBLIC_URL):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.public_url = f"http://127.0.0.1:{self.server_port}", public_url
        self.log, self.requests, self.faults, self.errors = [], [], [], {}
        self.down, self.on_text, self.media_store = False, None, self.url
        self.numbers = Numbers(SID, NUMBER, public_url + "/hooks/twilio/sms")
        self.locked_out, self.lag = False, lambda: 0
        self.changed = threading.Condition()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients hang up when they time out or are killed."""

    def environment(self, replies="webhook"):
        return {
            "PARTYHOST_URL": self.public_url,
            "TWILIO_ACCOUNT_SID": SID,
            "TWILIO_AUTH_TOKEN": TOKEN,
            "TWILIO_FROM_NUMBER": NUMBER,
            "TWILIO_API_URL": self.url,
            "TWILIO_REPLIES": replies,
            "TWILIO_SEGMENTS_PER_SECOND": "10000",
            "PARTYHOST_DAILY_SEGMENTS": "1000000",
        }

    @property
    def sent(self):
        return [text for text in self.log if not text.inbound]

    def bodies(self, to=None):
        return [text.body for text in self.sent if to in (None, text.to)]

    def wait_for(self, count, seconds=15):
        """The sent texts, once there are this many."""
        with self.changed:
            assert self.changed.wait_for(lambda: len(self.sent) >= count, seconds), self.bodies()
        return self.sent

    def queue_text(self, sender, body, media=(), **details):
        """List an incoming text, for a poll to find. `media` holds (content type, bytes) pairs."""
        text = Text(NUMBER, body, sender, **{"status": "received", "media": list(media), **details})
        text.listed_at = time.time() + self.lag()
        self.log.append(text)
        return text

    def post_text(self, sender, body, *, client=None, media=(), **fields):
        """List an incoming text and post it to the webhook. Returns the status."""
        return self.deliver(self.queue_text(sender, body, media), client=client, **fields)

    def deliver(self, text, *, client=None, **fields):
        form = {"MessageSid": text.sid, "From": text.sender, "To": NUMBER, "Body": text.body}
        form["NumMedia"] = str(len(text.media))
        for n, (content_type, _) in enumerate(text.media):
            form[f"MediaUrl{n}"] = f"{self.url}{MESSAGES}/{text.sid}/Media/ME{n}"
            form[f"MediaContentType{n}"] = content_type
        return post_signed(self.public_url + "/hooks/twilio/sms", form | fields, client=client)

    def post_status(self, text, status, error_code=None, *, client=None):
        """Post a delivery report for one of `sent`. Returns the status."""
        form = {"MessageSid": text.sid, "MessageStatus": status, "To": text.to, "From": NUMBER}
        if error_code:
            form["ErrorCode"] = str(error_code)
        return post_signed(text.callback, form, client=client)


def post_signed(url, form, *, client=None, token=TOKEN):
    """Post as Twilio does, by a Django test client or over loopback. Returns the status, or 0 for none."""
    headers = {"X-Twilio-Signature": signature_for(url, form, token)}
    address = urlsplit(url)
    if client and address.path.startswith(REPORTS):
        return async_to_sync(post_report)(address.path, form, headers["X-Twilio-Signature"])
    if client:
        kind = "application/x-www-form-urlencoded"
        return client.post(address.path, urlencode(form), kind, headers=headers).status_code
    assert address.hostname in ("127.0.0.1", "localhost"), "Pass a client, or set public_url to the server's."
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with direct.open(urllib.request.Request(url, urlencode(form).encode(), headers), timeout=15) as reply:
            return reply.status
    except urllib.error.HTTPError as error:
        return error.code
    except OSError:
        return 0


def signature_for(url, form, token=TOKEN):
    return RequestValidator(token).compute_signature(url, form)


async def post_report(path, form, signature, method="POST"):
    """Reports do not go through Django's test client, so this calls their own application."""
    from notifications.channels.twilio import report_hook

    scope = {"method": method, "path": path, "headers": [(b"x-twilio-signature", signature.encode())]}
    receive, send = AsyncMock(return_value={"body": urlencode(form).encode()}), AsyncMock()
    await report_hook.application(scope, receive, send)
    return send.call_args_list[0].args[0]["status"]


class Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def log_message(self, *args):
        pass

    def answer(self, status, body, **headers):
        data = body
        if not isinstance(body, bytes):
            # Without a type, the client spends longer guessing the encoding than making the request.
            data, headers["Content-Type"] = json.dumps(body).encode(), "application/json"
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def refuse(self, status, code=None):
        self.answer(status, {"code": code or 20000 + status, "message": "Refused", "status": status})

    def is_refused(self):
        self.server.requests.append((self.command, self.path))
        login = "Basic " + base64.b64encode(f"{SID}:{TOKEN}".encode()).decode()
        if self.server.down:
            self.refuse(503)
        elif self.server.locked_out or self.headers["Authorization"] != (
            None if self.path.startswith("/store/") else login
        ):
            self.refuse(401, 20003)
        else:
            return False
        return True

    def do_POST(self):
        twilio = self.server
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode(), True))
        if self.is_refused() or twilio.numbers.serve(self, form):
            return None
        if code := twilio.errors.get(form["To"]) or (len(form.get("Body", "")) > 1600 and 21617):
            return self.refuse(400, code)
        fault = None
        with suppress(IndexError):
            fault = twilio.faults.pop(0)
        if isinstance(fault, int):
            return self.refuse(fault)
        if fault != "dropped":
            text = Text(form["To"], form["Body"], callback=form.get("StatusCallback", ""))
            text.service = form.get("MessagingServiceSid")
            text.listed_at = text.at + twilio.lag()
            text.valid_seconds = int(form.get("ValidityPeriod", 0)) or None
            with twilio.changed:
                twilio.log.append(text)
                twilio.changed.notify_all()
            if twilio.on_text:
                twilio.on_text(text)
        if fault:
            self.close_connection = True
            return None
        return self.answer(201, text.as_json())

    def do_GET(self):
        if self.is_refused() or self.server.numbers.serve(self):
            return
        url = urlsplit(self.path)
        if url.path == MESSAGES + ".json":
            self.list_texts(dict(parse_qsl(url.query)))
            return
        sid, *rest = url.path.removeprefix(MESSAGES).removeprefix("/store").split("/")[1:]
        text = next((text for text in self.server.log if text.sid == sid), None)
        if text is None:
            self.refuse(404)
        elif url.path.startswith("/store/"):
            self.answer(200, text.media[int(rest[0].removeprefix("ME"))][1])
        elif rest == ["Media.json"]:
            files = [
                {"sid": f"ME{n}", "content_type": kind, "uri": f"{MESSAGES}/{sid}/Media/ME{n}.json"}
                for n, (kind, _) in enumerate(text.media)
                if text.media_at <= time.time()
            ]
            self.answer(200, {"media_list": files, "next_page_uri": None})
        else:
            self.answer(307, b"", Location=f"{self.server.media_store}/store/{sid}/{rest[1]}")

    def list_texts(self, query):
        found = [
            text
            for text in sorted(self.server.log, key=lambda text: int(text.at))[::-1]
            if query.get("To", text.to) == text.to and query.get("From", text.sender) == text.sender
            if text.listed_at <= time.time()
        ]
        page, size = int(query.get("Page", 0)), int(query.get("PageSize", 50))
        following = f"{MESSAGES}.json?{urlencode({**query, 'Page': page + 1})}"
        self.answer(
            200,
            {
                "messages": [text.as_json() for text in found[page * size :][:size]],
                "next_page_uri": following if len(found) > (page + 1) * size else None,
            },
        )


@pytest.fixture
def twilio(monkeypatch):
    """Turns on real texts, with webhooks at the test client's address."""
    server = Twilio()
    for name, value in server.environment().items():
        monkeypatch.setenv(name, value)
    yield server
    server.close()
